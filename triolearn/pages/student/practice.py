"""A skill that a teacher has set. Its record is kept with the work, so it follows the student."""

from random import SystemRandom

from triolearn.course.mastery.drill import Drill
from triolearn.coursework import SkillGoal
from triolearn.pages.page import Parts
from triolearn.pages.practice.asking import Practising, WayOn
from triolearn.pages.student.binder import ItemPage, item_title
from triolearn.text import _


class SkillPage(ItemPage):
    layout = "wide"

    def open(self) -> None:
        given = self.work.items[self.at - 1]
        assert isinstance(given, SkillGoal)
        drill = Drill(given.skill, self.binder.slot(given.part), SystemRandom(), given.goal)
        self._practising = Practising(self.visitor, drill, way_on=self._way_on)
        self._is_among_skills = all(isinstance(item, SkillGoal) for item in self.work.items)

    def parts(self) -> Parts:
        if self.binder.is_paused() and not self._practising.is_shown:
            return []  # A new question could not be stored.
        if self._is_among_skills:
            place = _("Skill {number} of {count}").format(number=self.at, count=len(self.work.items))
            return [self._practising.part(place)]
        return self._practising.part(self.work.title), self.dots(self.binder.marks())

    def _way_on(self) -> WayOn:
        if (number := self.binder.onward(self.at)) is None:
            label = _("Finish")
        else:
            label = _("Next skill") if self._is_among_skills else _("Next: {title}")
            label = label.format(title=item_title(self.work, number))
        return WayOn(label, self.binder.address_of(number))
