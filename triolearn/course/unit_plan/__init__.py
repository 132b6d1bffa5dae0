"""A unit plan in words. The desk, the PDF and the manual all show these blocks."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from triolearn import course
from triolearn.course.guide import guide_to
from triolearn.course.practice import skills_of
from triolearn.course.unit_plan.periods import LINKS, NEEDS_TILES, PLANS, Review, covered
from triolearn.course.worksheets import Tier
from triolearn.text import _

_COMES_BACK_AFTER = 2  # Lessons.


class Table(NamedTuple):
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]  # Each cell is a paragraph of Markdown.
    shares: Sequence[float]  # Of the width, on paper.


def title(length: int) -> str:
    return _("Counting: a unit of {count} periods").format(count=length)


def blocks(length: int) -> Iterator[str | Table]:
    yield _(
        "A period is 45 minutes, and each lesson's guide times it. Teach on screens or from the worksheet: questions "
        "have the same labels on both. End with the exit slip. For homework, assign the practice skills."
    )
    signs = ", ".join(f"{tier.sign} {tier.called}" for tier in Tier)
    yield _("Each worksheet has three versions, marked only by a sign at the foot: {signs}.").format(signs=signs)
    heads = "", _("Lesson and aim"), _("In class"), _("Practice skills"), _("Homework")
    yield Table(
        heads, [[f"**{number}**", *_period(length, number)] for number in range(1, length + 1)], (8, 52, 42, 42, 36)
    )

    taught = [period for period in PLANS[length] if isinstance(period, str)]
    yield f"## {_('Curriculum links')}"
    links = [(link, [name for name in taught if name in link.lessons]) for link in LINKS]
    rows = [[_(link.code), _(link.about), _titles(names)] for link, names in links if names]
    yield Table((_("Statement"), _("What it asks for"), _("Lessons")), rows, (5, 6, 7))
    if beyond := [name for name in taught if not any(name in link.lessons for link in LINKS)]:
        told = _(
            "**Beyond these statements.** These practise the same counting, but their main ideas go further: {lessons}"
        )
        yield told.format(lessons=_titles(beyond))
    spare = [name for name in course.NAMES.values() if name not in taught]
    yield _("**For a spare period or a club,** in teaching order: {lessons}").format(lessons=_titles(spare))


def manual_page() -> str:
    return "# Unit plans\n" + "".join(f"\n## {title(length)}\n\n{as_markdown(length)}\n" for length in PLANS)


def as_markdown(length: int) -> str:
    def written(block: str | Table) -> str:
        if isinstance(block, str):
            return block.replace("## ", "### ")
        rows = [block.heads, ["---"] * len(block.heads), *block.rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    return "\n\n".join(map(written, blocks(length)))


def _period(length: int, number: int) -> list[str]:
    period, names = PLANS[length][number - 1], covered(length, number)
    if period is Review.CHECK:
        return [
            _("**Check.** Find out what to teach again."),
            _("For 20 minutes, students practise alone. Then go over the weakest skill, and the exit slips."),
            _skills(names),
            _("Practise any skill that is not yet secure."),
        ]
    if period is Review.TEST:
        return [
            _("**Test.** Students choose the method for themselves."),
            _("Revise for 10 minutes. Then 35 minutes alone, with one question on each skill that you pick."),
            _("Every skill above."),
            _("Correct the test."),
        ]
    lesson = course.lesson(period)
    work = _("Steps 1 to {last}, and step {extension} for stretch. Worksheet: “{title}”.")
    work = work.format(last=len(lesson.steps) - 1, extension=len(lesson.steps), title=lesson.listed_title)
    work += f" {_('It needs cut-out tiles.')}" if period in NEEDS_TILES else ""
    return [f"**{lesson.listed_title}** · {guide_to(lesson).aim}", work, _skills(names), _homework(length, number)]


def _homework(length: int, number: int) -> str:
    plan, own = PLANS[length], _("Practise today's skills for 15 minutes.")
    earlier = [period for period in plan[: number - 1] if isinstance(period, str)]
    if isinstance(plan[number], Review):
        return f"{own} {_('Revise for the next period.')}"
    if len(earlier) < _COMES_BACK_AFTER:
        return own
    return f"{own} {_('Then go back to: {skills}').format(skills=_skills([earlier[-_COMES_BACK_AFTER]]))}"


def _titles(names: Iterable[str]) -> str:
    return " · ".join(course.lesson(name).listed_title for name in names)


def _skills(names: Iterable[str]) -> str:
    return " · ".join(skill.title for name in names for skill in skills_of(name))
