"""Skills that a teacher has set. Their records are kept with the assignment, so they follow the student."""

from random import SystemRandom

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.practice import SkillGoal
from triolearn.course.mastery.drill import Drill
from triolearn.pages.page import Parts
from triolearn.pages.practice.asking import Practising, WayOn
from triolearn.pages.student.in_class import Assigned, Student
from triolearn.play.puzzle.progress import is_last_unsolved
from triolearn.text import _


class AssignedSkill(Assigned):
    layout = "wide"

    def __init__(self, student: Student, assignment: Assignment, given: SkillGoal) -> None:
        super().__init__(student, assignment)
        self._part = given.part
        drill = Drill(given.skill, student.member.slots(assignment)(given.part), SystemRandom(), given.goal)
        self._practising = Practising(self.visitor, drill, way_on=self._way_on)

    def own_parts(self) -> Parts:
        if self.student.news.info.is_paused and not self._practising.is_shown:
            return []  # A new question could not be stored.
        parts = [task.part for task in self.assignment.tasks]
        place = _("Skill {number} of {count}").format(number=parts.index(self._part) + 1, count=len(parts))
        return [self._practising.part(place)]

    def _way_on(self) -> WayOn:
        solved = self.student.solved(self.assignment) or set()
        is_last = is_last_unsolved([task.part for task in self.assignment.tasks], solved, self._part)
        return WayOn(
            _("Finish") if is_last else _("Next skill"), self.student.way_into(self.assignment, solved, self._part)
        )
