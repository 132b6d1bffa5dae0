"""The hook by which engine values draw themselves, without loading any drawing code until asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Drawable:
    __slots__ = ()

    def _repr_svg_(self) -> str:
        from triolearn.drawing.scene import scene_of
        from triolearn.drawing.svg import to_svg

        return to_svg(scene_of(self), stands_alone=True)

    def figure(self) -> Figure:
        """A matplotlib figure of this value. Save it with `.savefig("name.pdf")`."""
        from triolearn.drawing.figure import to_figure
        from triolearn.drawing.scene import scene_of

        return to_figure(scene_of(self))
