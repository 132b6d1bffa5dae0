"""The class by skill, across all its work: what is weakest, why, and practice for those who need it."""

from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from triolearn.classroom.results.summary import Evidence, Summary, summaries
from triolearn.classroom.results.topics import MadeError, Topic, errors_made
from triolearn.classroom.teacher import Desk
from triolearn.course.mastery.goal import UNTIL_SECURE, Goal
from triolearn.coursework import Coursework, SkillGoal
from triolearn.text import N_, _
from triolearn.text.names import MAX_NAME

Level = Literal["weak", "shaky", "strong"]

LATEST = 5  # Questions. Older work counts only until there are so many, so that practice can undo a bad start.
SHAKY_FROM, STRONG_FROM = 0.5, 0.8
_FOR_EACH_OF_SEVERAL = Goal(3)
_LEVELS = {"weak": N_("Needs help"), "shaky": N_("Getting there"), "strong": N_("Doing well")}


class Standing(NamedTuple):
    """The class in one topic."""

    topic: Topic
    lately: dict[str, Evidence]  # By student, for those who have tried a question.
    ever: dict[str, Evidence]

    @property
    def share(self) -> float:
        """Right at the first try. Each student weighs the same, however many questions they have done."""
        return sum(map(share_of, self.lately.values())) / len(self.lately)

    @property
    def weak(self) -> list[str]:
        return [student for student, own in self.lately.items() if level_of(own) == "weak"]

    @property
    def errors(self) -> list[MadeError]:
        """Whoever has become secure since has got over theirs."""
        return errors_made({student: own.errors for student, own in self.lately.items() if not own.is_secure})


def share_of(own: Evidence) -> float:
    return own.right_first / own.asked


def level_of(own: Evidence) -> Level:
    if own.is_secure or share_of(own) >= STRONG_FROM:
        return "strong"
    return "shaky" if share_of(own) >= SHAKY_FROM else "weak"


def level_name(level: Level) -> str:
    return _(_LEVELS[level])


def standings(all_work: Sequence[Summary]) -> list[Standing]:
    """The weakest first: that in which most students need help."""
    found: dict[Topic, Standing] = {}
    for _assignment, totals in reversed(all_work):
        for student, total in totals.items():
            for topic, evidence in total.shown.items():
                _topic, lately, ever = found.setdefault(topic, Standing(topic, {}, {}))
                ever[student] = ever[student].with_earlier(evidence) if student in ever else evidence
                if student not in lately or lately[student].asked < LATEST:
                    lately[student] = ever[student]
    return sorted(found.values(), key=lambda each: (-len(each.weak), each.share, each.topic.id))


def practising(all_work: Sequence[Summary], topic: Topic) -> set[str]:
    """Those who were picked for practice on it, and have yet to finish."""
    return {
        student
        for assignment, totals in all_work
        if assignment.only and tuple(given.skill for given in assignment.skills) == topic.skills
        for student in assignment.only
        if not (student in totals and totals[student].is_done)
    }


def assign_practice(desk: Desk, topic: Topic, students: Collection[str]) -> None:
    """Nobody gets it twice, so a second tap does nothing."""
    if left := set(students) - practising(summaries(desk), topic):
        title = _("More practice: {skill}").format(skill=topic.title)
        title = title if len(title) <= MAX_NAME else f"{title[: MAX_NAME - 1]}…"
        goal = UNTIL_SECURE if len(topic.skills) == 1 else _FOR_EACH_OF_SEVERAL
        goals = tuple(SkillGoal(skill, goal) for skill in topic.skills)
        desk.assign(title, Coursework(title, "practice", goals), only=left)
