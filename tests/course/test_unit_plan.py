from pathlib import Path

import pytest

from triolearn import course
from triolearn.course import unit_plan
from triolearn.course.practice import all_skills
from triolearn.course.unit_plan.periods import LINKS, NEEDS_TILES, PLANS, Review, covered

every_plan = pytest.mark.parametrize("length", [5, 10, 15])


@every_plan
def test_each_lesson_comes_once_after_all_that_it_needs_and_each_week_ends_with_a_review(length):
    plan = PLANS[length]
    taught = [period for period in plan if isinstance(period, str)]
    assert len(plan) == length
    assert taught == [name for name in course.NAMES.values() if name in taught]
    assert all(set(course.lesson(name).needs) <= set(taught[:at]) for at, name in enumerate(taught))
    assert plan[4::5] == (*[Review.CHECK] * (length // 5 - 1), Review.TEST)
    assert covered(length, length) == taught


def test_a_check_is_on_the_lessons_since_the_last():
    assert covered(15, 10) == ["why-that-many", "pascals-triangle", "turning-and-flipping", "counted-twice"]


@every_plan
def test_each_period_has_the_skills_of_its_lessons(length):
    periods = next(block for block in unit_plan.blocks(length) if isinstance(block, unit_plan.Table))
    for number, (*_others, skills, _homework) in enumerate(periods.rows[:-1], 1):
        titles = [skill.title for skill in all_skills() if skill.lesson in covered(length, number)]
        assert skills.split(" · ") == titles, f"period {number}"


def test_each_lesson_has_a_link_or_is_said_to_go_beyond():
    linked = {name for link in LINKS for name in link.lessons}
    assert linked | set(NEEDS_TILES) <= set(course.NAMES.values())
    (beyond,) = [line for line in unit_plan.as_markdown(15).splitlines() if line.startswith("**Beyond")]
    assert beyond.endswith("Why that many? · Turning and flipping · There must be two · Is it worth drawing?")
    assert "**Beyond" not in unit_plan.as_markdown(5)


def test_the_manual_has_the_plans():
    page = Path(__file__).parents[2] / "docs" / "guides" / "unit-plan.md"
    assert page.read_text("utf-8") == unit_plan.manual_page(), "Run: python -m tools.course"
