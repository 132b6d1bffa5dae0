"""A student's place in a piece of work, in the 4,096 characters that SCORM 1.2 lets a package keep.

An outline of each task always fits, and the marks follow from it. The answers themselves are added, the shortest first.
"""

import json
from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import IntFlag
from typing import Any

from triolearn.course.answers import Marked, Question
from triolearn.course.mastery.record import WINS_KEPT, Record, Win
from triolearn.coursework.homework.given import Homework
from triolearn.coursework.homework.hand_in import solved_with
from triolearn.coursework.homework.packing import packed, unpacked
from triolearn.coursework.items import SkillGoal
from triolearn.coursework.marks import Answers, Known, Mark, Marks, draft_in, mark
from triolearn.coursework.own import OwnQuestion
from triolearn.coursework.piece import Coursework, Task
from triolearn.coursework.sitting import SITTING
from triolearn.coursework.watched import EFFORT, texts_in
from triolearn.engine.errors import TriolearnError, located
from triolearn.play.sandbox.challenges import Challenge
from triolearn.play.screen import Json

ROOM = 4096

_VERSION = 1
_LEFT_OUT = "…"  # Stands for an answer that did not fit, and is never right.
_TOTALS = "run", "right_first", "right_later", "given_up", "best_run"


class _Verdict(IntFlag):
    DONE = 1  # In a test, right.
    MISSED = 2  # So it earns no first-try mark.
    CUT = 4  # It has a detail that did not fit.


def check_fit(work: Coursework) -> None:
    """A platform is told only a score, so nobody could read a written answer, or mark it."""
    for number, item in enumerate(work.items, 1):
        if isinstance(item, OwnQuestion) and item.form == "written":
            with located(item=number):
                raise TriolearnError("written_in_package")


@dataclass
class Bookmark:
    homework: Homework
    place: int  # Picks a test's numbers.
    answers: Json = field(default_factory=dict)  # To start from.
    solved: set[str] = field(default_factory=set)
    missed: set[str] = field(default_factory=set)
    is_whole: bool = True
    _known: Known = field(default_factory=dict)

    def marks(self, answers: Answers, solved: Collection[str]) -> Marks:
        """As they would be if every try had been kept."""
        work = self.homework.work
        marks = mark(work, answers, solved={*solved, *self.solved}, known=self._known)
        for part, own in marks.items():
            if part in self.missed and not work.is_test:
                marks[part] = replace(own, is_clean=False, tries=max(own.tries, 2))
            elif part in self.solved and not work.is_test:
                marks[part] = replace(own, is_clean=own.is_right)
        return marks

    def text(self, answers: Answers, solved: Collection[str]) -> str:
        work, marks = self.homework.work, self.marks(answers, solved)
        details = [_detail(own, answers.get(part) or {}, work.is_test) for part, own in marks.items()]
        outlines = [self._outline(own, answers.get(part)) for part, own in marks.items()]
        toys = {part: state for part, state in answers.items() if part.removeprefix(EFFORT) not in [*marks, SITTING]}
        in_turn: list[int | str] = [
            *sorted((at for at, each in enumerate(details) if each), key=lambda at: len(json.dumps(details[at]))),
            *sorted(toys, key=lambda part: len(json.dumps(toys[part]))),
        ]

        def without(count: int) -> str:
            kept = set(in_turn[: len(in_turn) - count])
            tasks = [
                outline and [outline[0] | _Verdict.CUT * bool(detail and at not in kept), *outline[1:]]
                for at, (outline, detail) in enumerate(zip(outlines, details, strict=True))
            ]
            said = [detail if at in kept else 0 for at, detail in enumerate(details)]
            others = {part: state for part, state in answers.items() if part in kept or part == SITTING}
            return packed([_VERSION, self.homework.fingerprint, self.place, tasks, said, others])

        if len(whole := without(0)) <= ROOM:
            return whole
        return without(bisect_left(range(len(in_turn)), True, key=lambda count: len(without(count)) <= ROOM))

    def _outline(self, own: Mark, state: Any) -> list[int]:
        if not own.is_begun:
            return []
        is_test = self.homework.work.is_test
        is_missed = not own.is_clean if own.is_right else own.asked > own.right_first or own.hints > 0
        verdict = _Verdict.DONE * (own.is_right if is_test else own.is_done)
        verdict |= _Verdict.MISSED * (is_missed or (own.task.part in self.missed and not is_test))
        if is_test:
            return [verdict, len(texts_in(state, "tries"))]
        return [verdict, *(getattr(own.record, name) for name in _TOTALS if own.record)]


def read_bookmark(homework: Homework, text: str, place: int) -> Bookmark:
    """One that is damaged, or was made in other work, starts again at this `place`."""
    try:
        version, fingerprint, own_place, outlines, details, others = unpacked(text)
        if (version, fingerprint) == (_VERSION, homework.fingerprint):
            return _resumed(Bookmark(homework, int(own_place), dict(others)), outlines, details)
    except (ValueError, TypeError, LookupError):
        pass
    return Bookmark(homework, place)


def _resumed(found: Bookmark, outlines: Any, details: Any) -> Bookmark:
    work = found.homework.work
    dealt = work.dealt(found.place)
    for task, outline, detail in zip(work.tasks, outlines, details, strict=True):
        if not outline:
            continue
        verdict, part = _Verdict(outline[0]), task.part
        if own := dealt.get(task.number):
            found.answers[part] = _in_test(own.number(), verdict, outline[1], detail) | {"question": own.to_json()}
        elif work.is_test:
            found.answers[part] = _in_test(task.subject, verdict, outline[1], detail)
        else:
            found.answers[part] = _state(task, verdict, outline[1:], detail)
        found.solved |= {part} if _Verdict.DONE in verdict else set()
        found.missed |= {part} if _Verdict.MISSED in verdict else set()
        found.is_whole &= _Verdict.CUT not in verdict
    return found


def _detail(own: Mark, state: Json, is_test: bool) -> Any:
    if is_test:
        return [*texts_in(state, "tries"), draft_in(state)] if own.said else None
    if own.question:
        return own.answer
    if own.record:
        return own.record.state()["turns"][-1:]
    if isinstance(own.task.subject, Challenge):
        return [state.get("layout"), state.get("best")] if state else None
    solution = state.get("solution")
    return [solution] if solution is not None else [state["moves"]] if state.get("moves") else None


def _state(task: Task, verdict: _Verdict, totals: list[int], detail: Any) -> Json:
    subject, is_done = task.subject, _Verdict.DONE in verdict
    if isinstance(subject, Question):
        return {"tries": [detail or _standing_for(subject, is_right=is_done)]}
    if isinstance(subject, SkillGoal):
        counts: Json = dict(zip(_TOTALS, totals, strict=True))
        wins = tuple(Win(number, {}, "") for number in range(1, 1 + min(counts["right_first"], WINS_KEPT)))
        return Record(**counts, wins=wins).state() | {"turns": detail or []}
    if not detail:
        return {}
    if isinstance(subject, Challenge):
        return {"layout": detail[0], "best": detail[1]}
    return solved_with(detail[0]) if is_done else {"moves": detail[0]}


def _in_test(question: object, verdict: _Verdict, count: int, detail: Any) -> Json:
    if detail or _Verdict.CUT not in verdict:
        *tries, draft = detail or [""]
        return {"tries": tries, "draft": draft}
    first = _standing_for(question, is_right=_Verdict.MISSED not in verdict)
    last = _standing_for(question, is_right=_Verdict.DONE in verdict)
    earlier = [first, *[_LEFT_OUT] * count][: count - 1]
    return {"tries": [*earlier, last]} if count else {"tries": [], "draft": last}


def _standing_for(question: object, *, is_right: bool) -> str:
    return question.model_answer() if is_right and isinstance(question, Marked) else _LEFT_OUT
