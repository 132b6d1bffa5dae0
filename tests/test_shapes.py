from itertools import islice, permutations, product

import pytest

from triolearn import Board, Placement, Tile, TriolearnError, shapes, tile_set
from triolearn.engine.tiles import turns

HEXAGON = shapes.hexagon(1)
DOUBLE = HEXAGON | shapes.hexagon(1, (1, 0))
TRIPLE = DOUBLE | shapes.hexagon(1, (0, 1))


@pytest.mark.parametrize(
    ("shape", "cells", "count"),
    [
        (shapes.triangle(2), 4, 4446),
        (HEXAGON, 6, 3996),
        (shapes.triangle(3), 9, 62658),
        (DOUBLE, 10, 13776),
        (TRIPLE, 13, 15720),
        (TRIPLE | shapes.hexagon(1, (1, 1)), 16, 7344),
        (shapes.triangle(8), 64, 0),
    ],
)
def test_the_known_counts(shape, cells, count):
    assert (len(shape), len(shapes.fillings(shape))) == (cells, count)


@pytest.mark.parametrize("tiles", [tile_set(2), tile_set(2)[:7], [Tile(7, 7, last) for last in (0, 1, 7, 8, 9)]])
def test_fillings_are_what_trying_everything_finds(tiles):
    shape, found = shapes.triangle(2), set()
    for chosen in permutations(tiles, 4):
        for ways in product(*(set(turns(tile.numbers)) for tile in chosen)):
            laid = frozenset(map(Placement, shape, ways))
            if len({corner for each in laid for corner in each.corners}) == 6:
                found.add(laid)
    boards = list(shapes.fillings(shape, tiles))
    assert found
    assert len(boards) == len(found)
    assert set(map(frozenset, boards)) == found


def test_a_loop_starts_again_and_next_goes_on():
    found = shapes.fillings(shapes.triangle(4))
    first = list(islice(found, 2))
    assert [next(found), next(found)] == first == list(islice(found, 2))
    assert (first[0].hexagons, first[0].perimeter) == (3, 12)
    assert found
    assert not shapes.fillings(HEXAGON, tile_set(1))


def test_fillings_show_their_number_only_when_it_is_known():
    assert "Fillings: 3,996" in shapes.fillings(HEXAGON)._repr_html_()
    assert "short search" in repr(shapes.fillings(shapes.parallelogram(8, 1)))


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda: shapes.triangle(0), "bad_argument"),
        (lambda: shapes.parallelogram(2, "3"), "bad_argument"),
        (lambda: shapes.hexagon(1, (0.5, 0)), "bad_point"),
        (lambda: shapes.fillings(Board()), "not_a_shape"),
        (lambda: shapes.fillings(HEXAGON, "0-1-2"), "not_tiles"),
        (lambda: shapes.fillings(HEXAGON, ["012", "120"]), "tile_twice"),
        (lambda: shapes.fillings(HEXAGON, tile_set(12)), "only_counted"),
        (lambda: len(shapes.fillings(HEXAGON | shapes.hexagon(1, (9, 9)))), "shape_in_pieces"),
    ],
)
def test_bad_input_is_named(call, reason):
    with pytest.raises(TriolearnError) as caught:
        call()
    assert caught.value.reason == reason
    assert str(caught.value).endswith(".")
