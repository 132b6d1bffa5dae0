"""Nothing is lost, and nothing is shown to the wrong visitor."""

from playwright.sync_api import expect

from tests.browser.harness import Player, Server
from tests.play.driving import SOLO
from tests.positions import mid_round


def test_a_new_visitor_comes_back_after_a_change_of_page_and_a_refresh(visit):
    player = visit().open()
    page = player.page
    page.get_by_role("button", name="Play against a bot").click()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    before = player.revision
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="How to play")).to_be_visible()
    page.get_by_role("link", name="Play").click()
    expect(player.root).to_have_attribute("data-revision", before)
    page.reload()
    expect(player.root).to_have_attribute("data-revision", before)

    stranger = visit()
    stranger.page.goto(page.url)
    expect(stranger.page.get_by_role("button", name="Start this match")).to_be_visible()
    expect(stranger.page.get_by_text("Your matches").or_(stranger.root)).to_have_count(0)


def test_an_open_page_carries_on_after_the_server_is_killed(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit(at=server).sit_at(mid_round(), SOLO)
        player.moving(player.action("draw").click)
        steps, hand = player.stored().revision, player.find(".tl-hand-tile").count()
        server.kill()
        with server:
            expect(player.page.get_by_test_id("stApp")).to_have_attribute("data-test-connection-state", "CONNECTED")
            player.moving(player.action("draw").click)
            expect(player.find(".tl-hand-tile")).to_have_count(hand + 1)
            assert player.stored().revision == steps + 1


def test_a_second_tab_follows_the_first(visit):
    first = visit().sit_at(mid_round(), SOLO)
    second = Player(first.page.context.new_page(), first.server).open()
    expect(second.root).to_have_attribute("data-revision", first.revision)
    first.moving(first.action("draw").click)
    expect(second.root).to_have_attribute("data-revision", first.revision)
