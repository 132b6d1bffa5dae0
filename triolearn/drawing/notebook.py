"""What a notebook shows of values that are more than one picture."""

from collections.abc import Iterable, Sequence
from html import escape

from triolearn.drawing.in_words import Places
from triolearn.drawing.scene import board_scene
from triolearn.drawing.shapes import Scene
from triolearn.drawing.svg import to_svg
from triolearn.engine.board import Board
from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import Placement

_CARD = (
    '<figure style="margin:0;max-width:{width}px;text-align:center">{picture}'
    '<figcaption style="font-family:monospace">{caption}</figcaption></figure>'
)
_MOST_WAYS_DRAWN = 12


def gallery(heading: str, boards: Iterable[Board]) -> str:
    return _cards(heading, [(board_scene(board), "") for board in boards], 200)


def _cards(heading: str, cards: Iterable[tuple[Scene, str]], width: int) -> str:
    shown = "".join(
        _CARD.format(width=width, picture=to_svg(scene, stands_alone=True), caption=escape(caption))
        for scene, caption in cards
    )
    row = f'<div style="display:flex;flex-wrap:wrap;gap:12px;align-items:end">{shown}</div>'
    return f"<div><p><b>{escape(heading)}</b></p>{row}</div>"


class SeveralWays(TriolearnError):
    """A tile that fits in several ways. Its text lists them, and a notebook draws them."""

    def __str__(self) -> str:
        places = Places(self.facts["board"])
        ways: Sequence[Placement] = self.facts["ways"]
        lines = (f"at={at}: {places.where(way.cell)} {places.position(way.cell)}" for at, way in enumerate(ways))
        return "\n".join([super().__str__(), *lines])

    def _repr_html_(self) -> str:
        board, ways = self.facts["board"], self.facts["ways"][:_MOST_WAYS_DRAWN]
        cards = [(board_scene(board, way), f"at={at}") for at, way in enumerate(ways)]
        return _cards("", cards, 240 if len(board) < 12 else 420)

    def _render_traceback_(self) -> list[str]:
        """IPython calls this for an error that nobody caught."""
        from IPython.display import display

        display(self)  # type: ignore[no-untyped-call]
        return f"TriolearnError: {self}".splitlines()
