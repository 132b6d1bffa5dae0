"""The board's gestures and its fit."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP, PHONE
from tests.play.driving import SOLO
from tests.positions import first_match, hoarding, mid_round
from triolearn.engine.tiles import turns
from triolearn.play.match.seats import Seat


def inside(box, frame):
    return all(frame[a] - 1 <= box[a] and box[a] + box[s] <= frame[a] + frame[s] + 1 for a, s in ("xw", "yh"))


def box_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"], "y": box["y"], "w": box["width"], "h": box["height"]}


def still(device):
    return device | {"reduced_motion": "reduce"}


def test_a_tile_shows_each_place_with_its_score(visit):
    match = mid_round(20)
    player, board = visit().sit_at(match, SOLO), match.round.board
    for tile in match.round.hands[0]:
        player.find(f'[data-tile="{tile}"]').click()
        expected = {str(move.cell): f"+{board.judge(move).points}" for move in board.legal_placements([tile])}
        shown = {
            t.get_attribute("data-cell"): t.locator("text").text_content() for t in player.find(".tl-target").all()
        }
        assert shown == expected


def test_a_wrong_place_says_why_and_changes_nothing(visit):
    player = visit().sit_at(mid_round(), SOLO)
    before = player.revision
    player.find(".tl-fits").first.click()
    player.click_cell(player.find(".tl-cell:not(.tl-target)").first)
    expect(player.find(".tl-refused")).to_contain_text("must match")
    expect(player.find(".tl-fault")).to_be_visible()
    assert player.revision == before


def test_the_player_chooses_how_a_tile_lies_where_it_fits_in_several_ways(visit):
    match = first_match(lambda m: not m.round.board and m.round.opening[:2] == (0, "sum"))
    player = visit().sit_at(match, SOLO)
    expect(player.find(".tl-note")).to_contain_text("you hold the highest sum")
    player.click_cell(player.find(".tl-target"))
    player.action("turn").click()
    player.moving(player.action("place").click)
    laid = player.stored().match.round.board.placements[0]
    assert laid.numbers == turns(laid.tile.numbers)[1]


@pytest.mark.parametrize("gap", [0, 250])
def test_a_double_click_makes_one_move(visit, gap):
    player = visit().sit_at(mid_round(), SOLO)
    before, mouse = player.stored().revision, player.page.mouse
    player.action("draw").hover()
    for count in 1, 2:
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        player.page.wait_for_timeout(gap)
    expect(player.find(".tl-fresh")).to_be_visible()
    player.page.wait_for_timeout(500)
    assert player.stored().revision == before + 1


def test_steady_clicks_keep_drawing(visit):
    player = visit().sit_at(mid_round(), SOLO)
    player.action("draw").hover()
    for count in 1, 3:
        player.page.wait_for_timeout(400)
        player.page.mouse.down(click_count=count)
        player.moving(lambda count=count: player.page.mouse.up(click_count=count))
    expect(player.find(".tl-turn .tl-sum")).to_contain_text("Drew 2")


def test_moves_by_keyboard_alone(visit):
    match = mid_round()
    player = visit().sit_at(match, SOLO)
    keys = player.page.keyboard
    keys.press("Tab")
    expect(player.find(".tl-fits").first).to_be_focused()
    player.moving(lambda: keys.press("d"))
    keys.press("ArrowRight")
    keys.press("ArrowLeft")
    keys.press("Enter")
    expect(player.find(".tl-target").first).to_be_focused()
    keys.press("Escape")
    expect(player.find(".tl-target")).to_have_count(0)
    keys.press(" ")
    player.moving(lambda: keys.press("Enter"))
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    expect(player.find(":focus")).to_have_count(1)
    assert len(player.stored().match.round.board) > len(match.round.board)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("position", [hoarding, lambda: mid_round(40, 4)], ids=["49 in hand", "40 down"])
def test_a_move_needs_no_scrolling(visit, device, position):
    match = position()
    player = visit(still(device)).sit_at(match, [SOLO[0], *[Seat("", "greedy")] * (len(match.players) - 1)])
    window = {"x": 0, "y": 0, "w": device["viewport"]["width"], "h": device["viewport"]["height"]}
    assert inside(box_of(player.root), window)
    hand = [box_of(tile) for tile in player.find(".tl-hand-tile").all()]
    assert len(hand) == len(match.round.hands[0])
    assert all(inside(box, box_of(player.find(".tl-rack"))) and box["w"] >= 42 for box in hand)
    for tile in player.find(".tl-fits").all():
        tile.click()
        first, *others = (inside(box_of(t), box_of(player.find(".tl-stage"))) for t in player.find(".tl-target").all())
        assert first
        assert all(others) or player.find(".tl-edge:not(:empty)").count()
    main = player.page.locator(".pg-site")
    assert main.evaluate("main => main.scrollHeight <= main.clientHeight")
    player.take_turn()


def test_a_move_by_touch(visit):
    player = visit(still(PHONE)).sit_at(mid_round(), SOLO)
    player.find(".tl-fits").first.tap()
    player.moving(player.find(".tl-target text").first.tap)
    assert len(player.stored().match.round.board) >= 7


def test_zooming_and_panning(visit):
    player = visit(still(DESKTOP)).sit_at(mid_round(20), SOLO)
    tile, mouse, before = player.find(".tl-tile").first, player.page.mouse, player.revision
    player.find(".tl-fit").click()
    fitted = box_of(tile)
    player.find(".tl-zoomIn").click()
    zoomed = box_of(tile)
    assert zoomed["w"] > 1.2 * fitted["w"]
    mouse.move(680, 380)
    mouse.down()
    mouse.move(740, 380, steps=4)
    mouse.up()
    assert box_of(tile)["x"] == pytest.approx(zoomed["x"] + 60, abs=2)
    player.find(".tl-fit").click()
    assert (box_of(tile), player.revision) == (pytest.approx(fitted, abs=1), before)


def test_a_pinch_zooms(visit):
    player = visit(still(PHONE)).sit_at(mid_round(20), SOLO)
    tile, touch = player.find(".tl-tile").first, player.page.context.new_cdp_session(player.page)
    before = box_of(tile)["w"]
    for kind, spread in ("touchStart", 30), ("touchMove", 45), ("touchMove", 60), ("touchMove", 75):
        fingers = [{"x": 195 + side * spread, "y": 400} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert box_of(tile)["w"] == pytest.approx(2.5 * before, rel=0.1)


def test_a_bonus_is_an_event(visit):
    def hexagon(state):
        moves = state.board.legal_placements(state.hands[0]) if state.seat == 0 and not state.over else []
        return next((move for move in moves if state.board.judge(move).hexagons == 1), None)

    match = first_match(lambda match: hexagon(match.round))
    move, player = hexagon(match.round), visit().sit_at(match, [Seat("Ana"), Seat("Bo")])
    player.action("reveal").click()
    player.find(f'[data-tile="{move.tile}"]').click()
    player.click_cell(player.find(f'.tl-bonus[data-cell="{move.cell}"]'))
    written = f"{' + '.join(map(str, move.tile))} + 50 = {sum(move.tile) + 50}"
    expect(player.find(".tl-cheered")).to_have_text(f"Hexagon! Ana placed {move.tile}: {written}")
    expect(player.find(".tl-ring")).to_be_visible()
