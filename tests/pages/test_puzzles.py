"""Puzzles, their map and their editor, with no browser."""

import json
from urllib.parse import parse_qs

import pytest

from tests.pages.tab import Tab, flat, words_of
from tests.positions import tiles
from triolearn import Board
from triolearn.engine.tiles import TileSet, turns
from triolearn.pages.puzzles.cards import daily_card, unfinished_card
from triolearn.pages.puzzles.links import packs_of
from triolearn.pages.puzzles.pictures import emblem_position
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.goals import KINDS, BridgeGoal, HexagonGoal
from triolearn.puzzles.pack import on_offer, pack_file, stock, write_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.solver import first_solutions

MAP = "puzzles?map=1"
FIRST, SECOND, THIRD = list(stock().values())[:3]


@pytest.fixture
def database():
    return "sqlite"


def lay(tab, move):
    return tab.move(
        "place", tile=str(move.tile), cell=str(move.cell), turn=turns(move.tile.numbers).index(move.numbers)
    )


def shown(tab):
    asked = {name: value for name, (value,) in parse_qs(tab.address.partition("?")[2]).items()}
    return packs_of(tab.visitor).get(asked.get("pack", "stock")).puzzles[asked["puzzle"]]


def solve(tab):
    puzzle = shown(tab)
    ways = first_solutions(puzzle, Budget(), 999 if puzzle.goal.type == "count" else 1)
    if puzzle.goal.type == "count":
        tab.move("answer", text=str(len(ways)))
    elif not ways:
        tab.move("impossible")
    else:
        for move in ways[0]:
            lay(tab, move)
    assert tab.board["lead"] == "Solved!"
    return tab


def said_on(card):
    return " ".join(map(words_of, flat(card["parts"])))


def test_the_bare_address_and_the_map_lead_to_the_puzzle_after_the_last_solved(engine):
    tab = Tab(engine, "puzzles")
    assert tab.address == f"puzzles?puzzle={FIRST.id}"
    assert shown(solve(tab).move("next")) == SECOND
    assert shown(tab.use("Skip")) == THIRD
    assert shown(tab.go("puzzles")) == shown(tab.use("All puzzles").use("Next puzzle")) == SECOND


def test_a_half_finished_puzzle_is_the_next_step(engine):
    puzzle = stock()["bridge-3-001"]
    tab = Tab(engine, f"puzzles?puzzle={puzzle.id}")
    assert unfinished_card(tab.visitor) is None
    lay(tab, first_solutions(puzzle, Budget(), 1)[0][0])
    assert unfinished_card(tab.visitor)["to"] == tab.address
    tab = tab.go("make").move("hand").go(MAP).reloaded()
    assert len(tab.use("Go on with your puzzle").board["tiles"]) == len(puzzle.board) + 1
    tab.go(MAP).use("Bridge").use("Bridge, level 3, number 1: started")
    solve(tab.move("reset")).use("All puzzles")
    assert tab.use("Bridge, level 3, number 1: solved").board["lead"] == "Solved!"
    assert "Solved: 1 of 60" in said_on(tab.go(MAP).part("Bridge"))
    assert unfinished_card(tab.visitor) is None


def test_each_pack_has_its_own_picture_and_together_they_hold_every_puzzle(engine):
    tab = Tab(engine, MAP)
    cards = [card for card in tab.part("Packs")["parts"] if "kind=" in card["to"]]
    assert len({card["parts"][0]["svg"] for card in cards}) == len(KINDS)
    links = [link["to"] for card in cards for link in tab.go(card["to"]).all("link") if "name" in link]
    assert sorted(link.partition("puzzle=")[2] for link in links) == sorted(on_offer())


@pytest.mark.parametrize("goal", [HexagonGoal(count=1, moves=1), BridgeGoal(moves=1)], ids=lambda goal: goal.type)
def test_the_picture_of_a_kind_shows_a_move_that_meets_its_goal(goal):
    board, move = emblem_position(goal.type)
    assert Puzzle("picture", 1, board, TileSet([move.tile]), goal).shortfall((move,)) is None


def test_the_next_puzzle_of_a_kind_is_of_that_kind(engine):
    tab = Tab(engine, MAP).use("Fill").use("Next puzzle")
    first = shown(tab)
    second = shown(solve(tab).move("next"))
    assert (first.goal.type, second.goal.type) == ("fill", "fill")
    assert first != second


def test_the_daily_puzzle_starts_a_streak_and_a_fresh_one_has_a_link(engine):
    tab = Tab(engine, MAP)
    card = daily_card(tab.visitor)
    assert tab.go(card["to"]).board["task"] in said_on(card)
    solve(tab).use("All puzzles")
    assert "Your streak: 1 day" in tab.text
    assert tab.part("Level 1 ✓")["to"] == card["to"] != daily_card(tab.visitor)["to"]
    assert shown(tab.use("fresh_3")).level == 3
    assert Tab(engine, tab.address).board["revision"] == tab.board["revision"]
    address = tab.address
    assert shown(tab.use("Skip")).level == 3
    assert tab.address != address
    assert "Pack 1" not in tab.go(MAP).text


def made(tab):
    """One tile on the board and one that scores beside it."""
    first = Board().legal_placements(tiles("012"))[0]
    lay(tab.go("make").use("Goal", "score"), first).move("hand")
    assert tab.move("hold", tile="5-5-5").board["task"] == "No solution."
    assert "proved answer" in tab.use("save").alert
    assert tab.move("hold", tile="0-2-2").board["task"] == "One solution, at level 1."
    return tab.use("save")


def test_a_puzzle_is_made_saved_shared_downloaded_and_opened(engine):
    maker = made(Tab(engine, MAP))
    assert "Saved to your pack." in maker.text
    assert "This link works only on this computer." in maker.text
    (link,) = (part["text"] for part in maker.all("text") if part["style"] == "code")
    content = maker.use("Download the pack").file.data
    assert json.loads(content)["puzzles"][0]["goal"] == {"type": "score", "points": 4, "moves": 1}
    assert "Solved: 0 of 1" in said_on(maker.go(MAP).part("Your pack"))

    friend = Tab(engine, link.removeprefix(maker.visitor.site))
    assert "Solved: 0 of 1" in said_on(friend.go(MAP).reloaded().part("Pack 1"))
    solve(friend.use("Pack 1").use("Score, level 1, number 1")).move("next")
    assert "You have solved every puzzle in this pack." in friend.text
    friend.go(MAP).use("Open a pack file", content.replace(b'"moves": 1', b'"moves": 0'))
    assert "must be from 1 to 56" in friend.alert
    assert "Solved: 0 of 1" in friend.use("Open a pack file", content).text
    assert "Solved: 1 of 1" in said_on(friend.go(MAP).part("Pack 1"))
    assert "Solved: 0 of 1" in said_on(friend.part("Pack 2"))


def test_the_goal_follows_an_undo_and_another_tab(engine):
    tab = Tab(engine, "make").use("Hexagons", "2").use("Goal", "fill")
    assert [part["key"] for part in tab.all("choice")] == ["goal_type"]
    assert tab.move("undo").part("Hexagons")["value"] == "2"
    tab.reloaded().use("Clear")
    assert tab.poll().part("Hexagons")["value"] == "1"


def test_a_long_pack_is_listed_in_parts_and_a_puzzle_is_removed_only_on_a_second_word(engine):
    puzzles = list(stock().values())[:31]
    tab = Tab(engine, "make").use("Your pack").use("pack_file", pack_file(write_pack(puzzles)))
    assert len(tab.all("picture")) == 30
    tab.use("From puzzle", "30").use("Remove").use(f"remove {FIRST.id}")
    assert packs_of(tab.visitor).own_puzzles() == puzzles
    tab.use("Remove").use("Remove it for good")
    assert packs_of(tab.visitor).own_puzzles() == puzzles[1:]
    assert len(tab.use("Edit a copy").board["tiles"]) == len(puzzles[-1].board)


@pytest.mark.parametrize(
    ("query", "why"),
    [("pack=gone&puzzle=a", "not on this computer"), ("pack=gone&map=1", "not on this computer"), ("puzzle=zz", "zz")],
)
def test_a_link_to_nothing_says_so(engine, query, why):
    tab = Tab(engine, f"puzzles?{query}")
    assert why in tab.all("notice")[0]["text"]
    assert "Today's puzzles" in tab.use("All puzzles").text


def test_an_empty_pack_says_so_and_has_no_card(engine):
    tab = Tab(engine, MAP).use("Open a pack file", pack_file(write_pack([])))
    assert "no puzzles in it" in tab.go(tab.address.replace("&map=1", "")).text
    assert "Pack 1" not in tab.go(MAP).text


def test_a_damaged_pack_leaves_the_map_and_home_open_and_is_not_saved_over(engine):
    tab = made(Tab(engine, MAP))
    address = tab.use("Solve").move("hint").address
    tab.visitor.puzzles().save_own_pack({"puzzles": "torn"})
    assert shown(tab.go(MAP).use("Next puzzle")) == FIRST
    assert unfinished_card(tab.visitor) is None
    assert tab.go(address).all("notice")
    assert tab.go("make").use("save").alert
    assert tab.visitor.puzzles().pack(tab.visitor.puzzles().own_pack_id()) == {"puzzles": "torn"}
