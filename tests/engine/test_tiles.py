import copy
import pickle
from collections import Counter
from itertools import product

import pytest

from triolearn import Board, Placement, Rules, Tile, TileSet, TriolearnError, tile_set


def test_the_set_has_its_known_figures():
    tiles = tile_set()
    assert list(tiles) == sorted(set(tiles))
    assert Counter(len(set(tile)) for tile in tiles) == {1: 6, 2: 30, 3: 20}
    assert sum(map(sum, tiles)) == 420
    sums = Counter(map(sum, tiles))
    assert [sums[n] for n in range(16)] == [1, 1, 2, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 1, 1]
    assert [len(tile_set(n)) for n in range(10)] == [1, 4, 10, 20, 35, 56, 84, 120, 165, 220]


@pytest.mark.parametrize("text", ["0-1-2", "1-2-0", "201", "0 1 2", "0,1,2", " 0, 1, 2\n", "0\u20131\u20132"])
def test_any_turn_and_spelling_is_one_tile(text):
    assert Tile.parse(text) == Tile(0, 1, 2)
    assert str(Tile.parse(text)) == "0-1-2"


@pytest.mark.parametrize("text", ["", "01", "0-1-2-3", "a-b-c", "0-1-222", "-1-2-3", None, 12])
def test_what_is_not_a_tile_is_refused(text):
    with pytest.raises(TriolearnError, match="is not a tile"):
        Tile.parse(text)


def test_a_mirror_image_is_explained():
    with pytest.raises(ValueError, match="0-2-1 is the mirror image of 0-1-2"):
        Tile.parse("0-2-1")


@pytest.mark.parametrize("cell", [[(0, 0), (0, 1), (1, 0)], [(1, 0), (0, 1), (1, 1)]], ids=["up", "down"])
def test_156_of_216_numberings_of_a_cell_are_tiles(cell):
    def lay(numbers):
        return Placement.from_corners([[*xy, number] for xy, number in zip(cell, numbers, strict=True)])

    assert sum(lay(numbers).tile is not None for numbers in product(range(6), repeat=3)) == 156
    assert lay((0, 1, 2)).tile == Tile(0, 1, 2)
    assert lay((0, 2, 1)).tile is None


@pytest.mark.parametrize(("name", "placements", "different"), [("555", 15, 5), ("001", 11, 10), ("012", 9, 9)])
def test_placements_beside_a_lone_tile(name, placements, different):
    moves = Board(Board().legal_placements([Tile.parse(name)])[:1]).legal_placements(tile_set())
    assert (len(moves), len({move.tile for move in moves})) == (placements, different)


@pytest.mark.parametrize(
    ("corners", "reason"),
    [
        ([[0, 0, 1], [0, 1, 2]], "bad_placement"),
        ([[0, 0], [0, 1], [1, 0]], "bad_placement"),
        (7, "bad_placement"),
        ([[0, 0, 1], [0, 1, 2], [1, 1, 3]], "not_a_cell"),
        ([[0, 0, 1], [0, 0, 2], [1, 0, 3]], "not_a_cell"),
        ([[0, 0, 1], [0, 1.5, 2], [1, 0, 3]], "bad_point"),
        ([[0, 0, 1], [0, 1, True], [1, 0, 3]], "bad_number"),
        ([[0, 0, 1], [0, 1, -2], [1, 0, 3]], "bad_number"),
    ],
)
def test_unreadable_corners_are_refused(corners, reason):
    with pytest.raises(TriolearnError) as refusal:
        Placement.from_corners(corners)
    assert refusal.value.reason == reason


def test_values_are_immutable_and_are_rebuilt_by_repr_and_by_copying():
    move = Placement.from_corners([[1, 0, 3], [0, 0, 1], [0, 1, 2]])
    assert move.corners == ((0, 0, 1), (0, 1, 2), (1, 0, 3))
    names = {"Tile": Tile, "Placement": Placement, "Board": Board, "Rules": Rules}
    for value in move.tile, move, Board([move], Rules.preset("pressman", target=50)), tile_set(2):
        assert eval(repr(value), names) == value == copy.deepcopy(value) == pickle.loads(pickle.dumps(value))
    with pytest.raises(AttributeError):
        move.tile.numbers = (0, 0, 0)
    assert isinstance(tile_set()[:3], TileSet)


def test_a_board_may_be_disconnected_but_may_not_clash():
    first = Placement.from_corners([[0, 0, 1], [0, 1, 2], [1, 0, 3]])
    assert len(Board([first, Placement.from_corners([[1, 0, 3], [1, 1, 4], [2, 0, 5]])])) == 2
    with pytest.raises(TriolearnError, match="corner with 4 would touch a corner with 3"):
        Board([first, Placement.from_corners([[1, 0, 4], [1, 1, 4], [2, 0, 5]])])


def test_a_number_beyond_the_set_is_not_called_a_mirror_image_in_words():
    move = Placement.from_corners([[0, 0, 1], [0, 1, 2], [1, 0, 7]])
    assert Board().judge(move).reason == "mirror_image"
    with pytest.raises(TriolearnError, match="numbers run from 0 to 5"):
        Board().place(move)
    assert Board(rules=Rules(max_number=7)).judge(move).points == 10


def test_larger_sets_can_be_counted_and_drawn_but_not_played():
    assert len(tile_set(17)) == len(set(tile_set(17))) == 1140
    tile = Tile(17, 0, 10)
    assert str(tile) == "0-10-17"
    assert ">17</text>" in tile._repr_svg_()
    with pytest.raises(TriolearnError, match="0-10-17 can be counted but not played"):
        Board().legal_placements([tile])
    with pytest.raises(TriolearnError, match="mirror image of 0-10-17"):
        Tile(0, 17, 10)
    with pytest.raises(TriolearnError, match="from 0 to 99, not 100"):
        Tile(0, 0, 100)
