from itertools import combinations
from math import atan2, dist, hypot
from xml.etree import ElementTree

import pytest
from matplotlib import style
from matplotlib.colors import to_hex
from matplotlib.image import imread
from matplotlib.patches import Circle

from tests.positions import mid_round
from triolearn import Board, Placement, Tile, TileSet, TriolearnError, tile_set
from triolearn.drawing.figure import to_figure
from triolearn.drawing.look import CORNER_RADIUS, INK, NUMBER_COLOURS, PIPS
from triolearn.drawing.scene import board_scene, puzzle_scene, tiles_scene
from triolearn.drawing.shapes import described, side_by_side
from triolearn.drawing.svg import to_svg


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


def drawn(svg, tag):
    return list(ElementTree.fromstring(svg).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


@pytest.mark.parametrize("number", range(10))
def test_pips_are_apart_and_inside_their_corner(number):
    scene = tiles_scene([(number,) * 3])
    assert (len(drawn(to_svg(scene, pips=True), "circle")), drawn(to_svg(scene, pips=True), "text")) == (3 * number, [])
    assert sum(isinstance(patch, Circle) for patch in to_figure(scene, pips=True).axes[0].patches) == 3 * number
    radius, spots = PIPS[number]
    assert all(dist(*pair) > 2.3 * radius for pair in combinations(spots, 2))
    assert all(hypot(*spot) + radius < CORNER_RADIUS / 3 for spot in spots)  # The largest circle in a corner.


def test_only_6_and_9_are_underlined():
    for number in range(10):
        tile, lines = Tile(number, number, number), 3 if number in (6, 9) else 0
        assert [shape.get("fill") for shape in drawn(tile._repr_svg_(), "polygon")].count(INK) == lines
        assert [to_hex(patch.get_facecolor()) for patch in tile.figure().axes[0].patches].count(INK) == lines


def test_the_largest_set_is_drawn_whole():
    found = numerals(tile_set(9))
    assert [read_clockwise(found[at : at + 3]) for at in range(0, len(found), 3)] == list(tile_set(9))


def test_only_a_picture_with_words_or_lines_brings_a_white_ground(tmp_path):
    board = mid_round().round.board
    plain = board_scene(board, board.legal_placements(tile_set())[0])
    captioned = side_by_side([plain], ["A caption"])
    assert [len(drawn(to_svg(scene), "rect")) for scene in (plain, captioned)] == [0, 1]
    with style.context("dark_background"):
        to_figure(captioned).savefig(tmp_path / "picture.png")
    assert imread(tmp_path / "picture.png")[5, 5].tolist() == [1, 1, 1, 1]


def test_a_picture_is_described_with_each_tile_once():
    board = Board([Placement.from_corners([[0, 0, 1], [0, 1, 2], [1, 0, 4]])])
    (move,) = board.legal_placements([Tile(2, 2, 4)])
    assert described(board_scene(board, move)) == (
        "A board with 2 tiles. One is outlined: 2-2-4. Beside 1-2-4, on its 2-4 side."
    )
    assert described(puzzle_scene(board, [move.cell])) == "A board with 1 tile. 1 gap is outlined. Tiles: 1-2-4."
    assert described(tiles_scene([(2, 4, 1)])) == "Tiles: 2-4-1"


def two_tiles(apart):
    far = [[apart, apart, 1], [apart, apart + 1, 1], [apart + 1, apart, 1]]
    return Board(map(Placement.from_corners, [[[0, 0, 0], [0, 1, 0], [1, 0, 0]], far]))


def test_a_figure_is_scaled_down_and_then_refused():
    assert max(two_tiles(200).figure().get_size_inches()) == pytest.approx(60)
    with pytest.raises(TriolearnError, match="more than 400 sides apart"):
        two_tiles(2000).figure()


def test_a_picture_of_thousands_of_tiles_says_that_it_shows_the_first():
    picture = TileSet(tile_set() * 100)._repr_svg_()
    assert ">The first 60 of 5,600 tiles</text>" in picture
    assert picture.count("<text") == 1 + 3 * 60
