"""What a check says to the things that beginners write."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, count, product
from math import comb

import numpy as np
import pytest
import sympy

from triolearn import Board, Tile, tile_set, widgets
from triolearn.course.notebooks.tasks import Function, Wrong
from triolearn.course.notebooks.values import is_same, plain

N = sympy.Symbol("n")


def check(task, function):
    return widgets.lesson("why-that-many").check(task, function)


class Agreeable:
    def __eq__(self, other):
        return True


@pytest.mark.parametrize(
    ("given", "wanted", "is_right"),
    [
        (56.0, 56, True),
        (np.int64(56), 56, True),
        (sympy.binomial(8, 3), 56, True),
        (sympy.Rational(3, 28), Fraction(3, 28), True),
        (3 / 28, Fraction(3, 28), True),
        (0.107, Fraction(3, 28), False),
        (float(comb(56, 14) + 1), comb(56, 14), False),
        (10**400, 0.5, False),
        (float("nan"), 1, False),
        (sympy.binomial(N + 2, 3), N * (N + 1) * (N + 2) / 6, True),
        (sympy.factorial(N) / sympy.factorial(N - 2), N**2 - N, True),
        (sympy.binomial(N + 3, 3), N * (N + 1) * (N + 2) / 6, False),
        ([0, 1, 2], Tile(0, 1, 2), True),
        (np.array([1, 2]), (1, 2), True),
        (Counter({1: 2, 5: 0}), {1: 2}, True),
        (sympy.true, True, True),
        ("56", 56, False),
        (Agreeable(), 56, False),
    ],
    ids=count(),
)
def test_any_fair_way_to_write_a_value_is_the_same(given, wanted, is_right):
    assert is_same(plain(given), plain(wanted)) == is_right


@pytest.mark.parametrize(
    ("function", "said", "drawn"),
    [
        (lambda n: combinations(range(n), 3), "all_tiles(2) leaves out 0-0-0, 0-0-1, 0-1-1 and 1-1-1. Can a tile", 4),
        (lambda n: tile_set(n - 1)[: 9 if n > 2 else 4], "all_tiles(3) leaves out 2-2-2.", 1),
        (lambda n: product(range(n), repeat=3), "lists the same thing more than once: 0-0-1, 0-1-0, 1-0-0,", 6),
        (lambda n: [*tile_set(n - 1), (0, 0, n)], "all_tiles(2) lists what does not belong: 0-0-2.", 1),
        (lambda n: 4, "gives 4, but should give a list", 0),
        (lambda n: ["<b>", {1: 2}], "does not belong: '<b>' and {1: 2}", 0),
    ],
)
def test_a_wrong_list_shows_its_smallest_fault_as_tiles(function, said, drawn):
    feedback = check("all-tiles", function)
    assert said in feedback.message
    assert feedback._repr_html_().count("<text") == 3 * drawn
    assert "<b>" not in feedback._repr_html_()


def test_a_right_list_may_have_any_order_and_any_container():
    assert check("all-tiles", lambda n: {tile.numbers[::-1] for tile in tile_set(n - 1)}).correct


def leaves(n, k):
    raise SystemExit


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda n, k: ..., "Not written yet"),
        (lambda n, k: None, "Not written yet"),
        (lambda n, k: comb(..., k), "Not written yet"),
        (lambda n, k: print(comb(n + k - 1, k)), "Use return in place of print"),
        (lambda n, k: comb(n + k, k), "choices(2, 3) gives 10, but should give 4. How many bars does it take"),
        (lambda n, k: comb(n + 2, 3), "choices(2, 1) should not give 4."),
        (lambda n, k: n / 0, "choices(2, 3) stopped with ZeroDivisionError"),
        (lambda n: n, "takes 1 positional argument"),
        (leaves, "stopped with SystemExit"),
        (lambda n, k: len(n), "has no len(). How many stars are there, and how many bars?"),
        (lambda n, k: count(), "gives (0, 1, 2"),
        (lambda n, k: 10**5000, "gives …"),
        (56, "needs the function itself"),
    ],
)
def test_a_slip_gets_a_sentence(function, said):
    feedback = check("any-corners", function)
    assert said in feedback.message
    assert not feedback.correct


def test_a_plot_is_judged_by_its_points_however_it_is_drawn():
    def heights(sizes, different):
        return [sum(len(set(tile)) == different for tile in tile_set(n - 1)) for n in sizes]

    def one_at_a_time(ax, sizes, different):
        for n, height in zip(sizes, heights(sizes, different), strict=True):
            ax.bar(n, height)

    for way in "plot", "bar", "barh", "scatter":
        assert check("kinds-plot", lambda ax, xs, kind, way=way: getattr(ax, way)(xs, heights(xs, kind))).correct
    assert check("kinds-plot", one_at_a_time).correct
    assert "draws {0: 2, 1: 3, 2: 4}" in check("kinds-plot", lambda ax, xs, kind: ax.plot(heights(xs, kind))).message
    assert "draws nothing on ax" in check("kinds-plot", lambda ax, xs, kind: 3).message


def test_a_task_with_many_right_results_reads_them():
    def size(board, tiles):
        if board.hexagons:
            raise Wrong("It has a hexagon.")
        return len(board)

    task = Function("lay", "lay", inputs=lambda: [[Tile(0, 1, 2)]], answer=len, read=size, nudge="", because="")
    assert task.check(lambda tiles: Board().add(tiles[0])).correct
    assert task.check(lambda tiles: Board()).message.startswith("lay([0-1-2]) gives 0, but should give 1.")
    assert "<svg" in task.check(lambda tiles: Board())._repr_html_()
    assert "not the kind of thing" in task.check(lambda tiles: 1).message


def test_later_cells_and_tasks_say_which_earlier_task_they_wait_for(capsys):
    cells = {"lesson": widgets.lesson("why-that-many"), "comb": comb}
    exec("def all_tiles(n): return []\ndef count_kind(n, k): return sum(1 for _ in all_tiles(n))", cells)
    assert "count_kind uses all_tiles, from task 1" in check("kind-count", cells["count_kind"]).message
    assert eval('lesson.ready("all-tiles", "kind-count")', cells)
    assert not eval('lesson.ready("all-tiles", "any-corners")', cells)
    assert "This cell needs choices, from task 5." in capsys.readouterr().out


def test_questions_share_a_widget_whose_answers_outlive_the_kernel(tmp_path, monkeypatch):
    def tones(widget):
        return [[notice["tone"] for notice in part["parts"]] for part in widget.screen["parts"][0]["parts"]]

    monkeypatch.chdir(tmp_path)
    widget = widgets.lesson("why-that-many").ask("triples", "pairs", "every-row")
    widget._receive(widget, {"to": "question_pairs", "value": "6 × 5"}, [])
    widget._receive(widget, {"to": "question_every-row", "value": "A"}, [])
    assert tones(widget) == tones(widgets.lesson(2).ask("triples", "pairs", "every-row")) == [[], ["right"], ["wrong"]]
