"""A scene as a matplotlib figure."""

from io import BytesIO
from math import atan2, degrees, dist

from matplotlib import font_manager, patches
from matplotlib.figure import Figure

from triolearn.drawing import look, typeface
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Sector
from triolearn.engine.errors import TriolearnError

_INCHES_A_SIDE = 0.9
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


def to_figure(scene: Scene, *, pips: bool = False) -> Figure:
    left, top, width, height = scene.bounds()
    if max(width, height) > _MOST_SIDES:
        raise TriolearnError("too_spread_out", limit=_MOST_SIDES)
    inches_a_side = min(_INCHES_A_SIDE, _MOST_INCHES / max(width, height))
    points_a_side = 72 * inches_a_side
    figure = Picture(figsize=(width * inches_a_side, height * inches_a_side))
    axes = figure.add_axes((0, 0, 1, 1), xlim=(left, left + width), ylim=(top + height, top), aspect="equal")
    axes.set_axis_off()
    if scene.needs_white_ground:  # A dark style would override the figure's own colour.
        axes.add_artist(patches.Rectangle((left, top), width, height, facecolor=look.WHITE, linewidth=0))
    for shape in scene.drawn(pips):
        if isinstance(shape, Polygon | Line):
            fill = shape.fill if isinstance(shape, Polygon) else None
            outline = patches.Polygon(shape.points, closed=isinstance(shape, Polygon))
            outline.set(facecolor=fill or "none", edgecolor=shape.stroke or "none")
            outline.set(linewidth=shape.width * points_a_side, linestyle="--" if shape.dashed else "-")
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
            size = shape.size * points_a_side
            axes.text(
                x, y + 0.36 * shape.size, shape.text,
                size=size, color=shape.colour, weight="bold", family=_FAMILIES, ha="center", parse_math=False,
            )  # fmt: skip
    return figure
