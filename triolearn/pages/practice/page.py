"""The address names a skill, a lesson or the mixed run. With none, it is the list of skills."""

from collections.abc import Mapping
from functools import partial

from triolearn import course
from triolearn.course.practice import Skill, skill_called, skills_of
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import group, heading, link, notice, text
from triolearn.pages.practice.asking import Practising, WayOn, rule_of_the_run
from triolearn.pages.practice.cards import first_to_secure, secure_so_far, skill_cards
from triolearn.pages.practice.own import OwnPractice
from triolearn.pages.visitor import Visitor
from triolearn.text import _


def practice_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    if "mixed" in query:
        return MixedPage(visitor, query)
    listed = SkillsPage(visitor, query)
    try:
        if "skill" in query:
            return SkillPage(visitor, query)
        if "lesson" in query and (skills := skills_of(course.lesson(listed.number("lesson")).slug)):
            skill = first_to_secure(OwnPractice(visitor).records(), skills[0].lesson) or skills[0]
            go(address("practice", skill=skill.id, projector=query.get("projector")))
    except TriolearnError as error:
        if error.reason not in ("unknown_skill", "unknown_lesson"):
            raise
        listed.is_instead = True
    return listed


class SkillsPage(Page):
    place, layout = "explore", "wide"
    is_instead = False  # Of something that does not exist.

    def title(self) -> str:
        return _("Practice")

    def parts(self) -> Parts:
        records = OwnPractice(self.visitor).records()
        yield heading(self.title())
        yield notice(_("That address names no skill, so choose one here.")) if self.is_instead else None
        yield text(rule_of_the_run())
        mixed = link(_("Practise what you have met"), address("practice", mixed=1), primary=True) | {"key": "mixed"}
        yield group("row where-to", mixed, secure_so_far(records))
        lessons = [lesson for lesson in course.lessons() if skills_of(lesson.slug)]
        listed = (group("column", heading(each.listed_title, 2), skill_cards(records, each.slug)) for each in lessons)
        yield group("skills-by-lesson", *listed)

    def tools(self) -> Parts:
        return [link(_("All lessons"), "explore")]


class SkillPage(Page):
    place = "explore"

    def open(self) -> None:
        self._skill, self._is_projected = skill_called(self.query["skill"]), "projector" in self.query
        self._lesson = course.lesson(self._skill.lesson)
        self._own = OwnPractice(self.visitor, is_projected=self._is_projected)
        way_on = None if self._is_projected else self._way_on
        self._practising = Practising(self.visitor, self._own.drill(self._skill), way_on=way_on)
        self.layout, self.has_menu = "projector" if self._is_projected else "wide", not self._is_projected

    def title(self) -> str:
        return f"{self._skill.title} · {_('Practice')}"

    def parts(self) -> Parts:
        return [self._practising.part(self._lesson.listed_title)]

    def tools(self) -> Parts:
        if self._is_projected:
            return [link(_("Leave"), address("practice", skill=self._skill.id))]
        projector = link(_("Projector"), address("practice", skill=self._skill.id, projector=1))
        return link(_("All skills"), "practice"), projector

    def _way_on(self) -> WayOn:
        if skill := first_to_secure(self._own.records(), self._skill.lesson):
            return WayOn(_("Next: {title}").format(title=skill.title), address("practice", skill=skill.id))
        if lesson := course.after(self._lesson):
            label = _("Next lesson: {title}").format(title=lesson.listed_title)
            return WayOn(label, address("explore", lesson=lesson.slug))
        return WayOn(_("All skills"), "practice")


class MixedPage(Page):
    place, layout = "explore", "wide"

    def open(self) -> None:
        self._own = OwnPractice(self.visitor)
        skill = self._own.in_mixed_run()
        if self._own.drill(skill).current()[0].turn.is_right:
            self._own.mix(skill)
        self._practising = self._begin(self._own.in_mixed_run())

    def title(self) -> str:
        return _("Mixed practice")

    def parts(self) -> Parts:
        if (skill := self._own.in_mixed_run()) is not self._practising.drill.skill:
            self._practising = self._begin(skill)
        return [self._practising.part(self.title())]

    def tools(self) -> Parts:
        return [link(_("All skills"), "practice")]

    def _begin(self, skill: Skill) -> Practising:
        return Practising(self.visitor, self._own.drill(skill), go_on=partial(self._own.mix, skill))
