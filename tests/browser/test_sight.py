"""What the board looks like: axe-core in light and dark, its fit on each screen, and the size of its numerals."""

import re
from pathlib import Path
from statistics import mean

from babel.messages.pofile import read_po
from playwright.sync_api import expect

from tests.browser.axe import violations
from tests.browser.test_puzzles import solution
from tests.play.driving import PAIR, SOLO
from tests.positions import first_match, mid_round
from triolearn import DRAW, Rules
from triolearn.drawing.palette import PALETTE
from triolearn.engine.tiles import turns
from triolearn.play.match.seats import Seat
from triolearn.puzzles.pack import stock
from triolearn.text.languages import CATALOGUES

TOUCH = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
# A tablet and a phone both ways up, a laptop at 200%, and the narrowest that WCAG asks for. The phone comes last.
SIZES = (768, 1024), (1024, 768), (683, 384), (320, 640), (740, 360), (360, 740)
FAULTS = Path(__file__).with_name("faults_of_layout.js").read_text(encoding="utf-8")


def wordiest_language():
    def length(path):
        with path.open("rb") as file:
            words = [
                word for message in read_po(file) if message.id for word in re.findall(r"\w+", str(message.string))
            ]
        return mean(map(len, words))

    return max(CATALOGUES.glob("*.po"), key=length).stem


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.page.evaluate("async () => { for (let n = 0; n < 4; n++) await new Promise(requestAnimationFrame); }")


def tap_cell(player, cell):
    box = cell.locator(".tl-reach").bounding_box()
    player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def states(player):
    """Goes through them by touch, and names each."""
    player.sit_at(mid_round(20, 4), [SOLO[0], *(Seat("", bot) for bot in ("greedy", "random", "careful"))], True)
    player.action("hint").tap()
    expect(player.find(".tl-advised").first).to_be_visible()
    yield "a hint at a table of four"
    player.action("count").tap()
    expect(player.find(".tl-aside")).to_be_visible()
    yield "counting"
    player.sit_at(mid_round(), PAIR)
    yield "the hand-over"
    player.sit_at(
        first_match(lambda match: match.winner == 0, rules=Rules(rounds=1, max_number=3, hand_sizes=(4, 4, 4))), SOLO
    )
    yield "the results"
    player.moving(player.action("review").tap)
    expect(player.find(".tl-progress")).to_be_hidden(timeout=90_000)
    yield "a review"
    player.open("puzzles?puzzle=count-2-001")
    move = solution(stock()["count-2-001"])[0]
    player.find(f'[data-tile="{move.tile}"]').tap()
    tap_cell(player, player.find(f'[data-cell="{move.cell}"]'))
    for _ in range(turns(move.tile.numbers).index(move.numbers)):
        player.action("turn").tap()
    player.moving(player.action("place").tap)
    player.page.wait_for_timeout(400)  # Any sooner, and the next tap would count as half of a double tap.
    player.moving(player.action("hint").tap)
    yield "a count with a hint"
    player.open("make")
    player.find('[data-tile="0-1-2"]').tap()
    tap_cell(player, player.find(".tl-cell"))
    expect(player.action("turn")).to_be_visible()
    yield "the editor"


def test_each_state_passes_axe_and_fits_each_screen_in_the_language_with_the_longest_words(visit):
    code = wordiest_language()
    player, faults = visit(TOUCH | {"locale": code}), []
    for state in states(player):
        expect(player.root).to_have_attribute("lang", code)
        for size in SIZES:
            resize(player, *size)
            faults += [f"{state}, {size}: {fault}" for fault in player.root.evaluate(FAULTS)]
        for scheme in "dark", "light":
            player.page.emulate_media(color_scheme=scheme)
            felt = "rgb({}, {}, {})".format(*bytes.fromhex(getattr(PALETTE["felt"], scheme)[1:]))
            expect(player.root).to_have_css("background-color", felt)
            faults += [f"{state}, {scheme}: {fault}" for fault in violations(player.page)]
    assert faults == []


def smallest_numeral(player, within):
    """In pixels of the screen: the font's size, as it is scaled."""
    return player.find(f"{within} .tl-numeral").evaluate_all(
        """all => Math.min(...all.map(text =>
            text.getAttribute("font-size") * text.getBoundingClientRect().height / text.getBBox().height))"""
    )


def is_in_view(player, shape):
    """Between the news above the board and the notes below it."""
    (x, y, width, height), stage = shape.bounding_box().values(), player.find(".tl-edges").bounding_box()
    return 0 < x + width / 2 - stage["x"] < stage["width"] and 0 < y + height / 2 - stage["y"] < stage["height"]


def test_numerals_stay_large_late_in_a_round_and_every_place_is_a_tap_away(visit):
    match = first_match(
        lambda m: m.round.seat == 0 and len(m.round.board) == 40 and DRAW in m.round.actions(),
        rules=Rules(draw_limit=None, max_number=7),
    )
    while len(match.round.hands[0]) < 30:
        match = match.apply(DRAW)
    player = visit(TOUCH).sit_at(match, SOLO)
    assert min(smallest_numeral(player, part) for part in (".tl-tile", ".tl-rack")) >= 13.5
    assert player.find(".tl-rack").evaluate("rack => rack.scrollHeight <= rack.clientHeight")
    sixes = sum(move.numbers.count(6) for move in match.round.board)
    assert player.find(".tl-tile .tl-underline").count() == sixes > 0
    for tile in player.find(".tl-fits").all():
        tile.tap()
        if player.find(".tl-edge:not(:empty)").count():
            break
    places = player.find(".tl-target").all()
    assert is_in_view(player, places[0])
    assert not all(is_in_view(player, place) for place in places)
    assert smallest_numeral(player, ".tl-tile") >= 14
    player.find(".tl-edge:not(:empty)").first.tap()
    far = next(place for place in places[1:] if is_in_view(player, place))
    player.moving(lambda: tap_cell(player, far))

    player.sit_at(mid_round(40), SOLO)
    for size, least in ((360, 740), 14), ((1024, 768), 17.5), ((1920, 1080), 26):
        resize(player, *size)
        assert smallest_numeral(player, ".tl-tile") >= least
        assert is_in_view(player, player.find(".tl-tile").last)
    for turn, size in enumerate([(768, 1024), (1024, 768), (740, 360)]):
        resize(player, *size)
        player.find(".tl-fits").nth(turn % 2).tap()
        assert is_in_view(player, player.find(".tl-target").first)
    player.moving(lambda: tap_cell(player, player.find(".tl-target").first))


def test_pips_up_to_9(visit):
    match = first_match(
        lambda m: m.round.seat == 0 and len(m.round.board) > 30 and not m.round.over, rules=Rules(max_number=9)
    )
    player = visit(TOUCH)
    player.page.context.add_cookies([{"name": "triolearn_pips", "value": "1", "url": player.server.url}])
    player.sit_at(match, SOLO)
    expect(player.find(".tl-tile .tl-pip")).to_have_count(sum(sum(move.numbers) for move in match.round.board))
    expect(player.find(".tl-rack .tl-pip")).to_have_count(sum(map(sum, match.round.hands[0])))
    expect(player.find(".tl-numeral")).to_have_count(0)
