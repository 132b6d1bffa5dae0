"""Marks follow from a piece of work and a student's answers. The teacher's own mark goes on top."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from triolearn.course import practice
from triolearn.course.answers import Question, Reply
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.record import WINS_KEPT, Record, Win
from triolearn.coursework.items import Generated, SkillGoal
from triolearn.coursework.piece import Coursework, Task
from triolearn.coursework.watched import EFFORT, Effort, is_solution, texts_in
from triolearn.engine.errors import TriolearnError
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import spoken
from triolearn.text.languages import Language

Answers = Mapping[str, Any]  # The state of each slot that has been written, by its part. Any of it may be damaged.

_MOST_ANSWERS = 16_000  # A class, a lesson's questions, and every try that is kept.


class Remark(NamedTuple):
    """What the teacher says of one task."""

    points: float | None = None  # None leaves the automatic mark.
    comment: str = ""
    answer: str = ""  # The one that she read.


class NamedError(NamedTuple):
    id: str  # The same in every language. Within a skill it is the skill's own; otherwise, the task's.
    name: str  # For a lesson's or the teacher's question, its reply.
    first: int  # How often it was a first try,
    later: int  # and a later one.


@dataclass(frozen=True)
class Mark:
    task: Task
    is_begun: bool = False
    is_done: bool = False  # Solved. In a test, or where nothing checks it, answered.
    is_right: bool = False
    right_first: int = 0  # Questions that were right at the first try, with no help,
    asked: int = 0  # out of those that were tried. Only a skill's goal has more than one.
    is_clean: bool = False  # Right with no miss and no help.
    tries: int = 0  # A query is none.
    hints: int = 0
    said: tuple[str, ...] = ()  # A question's answers, up to the one that counts; or a puzzle's mistakes.
    errors: tuple[NamedError, ...] = ()
    question: Question | None = None  # With this student's numbers.
    dealt: practice.Question | None = None
    record: Record | None = None
    result: int | None = None  # The best in a challenge.
    is_doubtful: bool = False  # The answer that counts in a test is one that a lesson would have asked about.
    remark: Remark | None = None

    @property
    def answer(self) -> str:
        return self.said[-1] if self.question and self.said else ""

    @property
    def automatic(self) -> int:
        return self.task.out_of * self.is_right

    @property
    def final(self) -> float:
        return self.automatic if self.remark is None or self.remark.points is None else self.remark.points

    @property
    def first(self) -> float:
        """Where there was only one try, the teacher's mark is for that one."""
        if self.tries <= 1 and not self.hints:
            return self.final
        return self.task.out_of * self.is_clean

    @property
    def needs_teacher(self) -> bool:
        """A written or doubtful answer that she has not marked, or any that has changed since she did."""
        if self.remark and self.remark.points is not None:
            return self.remark.answer != self.answer
        return bool(self.task.out_of and self.answer and (self.is_doubtful or not self.task.is_marked))


class Marks(dict[str, Mark]):
    """One student's, by the task's part, in the order of the work."""

    @property
    def is_begun(self) -> bool:
        return any(each.is_begun for each in self.values())

    @property
    def first(self) -> float:
        return sum(each.first for each in self.values())

    @property
    def final(self) -> float:
        return sum(each.final for each in self.values())

    @property
    def out_of(self) -> int:
        return sum(each.task.out_of for each in self.values())


Known = dict[str, tuple[object, Mark]]  # By part: what a mark was made from, and the mark.


def mark(
    work: Coursework,
    answers: Answers,
    remarks: Mapping[str, Remark] | None = None,
    solved: Collection[str] = (),
    known: Known | None = None,
) -> Marks:
    """No stored verdict is believed, but for the parts in `solved`: what a class has once accepted stays solved.

    Given the same `known` again, for one student in one language, it marks only what has changed.
    """
    marks, known = Marks(), {} if known is None else known
    for task in work.tasks:
        part = task.part
        is_begun = part in answers or EFFORT + part in answers
        facts = task, work.is_test, is_begun, answers.get(part), answers.get(EFFORT + part), part in solved
        if (held := known.get(part)) is None or held[0] != facts:
            held = known[part] = facts, _automatic(*facts)
        marks[part] = replace(held[1], remark=remarks[part]) if remarks and part in remarks else held[1]
    return marks


def _automatic(task: Task, is_test: bool, is_begun: bool, state: Any, effort: Any, is_solved: bool) -> Mark:
    if not is_begun:
        return Mark(task, question=task.subject if isinstance(task.subject, Question) else None)
    if is_test:
        return _in_test(task, state)
    if isinstance(task.subject, Question):
        return _question(task, task.subject, state, is_solved)
    if isinstance(task.subject, Puzzle):
        return _puzzle(task, Effort.read(effort), is_solved or is_solution(task.subject, state))
    if isinstance(task.subject, SkillGoal):
        return _skill(task, task.subject, Record.read(state), is_solved)
    assert isinstance(task.subject, Challenge)
    result = task.subject.result(task.subject.best_in(state))
    return Mark(task, True, bool(result), result=result)


def reply_to(task: Task, typed: str, dealt: practice.Question | None = None) -> Reply:
    """What the check says. The task is a question, or else `dealt` is the student's own."""
    return _judged(task, dealt, typed, spoken())[0]


def dealt_in(item: Generated, state: Any) -> practice.Question | None:
    """The question that was stored with the answers, if it is one that this item could have dealt."""
    with suppress(TriolearnError, TypeError, LookupError):
        question = practice.Question.from_json(state["question"])
        return question if item.is_like(question) else None
    return None


def draft_in(state: Any) -> str:
    """What was in a test's box, and was no try."""
    draft = state.get("draft") if isinstance(state, dict) else None
    return draft.encode("utf-8", "replace").decode() if isinstance(draft, str) else ""


def said_in_test(state: Any) -> tuple[str, ...]:
    """The last try counts. With none, what was left in the box does."""
    return tuple(texts_in(state, "tries") or filter(str.strip, [draft_in(state)]))


def _question(task: Task, question: Question, state: Any, is_solved: bool) -> Mark:
    said = tuple(texts_in(state, "tries"))
    if not task.is_marked:
        is_done = is_solved or any(reply_to(task, typed).tone == "kept" for typed in said)
        return Mark(task, True, is_done, tries=int(is_done), said=said, question=question)
    replies = [reply_to(task, typed) for typed in said]
    right = [at for at, reply in enumerate(replies, 1) if reply.tone == "right"]
    if is_right := is_solved or bool(right):
        # What follows the right answer is practice. An answer that an earlier release accepted may now be queried.
        queried = [at for at, reply in enumerate(replies, 1) if reply.is_query]
        said = said[: min(right) if right else max(queried, default=len(said))]
    wrong = [typed for typed in (said[:-1] if is_right else said) if not reply_to(task, typed).is_query]
    is_clean, tries = is_right and not wrong, len(wrong) + is_right
    found = Mark(task, True, is_right, is_right, int(is_clean), min(tries, 1), is_clean, tries)
    return replace(found, said=said, errors=_errors(task, None, wrong), question=question)


def _in_test(task: Task, state: Any) -> Mark:
    dealt = dealt_in(task.subject, state) if isinstance(task.subject, Generated) else None
    question = dealt.number(task.part) if dealt else task.subject
    if not isinstance(question, Question):
        return Mark(task, True)
    said = said_in_test(state)
    found = Mark(task, True, bool(said), tries=len(said), said=said, question=question, dealt=dealt)
    if not (said and task.is_marked):
        return found
    first, last = (reply_to(task, said[at], dealt) for at in (0, -1))
    is_clean = first.tone == "right"
    found = replace(found, is_right=last.tone == "right", is_clean=is_clean, is_doubtful=last.is_query)
    return replace(found, right_first=int(is_clean), asked=1, errors=_errors(task, dealt, said))


def _puzzle(task: Task, effort: Effort, is_right: bool) -> Mark:
    is_clean, tries = is_right and not (effort.wrong or effort.hints), effort.wrong + is_right
    found = Mark(task, True, is_right, is_right, int(is_clean), min(tries, 1), is_clean, tries, effort.hints)
    return replace(found, said=tuple(effort.mistakes))


def _skill(task: Task, given: SkillGoal, record: Record, is_solved: bool) -> Mark:
    length, wins = given.goal.length, record.wins[:WINS_KEPT]
    is_right = is_solved or (given.goal.was_met(record) and sum(_is_a_win(given, win) for win in wins) >= length)
    is_clean = is_right and sum(win.number <= length for win in wins) == length
    errors = tuple(
        NamedError(
            name, error_name(given.skill, name), record.first_errors.get(name, 0), record.later_errors.get(name, 0)
        )
        for name in record.first_errors | record.later_errors
    )
    found = Mark(task, True, is_right, is_right, record.right_first, record.tried_count, is_clean, record.tried_count)
    return replace(found, errors=errors, record=record)


def _is_a_win(given: SkillGoal, win: Win) -> bool:
    with suppress(TriolearnError):
        question = practice.Question.from_json(win.question)
        return question.skill is given.skill and question.number().mark(win.typed).tone == "right"
    return False


def _errors(task: Task, dealt: practice.Question | None, tries: Iterable[str]) -> tuple[NamedError, ...]:
    found: dict[str, NamedError] = {}
    for at, typed in enumerate(tries):
        if error := _judged(task, dealt, typed, spoken())[1]:
            error = found.get(error.id, error)
            found[error.id] = error._replace(first=error.first + (at == 0), later=error.later + (at > 0))
    return tuple(found.values())


# The Live grid asks about every answer of the class each time it is drawn, and marking one formula takes milliseconds.
@lru_cache(maxsize=_MOST_ANSWERS)
def _judged(
    task: Task, dealt: practice.Question | None, typed: str, _language: Language
) -> tuple[Reply, NamedError | None]:
    if dealt:
        reply = dealt.number().mark(typed)
        named = (NamedError(each.id, each.name, 0, 0) for each in dealt.model.errors if each.question == reply.text)
        return reply, next(named, None)
    question = task.subject
    assert isinstance(question, Question)
    reply, known = question.mark(typed), task.replies
    error = NamedError(f"{task.part} {known.index(reply.text)}", reply.text, 0, 0) if reply.text in known else None
    return reply, error
