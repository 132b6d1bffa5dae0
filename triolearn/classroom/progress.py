"""How far each student has got with each task, and what the class has found hard."""

from collections import Counter, defaultdict
from collections.abc import Collection, Hashable
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from triolearn.classroom.assignments import Assignment, Task
from triolearn.classroom.words import mistake_name
from triolearn.course.answers import Choice, Question, Reply
from triolearn.course.mastery.record import Record as SkillRecord
from triolearn.coursework import Mark, Marks, Remark, mark
from triolearn.coursework import marks as marking
from triolearn.coursework.sitting import SITTING, Sitting
from triolearn.coursework.watched import EFFORT
from triolearn.puzzles.puzzle import Puzzle
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.classes.assignment import SavedAssignment
from triolearn.storage.watching import has_passed
from triolearn.text import spoken
from triolearn.text.languages import Language

Status = Literal["new", "working", "stuck", "solved"]

_MOST_ANSWERS = 16_000  # A class, a lesson's questions, and every try that is kept.
_STUCK_AFTER = 3  # Wrong tries, hints, or questions missed in a row.
_STILL = timedelta(minutes=3), timedelta(minutes=45)  # For longer than this, the student has simply gone.


class Cell(NamedTuple):
    status: Status = "new"  # In a test, "solved" means only answered.
    tries: int = 0  # Wrong ones and the one that was right. A query is no try.
    hints: int = 0
    said: tuple[str, ...] = ()  # A question's answers up to the right one, or a puzzle's mistakes, in order.
    result: int | None = None  # The best in a challenge.
    record: SkillRecord | None = None  # In a skill, whose `tries` are questions.
    mark: Mark | None = None


Sheet = dict[str, Cell]  # One student's cells, by the task's part.


class Common(NamedTuple):
    students: int
    text: str
    reply: Reply | None  # What the check says to it.


def marks(saved: SavedClass, assignment: Assignment, student_id: str | None = None) -> dict[str, Marks]:
    """By student. One who has not begun, and has no remark, is left out."""
    return {student: own for student, (own, _rows) in _marked(saved, assignment, student_id).items()}


def sittings(saved: SavedClass, assignment: Assignment) -> dict[str, Sitting]:
    """By student, for those who have started a test, or been given more time."""
    return {row.student_id: Sitting.read(row.state) for row in SavedAssignment(saved, assignment.id).slots(SITTING)}


def sheets(
    saved: SavedClass, assignment: Assignment, student_id: str | None = None, *, is_live: bool = False
) -> dict[str, Sheet]:
    """By student. One who has not touched the assignment has no sheet. Only in live work is keeping still a sign."""
    found, about, is_test = {}, saved.row() if is_live else None, assignment.work.is_test
    resumed = [in_utc(about.paused_until)] if about and about.paused_until else []
    for student, (own, rows) in _marked(saved, assignment, student_id).items():
        stalled = None
        if is_live and rows and not is_test:
            last = max(rows.values(), key=lambda row: row.written_at)
            since, now = max([in_utc(last.written_at), *resumed]), datetime.now(UTC)
            if has_passed(since + _STILL[0], now) and not has_passed(since + _STILL[1], now):
                stalled = _in_hand(assignment.tasks, rows, last.part.removeprefix(EFFORT))
        found[student] = {part: _cell(each, part == stalled, is_test) for part, each in own.items()}
    return found


def _marked(
    saved: SavedClass, assignment: Assignment, student_id: str | None
) -> dict[str, tuple[Marks, dict[str, Record]]]:
    work = assignment.work
    with_state = [EFFORT + task.part if isinstance(task.subject, Puzzle) else task.part for task in work.tasks]
    written: defaultdict[str, dict[str, Record]] = defaultdict(dict)
    remarks: defaultdict[str, dict[str, Remark]] = defaultdict(dict)
    for row in saved.work(assignment.id, with_state, student_id):
        if not (work.is_test and row.part == SITTING):
            written[row.student_id][row.part] = row
    for row in SavedAssignment(saved, assignment.id).remarks(student_id):
        points = row.points if isinstance(row.points, float) else None
        whole = int(points) if points is not None and points.is_integer() else points
        remarks[row.student_id][row.part] = Remark(whole, str(row.comment), str(row.answer))
    found = {}
    for student in written | remarks:
        rows = written[student]
        solved = {part for part, row in rows.items() if row.solved_on}
        states, known = {part: row.state for part, row in rows.items()}, _known(assignment.id, student, spoken())
        found[student] = mark(work, states, remarks[student], solved, known), rows
    return found


@lru_cache(maxsize=512)  # A student's page, the desk and the projector all ask again after each answer.
def _known(_assignment_id: str, _student_id: str, _language: Language) -> marking.Known:
    return {}


def _in_hand(tasks: list[Task], rows: dict[str, Record], last: str) -> str | None:
    """The task that a student is looking at: the last one touched, or if that is solved, the next that is not."""
    parts = [task.part for task in tasks]
    onward = parts[parts.index(last) :] if last in parts else []
    return next((part for part in onward if not (part in rows and rows[part].solved_on)), None)


def _cell(own: Mark, is_stalled: bool, is_test: bool) -> Cell:
    trouble = own.record.misses if own.record else 0 if is_test else max(own.tries, own.hints)
    status: Status = "working" if own.is_begun and not is_test else "new"
    if own.is_done or is_stalled or trouble >= _STUCK_AFTER:
        status = "solved" if own.is_done else "stuck"
    return Cell(status, own.tries, own.hints, own.said, own.result, own.record, own)


def _is_query(task: Task, typed: str) -> bool:
    reply = reply_to(task, typed)
    return bool(reply and reply.is_query)


def commonest(task: Task, all_sheets: Collection[Sheet]) -> list[Common]:
    """Each answer or mistake, with how many students have made it at some time."""
    subject, said = task.subject, [sheet[task.part].said for sheet in all_sheets]
    if not isinstance(subject, Question):
        counts = Counter(name for own in said for name in dict.fromkeys(map(mistake_name, own)))
        return [Common(count, name, None) for name, count in counts.most_common()]
    first_typed: dict[object, str] = {}
    alike: Counter[object] = Counter()
    for own in said:
        kinds = {_meaning(task, typed): typed for typed in _counted(task, own)}
        first_typed = kinds | first_typed
        alike.update(kinds.keys())
    return [
        Common(count, as_read(subject, first_typed[kind]), reply_to(task, first_typed[kind]))
        for kind, count in alike.most_common()
    ]


def reply_to(task: Task, typed: str) -> Reply | None:
    """What the check says, if the task is a question that is marked."""
    return marking.reply_to(task, typed) if isinstance(task.subject, Question) and task.is_marked else None


def as_read(question: Question, typed: str) -> str:
    return question.lettered().get(typed, typed) if isinstance(question, Choice) else typed


def _counted(task: Task, answers: tuple[str, ...]) -> list[str]:
    """Earlier drafts of a sentence or a guess are not answers, and nor is what had to be asked about."""
    return [typed for typed in (answers if task.is_marked else answers[-1:]) if not _is_query(task, typed)]


@lru_cache(maxsize=_MOST_ANSWERS)
def _meaning(task: Task, typed: str) -> Hashable:
    """So that 216 and 6^3 count as one answer."""
    assert isinstance(task.subject, Question)
    return task.subject.meaning(typed)
