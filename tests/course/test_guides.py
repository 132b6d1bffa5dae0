from pathlib import Path

import pytest

from tests.course.lessons import LESSONS
from triolearn.course.guide import guide_markdown, guide_to

GUIDES = Path(__file__).parents[2] / "docs" / "guides"
STALE = "Run: python -m tools.course"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_a_guide_fills_a_period_and_is_the_one_that_the_course_writes(lesson):
    guide = guide_to(lesson)
    assert guide.launch[0] + guide.explore[0] + guide.discuss[0] == 45
    assert (GUIDES / f"{lesson.stem}.md").read_text("utf-8") == guide_markdown(lesson), STALE
