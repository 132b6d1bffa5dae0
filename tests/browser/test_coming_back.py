"""Nothing is lost, and nothing is shown to the wrong visitor."""

from playwright.sync_api import expect

from tests.browser.harness import Player, Server
from tests.play.driving import SOLO
from tests.positions import mid_round

# Stands for a connection that has died unnoticed, in one direction. A new one works.
BREAKABLE = """{
    const Real = WebSocket;
    window.WebSocket = class extends Real {
        constructor(...given) {
            super(...given);
            if (this.url.endsWith("/channel")) window.channel = this;
            this.addEventListener("message", event => this.loses === "reply" && event.stopImmediatePropagation());
        }
        send(data) {
            if (this.loses !== "message") super.send(data);
        }
    };
}"""


def test_back_forward_and_a_refresh_each_return_to_the_match(visit):
    player = visit().open()
    page, play_now = player.page, player.page.get_by_role("button", name="Play against a bot")
    play_now.click()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    before = player.revision
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.go_back()
    expect(player.root).to_have_attribute("data-revision", before)
    page.get_by_role("link", name="New match").click()
    page.get_by_label("Name for seat 1").fill("Ana")
    page.go_back()
    expect(player.root).to_have_attribute("data-revision", before)
    page.go_back()
    expect(page.get_by_role("link", name="Go on with your match")).to_be_visible()
    page.go_forward()
    expect(player.root).to_have_attribute("data-revision", before)
    page.reload()
    expect(player.root).to_have_attribute("data-revision", before)
    assert page.url == f"{player.server.url}/play"
    page.go_forward()
    expect(page.get_by_label("Name for seat 1")).to_have_value("Ana")


def test_a_move_under_way_when_the_server_is_killed_is_neither_lost_nor_doubled(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(at=server)
        player.page.add_init_script(BREAKABLE)
        player.sit_at(mid_round(), SOLO)
        for lost, stored_meanwhile in ("message", 0), ("reply", 1):
            shown, steps, hand = player.revision, player.stored().revision, player.find(".tl-hand-tile").count()
            player.page.evaluate("lost => channel.loses = lost", lost)
            player.action("draw").click()
            expect(player.page.get_by_role("alert").filter(has_text="No answer yet")).to_be_visible()
            assert (player.revision, player.stored().revision) == (shown, steps + stored_meanwhile)
            server.kill()
            server.__enter__()
            expect(player.find(".tl-hand-tile")).to_have_count(hand + 1, timeout=60_000)
            player.page.wait_for_function("!triolearnSite.channel.waiting.length")
            expect(player.root).not_to_have_attribute("data-busy", "")
            assert player.stored().revision == steps + 1
        player.take_turn()


def test_a_second_tab_follows_the_first(visit):
    first = visit().sit_at(mid_round(), SOLO)
    second = Player(first.page.context.new_page(), first.server).open("play")
    expect(second.root).to_have_attribute("data-revision", first.revision)
    first.moving(first.action("draw").click)
    expect(second.root).to_have_attribute("data-revision", first.revision)
