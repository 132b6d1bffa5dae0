"""What a teacher can do. Every call checks her key against the stored hash."""

import re
import secrets
from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from sqlalchemy import Engine

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment, Task, What, assignments_of, content_of, current_of
from triolearn.classroom.homework.links import site_address
from triolearn.classroom.newcomers import newcomers
from triolearn.classroom.people import PAUSE_LASTS, ClassInfo, Pupil, check_room, pupils_of
from triolearn.classroom.register import Register, stop_clocks
from triolearn.coursework import Marks
from triolearn.coursework.watched import Onlooker
from triolearn.engine.errors import TriolearnError
from triolearn.join_codes import ALPHABET, CLASS_CODE, new_code
from triolearn.puzzles.puzzle import Puzzle
from triolearn.storage.classes import SavedClass, SavedClasses
from triolearn.storage.database import owner_of
from triolearn.storage.settings import SavedSetting
from triolearn.tables.rows import best_seated
from triolearn.text.names import checked_name, tidy

_KEY_GROUPS, _GROUP = 8, 4  # 133 bits.
KEY = re.compile("-".join([f"[{ALPHABET}]{{{_GROUP}}}"] * _KEY_GROUPS))
_MOST_CLASSES, _MOST_ASSIGNMENTS = 100, 200
_LONGEST_IDENTIFIER = 200


def new_key() -> str:
    return "-".join(new_code(_GROUP) for _ in range(_KEY_GROUPS))


def key_in(text: str) -> str:
    """The key in what was typed, or pasted along with the rest of its file."""
    if found := KEY.search(text.upper()):
        return found[0]
    letters = "".join(filter(str.isalnum, text.upper()))
    return "-".join(letters[at : at + _GROUP] for at in range(0, min(len(letters), 80), _GROUP))


def previewed(engine: Engine, class_id: str) -> SavedSetting:
    """The work that was last previewed for a class. It goes when the class does."""
    return SavedSetting(engine, f"class {class_id}", "preview")


class Request(NamedTuple):
    """A device that waits for approval: as a student, or else as the projector."""

    device: str
    ticket: str
    pupil: Pupil | None


class Identifiers(NamedTuple):
    heading: str  # Of their column in her gradebook.
    by_student: dict[str, str]


class Teacher:
    """One key opens all of a teacher's classes."""

    def __init__(self, engine: Engine, key: str) -> None:
        self._saved, self._key = SavedClasses(engine), key

    def classes(self) -> list[ClassInfo]:
        return list(map(ClassInfo.of, self._saved.taught_by(owner_of(self._key))))

    def make_class(self, name: str) -> ClassInfo:
        if not KEY.fullmatch(self._key):
            raise TriolearnError("not_the_teacher")
        if len(self.classes()) >= _MOST_CLASSES:
            raise TriolearnError("too_many_classes", limit=_MOST_CLASSES)
        while (row := self._saved.add(new_code(CLASS_CODE), checked_name(name), owner_of(self._key))) is None:
            pass
        return ClassInfo.of(row)

    def desk(self, class_id: str) -> "Desk":
        return Desk(SavedClass(self._saved.engine, class_id), self._key)

    def replace_key(self, key: str) -> None:
        """The old key stops working on every device."""
        if address := self.site():
            self._site(key).write({"address": address})
        self._saved.rekey(owner_of(self._key), owner_of(key))
        self._site(self._key).delete()

    def site(self) -> str:
        """The address of her browser edition, for all her classes. Empty until she sets it."""
        return str(self._site(self._key).read().get("address", ""))

    def set_site(self, typed: str) -> None:
        if not self.classes():
            raise TriolearnError("not_the_teacher")
        self._site(self._key).write({"address": site_address(typed)})

    def _site(self, key: str) -> SavedSetting:
        return SavedSetting(self._saved.engine, f"teacher {key}", "site")


class Desk:
    """The teacher at one class."""

    def __init__(self, saved: SavedClass, key: str) -> None:
        self._unchecked, self._key = saved, key

    def info(self) -> ClassInfo:
        row = self._unchecked.row()
        if row is None or not secrets.compare_digest(row.teacher, owner_of(self._key)):
            raise TriolearnError("not_the_teacher")
        return ClassInfo.of(row)

    def saved(self) -> SavedClass:
        """The only way to the class's rows."""
        self.info()
        return self._unchecked

    def pause(self, paused: bool) -> None:
        """The clocks of tests stand still meanwhile."""
        saved, now = self.saved(), datetime.now(UTC)
        saved.update(paused_until=now + PAUSE_LASTS * paused)
        stop_clocks(saved, now + PAUSE_LASTS * paused, now)

    def hide_names(self, hidden: bool) -> None:
        self.saved().update(hides_names=hidden)

    def let_in_new_names(self, allowed: bool) -> None:
        self.saved().update(is_open=allowed)

    def rename_class(self, name: str) -> None:
        self.saved().update(name=checked_name(name))

    def delete_class(self) -> None:
        self.draft().delete()
        previewed(self.saved().engine, self.saved().id).delete()
        self.saved().delete()

    def pupils(self) -> list[Pupil]:
        return pupils_of(self.saved())

    def not_yet_listed(self, names: Sequence[str]) -> list[str]:
        return newcomers(names, self.pupils())

    def add_roster(self, names: Sequence[str]) -> None:
        while True:  # Again, if the list has changed meanwhile.
            listed, new = len(self.pupils()), self.not_yet_listed(names)
            check_room(self.saved(), new)
            if self.saved().add_students(new, after=listed):
                return

    def rename(self, student_id: str, name: str) -> None:
        self.saved().rename_student(student_id, checked_name(name))

    def identifiers(self) -> Identifiers | None:
        """None unless she has chosen to keep them."""
        saved = self.saved()
        if not ((row := saved.row()) and row.identifier_heading):
            return None
        return Identifiers(
            row.identifier_heading, {each.id: each.identifier for each in saved.students() if each.identifier}
        )

    def keep_identifiers(self, heading: str, by_student: Mapping[str, str]) -> None:
        """Students who are not named keep theirs, and an empty one is erased."""
        saved = self.saved()
        kept = {student_id: tidy(identifier) for student_id, identifier in by_student.items()}
        for identifier in kept.values():
            if len(identifier) > _LONGEST_IDENTIFIER:
                raise TriolearnError("text_too_long", value=identifier, limit=_LONGEST_IDENTIFIER)
        saved.keep_identifiers(checked_name(heading), {name: each or None for name, each in kept.items()})

    def forget_identifiers(self) -> None:
        self.saved().keep_identifiers(None, {})

    def remove(self, student_id: str) -> None:
        self.saved().remove_student(student_id)

    def merge(self, student_id: str, into: str) -> None:
        """For one student under two names. The work, the device and the seat move, and the first name goes."""
        if len({student_id, into} & {pupil.id for pupil in self.pupils()}) < 2:
            raise TriolearnError("merge_needs_two")
        saved = self.saved()
        saved.merge_students(student_id, into, with_chair=best_seated(saved, student_id, into) == student_id)

    def requests(self) -> list[Request]:
        waiting = self.saved().waiting()
        pupils = {pupil.id: pupil for pupil in self.pupils()} if waiting else {}
        return [Request(row.owner, row.ticket, pupils.get(row.student_id)) for row in waiting]

    def approve(self, request: Request) -> None:
        self.saved().approve(request.device, request.ticket)

    def refuse(self, request: Request) -> None:
        if request in self.requests():
            self.saved().forget_device(request.device)

    def forget_projectors(self) -> None:
        self.saved().forget_projectors()

    def assignments(self) -> list[Assignment]:
        return assignments_of(self.saved())

    def assign(self, title: str, what: What, due: date | None = None, only: Collection[str] | None = None) -> str:
        """With a day that it is due, it is homework. `only` names some students, by their ids."""
        if len(self.assignments()) >= _MOST_ASSIGNMENTS:
            raise TriolearnError("too_many_assignments", limit=_MOST_ASSIGNMENTS)
        named = [pupil.id for pupil in self.pupils() if pupil.id in only] if only else []
        if only is not None and not named:
            raise TriolearnError("nobody_chosen")
        return self.saved().assign(checked_name(title), content_of(checked_name(title), what), due, named)

    def draft(self) -> SavedSetting:
        """Where the work that she is building is kept, for any device that has her key."""
        saved = self.saved()
        return SavedSetting(saved.engine, f"class {saved.id}", "draft")

    def register(self, assignment: Assignment) -> Register:
        """For running a test, marking, and taking in homework."""
        self.info()
        return Register(self.saved, assignment)

    def marks(self, assignment: Assignment) -> dict[str, Marks]:
        return progress.marks(self.saved(), assignment)

    def withdraw(self, assignment_id: str) -> None:
        self.saved().withdraw(assignment_id)

    def sheets(self, assignment: Assignment) -> dict[str, progress.Sheet]:
        return progress.sheets(self.saved(), assignment)

    def live_sheets(self, assignment: Assignment) -> dict[str, progress.Sheet]:
        current = current_of(self.assignments())
        return progress.sheets(self.saved(), assignment, is_live=current is not None and current.id == assignment.id)

    def board_of(self, assignment: Assignment, student_id: str, task: Task) -> Onlooker:
        assert isinstance(task.subject, Puzzle)
        if assignment.id not in [own.id for own in self.assignments()]:
            raise TriolearnError("no_such_assignment")
        return Onlooker(task.subject, self.saved().slot(assignment.id, student_id, task.part, date.today))
