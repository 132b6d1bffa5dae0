"""A lesson's guide for the teacher, on one page."""

from triolearn.course.guide import guide_markdown
from triolearn.course.outline import Lesson
from triolearn.paper.document import one_page
from triolearn.paper.prose import markdown
from triolearn.paper.sizes import Paper


def guide_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title, body = guide_markdown(lesson).split("\n", 1)
    return one_page(title.removeprefix("# "), lambda size: markdown(body, size), paper, columns=2)
