"""Why something is refused in a class."""

from triolearn.text import N_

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
    "practice_size": N_("An assignment has from 1 to {limit} skills, not {count}."),
    "due_in_the_past": N_("That due date has passed, so choose today or a later day."),
    "no_such_assignment": N_("That assignment has been withdrawn."),
}
