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
    "assignment_size": N_("A piece of work has from 1 to {limit} items, not {count}."),
    "item_twice": N_("This is in the work already."),
    "not_for_a_test": N_(
        "A test holds only questions on skills and your own questions, since the rest tell right from wrong."
    ),
    "only_for_a_test": N_("Outside a test, a skill is set with a goal."),
    "field_choice": N_('"{field}" must be {choices}, not {value}.'),
    "question_empty": N_("Write the question first."),
    "answer_empty": N_("Give the right answer."),
    "answer_unread": N_("{value} cannot be used as an answer. {cause}"),
    "wrong_is_right": N_("{value} is listed as a wrong answer, but it is the right one."),
    "reply_empty": N_("Write a reply to the wrong answer {value}, or take it out."),
    "too_many_replies": N_("A question can have replies to up to {limit} wrong answers."),
    "bad_options": N_("A choice has from 2 to {limit} options, all different and none empty."),
    "no_right_option": N_("Say which of the options is right."),
    "not_an_option": N_("{value} has a reply, but is not one of the options."),
    "picture_empty": N_("That layout has no tiles in it."),
    "text_too_long": N_("{value} is longer than {limit} characters."),
    "not_a_test": N_("That can be done only in a test."),
    "test_over": N_("The test is over, so this was not saved."),
    "no_tries_left": N_("This question has no tries left, so your saved answer stands."),
    "bad_points": N_("A mark for this goes from 0 to {limit}, in halves, not {value}."),
    "no_such_task": N_("That task is not in this assignment."),
    "no_such_student": N_("That student is no longer in the class."),
    "due_in_the_past": N_("That due date has passed, so choose today or a later day."),
    "no_such_assignment": N_("That assignment has been withdrawn."),
}
