from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.paper.reading import SIZES, marks_on, pages_of, segments_on, words_on
from triolearn import Board, Placement, paper, tile_set
from triolearn.counting import shapes
from triolearn.paper import boards
from triolearn.paper.fonts import PLAIN, printable
from triolearn.paper.prose import as_seen
from triolearn.paper.sizes import Paper
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.goals import KINDS, BridgeGoal, CountGoal, FillGoal, ScoreGoal, ShapeGoal, write_goal
from triolearn.puzzles.pack import stock
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.solver import first_solutions
from triolearn.puzzles.words import task

EACH_KIND = [stock()[f"{kind}-3-001"] for kind in KINDS]
FILLS = [puzzle for puzzle in stock().values() if isinstance(puzzle.goal, FillGoal)]
IMPOSSIBLE = next(puzzle for puzzle in FILLS if puzzle.check("impossible").solved)


def fill(cells):
    return Puzzle("own", 4, Board(), tile_set(), FillGoal(cells))


def key_to(puzzle, **options):
    return words_on(*pages_of(paper.answers_pdf("Key", [puzzle], Paper.A4, **options), "a4"))


@pytest.mark.parametrize("size", Paper)
def test_a_sheet_has_each_task_and_exactly_the_given_numerals(size):
    pages = pages_of(paper.puzzles_pdf("Homework", EACH_KIND, size), size)
    assert len(pages) <= 3
    text = words_on(*pages)
    assert all(f"{at}. {task(write_goal(each.goal))}" in text for at, each in enumerate(EACH_KIND, 1))
    given = [n for each in EACH_KIND for tile in [*each.hand, *(laid.numbers for laid in each.board)] for n in tile]
    assert sorted(int(m.text) for page in pages for m in marks_on(page) if m.text.isdigit()) == sorted(given)


def test_an_impossible_fill_is_worded_like_any_other():
    possible = next(puzzle for puzzle in FILLS if not puzzle.check("impossible").solved)
    sheets = [paper.puzzles_pdf("", [replace(each, id="a", level=1)], Paper.A4) for each in (possible, IMPOSSIBLE)]
    first, second = ([m.text for m in marks_on(*pages_of(sheet, "a4")) if not m.text.isdigit()] for sheet in sheets)
    assert first == second


def test_the_grid_has_room_for_each_shipped_solution():
    for puzzle in stock().values():
        if not isinstance(puzzle.goal, ShapeGoal) and (puzzle.level < 4 or puzzle.goal.moves > 4):
            (line,) = first_solutions(puzzle, Budget(), 1)
            assert {move.cell for move in line} <= set(boards.room_to_draw(puzzle)), puzzle.id


@pytest.mark.parametrize("puzzle", EACH_KIND[:4], ids=KINDS[:4])
def test_the_key_pictures_and_lists_a_solution_in_order(puzzle):
    (line,) = first_solutions(puzzle, Budget(), 1)
    text = key_to(puzzle)
    places = [text.index(str(move.tile)) for move in line]
    assert places == sorted(places)
    assert "".join(str(n) for move in line for n in move.numbers) in text.replace(" ", "")
    if isinstance(puzzle.goal, ScoreGoal):
        assert f"= {puzzle.goal.points} " in text


def test_the_key_counts_ways_and_says_why_a_fill_is_impossible():
    assert f"There are {EACH_KIND[4].ways(Budget())} ways." in key_to(EACH_KIND[4])
    assert "Impossible." in key_to(IMPOSSIBLE)
    assert "this gap" in key_to(IMPOSSIBLE).lower()
    assert "6 + 16 + 12 = 34" in key_to(stock()["count-3-010"])
    many = Puzzle("many", 1, Board(), tile_set(), CountGoal(shapes.triangle(1)))
    assert "There are 156 ways. Here are the first 24." in key_to(many)


def test_past_its_budget_the_key_does_not_know():
    text = key_to(fill(shapes.hexagon(2)), steps=1000)
    assert "does not know" in text
    assert "Impossible" not in text


def test_a_solution_is_shown_even_if_the_search_for_others_runs_out():
    class Counting(Budget):
        spent = 0

        def spend(self, steps=1):
            self.spent += steps

    first_solutions(EACH_KIND[1], budget := Counting(), 1)
    text = key_to(EACH_KIND[1], steps=budget.spent)
    assert "Bridge!" in text
    assert "does not know whether there are other" in text


@pytest.mark.parametrize("size", Paper)
def test_true_size_matches_the_cut_out_tiles_and_keeps_the_numbers(size):
    tallest = max(FILLS, key=lambda puzzle: boards.extent(boards.to_solve(puzzle))[3])
    puzzles = [EACH_KIND[0], replace(tallest, hand=tile_set()), fill(shapes.parallelogram(5, 1))]  # It must turn.
    pages = pages_of(paper.true_size_pdf("Mats", puzzles, size), size)
    assert len(pages) == 2
    for number, page in enumerate(pages, 2):
        cells = puzzles[number - 1].goal.cells
        sides = [side for side in segments_on(page) if abs(side[0] - side[1]) == pytest.approx(40, abs=0.01)]
        assert len(sides) >= shapes.perimeter(cells)
        assert all(10 < end.real < SIZES[size][0] - 10 and end.imag > 10 for side in sides for end in side)
        assert f"{number}. Fill" in words_on(page)


def test_a_fill_that_cannot_be_true_size_says_so():
    assert boards.too_large(FILLS) is None
    puzzles = [FILLS[0], fill(shapes.triangle(6))]
    assert boards.too_large(puzzles).startswith("Puzzle 2 does not fit")
    first, second = map(words_on, pages_of(paper.true_size_pdf("", puzzles, Paper.A4), "a4"))
    assert ("does not fit" in first, "does not fit" in second) == (False, True)


def test_odd_puzzles_still_print():
    far = Board(Placement.from_corners([[x, 0, n], [x, 1, n], [x + 1, 0, n]]) for n, x in enumerate([0, 10**8]))
    odd = [
        Puzzle("far", 1, far, tile_set()[1:3], BridgeGoal(1)),
        Puzzle("bare", 1, Board(), tile_set()[:0], ScoreGoal(5, 56)),
        Puzzle("long", 1, Board(), tile_set(), ScoreGoal(9000, 56)),
        fill(shapes.parallelogram(28, 1)),
    ]
    assert "too spread out" in words_on(*pages_of(paper.puzzles_pdf("", odd, Paper.A4), "a4"))
    assert "No solution." in words_on(*pages_of(paper.answers_pdf("", odd, Paper.A4, 2000), "a4"))
    assert len(pages_of(paper.puzzles_pdf("", [], Paper.A4), "a4")) == 1


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ('<b>7B</b> & "Zoe\u0301" <img src=x> **{0}**', '<b>7B</b> & "Zoé" <img src=x> **{0}**'),
        ("a\nb\x00\u202e \ud800 数 ☺ 😀", "a b \ufffd \ufffd ☺ 😀"),
        ("long " * 500, "long long"),
    ],
    ids=["markup", "strange", "long"],
)
def test_a_title_and_an_id_stay_text(given, shown):
    for make in paper.puzzles_pdf, paper.answers_pdf:
        (page,) = pages_of(make(given, [replace(FILLS[0], id=given)], Paper.A4), "a4")
        assert words_on(page).count(shown[:12]) >= 3  # The title, the foot and the id.
        assert shown in words_on(page)


def test_hebrew_and_arabic_read_from_the_right():
    assert as_seen("Class אבג 12 (דה) end") == "Class הד) 12 גבא) end"
    assert as_seen("אבג 7B (דה)") == "(הד) 7B גבא"
    assert as_seen("باب") == "\ufe8f\ufe8e\ufe91"
    assert as_seen("سلام") == "\ufee1\ufefc\ufeb3"  # Lam and alef are one shape.
    for name in "عبد الله", "مُحَمَّد", "پریسا گل", "שָׂרָה":
        assert "\N{REPLACEMENT CHARACTER}" not in printable(as_seen(name), PLAIN)
    (page,) = pages_of(paper.puzzles_pdf("אבג", [], Paper.A4), "a4")
    assert "אבג" in words_on(page)


def test_teachers_who_print_at_once_get_the_same_file():
    with ThreadPoolExecutor(4) as pool:
        assert len(set(pool.map(lambda _: paper.puzzles_pdf("Same", FILLS[:1], Paper.A4), range(8)))) == 1
