"""Learn: the lessons with no code. The address names the lesson and the step."""

from collections.abc import Mapping
from functools import partial

from triolearn import course
from triolearn.course.practice import skills_of
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import button
from triolearn.pages.lessons.cards import path
from triolearn.pages.lessons.step import LessonStep
from triolearn.pages.page import Page, Parts, address
from triolearn.pages.parts import group, heading, link, notice, text
from triolearn.pages.practice.cards import practice_card, skill_cards
from triolearn.pages.practice.own import OwnPractice
from triolearn.pages.visitor import Visitor
from triolearn.text import _


def page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    try:
        return LessonPage(visitor, query) if "lesson" in query else LessonsPage(visitor, query)
    except TriolearnError as error:
        if error.reason not in ("unknown_lesson", "unknown_part"):
            raise
        listed = LessonsPage(visitor, query)
        listed.refusal = error
        return listed


class LessonsPage(Page):
    place = "explore"
    layout = "wide"
    refusal: TriolearnError | None = None

    def title(self) -> str:
        return _("Learn")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield notice(self.refusal) if self.refusal else None
        yield text(_("One path through counting. Follow it, or start anywhere: nothing is locked. Your work is saved."))
        where_to, *stretches = path(self.visitor)
        yield group("row ways-in", where_to, practice_card(OwnPractice(self.visitor).records()))
        yield from stretches


class LessonPage(Page):
    place = "explore"

    def open(self) -> None:
        self._lesson = course.lesson(self.number("lesson"))
        self._is_projected = "projector" in self.query
        # The projector has a sheet of its own, so that a teacher's own answers are not on show.
        self._sheet = f"{self._lesson.number}-projector" if self._is_projected else str(self._lesson.number)
        if self._is_projected:
            self.layout, self.has_menu = "projector", False
        self._begin()

    def title(self) -> str:
        return self._step.title()

    def parts(self) -> Parts:
        yield self._step.part(self.visitor.lessons().done(self._sheet), is_projected=self._is_projected)
        if self._step.number == len(self._lesson.steps) and skills_of(self._lesson.slug) and not self._is_projected:
            skills = skill_cards(OwnPractice(self.visitor).records(), self._lesson.slug)
            to, label = self._next_lesson()
            yield group("column", heading(_("This lesson's skills"), 2), skills, group("row end", link(label, to)))

    def tools(self) -> Parts:
        number = self._step.number
        if self._is_projected:
            return button("clear", _("Clear"), self._clear), link(_("Leave"), self._address(number, projector=False))
        return link(_("All lessons"), "explore"), link(_("Projector"), self._address(number, projector=True))

    def _address(self, step: int, *, projector: bool) -> str:
        return address("explore", lesson=self._lesson.slug, step=step, projector=int(projector))

    def _begin(self) -> None:
        slots = partial(self.visitor.lessons().slot, self._sheet)
        work = self.visitor.remembered("lesson", self._sheet, lambda: Work(slots))
        address_of = partial(self._address, projector=self._is_projected)
        self._step = LessonStep(self.visitor, self._lesson, work, self.number("step"), address_of, *self._way_on())

    def _way_on(self) -> tuple[str, str]:
        """Where the last step leads, and the words on its button."""
        if not skills_of(self._lesson.slug):
            return self._next_lesson()
        return address("practice", lesson=self._lesson.slug, projector=int(self._is_projected)), _("Practise this")

    def _next_lesson(self) -> tuple[str, str]:
        if not (following := course.after(self._lesson)):
            return "explore", _("Finish")
        to = address("explore", lesson=following.slug, projector=int(self._is_projected))
        return to, _("Next lesson: {title}").format(title=following.listed_title)

    def _clear(self) -> None:
        self.visitor.lessons().clear(self._sheet)
        self.visitor.memory.pop("lesson", None)
        self._begin()
