"""The hook by which engine values draw themselves, without loading any drawing code until asked."""

from __future__ import annotations

from collections.abc import Iterable, Sized
from typing import TYPE_CHECKING, TypeVar, overload

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from triolearn.engine.board import Board

_T = TypeVar("_T")


class Drawable:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        from triolearn.drawing.scene import scene_of
        from triolearn.drawing.svg import to_svg

        return to_svg(scene_of(self), stands_alone=True)

    def _repr_html_(self) -> str:
        """JupyterLab cuts off a wide SVG output, but lets one inside HTML shrink to fit."""
        return f"<div>{self._repr_svg_()}</div>"

    @overload
    def figure(self, ax: None = None) -> Figure: ...
    @overload
    def figure(self, ax: Axes) -> Axes: ...
    def figure(self, ax: Axes | None = None) -> Figure | Axes:
        """A matplotlib figure, to save with `.savefig("name.pdf")`. Given axes, it draws on them and returns them."""
        from triolearn.drawing.figure import draw_on, room_on, to_figure
        from triolearn.drawing.scene import scene_of

        return to_figure(scene_of(self)) if ax is None else draw_on(ax, scene_of(self, room_on(ax)))


class Shown:
    """A value that is shown with words and tables."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        from triolearn.display.values import html_of

        return str(html_of(self))


class Rows(list[_T], Shown):
    """A list that shows its size and its first rows."""


class Row(tuple[_T, ...], Shown):
    """A tuple that does the same."""

    __slots__ = ()


class Choices(list[_T], Shown):
    """A list of actions that shows each on the board."""

    def __init__(self, actions: Iterable[_T], board: Board) -> None:
        super().__init__(actions)
        self.board = board


def several_ways(board: object, tile: object, ways: Sized) -> Exception:
    from triolearn.display.ways import SeveralWays

    return SeveralWays("several_ways", board=board, tile=tile, ways=ways, count=len(ways))
