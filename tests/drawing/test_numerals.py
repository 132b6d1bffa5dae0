"""The ink of each numeral, in the shipped typeface, against its tile."""

import numpy as np
import pytest
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import TextPath, text_to_path

from triolearn.drawing import look, typeface
from triolearn.drawing.scene import Plane, face
from triolearn.drawing.shapes import Polygon, Scene, Text
from triolearn.engine.board import Board
from triolearn.engine.grid import down, up

EM = 100
BOLD = FontProperties(fname=typeface.BOLD, size=EM)
SIDE_PX = 14 / look.NUMERAL_SIZE  # The smallest that a puzzle is drawn.
BASELINE = 0.36  # In ems below a numeral's centre, as a browser is told.


def ink(shape):
    if not isinstance(shape, Text):
        return [complex(*point) for point in shape.points]
    width = text_to_path.get_text_width_height_descent(shape.text, BOLD, ismath=False)[0]
    outline = np.concatenate(TextPath((-width / 2, 0), shape.text, prop=BOLD).to_polygons()) / EM
    return [complex(*shape.centre) + complex(x, BASELINE - y) * shape.size for x, y in outline]


@pytest.mark.parametrize("number", range(10))
@pytest.mark.parametrize("cell", [up(0, 0), down(0, 0)], ids=["up", "down"])
def test_a_numeral_is_clear_of_the_edge_of_its_tile(number, cell):
    ivory, *drawn = Scene(face(Plane(Board()).triangle(cell), (number,) * 3), "").drawn()
    inked = [each for each in drawn if isinstance(each, Text) or (isinstance(each, Polygon) and each.fill == look.INK)]
    corners = ink(ivory)
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    gaps = [((at - a) / (b - a)).imag * abs(b - a) for a, b in sides for shape in inked for at in ink(shape)]
    assert min(gaps) * SIDE_PX >= (1 if number in look.UNDERLINED else 1.9)
