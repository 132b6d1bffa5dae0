"""A scene as SVG text."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from html import escape
from math import dist

from triolearn.drawing import look, typeface
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Sector, Shape, Spot, Text, described

_UNIT = 100  # Browsers round very small fonts, so a cell's side is many units.
_PIXELS_A_SIDE = 80


def to_svg(scene: Scene, *, pips: bool = False, stands_alone: bool = False) -> str:
    """One that `stands_alone`, outside the app's pages, carries its numerals' typeface."""
    style = f"<style>{typeface.numerals_css()}</style>" if stands_alone else ""
    left, top, width, height = scene.bounds()
    box = [f"{value * _UNIT:.1f}" for value in (left, top, width, height)]
    ground = '<rect x="{}" y="{}" width="{}" height="{}" rx="12" fill="{}"/>'.format(*box, look.WHITE)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(box)}" role="img" '
        f'width="{width * _PIXELS_A_SIDE:.0f}" height="{height * _PIXELS_A_SIDE:.0f}" '
        f'aria-label="{escape(described(scene))}" style="max-width:100%;height:auto" stroke-linejoin="round" '
        f'font-family="{typeface.FAMILY},system-ui,sans-serif" font-weight="700" text-anchor="middle">{style}'
        f"{ground if scene.needs_white_ground else ''}{''.join(map(_element, scene.drawn(pips)))}</svg>"
    )


def elements(shapes: Iterable[Shape], pips: bool = False) -> str:
    """For inside a picture that moves. Each text is in a group of its own, which a style can keep upright."""
    return "".join(_upright(shape, pips) if isinstance(shape, Text) else _element(shape) for shape in shapes)


@lru_cache(maxsize=1024)
def _upright(text: Text, pips: bool) -> str:
    inner = "".join(map(_element, Scene([replace(text, centre=(0, 0))], "").drawn(pips)))
    return f'<g transform="translate({_pair(text.centre)})"><g class="pg-upright">{inner}</g></g>'


def _element(shape: Shape) -> str:
    if isinstance(shape, Polygon | Line):
        tag, fill = ("polyline", None) if isinstance(shape, Line) else ("polygon", shape.fill)
        stroke = f' stroke="{shape.stroke}" stroke-width="{shape.width * _UNIT:.1f}"' if shape.stroke else ""
        dashes = ' stroke-dasharray="7 5"' if shape.dashed else ""
        return f'<{tag} points="{" ".join(map(_pair, shape.points))}" fill="{fill or "none"}"{stroke}{dashes}/>'
    if isinstance(shape, Sector):
        radius = dist(shape.centre, shape.start)
        arc = f"A{_pair((radius, radius))} 0 0 1 {_pair(shape.end)}"
        return f'<path d="M{_pair(shape.centre)}L{_pair(shape.start)}{arc}Z" fill="{shape.fill}"/>'
    x, y = (f"{value * _UNIT:.1f}" for value in shape.centre)
    if isinstance(shape, Dot):
        return f'<circle cx="{x}" cy="{y}" r="{shape.radius * _UNIT:.1f}" fill="{shape.fill}"/>'
    style = f'font-size="{shape.size * _UNIT:.1f}" fill="{shape.colour}"'
    return f'<text x="{x}" y="{y}" dy=".36em" {style}>{escape(shape.text)}</text>'


def _pair(spot: Spot) -> str:
    return f"{spot[0] * _UNIT:.1f},{spot[1] * _UNIT:.1f}"
