from math import atan2
from xml.etree import ElementTree

import pytest
from matplotlib.image import imread

from tests.positions import mid_round
from triolearn import Board, Placement, Tile, TileSet, tile_set
from triolearn.drawing.look import NUMBER_COLOURS


def numerals(value):
    texts = ElementTree.fromstring(value._repr_svg_()).iter("{http://www.w3.org/2000/svg}text")
    return [(float(text.get("x")), float(text.get("y")), int(text.text)) for text in texts]


def read_clockwise(three):
    x, y = (sum(numeral[axis] for numeral in three) / 3 for axis in (0, 1))
    return Tile(*(number for _, _, number in sorted(three, key=lambda n: atan2(n[1] - y, n[0] - x))))


def test_every_tile_is_drawn_the_right_way_round():
    board = mid_round(20).round.board
    for value, expected in (tile_set(), list(tile_set())), (board, [move.tile for move in board]):
        found = numerals(value)
        assert [read_clockwise(found[at : at + 3]) for at in range(0, len(found), 3)] == expected


def test_a_tile_has_its_smallest_number_at_the_top():
    assert min(numerals(Tile(3, 5, 1)), key=lambda numeral: numeral[1])[2] == 1


def test_a_far_away_board_looks_the_same():
    near, far = (Board([Placement.from_corners([[x, 0, 1], [x, 1, 2], [x + 1, 0, 3]])]) for x in (0, 10**8))
    assert near._repr_svg_() == far._repr_svg_()


@pytest.mark.parametrize("value", [Tile(1, 2, 4), tile_set(2), Board(), TileSet(), mid_round().round.board])
def test_a_figure_shows_the_same_numerals_and_can_be_saved(value, tmp_path):
    figure = value.figure()
    assert [int(text.get_text()) for text in figure.axes[0].texts] == [n for _, _, n in numerals(value)]
    figure.savefig(tmp_path / "picture.pdf")
    assert (tmp_path / "picture.pdf").read_bytes().startswith(b"%PDF")


def test_a_figure_colours_each_corner_by_its_number(tmp_path):
    Tile(1, 2, 4).figure().savefig(tmp_path / "tile.png")
    pixels = (imread(tmp_path / "tile.png")[..., :3] * 255).round().astype(int).reshape(-1, 3)
    seen = {"#{:02x}{:02x}{:02x}".format(*pixel) for pixel in pixels}
    assert [number for number, colour in enumerate(NUMBER_COLOURS) if colour in seen] == [1, 2, 4]
