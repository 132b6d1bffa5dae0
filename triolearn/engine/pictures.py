"""The hook by which engine values draw themselves, without loading any drawing code until asked."""

from __future__ import annotations

from collections.abc import Sized
from typing import TYPE_CHECKING, overload

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure


class Drawable:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        from triolearn.drawing.scene import scene_of
        from triolearn.drawing.svg import to_svg

        return to_svg(scene_of(self), stands_alone=True)

    @overload
    def figure(self, ax: None = None) -> Figure: ...
    @overload
    def figure(self, ax: Axes) -> Axes: ...
    def figure(self, ax: Axes | None = None) -> Figure | Axes:
        """A matplotlib figure, to save with `.savefig("name.pdf")`. Given axes, it draws on them and returns them."""
        from triolearn.drawing.figure import draw_on, to_figure
        from triolearn.drawing.scene import scene_of

        return to_figure(scene_of(self)) if ax is None else draw_on(ax, scene_of(self))


def several_ways(board: object, tile: object, ways: Sized) -> Exception:
    from triolearn.drawing.notebook import SeveralWays

    return SeveralWays("several_ways", board=board, tile=tile, ways=ways, count=len(ways))
