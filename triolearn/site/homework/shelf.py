"""The homework that this browser has been given. It is stored as lessons are, so it is exported with them."""

import json
import secrets
from datetime import UTC, date, datetime
from functools import cached_property, lru_cache, partial

from triolearn.coursework import Answers, Marks, mark
from triolearn.coursework.homework.given import Homework, read_homework
from triolearn.coursework.homework.hand_in import essentials, hand_in_file
from triolearn.coursework.homework.packing import digest_of
from triolearn.coursework.marks import Known
from triolearn.engine.errors import TriolearnError
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import Json
from triolearn.site.in_browser import SLOT
from triolearn.site.pages import records_of

_SHELF = "homework"


@lru_cache(maxsize=64)  # Checking a teacher's questions takes far longer than a page may.
def _homework(text: str) -> Homework:
    return read_homework(json.loads(text))


class Copy:
    """This student's, of one piece of homework."""

    def __init__(self, visitor: Visitor, key: str) -> None:
        self.key, self._visitor, self._lessons = key, visitor, visitor.lessons()
        self._about, self._sheet = self._lessons.slot(_SHELF, key), f"{_SHELF}:{key}"
        self._known: Known = {}
        self.slot = partial(self._lessons.slot, self._sheet)

    @property
    def is_here(self) -> bool:
        return bool(self._about.read()[0])

    @cached_property
    def homework(self) -> Homework:
        if not self.is_here:
            raise TriolearnError("no_such_homework")
        return _homework(json.dumps(self._about.read()[1].get("homework")))

    @property
    def own_id(self) -> str:
        return str(self._about.read()[1].get("copy"))

    @property
    def place(self) -> int:
        """Picks a test's numbers."""
        return int(digest_of(self.own_id), 16)

    def begin(self, homework: Homework) -> None:
        self._lessons.clear(self._sheet)
        self._about.write(self._about.read()[0], {"homework": homework.document(), "copy": secrets.token_hex(6)}, False)

    def remove(self) -> None:
        self._lessons.clear(self._sheet)
        records_of(self._visitor).remove((SLOT, "lesson", _SHELF, self.key))

    def marks(self) -> Marks:
        return mark(self.homework.work, self._lessons.states(self._sheet), known=self._known)

    def answers(self) -> Answers:
        return essentials(self.marks(), self._lessons.states(self._sheet), is_test=self.homework.work.is_test)

    def hand_in(self, name: str) -> bytes:
        answers, (count, about) = self.answers(), self._about.read()
        data = hand_in_file(self.homework, name, self.own_id, datetime.now(UTC), answers)
        made: Json = {"made_on": self._visitor.today().isoformat(), "made_of": digest_of(answers)}
        if about | made != about and not records_of(self._visitor).refusal:  # A full device can still hand in.
            self._about.write(count, about | made, False)
        return data

    def last_file(self) -> tuple[date, bool] | None:
        """The day it was made, and whether the answers are still the same."""
        about = self._about.read()[1]
        try:
            return date.fromisoformat(about["made_on"]), about["made_of"] == digest_of(self.answers())
        except (LookupError, TypeError, ValueError):
            return None


def shelved(visitor: Visitor, homework: Homework) -> Copy:
    """Opening a link again finds the same copy."""
    copy = Copy(visitor, digest_of([homework.id, homework.fingerprint]))
    if not copy.is_here:
        copy.begin(homework)
    return copy


def copies(visitor: Visitor) -> list[Copy]:
    """The latest first."""
    return [Copy(visitor, key) for key in reversed(list(visitor.lessons().states(_SHELF)))]


def stamp(visitor: Visitor) -> object:
    """It changes when another tab does any work."""
    records = records_of(visitor)
    keys = records.under(SLOT, "lesson")
    return len(keys), keys and records.time_of(keys[-1])
