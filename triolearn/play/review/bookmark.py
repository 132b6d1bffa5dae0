"""Where a visitor is in a review, so that a refresh returns there."""

from contextlib import suppress
from typing import NamedTuple, Protocol

from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.play.screen import Json


class Setting(Protocol):
    def read(self) -> Json: ...
    def write(self, value: Json) -> None: ...


class Place(NamedTuple):
    round: int
    at: int | None  # None while the review is still to open at its first moment.
    better: bool


class Bookmark:
    """In the review that `subject` names. A visitor has one, so it replaces any in another review."""

    def __init__(self, setting: Setting | None = None, subject: str = "") -> None:
        self._setting, self._subject = setting, subject
        self._stored: Place | None = None

    def place(self) -> Place | None:
        held = self._setting.read() if self._setting else {}
        number, at = held.get("round"), held.get("at")
        if held.get("of") == self._subject and _is_index(number) and (at is None or _is_index(at)):
            return Place(held["round"], at, held.get("better") is True)
        return None

    def move_to(self, place: Place | None) -> None:
        """None when the review closes."""
        if self._setting and place != self._stored:
            with suppress(TriolearnError):  # A review can be read while the database is away.
                self._setting.write({"of": self._subject, **place._asdict()} if place else {})
                self._stored = place


def _is_index(value: object) -> bool:
    return is_int(value) and value >= 0
