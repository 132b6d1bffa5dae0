"""Hand-ins on the desk. Those whose student is certain go in at once, and the others wait for the teacher."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from threading import Lock
from typing import Literal, NamedTuple

from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.homework.dropped import Dropped, opened
from triolearn.classroom.homework.links import homework_of
from triolearn.classroom.people import Pupil, check_room, is_part_of, may_be_one_person
from triolearn.classroom.register import Arrival, HandIn
from triolearn.classroom.teacher import Desk
from triolearn.coursework.homework.hand_in import HandInFile
from triolearn.engine.errors import TriolearnError
from triolearn.text.errors.machine import is_outage

NEW_STUDENT, LEAVE_OUT = "new", "out"  # Choices beside the students' ids.

Doubt = Literal["unknown", "alike", "sender", "other_link", "two_copies", "two_names"]


class Paper(NamedTuple):
    path: str
    sender: str
    file: HandInFile
    assignment: Assignment

    @property
    def owner(self) -> tuple[str, ...]:
        """The same for one student's hand-ins of one piece of work."""
        return self.assignment.id, self.file.copy, self.file.name, self.sender

    @property
    def signed(self) -> str:
        """Begins what is stored of how it came, so that the name is known the next time."""
        return f"{self.file.name} · "


class Taken(NamedTuple):
    paper: Paper
    student_id: str
    arrival: Arrival


class Waiting(NamedTuple):
    papers: list[Paper]  # Of one owner, the earliest first.
    doubt: Doubt
    likeliest: str | None


@dataclass
class Tray:
    """It belongs to one tab of her browser, where two runs can overlap."""

    taken: list[Taken] = field(default_factory=list)
    waiting: dict[int, Waiting] = field(default_factory=dict)
    refused: list[tuple[str, TriolearnError]] = field(default_factory=list)
    _seen: set[str] = field(default_factory=set)
    _numbered: int = 0
    _lock: Lock = field(default_factory=Lock)

    def drop(self, desk: Desk, files: Mapping[str, tuple[str, bytes]]) -> None:
        """Each has a name and its bytes, under an id. One that has been dealt with is passed over."""
        with self._lock:
            if new := [each for name, each in files.items() if name not in self._seen]:
                before = len(self.refused)
                try:
                    self._sort(desk, [found for each in new for found in opened(*each)])
                except TriolearnError:  # The database is away, so they will be sorted again.
                    del self.refused[before:]
                    raise
                self._seen.update(files)

    def settle(self, desk: Desk, choices: Mapping[int, str | None]) -> None:
        """By a number of `waiting`: a student's id, NEW_STUDENT or LEAVE_OUT. With None it goes on waiting."""
        with self._lock:
            for number, choice in choices.items():
                if choice is None or number not in self.waiting:
                    continue
                papers = self.waiting[number].papers
                if choice != LEAVE_OUT:
                    self._take(desk, papers, _added(desk, papers[0]) if choice == NEW_STUDENT else choice)
                del self.waiting[number]

    def _sort(self, desk: Desk, dropped: Iterable[Dropped]) -> None:
        assignments, pupils = undamaged(desk.assignments()), desk.pupils()
        by_owner: defaultdict[tuple[str, ...], list[Paper]] = defaultdict(list)
        for each in dropped:
            if isinstance(each.content, TriolearnError):
                self.refused.append((each.path, each.content))
            elif assignment := _assignment_of(each.content, assignments):
                paper = Paper(each.path, each.sender, each.content, assignment)
                by_owner[paper.owner].append(paper)
            else:
                self.refused.append((each.path, TriolearnError("other_work", value=each.content.title)))
        history = {given.id: desk.register(given).hand_ins() for given in assignments}
        others = [*(papers[0] for papers in by_owner.values()), *(each.paper for each in self.taken)]
        numbers = {each.papers[0].owner: number for number, each in self.waiting.items()}
        for owner, papers in by_owner.items():
            if owner in numbers:
                self.waiting[numbers[owner]].papers.extend(papers)
                continue
            student_id, doubt = _whose(papers, others, pupils, history)
            if student_id and not doubt:
                self._take(desk, papers, student_id)
            else:
                self._numbered += 1
                self.waiting[self._numbered] = Waiting(papers, doubt or "unknown", student_id)

    def _take(self, desk: Desk, papers: Sequence[Paper], student_id: str) -> None:
        for paper in sorted(papers, key=lambda paper: paper.file.made_at):
            made_at = min(paper.file.made_at, datetime.now(UTC))  # A phone's clock may be ahead.
            how = paper.signed + paper.path.rpartition("/")[2]
            try:
                if not paper.assignment.is_for(student_id):
                    raise TriolearnError("not_set_for", value=paper.file.name)
                arrival = desk.register(paper.assignment).take_in(student_id, paper.file.answers, made_at, how)
            except TriolearnError as error:
                if is_outage(error):
                    raise
                self.refused.append((paper.path, error))
            else:
                self.taken.append(Taken(paper, student_id, arrival))


def _assignment_of(file: HandInFile, assignments: Sequence[Assignment]) -> Assignment | None:
    """Or else the latest with the same content, since she may have given one link to two classes."""
    same = (given for given in reversed(assignments) if homework_of(given).fingerprint == file.fingerprint)
    return next((given for given in assignments if homework_of(given).id == file.id), None) or next(same, None)


def _whose(
    papers: Sequence[Paper],
    others: Sequence[Paper],
    pupils: Sequence[Pupil],
    history: Mapping[str, Mapping[str, Sequence[HandIn]]],
) -> tuple[str | None, Doubt | None]:
    """The likeliest student, and why she must look. A wrong match could not be taken back."""
    paper = papers[0]
    name, given, moments = paper.file.name, paper.assignment, {each.file.made_at for each in papers}
    for student_id, earlier in history[given.id].items():
        if any(each.made_at in moments and each.how.startswith(paper.signed) for each in earlier):
            return student_id, None
    typed, sent = _only(name, pupils), _only(paper.sender, pupils)
    if certain := sent or typed:
        rivals = [each for each in others if each.assignment.id == given.id and each.owner != paper.owner]
        doubts: dict[Doubt, bool] = {
            "sender": bool(typed and paper.sender and typed != sent and not _fits(paper.sender, typed, sent)),
            "other_link": paper.file.id not in ("", homework_of(given).id),
            "two_names": any(
                each.file.copy == paper.file.copy and not may_be_one_person(each.file.name, name) for each in rivals
            ),
            "two_copies": not sent
            and any(each.file.copy != paper.file.copy and _is_same(each.file.name, name) for each in rivals),
        }
        return certain.id, next((doubt for doubt, holds in doubts.items() if holds), None)
    known = {
        student_id
        for by_student in history.values()
        for student_id, earlier in by_student.items()
        if any(each.how.startswith(paper.signed) for each in earlier)
    }
    alike = {pupil.id for pupil in pupils if any(may_be_one_person(each, pupil.name) for each in (name, paper.sender))}
    if len(candidates := known | alike) == 1:
        return candidates.pop(), "unknown"
    return (None, "alike") if candidates else (None if pupils else NEW_STUDENT, "unknown")


def _only(name: str, pupils: Sequence[Pupil]) -> Pupil | None:
    """The student who has just this name, if it is no part of another's."""
    found = [pupil for pupil in pupils if is_part_of(name, pupil.name)]
    return found[0] if len(found) == 1 and _is_same(name, found[0].name) else None


def _fits(sender: str, typed: Pupil, sent: Pupil | None) -> bool:
    return sent is None and may_be_one_person(sender, typed.name)


def _is_same(name: str, other: str) -> bool:
    return is_part_of(name, other) and is_part_of(other, name)


def _added(desk: Desk, paper: Paper) -> str:
    """Even if the class has somebody of that name."""
    saved, name = desk.saved(), paper.file.name
    check_room(saved, [name])
    saved.add_students([name])
    return [pupil.id for pupil in desk.pupils() if pupil.name == name][-1]
