"""What is said about a class."""

from datetime import date

from triolearn.text import N_, _, written_date

_STATUSES = {"new": N_("Not started"), "working": N_("Working"), "stuck": N_("Stuck"), "solved": N_("Solved")}

_MISTAKES = {
    "corner_mismatch": N_("Laid a tile whose corners did not match"),
    "needs_mirror": N_("Tried a tile that would fit only as its mirror image"),
    "no_shared_side": N_("Laid a tile that shared no side"),
    "dead_end": N_("Used every move without reaching the goal"),
    "is_possible": N_("Called a possible shape impossible"),
    "is_possible_from_start": N_("Called a possible shape impossible"),
    "count_too_low": N_("Answered {count}, which is too few"),
    "count_too_high": N_("Answered {count}, which is too many"),
}


def due_on(day: date) -> str:
    return _("Homework, due {day}").format(day=written_date(day))


def status_name(status: str, is_marked: bool = True) -> str:
    return _("Answered") if status == "solved" and not is_marked else _(_STATUSES[status])


def mistake_name(mistake: str) -> str:
    reason, _space, count = mistake.partition(" ")
    return _(_MISTAKES[reason]).format(count=count) if reason in _MISTAKES else _("Tried a move that is not allowed")
