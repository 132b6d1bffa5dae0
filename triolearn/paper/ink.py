"""A scene in black and white. Colours become lines, which photocopy well and take little toner."""

from math import atan2, degrees, dist

from reportlab.lib.colors import HexColor
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Flowable

from triolearn.drawing import look
from triolearn.drawing.diagrams import PALE
from triolearn.drawing.shapes import Dot, Line, Numeral, Polygon, Scene, Sector, Spot, Text
from triolearn.paper.boards import extent
from triolearn.paper.fonts import BOLD, NUMERALS

BLACK, GREY, TINT, WHITE = 0.0, 0.45, 0.88, 1.0
_HAIR, _HEAVIEST = 0.35, 2.2


class Trial(Canvas):
    """For finding where pages end. Pictures and fonts, which take most of the time, are left out."""

    def save(self) -> None:
        """Nothing is kept."""


class Figure(Flowable):
    """A scene with so many points to a cell's side, or fewer if it would not fit."""

    def __init__(self, scene: Scene, side: float, tallest: float = 600, *, pips: bool = False) -> None:
        super().__init__()
        self._scene, self._wanted, self._tallest, self._pips = scene, side, tallest, pips
        self._left, self._top, self._across, self._down = extent(scene)
        self.side = side
        self.hAlign = "CENTER"
        self.spaceBefore, self.spaceAfter = 5, 8

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.side = min(self._wanted, width / self._across, self._tallest / self._down)
        self.width, self.height = self._across * self.side, self._down * self.side
        return self.width, self.height

    def draw(self) -> None:
        canvas: Canvas = self.canv
        if isinstance(canvas, Trial):
            return
        canvas.setLineJoin(1)
        for shape in self._scene.drawn(self._pips):
            if isinstance(shape, Sector):
                self._arc(canvas, shape)
            elif isinstance(shape, Text):
                self._text(canvas, shape)
            elif isinstance(shape, Dot):
                canvas.setFillGray(BLACK)
                canvas.circle(*self._at(shape.centre), shape.radius * self.side, stroke=0, fill=1)
            else:
                self._path(canvas, shape)

    def _at(self, spot: Spot) -> Spot:
        return (spot[0] - self._left) * self.side, self.height - (spot[1] - self._top) * self.side

    def _path(self, canvas: Canvas, shape: Polygon | Line) -> None:
        fill = _fill(shape.fill) if isinstance(shape, Polygon) else None
        # On a screen a gold line lies on a wider dark one. Here the dark one is enough.
        if shape.stroke == look.GOLD or (not shape.stroke and fill is None):
            return
        path = canvas.beginPath()
        path.moveTo(*self._at(shape.points[0]))
        for point in shape.points[1:]:
            path.lineTo(*self._at(point))
        if isinstance(shape, Polygon):
            path.close()
        canvas.setStrokeGray(_stroke(shape.stroke))
        canvas.setLineWidth(min(max(shape.width * self.side, 0.5), _HEAVIEST))
        canvas.setDash([2.5, 2] if shape.dashed else [])
        canvas.setFillGray(fill or BLACK)
        # A tint may vanish in a copy, so it gets an outline. A highlight has the one of its tile.
        is_outlined = shape.stroke or (isinstance(shape, Polygon) and fill == TINT and shape.fill != look.GOLD)
        canvas.drawPath(path, stroke=bool(is_outlined), fill=fill is not None)

    def _arc(self, canvas: Canvas, sector: Sector) -> None:
        (x, y), (start_x, start_y) = self._at(sector.centre), self._at(sector.start)
        radius = dist((x, y), (start_x, start_y))
        canvas.setStrokeGray(GREY)
        canvas.setLineWidth(_HAIR)
        canvas.setDash([])
        canvas.arc(x - radius, y - radius, x + radius, y + radius, degrees(atan2(start_y - y, start_x - x)), -60)

    def _text(self, canvas: Canvas, text: Text) -> None:
        size = text.size * self.side
        canvas.saveState()
        canvas.translate(*self._at(text.centre))
        canvas.setFillGray(WHITE if _lightness(text.colour) == 1 else BLACK)
        if isinstance(text, Numeral) and text.degrees:
            canvas.rotate(text.degrees)
        canvas.setFont(NUMERALS if isinstance(text, Numeral) else BOLD, size)
        canvas.drawCentredString(0, -0.36 * size, text.text)
        canvas.restoreState()


def _lightness(colour: str) -> float:
    rgb = HexColor(colour)
    return float(rgb.red + rgb.green + rgb.blue) / 3


def _fill(colour: str | None) -> float | None:
    if colour is None or colour in (look.IVORY, PALE):
        return None
    return BLACK if _lightness(colour) < 0.5 else TINT


def _stroke(colour: str | None) -> float:
    return GREY if colour and _lightness(colour) > 0.5 else BLACK
