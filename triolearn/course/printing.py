"""The course as PDFs: a lesson's guide, its worksheets and their keys, tests, and the unit plan."""

import hashlib
import secrets
from collections.abc import Sequence

from triolearn.course import unit_plan
from triolearn.course.guide import guide_markdown
from triolearn.course.outline import Lesson
from triolearn.course.worksheets import Tier
from triolearn.course.worksheets.asked import Asked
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
    dealt = versions(skills, count, chosen, length, level)
    # It matches a sheet to its key. The seed would let a student make the key.
    asked = repr([question.to_json() for question in dealt[0]])
    number = 1000 + int.from_bytes(hashlib.sha256(asked.encode()).digest()) % 9000
    # Translators: a test in class. {number} tells it from other tests.
    title = _("Counting test {number}").format(number=number)
    return PrintedTest([list(map(Asked.of, version)) for version in dealt], title, paper, chosen)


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
