"""A visitor's own practice, which is kept beside their lessons. What a teacher sets is kept with the class."""

from random import SystemRandom

from triolearn import course
from triolearn.course.mastery.drill import Drill
from triolearn.course.mastery.mixing import GAP, next_skill
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Skill, all_skills, skill_called
from triolearn.pages.visitor import Visitor

_MIXED_RUN = "mixed run"  # Its slot, which no skill's id can name.


class OwnPractice:
    def __init__(self, visitor: Visitor, *, is_projected: bool = False) -> None:
        self._saved, self._chance = visitor.lessons(), SystemRandom()
        self._sheet = "practice-projector" if is_projected else "practice"

    def records(self) -> dict[Skill, Record]:
        """Of every skill, in teaching order."""
        states = self._saved.states(self._sheet)
        return {skill: Record.read(states.get(skill.id)) for skill in all_skills()}

    def drill(self, skill: Skill) -> Drill:
        return Drill(skill, self._saved.slot(self._sheet, skill.id), self._chance)

    def in_mixed_run(self) -> Skill:
        """The skill that is on show there."""
        if not self._recent()[1]:
            self.mix(None)
        return skill_called(self._recent()[1][-1])

    def mix(self, after: Skill | None) -> None:
        """Pick the next skill, unless another tab has."""
        count, recent = self._recent()
        if recent[-1:] == ([after.id] if after else []):
            chosen = next_skill(self._met(), recent, self._chance)
            self.drill(skill_called(chosen)).go_on()
            self._saved.slot(self._sheet, _MIXED_RUN).write(count, {"recent": [*recent, chosen][-GAP:]}, False)

    def _recent(self) -> tuple[int, list[str]]:
        count, state = self._saved.slot(self._sheet, _MIXED_RUN).read()
        stored, known = state.get("recent"), [skill.id for skill in all_skills()]
        return count, [name for name in stored if name in known] if isinstance(stored, list) else []

    def _met(self) -> dict[str, Record]:
        """The skills that have been tried, and those of lessons that have. A newcomer begins at the beginning."""
        records = self.records()
        begun = {name for number, name in course.NAMES.items() if self._saved.done(str(number))}
        met = [skill for skill, record in records.items() if record.standing != "new" or skill.lesson in begun]
        return {skill.id: records[skill] for skill in met or all_skills()[: GAP + 1]}
