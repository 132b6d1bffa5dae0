"""What a task is evidence of, and which named errors a class has made."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from triolearn import course
from triolearn.course.answers import Question
from triolearn.course.practice import Skill, skills_of
from triolearn.coursework import Coursework, NamedError, Step, Task
from triolearn.text import _


class Topic(NamedTuple):
    """A skill; or a lesson, whose questions belong to none of its skills in particular."""

    id: str
    title: str
    skills: tuple[Skill, ...]  # What practises it.


class MadeError(NamedTuple):
    name: str
    students: list[str]  # Their ids.


def topic_of(work: Coursework, task: Task) -> Topic | None:
    item = work.items[task.number - 1]
    if task.skill:
        return Topic(task.skill.id, task.skill.title, (task.skill,))
    if not (isinstance(item, Step) and isinstance(task.subject, Question) and task.out_of):
        return None
    lesson = course.lesson(item.lesson)
    title = _("Lesson: {title}").format(title=lesson.title)
    return Topic(f"lesson {lesson.number}", title, tuple(skills_of(lesson.slug)))


def errors_made(by_student: Mapping[str, Iterable[NamedError]]) -> list[MadeError]:
    """The one that most students have made comes first; of equals, the one that was more often a first try."""
    first: Counter[str] = Counter()
    later: Counter[str] = Counter()
    makers: dict[str, dict[str, None]] = {}
    for student, errors in by_student.items():
        for error in errors:
            first[error.name] += error.first
            later[error.name] += error.later
            makers.setdefault(error.name, {})[student] = None
    ranked = sorted(makers, key=lambda name: (-len(makers[name]), -first[name], -later[name], name))
    return [MadeError(name, list(makers[name])) for name in ranked]
