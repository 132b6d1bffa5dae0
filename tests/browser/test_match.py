"""Whole matches and their files, by clicking."""

import json
import re

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE
from tests.play.driving import PAIR, SOLO
from tests.positions import cases, first_match, mid_round
from triolearn import Tile, replay
from triolearn.play.match.seats import Seat

CALM = DESKTOP | {"reduced_motion": "reduce"}

# Shortens only the pauses between a bot's moves.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (job, delay, ...rest) => wait(job, [200, 900, 1900].includes(delay) ? 20 : delay, ...rest);
"""


def test_a_whole_match_to_400_from_the_first_button_to_the_rematch(visit):
    player = visit(CALM)
    page = player.page
    page.add_init_script(HURRY)
    player.open()
    page.get_by_role("button", name="Play against a bot").click()
    while True:
        expect(player.find(".tl-results").or_(player.find(".tl-lead:text-is('Your turn.')"))).to_be_visible()
        if player.action("rematch").count():
            break
        if player.action("next").count():
            expect(player.find(".tl-shown")).to_have_count(2)
            player.moving(player.action("next").click)
        else:
            player.take_turn()

    page.get_by_text("Download", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="finished round").click()
    match = replay(json.loads(download.value.path().read_bytes()))
    page.keyboard.press("Escape")
    expect(player.find(".tl-score")).to_have_text([str(total).replace("-", "−") for total in match.totals])
    expect(player.find(".tl-title")).to_contain_text(["You win", "Random bot wins"][match.winner])
    expect(player.find(".tl-chart polyline")).to_have_count(2)
    assert match.rules.target == 400
    page.set_viewport_size({"width": 360, "height": 640})
    totals = player.find(".tl-totals b:visible")
    expect(totals).to_have_text([str(total).replace("-", "−") for total in match.totals])
    player.moving(player.action("rematch").click)
    expect(player.find(".tl-facts")).to_contain_text("Round 1")


def test_a_newcomer_on_a_phone_has_moved_after_two_taps_and_no_scrolling(visit):
    player = visit(PHONE).open()
    button = player.page.get_by_role("button", name="Play against a bot")
    expect(button).to_be_in_viewport(ratio=1)
    button.tap()
    expect(player.find(".tl-target")).to_be_in_viewport(ratio=1)
    player.moving(player.find(".tl-target text").tap)
    assert player.stored().match.round.moves[0].seat == 0


def test_a_shared_device_is_sent_only_the_hand_that_was_asked_for(visit):
    player, received = visit(), []
    player.page.on("websocket", lambda socket: socket.on("framereceived", received.append))
    state = mid_round().round

    def tiles_sent():
        named = re.findall(r'"(\d)-(\d)-(\d)"| (\d)-(\d)-(\d)[ .:]', str(received))
        return {Tile(*map(int, filter(None, found))) for found in named} - {move.tile for move in state.board}

    player.sit_at(mid_round(), PAIR)
    expect(player.find(".tl-title")).to_have_text("Pass the device to Ana.")
    assert tiles_sent() == set()
    player.action("reveal").click()
    expect(player.find(".tl-hand-tile")).to_have_count(len(state.hands[0]))
    player.take_turn()
    expect(player.find(".tl-title")).to_have_text("Pass the device to Bo.")
    expect(player.find(".tl-hand-tile")).to_have_count(0)
    assert tiles_sent() == set(state.hands[0])


def test_bots_move_one_at_a_time(visit):
    player = visit().sit_at(mid_round(6, 4), [SOLO[0], *[Seat("", "greedy")] * 3])
    player.root.evaluate(
        """root => {
            window.seen = [];
            new MutationObserver(() => seen.push(root.dataset.revision)).observe(root, {attributes: true});
        }"""
    )
    player.take_turn()
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    steps = sorted({int(revision.split(":")[1]) for revision in player.page.evaluate("seen")})
    assert len(steps) >= 4
    assert steps == list(range(steps[0], steps[-1] + 1))


def upload(page, content):
    page.locator("input[type=file]").set_input_files({"name": "m.json", "mimeType": "text/plain", "buffer": content})


def test_users_text_stays_text(visit):
    name = "<img src=x> **b** :smile: www.a.bc :red[x] $x$ -> a@b.cd"
    player = visit().sit_at(first_match(lambda match: match.winner is not None), [Seat(name), Seat("שרה {0}")])
    page = player.page
    expect(player.find(".tl-name")).to_have_text([name, "שרה {0}"])
    expect(player.find("img")).to_have_count(0)
    page.get_by_role("link", name="New match").click()
    expect(page.locator(".pg-card").get_by_text(name)).to_be_visible()
    for text in name[:28], name[28:]:
        upload(page, json.dumps(cases("matches")[0]["record"] | {"rules": {"preset": text}}).encode())
        expect(page.locator(".pg-notice")).to_contain_text(text)
        expect(page.locator(".pg-main").locator("img, strong, .pg-notice a")).to_have_count(0)
