"""A box of text that may be refused: it keeps what was typed, and says why beside it."""

from collections.abc import Callable
from typing import Any

from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import field
from triolearn.pages.page import Part
from triolearn.pages.parts import group, notice


class Form:
    def __init__(self, key: str, take: Callable[[str], object], typed: str = "", refusal: object = None) -> None:
        self._key, self._take, self._typed, self.refusal = key, take, typed, refusal

    def part(self, label: str, submit: str, **options: Any) -> Part:
        box = field(self._key, label, self._typed, self._enter, submit=submit, **options)
        return group("column form", box, notice(self.refusal) if self.refusal else None, key=f"{self._key}_form")

    def _enter(self, typed: str) -> None:
        self._typed, self.refusal = typed, None
        try:
            self._take(typed)
        except TriolearnError as error:
            self.refusal = error
