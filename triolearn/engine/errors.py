"""Errors are a code and its facts. `triolearn.text` words them when somebody reads one."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class TriolearnError(ValueError):
    """Bad input. `reason` is a stable code, and `str()` is one sentence that names the cause."""

    def __init__(self, reason: str, /, **facts: Any) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
        self.where: dict[str, Any] = {}

    def __str__(self) -> str:
        from triolearn.text.errors import explain

        return explain(self)


class IllegalMove(TriolearnError):
    """A readable move that the rules refuse."""


@contextmanager
def located(**where: Any) -> Iterator[None]:
    """Add a place in a file, such as `round=2`, to any error raised inside."""
    try:
        yield
    except TriolearnError as error:
        error.where = where | error.where
        raise
