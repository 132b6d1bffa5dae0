"""A half-built piece of work. Each change gives a new one, and a change that comes twice does nothing more."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from random import Random
from typing import TypeVar

from triolearn import course
from triolearn.classroom.assignments import ready_sets
from triolearn.classroom.building.dealing import dealt, unlike
from triolearn.classroom.building.writing import Writing
from triolearn.course.mastery.goal import UNTIL_SECURE, Goal
from triolearn.course.practice import Skill
from triolearn.coursework import Coursework, Generated, Item, OwnQuestion, SkillGoal, Step
from triolearn.coursework.piece import MOST_ITEMS, Feedback, Kind
from triolearn.engine.errors import TriolearnError
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _
from triolearn.text.names import MAX_NAME, tidy

_Sort = TypeVar("_Sort")


@dataclass(frozen=True)
class Draft:
    kind: Kind = "explore"
    title: str = ""  # If it is left empty, one is suggested.
    held: tuple[Item, ...] = ()  # Also those that this kind cannot have, which come back with another kind.
    writing: Writing = field(default_factory=Writing)
    goal: Goal = UNTIL_SECURE  # For the next skill.
    due: date | None = None
    only: tuple[str, ...] = ()  # Students' ids, unless it is for the whole class.
    # For a test.
    length: int = 10  # Questions on skills, until it has some.
    level: int | None = None  # Or else they grow harder.
    tries: int = 1
    minutes: int | None = None
    feedback: Feedback = "release"
    extra_for: tuple[str, ...] = ()
    extra_minutes: int = 10

    @property
    def is_test(self) -> bool:
        return self.kind == "test"

    @property
    def items(self) -> tuple[Item, ...]:
        return tuple(filter(self._fits, self.held))

    @property
    def left_out(self) -> int:
        """Skills are not counted, since they change their form with the kind."""
        return sum(not (self._fits(item) or isinstance(item, SkillGoal | Generated)) for item in self.held)

    @property
    def skills(self) -> list[Skill]:
        return list(dict.fromkeys(item.skill for item in self.items if isinstance(item, SkillGoal | Generated)))

    @property
    def questions_on_skills(self) -> int:
        return len(self._all(Generated)) or self.length

    @property
    def being_edited(self) -> OwnQuestion | None:
        return self.writing.replaces if self.writing.replaces in self.held else None

    def work(self) -> Coursework:
        title = tidy(self.title) or self.suggested_title()
        if self.is_test:
            return Coursework(title, self.kind, self.items, self.tries, self.minutes, self.feedback)
        return Coursework(title, self.kind, self.items)

    def suggested_title(self) -> str:
        title = self._about_skills() if self.is_test or len(self.skills) == len(self.items) else self._about_the_rest()
        title = title or {"explore": _("Explore"), "practice": _("Practice"), "test": _("Test")}[self.kind]
        return title if len(title) <= MAX_NAME else f"{title[: MAX_NAME - 1].rstrip()}…"

    def opened(self, work: Coursework) -> Draft:
        """In place of all that was here, but for a question that is being written."""
        terms = replace(self.cleared(), tries=work.tries, minutes=work.minutes, feedback=work.feedback)
        goals = {item.goal for item in work.items if isinstance(item, SkillGoal)}
        levels = {item.sample.level for item in work.items if isinstance(item, Generated)}
        terms = replace(terms, goal=_the_one(goals) or UNTIL_SECURE, level=_the_one(levels))
        return replace(terms, kind=work.kind, title=work.title, held=work.items)

    def cleared(self) -> Draft:
        """Who has extra time is remembered, since they are the same students at the next test."""
        writing = replace(self.writing, replaces=None) if self.writing.is_unsaved else Writing()
        return Draft(writing=writing, extra_for=self.extra_for, extra_minutes=self.extra_minutes)

    def as_kind(self, kind: Kind, chance: Random) -> Draft:
        changed = replace(self, kind=kind)
        if set(changed.skills) != set(self.skills):
            changed = changed.with_skills(self.skills, chance)
        return changed._holding(changed.held)

    def added(self, items: Iterable[Item]) -> Draft:
        """At the end, but a step takes its place among those of its lesson."""
        held = list(self.held)
        for item in items:
            if not any(_same(item, other) for other in held):
                held.insert(_place_for(item, held), item)
        return self._holding(held)

    def has(self, item: Item) -> bool:
        return any(_same(item, other) for other in self.items)

    def removed(self, item: Item) -> Draft:
        first = next((at for at, other in enumerate(self.held) if _same(item, other)), None)
        rest = replace(self, held=tuple(other for at, other in enumerate(self.held) if at != first))
        return rest.with_empty_form() if item == self.being_edited else rest

    def moved(self, item: Item, to: int) -> Draft:
        """`to` counts from 0, among the items that this kind has."""
        if item not in self.items or not 0 <= to < len(self.items):
            return self
        held = list(self.held)
        held.insert(self.held.index(self.items[to]), held.pop(held.index(item)))
        return replace(self, held=tuple(held))

    def changed(self, old: Item, new: Item) -> Draft:
        first = self.held.index(old) if old in self.held else None
        return self._holding([new if at == first else item for at, item in enumerate(self.held)])

    def with_goal(self, goal: Goal) -> Draft:
        held = (replace(item, goal=goal) if isinstance(item, SkillGoal) else item for item in self.held)
        return replace(self, held=tuple(held), goal=goal)

    def with_skills(self, skills: Iterable[Skill], chance: Random) -> Draft:
        """Just these. A test shares its questions out among them again."""
        wanted = list(dict.fromkeys(skills))
        if self.is_test:
            return self._dealt(wanted, self.questions_on_skills, chance)
        kept = tuple(item for item in self.held if not isinstance(item, SkillGoal) or item.skill in wanted)
        return replace(self, held=kept).added(SkillGoal(skill, self.goal) for skill in wanted)

    def with_more_skills(self, skills: Iterable[Skill], chance: Random) -> Draft:
        """Work that begins with skills is practice."""
        begun = replace(self, kind="practice") if self.kind == "explore" and not self.items else self
        return begun.with_skills([*self.skills, *skills], chance)

    def with_length(self, length: int, chance: Random) -> Draft:
        return replace(self, length=length)._dealt(self.skills, length, chance)

    def with_level(self, level: int | None, chance: Random) -> Draft:
        return replace(self, level=level)._dealt(self.skills, self.questions_on_skills, chance)

    def with_another(self, old: Generated, level: int, chance: Random) -> Draft:
        return self.changed(old, replace(unlike(self._all(Generated), old.skill, level, chance), out_of=old.out_of))

    def with_question(self) -> Draft:
        """The one that is being written joins the work, and the form is empty again."""
        question, old = self.writing.question(), self.being_edited
        if question != old and question in self.held:
            raise TriolearnError("item_twice")
        return (self.changed(old, question) if old else self.added([question])).with_empty_form()

    def editing(self, question: OwnQuestion | None) -> Draft:
        """There is one form, so what is in it is never written over."""
        if self.writing.is_unsaved:
            raise TriolearnError("question_unfinished")
        return replace(self, writing=Writing.of(question)) if question else self.with_empty_form()

    def with_empty_form(self) -> Draft:
        return replace(self, writing=Writing(self.writing.form))

    def _fits(self, item: Item) -> bool:
        return isinstance(item, OwnQuestion) or isinstance(item, Generated) == self.is_test

    def _all(self, sort: type[_Sort]) -> list[_Sort]:
        return [item for item in self.items if isinstance(item, sort)]

    def _holding(self, held: Sequence[Item]) -> Draft:
        changed = replace(self, held=tuple(held))
        if len(changed.items) > MOST_ITEMS:
            raise TriolearnError("assignment_size", count=len(changed.items), limit=MOST_ITEMS)
        if len({puzzle.id for puzzle in changed._all(Puzzle)}) < len(changed._all(Puzzle)):
            raise TriolearnError("id_twice", value=changed._all(Puzzle)[-1].id)
        return changed

    def _dealt(self, skills: Sequence[Skill], count: int, chance: Random) -> Draft:
        """Her own questions stay where they are, and those that ended the test still do."""
        new, held = dealt(skills, count, self.level, self._all(Generated), chance), list[Item]()
        last = max((at for at, item in enumerate(self.held) if isinstance(item, Generated)), default=None)
        for at, item in enumerate(self.held):
            if isinstance(item, Generated):
                taken = len(new) if at == last else 1
                held, new = [*held, *new[:taken]], new[taken:]
            else:
                held.append(item)
        return self._holding([*held, *new])

    def _about_skills(self) -> str | None:
        lesson = _the_one({skill.lesson for skill in self.skills})
        if not lesson:
            return None
        topic = self.skills[0].title if len(self.skills) == 1 else course.lesson(lesson).listed_title
        return (_("Test: {topic}") if self.is_test else _("Practice: {topic}")).format(topic=topic)

    def _about_the_rest(self) -> str | None:
        if lesson := _the_one({step.lesson for step in self._all(Step)}):
            return course.lesson(lesson).listed_title
        if len(puzzles := self._all(Puzzle)) == len(self.items):
            return next((title for title, ready in ready_sets().items() if ready == puzzles), _("Puzzles"))
        return self.items[0].title if isinstance(self.items[0], Challenge) and len(self.items) == 1 else None


def _the_one(found: set[_Sort]) -> _Sort | None:
    return next(iter(found)) if len(found) == 1 else None


def _same(item: Item, other: Item) -> bool:
    """A step is the same in or out of the mark, and a skill with any goal."""
    if isinstance(item, Step) and isinstance(other, Step):
        return (item.lesson, item.number) == (other.lesson, other.number)
    if isinstance(item, SkillGoal) and isinstance(other, SkillGoal):
        return item.skill is other.skill
    return item == other


def _place_for(item: Item, held: Sequence[Item]) -> int:
    if not isinstance(item, Step):
        return len(held)
    own = {at: other.number for at, other in enumerate(held) if isinstance(other, Step) and other.lesson == item.lesson}
    earlier = [at + 1 for at, number in own.items() if number < item.number]
    return max(earlier) if earlier else min(own, default=len(held))
