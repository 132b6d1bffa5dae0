"""What is said about a class."""

from datetime import date

from triolearn.text import N_, _, written_date

CLASSES = {
    "name_empty": N_("Type a name first."),
    "long_name": N_("A name can have up to {limit} characters."),
    "class_full": N_("A class can have up to {limit} students."),
    "class_gone": N_("This class has been deleted."),
    "class_closed": N_("This class takes no new names, so pick yours from the list, or ask your teacher."),
    "class_paused": N_("Your teacher has paused the class, so nothing has changed."),
    "not_in_class": N_("This device is no longer in the class, so join again or ask your teacher."),
    "not_the_teacher": N_("The key on this device does not open that class."),
    "merge_needs_two": N_("Choose two different students of this class."),
    "too_many_waiting": N_("Too many devices are waiting for the teacher, so try again in a moment."),
    "too_many_classes": N_("One key can hold up to {limit} classes, so delete an old one first."),
    "too_many_assignments": N_("A class can have up to {limit} assignments, so withdraw an old one first."),
    "assignment_size": N_("An assignment has from 1 to {limit} puzzles, not {count}."),
    "due_in_the_past": N_("That due date has passed, so choose today or a later day."),
    "no_such_assignment": N_("That assignment has been withdrawn."),
}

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
