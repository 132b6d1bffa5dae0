"""The formulas against known values, and against plain listing."""

from fractions import Fraction
from itertools import combinations, permutations, product
from random import Random

import pytest
import sympy

from triolearn import Board, TriolearnError, tile_set
from triolearn.counting import chances, hexagons, sets, shapes, sums


def test_the_set():
    assert [sets.tile_count(n) for n in range(1, 11)] == [1, 4, 10, 20, 35, 56, 84, 120, 165, 220]
    assert [sets.triangle_count(n) for n in range(1, 7)] == [1, 4, 11, 24, 45, 76]
    assert [len(sets.of_kind(6, kind)) for kind in (1, 2, 3)] == [6, 30, 20]
    assert (len(sets.readings(6)), len(sets.unfillable_gaps(6)), len(sets.mirror_images(6))) == (216, 60, 20)


@pytest.mark.parametrize("n", range(1, 7))
def test_squares_up_to_turning(n):
    assert sets.square_count(n) == len({min(p[i:] + p[:i] for i in range(4)) for p in product(range(n), repeat=4)})


def test_stars_and_bars_is_a_bijection():
    assert list(map(sets.star_places, tile_set())) == list(combinations(range(8), 3))
    assert list(map(sets.tile_of_stars, combinations(range(8), 3))) == list(tile_set())


def generating_coefficients(n):
    """How many tiles have each sum: the coefficient of t³ in a product with one bracket for each number."""
    t, x = sympy.symbols("t x")
    product = sympy.Poly(1, t, x)
    for number in range(n):
        product *= sympy.Poly(sum((t * x**number) ** times for times in range(4)), t, x)
    return [int(product.coeff_monomial(t**3 * x**total)) for total in range(3 * (n - 1) + 1)]


def test_sums():
    assert sums.distribution(6) == [1, 1, 2, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 1, 1]
    assert sums.grand_total(6) == 420
    for n in range(1, 8):
        assert generating_coefficients(n) == sums.distribution(n)
        assert sums.grand_total(n) == sum(map(sum, sets.tiles(n)))


@pytest.mark.parametrize(
    ("players", "none", "only_zeros", "both"),
    [
        (2, "28823/178398", "5453/89199", "3/110"),
        (3, "310/6201", "217/6201", "9/220"),
        (4, "115/9911", "140/9911", "3/55"),
    ],
)
def test_the_deal(players, none, only_zeros, both):
    assert chances.no_triple(6, 7 * players) == Fraction(none)
    assert chances.only_zeros_triple(6, 7 * players) == Fraction(only_zeros)
    assert chances.two_in_one_hand(6, players, 7) == Fraction(both)


def test_real_deals_come_near_the_exact_chance():
    rng = Random(1)
    assert sum(chances.deals_no_triple(2, rng) for _ in range(4000)) / 4000 == pytest.approx(0.1616, abs=0.02)


@pytest.mark.parametrize("draws", range(4))
def test_the_worth_of_drawing_against_every_order(draws):
    def score(order):
        hits = [at for at, tile in enumerate(order[:draws], 1) if tile < 2]
        return 54 - 5 * hits[0] if hits else 7 - 5 * draws

    scores = list(map(score, permutations(range(9), 3)))
    assert chances.worth_of_drawing(2, 9, 54, 7, draws) == Fraction(sum(scores), len(scores))


def test_hexagons():
    assert [hexagons.hexagon_count(n) for n in range(3, 9)] == [3, 36, 190, 666, 1827, 4256]


def test_the_three_patterns_of_rim_against_the_engine():
    found = set()
    for rest in product(range(6), repeat=5):
        rim = 0, *rest
        try:
            Board(hexagons.spoke(0, rim, at) for at in range(6))
        except TriolearnError:
            continue
        found.add(min(rim[at:] + rim[:at] for at in range(6)))
    together = sum(rim[1] == 0 for rim in found)
    one = sum(rim.count(0) == 1 for rim in found)
    assert hexagons.rims(6) == (one, together, len(found) - one - together) == (51, 45, 15)


def test_a_search_tells_giving_up_from_a_proof():
    assert shapes.filling(shapes.hexagon(2), 6, 100) == (None, False)
    assert shapes.filling(shapes.hexagon(2), 6, 10**6) == (None, True)
    assert set(Board(shapes.filling(shapes.triangle(5), 6, 10**6)[0]).cells) == set(shapes.triangle(5))
    assert set(shapes.hexagon(2, (2, 2))) < set(shapes.triangle(6))


def test_sides_and_the_perimeter():
    assert [len(shapes.with_side(6, 0, d)) for d in range(1, 6)] == [6, 5, 4, 3, 2]
    assert [len(shapes.with_side(6, d, 0)) for d in range(1, 6)] == [2, 3, 4, 5, 6]
    assert shapes.least_perimeter(6) == 36
    assert (len(shapes.parallelogram(7, 4)), shapes.perimeter(shapes.parallelogram(7, 4))) == (56, 22)
    assert (len(shapes.hexagon(2)), shapes.hexagons_in(shapes.hexagon(2))) == (24, 7)


@pytest.mark.parametrize("seed", range(3))
def test_the_whole_set_can_be_played_into_one_layout(seed):
    board = Board()
    for placement in shapes.whole_layout(6, Random(seed)):
        board = board.place(placement)
    assert len(board) == 56
    assert shapes.perimeter(board.cells) >= 36
    assert shapes.hexagons_in(board.cells) <= shapes.hexagon_ceiling(6) == 11


def test_the_best_known_layout_is_outside_the_proof_for_the_whole_box():
    cells = shapes.best_known_layout().cells
    assert (shapes.hexagons_in(cells), len(cells)) == (10, 36)
    assert shapes.perimeter(cells) == len(cells) + 2 - 2 * 10 < shapes.least_perimeter(6)


def test_how_many_deals_tell_two_chances_apart():
    assert chances.trials_to_tell(Fraction(3, 5), Fraction(1, 2)) == 194
    assert round(chances.trials_to_tell(chances.no_triple(6, 14), Fraction(1, 6)), -4) == 40_000
