"""What the builder calls things."""

from triolearn.course.mastery.goal import Goal
from triolearn.coursework import Coursework
from triolearn.coursework.own import Form
from triolearn.coursework.piece import Feedback, Kind
from triolearn.text import _, ngettext

_GOALS = 0, 3, 5, 10  # Right at the first try. With 0, until secure.


def kind_names() -> dict[Kind, str]:
    return {"explore": _("Explore"), "practice": _("Practice"), "test": _("Test")}


def kind_told(kind: Kind) -> str:
    return {
        "explore": _("Lessons and puzzles, with hints and as many tries as they like."),
        "practice": _("Questions on skills, until a goal is met."),
        "test": _("Each student gets their own numbers, few tries and no help."),
    }[kind]


def form_names() -> dict[Form, str]:
    return {"number": _("A number"), "formula": _("A formula"), "choice": _("A choice"), "written": _("In writing")}


def goal_names() -> dict[int, str]:
    return {count: str(Goal(count or None)) for count in _GOALS}


def feedback_names() -> dict[Feedback, str]:
    return {
        "release": _("Feedback when I release it"),
        "finish": _("Feedback on handing in"),
        "answer": _("Feedback after each try"),
    }


def marks_told(count: int) -> str:
    return ngettext("{count} mark", "{count} marks", count).format(count=count)


def minutes_told(count: int | None) -> str:
    return ngettext("{count} minute", "{count} minutes", count).format(count=count) if count else _("No time limit")


def terms_told(work: Coursework) -> list[str]:
    tries = ngettext("{count} try", "{count} tries", work.tries).format(count=work.tries)
    return [tries, minutes_told(work.minutes), feedback_names()[work.feedback]]
