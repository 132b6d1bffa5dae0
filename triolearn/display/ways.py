"""The error for a tile that fits in several ways. Its text lists them, and a notebook draws them."""

from triolearn.display.values import drawn_choices
from triolearn.drawing.in_words import Places
from triolearn.engine.errors import TriolearnError


class SeveralWays(TriolearnError):
    _is_drawn = False

    def __str__(self) -> str:
        places, cells = Places(self.facts["board"]), (way.cell for way in self.facts["ways"])
        lines = (f"at={at}: {places.where(cell)} {places.position(cell)}" for at, cell in enumerate(cells))
        return "\n".join([super().__str__(), *lines])

    def _repr_html_(self) -> str:
        return drawn_choices(self.facts["board"], self.facts["ways"], "at={}")

    def _render_traceback_(self) -> list[str]:
        """IPython calls this for an error that nobody caught, and again for its history."""
        from IPython.display import display

        if not self._is_drawn:
            display(self)  # type: ignore[no-untyped-call]
            self._is_drawn = True
        return f"TriolearnError: {self}".splitlines()
