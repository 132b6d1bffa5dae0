"""The course as PDFs: a lesson's guide, its worksheets and their keys, tests, and the unit plan."""

import secrets
from collections.abc import Sequence

from triolearn.course import unit_plan
from triolearn.course.guide import guide_markdown
from triolearn.course.outline import Lesson
from triolearn.course.worksheets import Tier
from triolearn.course.worksheets.printed_test import PrintedTest
from triolearn.course.worksheets.sheet import Sheet
from triolearn.course.worksheets.versions import versions
from triolearn.paper.document import one_page, pdf, titled
from triolearn.paper.forms import grid
from triolearn.paper.prose import BODY, SMALL, markdown
from triolearn.paper.sizes import Paper
from triolearn.text import _


def guide_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title, body = guide_markdown(lesson).split("\n", 1)
    return one_page(title.removeprefix("# "), lambda size: markdown(body, size), paper, columns=2)


def worksheet_pdf(lesson: Lesson, paper: Paper, tier: str = Tier.CORE) -> bytes:
    return pdf(f"{lesson.title} {Tier(tier).sign}", Sheet(lesson, Tier(tier), paper).story, paper)


def key_pdf(lesson: Lesson, paper: Paper, tier: str = Tier.CORE) -> bytes:
    chosen = Tier(tier)
    title = _("Key: {title} · {tier}").format(title=lesson.title, tier=f"{chosen.called} {chosen.sign}")
    body = Sheet(lesson, chosen, paper).key()
    return one_page(title, lambda size: markdown(body, size), paper, largest=BODY + 1)


def printed_test(
    skills: Sequence[str],
    count: int,
    paper: Paper,
    length: int | None = None,
    level: int | None = None,
    seed: int | None = None,
) -> PrintedTest:
    """With no seed it is a new test, whose key nobody else can make."""
    chosen = str(secrets.randbelow(10**12) if seed is None else seed)
    return PrintedTest(versions(skills, count, chosen, length, level), chosen, paper)


def plan_pdf(length: int, paper: Paper) -> bytes:
    story = titled(title := unit_plan.title(length))
    for block in unit_plan.blocks(length):
        if isinstance(block, str):
            story += markdown(block, SMALL + 0.5)
        else:
            story.append(
                grid(block.heads, [[markdown(cell, SMALL) for cell in row] for row in block.rows], block.shares)
            )
    return pdf(title, story, paper)
