"""A student who answers generated questions: in practice, and in a test."""

from collections import Counter
from datetime import date
from random import Random
from typing import Any

from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from triolearn.classroom.assignments import Assignment
from triolearn.course.mastery.goal import Goal
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Question, skill_called
from triolearn.coursework import Coursework, Generated, SkillGoal
from triolearn.coursework.sitting import SITTING
from triolearn.storage.classes import SavedClass

_SKILLS = "product-rule", "combinations", "permutations"
_WRONG, _SMALLER = 0.3, 0.1  # Shares of the actions at an open question.


def some_practice() -> Coursework:
    return Coursework("Work", "practice", tuple(SkillGoal(skill_called(name), Goal(10)) for name in _SKILLS))


def a_test(rng: Random) -> Coursework:
    items = [item for name in _SKILLS for item in Generated.several(name, 2, 6, rng)]
    return Coursework("Work", "test", tuple(items), tries=3, minutes=90)


class Answering:
    def __init__(self, page: BareTab, saved: SavedClass, work: Assignment, student: str, log: Log, rng: Random) -> None:
        self._page, self._saved, self._work, self._student = page, saved, work, student
        self._log, self._rng = log, rng
        self.writes: Counter[str] = Counter()  # By part.

    async def _type(self, kind: str, key: str, typed: str) -> None:
        with self._log.timing("typed mathematics is read", is_moment=True):
            await self._page.use(key, {"read": typed})
        with self._log.timing(kind):
            await self._page.use(key, typed)

    def _stored(self, part: str) -> dict[str, Any]:
        """The driver looks at the question there, since it cannot read."""
        return self._saved.slot(self._work.id, self._student, part, date.today).read()[1]

    def _slip(self, part: str) -> str:
        """Unlike any before it, or it would not be stored."""
        return f"{self._rng.randint(2, 9)} * {self.writes[part] + 100_001}"


class Practising(Answering):
    async def begin(self) -> None:
        first, self._given = self._work.skills[0], self._rng.choice(self._work.skills)
        if self._given != first:
            self.writes[first.part] += 1  # Its question.
            await self._page.go(self._page.address.replace(first.skill.id, self._given.skill.id))

    async def act(self) -> None:
        page, part, chance = self._page, self._given.part, self._rng.random()
        box, buttons = page.all("question")[0], {each["key"].partition("_")[0]: each for each in page.all("button")}
        if onward := buttons.get("more") or buttons.get("next"):
            with self._log.timing("practice: next question"):
                return await page.use(onward["key"])
        question = Question.from_json(Record.read(self._stored(part)).turn.question)
        if box["kind"] == "options" and (first := question.first_step()):
            with self._log.timing("practice: choice"):
                await page.use(box["key"], first.model_answer())
        elif chance < _SMALLER and "smaller" in buttons:
            with self._log.timing("practice: a smaller one"):
                await page.use(buttons["smaller"]["key"])
        else:
            is_wrong = chance > 1 - _WRONG and "solution" not in buttons
            await self._type("practice: answer", box["key"], self._slip(part) if is_wrong else str(question.answer))
        self.writes[part] += 1

    async def end(self) -> None:
        """Each question was stored as it was asked, and the one on show has their number."""
        self.writes[self._given.part] += int(self._page.all("question")[0]["key"].rpartition("_")[2])


class Sitting(Answering):
    _has_answered = False

    async def begin(self) -> None:
        with self._log.timing("all start a test", is_moment=True):
            await self._page.use("start")
        self.writes.update([SITTING, *(task.part for task in self._work.tasks)])
        self._at = 0

    async def act(self) -> None:
        box, part = self._page.all("question")[0], self._work.tasks[self._at].part
        if self._has_answered or box["closed"]:
            self._at, self._has_answered = (self._at + 1) % len(self._work.tasks), False
            with self._log.timing("test: next question"):
                return await self._page.go(f"{self._overview()}&item={self._at + 1}")
        state = self._stored(part)
        is_wrong = state.get("tries") or self._rng.random() < _WRONG
        typed = self._slip(part) if is_wrong else str(Question.from_json(state["question"]).answer)
        await self._type("test: answer", box["key"], typed)
        self.writes[part] += 2  # The draft, and the try.
        self._has_answered = True

    async def end(self) -> None:
        await self._page.go(self._overview())
        with self._log.timing("all hand in a test", is_moment=True):
            await self._page.use("hand_in")
        self.writes[SITTING] += 1

    def _overview(self) -> str:
        return self._page.address.partition("&item=")[0]
