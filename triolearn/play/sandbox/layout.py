"""A layout: tiles on a free table, what they add up to, and the code that stores them or goes in a link."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from hashlib import sha256
from string import ascii_lowercase, ascii_uppercase, digits

from triolearn.engine.board import Board, Verdict
from triolearn.engine.errors import TriolearnError, located
from triolearn.engine.grid import Cell, down, surroundings, up, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES, free_rules
from triolearn.engine.tiles import LARGEST_NUMBER, tile_set

BOX = DEFAULT_RULES.max_number
SETS = range(2, LARGEST_NUMBER + 1)  # By their largest number.

_VERSION = "1"
_DIGITS = digits + ascii_uppercase + ascii_lowercase  # No sign, which a messenger would leave off the end of a link.
_CODE = re.compile(f"{_VERSION}([2-9])([{_DIGITS}]{{2}})([{_DIGITS}]*)")
_WIDTH = 5
_REACH = 255  # From the first tile, along either axis.
_SPAN = 2 * _REACH + 1


class Layout:
    """Any tile can be taken back, so the rest are played again: the earliest that shares a side goes next."""

    def __init__(self, placements: Iterable[Placement] = (), largest: int = BOX) -> None:
        self.largest, self.board = largest, Board(rules=free_rules(largest))
        self.tiles = tile_set(largest)
        self.verdicts: list[Verdict] = []
        self.pieces = 0
        waiting = list(placements)
        while waiting:
            joined = next((each for each in waiting if self._touches(each.cell)), None)
            placement = joined or waiting[0]
            waiting.remove(placement)
            with located(placement=len(self.board) + 1):
                self.board.admit(placement, must_touch=False)
            self.pieces += not joined
            self.verdicts.append(self.board.judge(placement))
            self.board = self.board.after(*placement)

    def _touches(self, cell: Cell) -> bool:
        return any(across in self.board.cells for _, across, _ in surroundings(cell))

    @property
    def bridges(self) -> int:
        return sum(verdict.bridge for verdict in self.verdicts)

    @property
    def score(self) -> int:
        return sum(verdict.points or 0 for verdict in self.verdicts)

    @cached_property
    def strip(self) -> int:
        """The most tiles side by side in one straight row. Such a row never crosses the sides that run along it."""
        longest = 0
        for along in range(3):
            left = set(self.board.cells)
            while left:
                row = [left.pop()]
                for cell in row:
                    beside = left.intersection(_in_row(cell, along))
                    left -= beside
                    row.extend(beside)
                longest = max(longest, len(row))
        return longest

    @cached_property
    def code(self) -> str:
        """docs/formats.md describes it."""
        written = [_VERSION, str(self.largest), _in_digits(len(self.board), 2)]
        for cell, (a, b, c) in self.board:
            x, y = (at - first for at, first in zip(xy_of(cell), xy_of(self.board.placements[0].cell), strict=True))
            if max(abs(x), abs(y)) > _REACH:
                raise TriolearnError("too_spread_out", limit=_REACH)
            place = 2 * (_SPAN * (x + _REACH) + y + _REACH) + cell % 2
            written.append(_in_digits(1000 * place + 100 * a + 10 * b + c, _WIDTH))
        return "".join(written)

    @property
    def digest(self) -> str:
        """Short enough to name a slot."""
        return sha256(self.code.encode()).hexdigest()[:32]


@lru_cache(maxsize=512)  # The teacher's desk and the projector read every student's at each drawing.
def read_layout(code: str) -> Layout:
    if not (found := _CODE.fullmatch(code)) or len(found[3]) != _WIDTH * _from_digits(found[2]):
        raise TriolearnError("newer_layout_link" if re.match("[2-9][0-9]", code) else "bad_layout_link")
    tiles = (found[3][at : at + _WIDTH] for at in range(0, len(found[3]), _WIDTH))
    return Layout(map(_placement, tiles), int(found[1]))


def _placement(written: str) -> Placement:
    place, numbers = divmod(_from_digits(written), 1000)
    x, y = divmod(place // 2, _SPAN)
    if x >= _SPAN:
        raise TriolearnError("bad_layout_link")
    cell = (down if place % 2 else up)(x - _REACH, y - _REACH)
    return Placement(cell, (numbers // 100, numbers // 10 % 10, numbers % 10))


def _in_digits(value: int, width: int) -> str:
    return "".join(_DIGITS[value // len(_DIGITS) ** power % len(_DIGITS)] for power in reversed(range(width)))


def _from_digits(written: str) -> int:
    return sum(_DIGITS.index(digit) * int(len(_DIGITS) ** power) for power, digit in enumerate(reversed(written)))


def _in_row(cell: Cell, along: int) -> list[Cell]:
    x, y = xy_of(cell)
    beside = [up(x, y), up(x + 1, y), up(x, y + 1)] if cell % 2 else [down(x, y), down(x - 1, y), down(x, y - 1)]
    del beside[along]
    return beside
