"""The board by keyboard alone, and what a screen reader is given."""

import re

from playwright.sync_api import expect

from tests.browser.harness import DESKTOP
from tests.browser.test_puzzles import IMPOSSIBLE, solution
from tests.browser.typist import accessible, heard, listen
from tests.play.driving import PAIR, SOLO
from tests.positions import first_match, mid_round
from triolearn import Board, Placement, Rules
from triolearn.drawing.in_words import how_it_lies
from triolearn.play.match.words import Who, move_made
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.pack import stock
from triolearn.puzzles.solver import first_solutions

CALM = DESKTOP | {"reduced_motion": "reduce"}
A_MOVE = re.compile(r"placed \d|drew a|passed")


def test_a_whole_match_on_a_shared_device_with_a_hint_and_its_review(visit):
    match = first_match(lambda match: True, rules=Rules(rounds=1, max_number=3, hand_sizes=(4, 4, 4)))
    player = visit(CALM).sit_at(match, PAIR)
    keys, said = listen(player), []
    keys.press("Tab")
    while not player.find(".tl-results").count():
        if player.action("reveal").count():
            hidden = {str(tile) for hand in player.stored().match.round.hands for tile in hand}
            assert not hidden & set(re.findall(r"\d-\d-\d", player.root.text_content()))
            keys.tab_to('[data-action="reveal"]')
            keys.press("Enter")
            expect(player.find(".tl-hand-tile:focus, .tl-primary:focus").first).not_to_have_attribute(
                "data-action", "reveal"
            )
        if len(said) and player.find(".tl-tile").count() == 1 and player.find(".tl-fits").count():
            keys.press("h")
            expect(player.find(".tl-advised:focus")).to_have_count(1)
            keys.move("Enter")
        else:
            keys.take_turn()
        said += heard(player)

    moves = player.stored().match.round.moves
    assert [line for line in said if A_MOVE.search(line)] == [
        move_made(Who(PAIR[move.seat].name, False), move) for move in moves
    ]
    assert any("Scores" in line or line.startswith("Draw.") for line in said)
    assert player.find(".tl-title").text_content() in said
    assert keys.is_on(".tl-panel")
    keys.use("review")
    expect(player.find(".tl-progress")).to_be_hidden()
    keys.move("ArrowRight")
    assert player.find(".tl-lead").text_content() in heard(player)
    keys.move("Escape")
    assert not any(A_MOVE.search(line) for line in heard(player))
    keys.use("rematch")


def test_the_board_can_be_read_and_the_focus_outlasts_a_bot_and_a_poll(visit):
    match = mid_round(20)
    player, board = visit(CALM).sit_at(match, SOLO), match.round.board
    keys = listen(player)
    keys.press("Tab")
    keys.press("Enter")
    tree = accessible(player.page)
    buttons = [name for role, name, _ in tree if role == "button"]
    assert [name[:5] for name in buttons if " fits " in name] == list(map(str, match.round.hands[0]))
    assert {name[5:10] for role, name, _ in tree if role == "image" and name.startswith("Tile ")} == {
        str(move.tile) for move in board
    }
    (focused,) = [name for role, name, states in tree if states.get("focused") and role == "button"]
    assert re.search(r"Beside \d-\d-\d, on its \d-\d side.*, scores \d+\.", focused)
    assert {"polite", "assertive"} <= {states.get("live") for _, _, states in tree}

    player.moving(lambda: keys.press("Enter"))
    keys.tab_to(".tl-tile")
    player.root.evaluate("root => root.addEventListener('focusin', () => root.heard.push('refocused'))")
    expect(player.find(".tl-lead")).to_have_text("Your turn.")
    player.page.wait_for_timeout(3200)  # The page polls every 3 s.
    said = heard(player)
    moves = player.stored().match.round.moves[len(match.round.moves) :]
    assert [line for line in said if A_MOVE.search(line)] == [
        move_made(Who("Greedy bot", move.seat == 0), move) for move in moves
    ]
    assert "refocused" not in said
    visited = set()
    for key in ["ArrowDown", *["ArrowRight"] * player.find(".tl-tile").count()]:
        keys.press(key)
        assert keys.is_on(".tl-tile")
        visited.add(player.find(":focus").get_attribute("aria-label"))
    assert len(visited) == player.find(".tl-tile").count()

    keys.press("?")
    expect(player.find(".tl-aside")).to_contain_text("D draws")
    keys.press("Escape")
    keys.use("draw")
    assert keys.is_on('[data-action="draw"]')
    assert f"The new tile is {player.find('.tl-fresh').get_attribute('data-tile')}." in heard(player)


def test_each_kind_of_puzzle(visit):
    player = visit(CALM)

    def start(name):
        player.open(f"puzzles?puzzle={name}")
        keys = listen(player)
        keys.press("Tab")
        return keys

    for name in "hexagon-2-001", "bridge-1-002", "score-2-001", "fill-1-003":
        keys = start(name)
        for move in solution(stock()[name]):
            keys.lay_freely(move)
        assert "Solved!" in heard(player)

    keys = start(IMPOSSIBLE.id)
    keys.move("h")
    assert any(line.startswith("This gap is marked. ") for line in heard(player))
    keys.use("impossible")
    keys.use("forward")
    assert player.find(".tl-advice").text_content() in heard(player)

    keys, ways = start("count-1-001"), first_solutions(stock()["count-1-001"], Budget(), 99)
    move = next(way[0] for way in ways if not way[0].tile.is_triple)
    keys.hold_over(move)
    keys.press("r")
    a, b, c = move.tile
    assert [line for line in heard(player) if "reads" in line] == [how_it_lies((a, b, c)), how_it_lies((c, a, b))]
    keys.press("Escape")
    keys.tab_to("input")
    keys.press("0")
    for _ in range(2):
        keys.press("Enter")
        player.page.wait_for_function(
            "root => root.heard.some(line => line.includes('more ways'))", arg=player.root.element_handle()
        )
        assert heard(player).count(player.find(".tl-refused").text_content().strip()) == 1
    keys.press("Backspace")
    player.page.keyboard.type(str(len(ways)))
    keys.move("Enter")
    assert "Solved!" in heard(player)


def test_the_editor(visit):
    player = visit(CALM).open("make")
    keys = listen(player)
    keys.press("Tab")
    first = Placement(Board().bordering_cells()[0], (0, 0, 1))
    keys.lay_freely(first)
    assert "You placed 0-0-1." in heard(player)
    keys.use("hand")
    keys.tab_to(".tl-hand-tile")
    keys.press("ArrowDown")
    assert not keys.is_on('[data-tile="0-0-2"]')
    keys.press("ArrowUp")
    keys.go('[data-tile="0-0-2"]')
    keys.move("Enter")
    assert keys.is_on('[aria-pressed="true"]')
    assert "No solution." in heard(player)
    keys.use("board")
    keys.tab_to(".tl-cell[tabindex]")
    keys.go(".tl-taken")
    keys.move("Enter")
    expect(player.find(".tl-tile")).to_have_count(0)
