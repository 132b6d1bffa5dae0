"""A listing as a notebook shows it: its size, and its first rows."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import islice
from textwrap import shorten
from typing import Any

from triolearn.engine.tiles import LARGEST_COUNTED, Tile, is_int
from triolearn.text import N_, _, written_number
from triolearn.text.errors import quoted

Row = tuple[Any, ...]

_SIZES = {
    "arrangements": N_("Arrangements: {count}"),
    "selections": N_("Selections: {count}"),
    "necklaces": N_("Necklaces: {count}"),
}
_ROWS_OF_TEXT, _ROWS_OF_TILES, _CELLS, _TRIANGLES = 6, 6, 60, 80
_LONGEST_HAND, _LONGEST_ROW = 12, 120
_LONG_NUMBER = 10**24
_CELL = '<code style="display:inline-block;margin:2px;padding:2px 8px;border:1px solid #8886">{}</code>'


def as_text(name: str, size: int, rows: Iterable[Row]) -> str:
    first = [_cut(repr(row)) for row in islice(rows, _ROWS_OF_TEXT)]
    return "\n".join([_caption(name, size, len(first)), *first])


def as_html(name: str, size: int, rows: Iterable[Row], things: Sequence[Any]) -> str:
    first = list(islice(rows, _TRIANGLES))
    k = len(first[0]) if first else 0
    if 0 < k <= _LONGEST_HAND and all(isinstance(thing, Tile) for thing in things):
        first = first[:_ROWS_OF_TILES]
        body = _drawn([tile for row in first for tile in row], k)
    elif k == 3 and name != "arrangements" and all(is_int(n) and 0 <= n <= LARGEST_COUNTED for n in things):
        body = _drawn([sorted(row) for row in first] if name == "selections" else first, 10)
    else:
        first = first[: _CELLS if k <= _LONGEST_HAND else _ROWS_OF_TEXT]
        body = " ".join(_CELL.format(escape(_cut(" ".join(map(str, row)) or "()"))) for row in first)
    return f"<div><p><b>{escape(_caption(name, size, len(first)))}</b></p>{body}</div>"


def _drawn(triangles: Sequence[Iterable[int]], in_a_row: int) -> str:
    from triolearn.drawing.scene import tiles_scene
    from triolearn.drawing.svg import to_svg

    return to_svg(tiles_scene(triangles, in_a_row), stands_alone=True)


def _caption(name: str, size: int, shown: int) -> str:
    told = _(_SIZES[name]).format(count=written_number(size) if size < _LONG_NUMBER else quoted(size))
    # Translators: {size} is "Selections: 120".
    return told if shown == size else _("{size}. Here are the first {shown}.").format(size=told, shown=shown)


def _cut(row: str) -> str:
    return row if len(row) <= _LONGEST_ROW else shorten(row, _LONGEST_ROW, placeholder=" …")
