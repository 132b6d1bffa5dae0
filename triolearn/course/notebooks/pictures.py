"""What a task's reply shows of an input or a result, and what a student has drawn."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

from triolearn.course.notebooks.values import plain, written
from triolearn.drawing.scene import scene_of, tiles_scene
from triolearn.drawing.shapes import Scene
from triolearn.drawing.svg import to_svg
from triolearn.engine.grid import Shape
from triolearn.engine.pictures import Drawable
from triolearn.engine.tiles import Tile
from triolearn.engine.view import View
from triolearn.text import _

_MOST_TILES = 24
_LONGEST_ARGUMENT = 60


def _are_tiles(value: object) -> bool:
    return isinstance(value, list | tuple) and bool(value) and all(isinstance(item, Tile) for item in value)


def argument_text(value: Any) -> str:
    """As a student could type it, where that is short."""
    if _are_tiles(value):
        return f"[{written(plain(value), as_tiles=True)[1:].removesuffix(')')}]"
    if isinstance(value, list) and value and all(map(_are_tiles, value)):
        text = f"[{', '.join(map(argument_text, value))}]"
        return text if len(text) <= _LONGEST_ARGUMENT else f"{text[:_LONGEST_ARGUMENT]}…"
    text = getattr(value, "__name__", None) or repr(value)
    if len(text) <= _LONGEST_ARGUMENT and not text.startswith("<"):
        return text
    return f"{text[:_LONGEST_ARGUMENT]}…" if type(value) in (list, tuple, dict, str) else type(value).__name__.lower()


def given_pictures(arguments: Iterable[object]) -> list[object]:
    parts = (part for each in arguments for part in ((each.board, each.hand) if isinstance(each, View) else [each]))
    return [part for part in parts if isinstance(part, Drawable) or _are_tiles(part)]


def more_html(pictures: Sequence[tuple[str, object]], printed: str) -> str:
    figures = [(caption, to_svg(_scene(picture), stands_alone=True)) for caption, picture in pictures]
    if printed.strip():
        figures.append((_("It printed"), f"<pre>{escape(printed)}</pre>"))
    return "".join(
        f'<figure style="margin:.6em 0 0;max-width:46em"><figcaption>{escape(caption)}</figcaption>{body}</figure>'
        for caption, body in figures
    )


def _scene(picture: Any) -> Scene:
    if isinstance(picture, list | tuple) and not isinstance(picture, Shape):
        return tiles_scene(picture[:_MOST_TILES], 8)
    return picture if isinstance(picture, Scene) else scene_of(picture)


def drawn(draw: Callable[[Any], object]) -> list[list[tuple[float, float]]]:
    """The points of each line, set of bars and scatter that `draw` puts on new axes."""
    from matplotlib.collections import PathCollection
    from matplotlib.container import BarContainer
    from matplotlib.figure import Figure

    axes: Any = Figure().add_subplot()
    draw(axes)
    series = [line.get_xydata() for line in axes.lines]
    series += [dots.get_offsets() for dots in axes.collections if isinstance(dots, PathCollection)]
    for bars in axes.containers:
        if isinstance(bars, BarContainer):
            along = int(bars.orientation == "horizontal")
            places = [bar.get_center()[along] for bar in bars]
            series.append(zip(places, plain(bars.datavalues), strict=True))
    return [[(round(float(x), 9), float(y)) for x, y in points] for points in series]
