"""What a notebook shows, through IPython's own formatter."""

import doctest
import re
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest
from IPython.core.formatters import DisplayFormatter
from matplotlib.figure import Figure

import triolearn
from triolearn import (
    DRAW,
    Board,
    Round,
    Rules,
    Tile,
    TriolearnError,
    bots,
    counting,
    practice,
    shapes,
    tile_set,
    widgets,
)
from triolearn.classroom import read_roster
from triolearn.files import read_json
from triolearn.puzzles import load_pack

ROOT = Path(__file__).parent.parent
TWO = Board().add("0-0-0").add("0-0-1", at=0)
PUBLIC = "", ".bots", ".classroom", ".counting", ".practice", ".puzzles", ".shapes", ".widgets"


def played(moves):
    state = Round.random(1)
    for _move in range(moves):
        state = state.apply(state.actions()[0])
    return state


@cache
def duel():
    return bots.tournament(["greedy", "random"], 2)


def refusal(tile):
    with pytest.raises(TriolearnError) as caught:
        TWO.add(tile)
    return caught.value


# A value of each public name, at its largest where that matters.
VALUES = {
    "DRAW": lambda: DRAW,
    "PASS": lambda: triolearn.PASS,
    "Board": lambda: played(14).board,
    "IllegalMove": lambda: refusal("4-4-5"),
    "Placement": lambda: TWO.placements[1],
    "Round": lambda: played(14),
    "Rules": Rules,
    "Tile": lambda: Tile(3, 12, 29),
    "TileSet": lambda: tile_set()[:3] + tile_set()[-3:],
    "TriolearnError": lambda: refusal("0-1-1"),
    "replay": lambda: triolearn.replay(read_json(ROOT / "tests" / "released" / "0.1.0" / "match.json")),
    "set_language": lambda: triolearn.set_language("en"),
    "tile_set": lambda: tile_set(29),
    "get": lambda: bots.get("expert"),
    "names": bots.names,
    "tournament": duel,
    "read_roster": lambda: read_roster("Nora Vidal\nPau Roig"),
    "arrangements": lambda: counting.arrangements(range(30)),
    "necklaces": lambda: counting.necklaces(range(30), 3),
    "selections": lambda: counting.selections(tile_set(29), 7),
    "question": lambda: practice.question("combinations", 1),
    "skills": practice.skills,
    "load_pack": lambda: load_pack(ROOT / "puzzles" / "fill.json"),
    "fillings": lambda: shapes.fillings(shapes.hexagon(1)),
    "hexagon": lambda: shapes.hexagon(2),
    "parallelogram": lambda: shapes.parallelogram(3, 2),
    "triangle": lambda: shapes.triangle(3),
    "game": widgets.game,
    "lesson": lambda: widgets.lesson(2),
    "puzzle": lambda: widgets.puzzle("hexagon-1-001"),
    "sandbox": widgets.sandbox,
}
# And of what the manual says that those values have.
MEMBERS = {
    "hands": lambda: played(2).hands,
    "pool": lambda: played(2).pool,
    "actions": lambda: played(14).actions(),
    "view": lambda: played(14).view(0),
    "moves": lambda: played(30).view(0).moves,
    "a move": lambda: played(2).view(0).moves[0],
    "placements": lambda: played(30).board.placements,
    "legal_placements": lambda: played(30).board.legal_placements(tile_set()),
    "judge": lambda: TWO.judge(TWO.placements[0]),
    "an empty board": Board,
    "a puzzle": lambda: VALUES["load_pack"]()[0],
    "its check": lambda: VALUES["load_pack"]()[0].check([]),
    "feedback": lambda: practice.question("combinations", 1).check("1"),
    "other bots": lambda: [bots.get(name) for name in bots.names()],
    "figure": TWO.figure,
}


def shown(value):
    """The richest form, which is what a notebook picks."""
    forms, _metadata = DisplayFormatter().format(value)
    return next(forms[kind] for kind in ("text/html", "image/svg+xml", "image/png", "text/plain") if kind in forms)


def test_every_public_name_has_a_value_here():
    modules = [import_module(f"triolearn{name}") for name in PUBLIC]
    names = {name for module in modules for name in module.__all__ if not isinstance(getattr(module, name), ModuleType)}
    assert names == set(VALUES)


@pytest.mark.parametrize("name", VALUES | MEMBERS)
def test_a_value_is_a_picture_or_a_few_plain_lines(name, capsys):
    form = shown((VALUES | MEMBERS)[name]())
    assert capsys.readouterr() == ("", "")  # IPython prints a display's error, and falls back.
    if isinstance(form, bytes) or form.startswith(("<div", "<svg", "<table")):
        assert len(form) < 400_000
    else:
        assert len(form) < 1000
        assert not re.search(r" at 0x|\b_\w+=", form)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("tile_set", "The first 60 of 4,960 tiles"),
        ("tile_set", "<div><svg"),  # JupyterLab would cut off a bare SVG that is wider than its window.
        ("necklaces", "9,020"),
        ("moves", "Items: 30. Here are the first 10."),
        ("TriolearnError", "at=1"),
        ("tournament", "<img "),
        ("arrangements", "Here are the first 6."),
        ("other bots", "<The strong bot>"),
    ],
)
def test_what_it_says(name, words):
    assert words in shown((VALUES | MEMBERS)[name]())


def test_an_uncaught_error_draws_its_ways_once(capsys):
    error = refusal("0-1-1")
    assert error._render_traceback_() == error._render_traceback_()
    assert capsys.readouterr().out.count("at=0") == 1


def test_a_view_shows_no_other_hand():
    state = played(0)
    names = [", ".join(map(str, hand)) for hand in state.hands]
    assert [hand in shown(state) for hand in names] == [True, True]
    assert [hand in shown(state.view(1)) for hand in names] == [False, True]


def test_values_draw_on_given_axes():
    axes = Figure().subplots(1, 4)
    for value, ax in zip([TWO, tile_set(29), shapes.triangle(2), duel()], axes, strict=True):
        assert value.figure(ax) is ax
    assert sorted(text.get_text() for text in axes[0].texts) == list("000001")
    assert tuple(bar.get_width() for bar in axes[3].patches) == duel().shares


def test_the_sandbox_hands_its_board_back():
    table, seen = widgets.sandbox(TWO), []
    table.observe(lambda change: seen.append(len(change.new)), "board")
    tile = next(tile for tile in table.screen["rack"] if tile["places"])
    place = tile["places"][0]
    message = {"action": "place", "tile": tile["id"], "cell": place["cell"], "turn": place["turns"][0]}
    table._handle_custom_msg(message | {"revision": table.screen["revision"]}, [])
    assert seen == [3]
    assert set(TWO) < set(table.board)
    assert table.board.perimeter == 5


def test_a_seed_deals_the_whole_set_the_same_way():
    first, again, other = Round.random(1, 3), Round.random(1, 3), Round.random(-1, 3)
    assert first.hands == again.hands != other.hands
    assert sorted(sum(first.hands, first.pool)) == list(tile_set())


def test_there_are_five_recipes_and_each_is_short_and_stands_alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    section = (ROOT / "docs" / "python.md").read_text("utf-8").split("## Five recipes")[1].split("\n## ")[0]
    recipes = re.findall(r"```pycon\n(.*?)\n+```", section, re.DOTALL)
    assert len(recipes) == 5
    for recipe in recipes:
        assert len(recipe.splitlines()) < 10
        example = doctest.DocTestParser().get_doctest(recipe, {}, "recipe", None, 0)
        assert doctest.DocTestRunner().run(example).failed == 0
