"""A test that the teacher has built, as the numbered versions of a printed one."""

from string import ascii_uppercase

from triolearn.course.practice import skill_called
from triolearn.course.worksheets.asked import Asked
from triolearn.course.worksheets.printed_test import PrintedTest
from triolearn.coursework.items import Generated
from triolearn.coursework.own import OwnQuestion
from triolearn.coursework.piece import Coursework
from triolearn.paper.sizes import Paper
from triolearn.text import _


def printed(work: Coursework, count: int, paper: Paper) -> PrintedTest:
    """Each version has the numbers of one place in the class's list, so printing it again gives the same."""
    work.check()
    return PrintedTest([_version(work, place) for place in range(count)], work.title, paper)


def _version(work: Coursework, place: int) -> list[Asked]:
    dealt = work.dealt(place)
    return [
        _own(item) if isinstance(item, OwnQuestion) else Asked.of(dealt[number], item.out_of)
        for number, item in enumerate(work.items, 1)
        if isinstance(item, OwnQuestion | Generated)
    ]


def _own(item: OwnQuestion) -> Asked:
    options: tuple[str, ...] = ()
    answer, working = item.worked_out(), item.solution
    if item.form == "choice":
        options, answer = item.options, ascii_uppercase[item.options.index(item.answer)]
    elif item.form == "written":
        answer = ""
    about = skill_called(item.skill).title if item.skill else _("Your question")
    if answer:
        working = f"{_('Answer:')} {item.answer}. {working}"
    return Asked(item.prompt, answer, about, working, item.out_of, options, item.scene())
