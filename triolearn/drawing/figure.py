"""A scene as a matplotlib figure."""

from io import BytesIO
from math import atan2, degrees, dist

from matplotlib import font_manager, patches, text
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure

from triolearn.drawing import look, typeface
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Sector
from triolearn.engine.errors import TriolearnError

_INCHES_A_SIDE = 0.9
_LEAST_INCHES_A_SIDE = 0.33
_MOST_INCHES = 60  # A larger picture is scaled down, since every blank pixel takes memory too.
_MOST_SIDES = 400  # Past this, a tile would be a speck.
_FAMILIES = [typeface.FAMILY, "DejaVu Sans"]  # The second has the arrows and stars.

font_manager.fontManager.addfont(typeface.BOLD)


class Picture(Figure):
    """Made without pyplot, so that it needs no closing. It still shows itself in a notebook."""

    def _repr_png_(self) -> bytes:
        png = BytesIO()
        self.savefig(png, format="png")
        return png.getvalue()


class _Outline(patches.Polygon):
    """Its line keeps in proportion to the tiles, whatever size the axes turn out to be."""

    sides = 0.0

    def draw(self, renderer: RendererBase) -> None:
        self.set_linewidth(self.sides * _points_a_side(self))
        super().draw(renderer)


class _Words(text.Text):
    """Likewise."""

    sides = 0.0

    def draw(self, renderer: RendererBase) -> None:
        self.set_fontsize(self.sides * _points_a_side(self))
        super().draw(renderer)


def _points_a_side(artist: Artist) -> float:
    start, end = artist.get_transform().transform([(0, 0), (1, 0)])
    return 72 * dist(start, end) / artist.figure.dpi


def as_axes(ax: object) -> Axes:
    if not isinstance(ax, Axes):
        raise TriolearnError("not_axes", value=ax)
    return ax


def room_on(ax: Axes) -> tuple[float, float]:
    """How many sides fit across and down, at the smallest size that can be read."""
    side = _LEAST_INCHES_A_SIDE * as_axes(ax).figure.dpi
    box = ax.get_position(original=True).transformed(ax.figure.transSubfigure)
    return box.width / side, box.height / side


def to_figure(scene: Scene, *, pips: bool = False) -> Figure:
    _left, _top, width, height = scene.bounds()
    inches_a_side = min(_INCHES_A_SIDE, _MOST_INCHES / max(width, height))
    figure = Picture(figsize=(width * inches_a_side, height * inches_a_side))
    draw_on(figure.add_axes((0, 0, 1, 1)), scene, pips=pips)
    return figure


def draw_on(axes: Axes, scene: Scene, *, pips: bool = False) -> Axes:
    left, top, width, height = scene.bounds()
    if max(width, height) > _MOST_SIDES:
        raise TriolearnError("too_spread_out", limit=_MOST_SIDES)
    as_axes(axes).set(xlim=(left, left + width), ylim=(top + height, top), aspect="equal")
    axes.set_axis_off()
    if scene.needs_white_ground:  # A dark style would override the figure's own colour.
        axes.add_artist(patches.Rectangle((left, top), width, height, facecolor=look.WHITE, linewidth=0))
    for shape in scene.drawn(pips):
        if isinstance(shape, Polygon | Line):
            fill = shape.fill if isinstance(shape, Polygon) else None
            outline = _Outline(shape.points, closed=isinstance(shape, Polygon))
            outline.set(facecolor=fill or "none", edgecolor=shape.stroke or "none")
            outline.sides = shape.width
            outline.set_linestyle("--" if shape.dashed else "-")
            outline.set_joinstyle("round")
            axes.add_artist(outline)
        elif isinstance(shape, Sector):
            (x, y), (start_x, start_y) = shape.centre, shape.start
            angle = degrees(atan2(start_y - y, start_x - x))
            radius = dist(shape.centre, shape.start)
            axes.add_artist(patches.Wedge(shape.centre, radius, angle, angle + 60, facecolor=shape.fill, linewidth=0))
        elif isinstance(shape, Dot):
            axes.add_artist(patches.Circle(shape.centre, shape.radius, facecolor=shape.fill, linewidth=0))
        else:
            x, y = shape.centre
            words = _Words(
                x, y + 0.36 * shape.size, shape.text,
                size=1, color=shape.colour, weight="bold", family=_FAMILIES, ha="center", parse_math=False,
            )  # fmt: skip
            words.sides = shape.size
            axes.add_artist(words)
    return axes
