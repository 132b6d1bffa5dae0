"""What each tier takes from a lesson, and where its pages must end."""

from typing import NamedTuple

from triolearn.course import file_of
from triolearn.course.answers import Question
from triolearn.course.outline import Lesson, Shown, Task
from triolearn.course.paper_toys import OnPaper
from triolearn.course.toy import Toy
from triolearn.course.worksheets import Tier
from triolearn.text import _


class Item(NamedTuple):
    heading: str | None
    block: Shown


def on_paper(lesson: Lesson) -> OnPaper:
    found: OnPaper = file_of(lesson.number, "paper").ON_PAPER
    return found


def parts(lesson: Lesson, tier: Tier) -> list[list[Item]]:
    """The runs of blocks that may share a page. The last step is the extension, and belongs to stretch."""
    paper = on_paper(lesson)
    left_out = paper.not_in_support if tier is Tier.SUPPORT else ()
    found: list[list[Item]] = [[]]
    for number, step in enumerate(lesson.steps if tier is Tier.STRETCH else lesson.steps[:-1], 1):
        title: str | None = f"{number}. {step.title}"
        blocks = [] if number in left_out else step.blocks
        for block, after in zip(blocks, [*blocks[1:], None], strict=False):
            if isinstance(block, str) and isinstance(after, Toy | Task):
                if after.name in left_out:
                    continue
                block = _(paper.leads[after.name]) if after.name in paper.leads else block
            if isinstance(block, str) or block.name not in left_out:
                found[-1].append(Item(title, block))
                title = None
            # Even where it is left out, it may guard the questions before it.
            if isinstance(block, Question) and block.name in paper.ends_a_page and asked(found[-1]):
                found.append([])
                title = title or _("{number}. {title}, continued").format(number=number, title=step.title)
    return [part for part in found if part]


def asked(part: list[Item]) -> list[Question | Task]:
    return [item.block for item in part if isinstance(item.block, Question | Task)]


def hint(lesson: Lesson, question: Question) -> str:
    """For support. A question that follows a worked example needs none."""
    paper = on_paper(lesson)
    if question.name in paper.hints:
        return _(paper.hints[question.name])
    return "" if question.name in paper.worked else getattr(question, "nudge", "")
