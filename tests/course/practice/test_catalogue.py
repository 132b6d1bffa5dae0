"""The skills, taken together."""

from triolearn.course import NAMES
from triolearn.course.practice import all_skills


def test_all_fourteen_lessons_have_practice_in_at_least_twenty_skills():
    lessons = {skill.lesson for skill in all_skills()}
    assert lessons == set(NAMES.values())
    assert len(lessons) == 14
    assert len(all_skills()) >= 20
