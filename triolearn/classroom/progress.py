"""How far each student has got with each task, and what the class has found hard."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple

from triolearn.classroom.assignments import Assignment, Task
from triolearn.classroom.practice import SkillGoal
from triolearn.classroom.watched import EFFORT, Effort, texts_in
from triolearn.classroom.words import mistake_name
from triolearn.course.answers import Choice, Question, Reply
from triolearn.course.mastery.record import Record as SkillRecord
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles.puzzle import Puzzle
from triolearn.storage.classes import Record, SavedClass, in_utc
from triolearn.storage.watching import has_passed
from triolearn.text import spoken
from triolearn.text.languages import Language

Status = Literal["new", "working", "stuck", "solved"]

_MOST_ANSWERS = 16_000  # A class, a lesson's questions, and every try that is kept.
_STUCK_AFTER = 3  # Wrong tries, hints, or questions missed in a row.
_STILL = timedelta(minutes=3), timedelta(minutes=45)  # For longer than this, the student has simply gone.


@dataclass(frozen=True)
class Cell:
    status: Status = "new"
    tries: int = 0  # Wrong ones and the one that was right. A query is no try.
    hints: int = 0
    said: tuple[str, ...] = ()  # A question's answers up to the right one, or a puzzle's mistakes, in order.
    result: int | None = None  # The best in a challenge.
    record: SkillRecord | None = None  # In a skill, whose `tries` are questions.


Sheet = dict[str, Cell]  # One student's cells, by the task's part.


class Common(NamedTuple):
    students: int
    text: str
    reply: Reply | None  # What the check says to it.


def sheets(
    saved: SavedClass, assignment: Assignment, student_id: str | None = None, *, is_live: bool = False
) -> dict[str, Sheet]:
    """By student. One who has not touched the assignment has no sheet. Only in live work is keeping still a sign."""
    tasks = assignment.tasks
    with_state = [EFFORT + task.part if isinstance(task.subject, Puzzle) else task.part for task in tasks]
    written: defaultdict[str, dict[str, Record]] = defaultdict(dict)
    for row in saved.work(assignment.id, with_state, student_id):
        written[row.student_id][row.part] = row
    found, about = {}, saved.row()
    resumed = [in_utc(about.paused_until)] if about and about.paused_until else []
    for student, rows in written.items():
        last = max(rows.values(), key=lambda row: row.written_at)
        since, now = max([in_utc(last.written_at), *resumed]), datetime.now(UTC)
        is_still = is_live and has_passed(since + _STILL[0], now) and not has_passed(since + _STILL[1], now)
        stalled = _in_hand(tasks, rows, last.part.removeprefix(EFFORT)) if is_still else None
        found[student] = {task.part: _cell(task, rows, task.part == stalled) for task in tasks}
    return found


def _in_hand(tasks: list[Task], rows: dict[str, Record], last: str) -> str | None:
    """The task that a student is looking at: the last one touched, or if that is solved, the next that is not."""
    parts = [task.part for task in tasks]
    onward = parts[parts.index(last) :] if last in parts else []
    return next((part for part in onward if not (part in rows and rows[part].solved_on)), None)


def _cell(task: Task, rows: dict[str, Record], is_stalled: bool) -> Cell:
    row, effort = rows.get(task.part), rows.get(EFFORT + task.part)
    if not (row or effort):
        return Cell("stuck" if is_stalled else "new")
    if isinstance(task.subject, Challenge):
        result = task.subject.result(task.subject.best_in(row and row.state))
        return Cell("solved" if result else "stuck" if is_stalled else "working", result=result)
    is_solved = bool(row and row.solved_on)
    if isinstance(task.subject, SkillGoal):
        record = SkillRecord.read(row and row.state)
        is_stuck = is_stalled or record.misses >= _STUCK_AFTER
        status: Status = "solved" if is_solved else "stuck" if is_stuck else "working"
        return Cell(status, record.tried_count, record=record)
    if isinstance(task.subject, Question):
        said = tuple(texts_in(row and row.state, "tries"))
        if is_solved and task.is_marked:
            said = _until_solved(task, said)
        tries, hints = sum(not _is_query(task, typed) for typed in (said[:-1] if is_solved else said)) + is_solved, 0
    else:
        counts = Effort.read(effort and effort.state)
        said, tries, hints = tuple(counts.mistakes), counts.wrong + is_solved, counts.hints
    is_stuck = is_stalled or max(tries, hints) >= _STUCK_AFTER
    return Cell("solved" if is_solved else "stuck" if is_stuck else "working", tries, hints, said)


def _until_solved(task: Task, said: tuple[str, ...]) -> tuple[str, ...]:
    """What follows the right answer is practice. An answer that an earlier release accepted may now be queried."""
    right = [at for at, typed in enumerate(said, 1) if (reply := reply_to(task, typed)) and reply.tone == "right"]
    queried = [at for at, typed in enumerate(said, 1) if _is_query(task, typed)]
    return said[: min(right) if right else max(queried, default=len(said))]


def _is_query(task: Task, typed: str) -> bool:
    reply = reply_to(task, typed)
    return bool(reply and reply.is_query)


def mark_of(assignment: Assignment, sheet: Sheet) -> int:
    return sum(sheet[task.part].status == "solved" for task in assignment.tasks if task.is_marked)


def commonest(task: Task, all_sheets: Iterable[Sheet]) -> list[Common]:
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
    return _reply(task, typed, spoken())


# The Live grid asks about every answer of the class each time it is drawn, and marking one formula takes milliseconds.
@lru_cache(maxsize=_MOST_ANSWERS)
def _reply(task: Task, typed: str, _language: Language) -> Reply | None:
    return task.subject.mark(typed) if isinstance(task.subject, Question) and task.is_marked else None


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
