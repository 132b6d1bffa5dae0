"""Before any counting: does order matter, and may things repeat?"""

from triolearn.course.answers import Choice
from triolearn.text import _


def first_step(name: str, order: bool, repeat: bool, one_choice: str) -> Choice:
    options = {
        (True, True): _("Order matters, and repeats are allowed"),
        (True, False): _("Order matters, and there are no repeats"),
        (False, True): _("Order does not matter, and repeats are allowed"),
        (False, False): _("Order does not matter, and there are no repeats"),
    }
    about_order = _("Make the same choices in another order. Do you end up with something different?")
    about_repeats = _("Once something has been chosen, can it be chosen again?")
    back = {
        (order, repeat): None,
        (not order, repeat): _("You are right about repeats. {question}").format(question=about_order),
        (order, not repeat): _("You are right about order. {question}").format(question=about_repeats),
        (not order, not repeat): f"{about_order} {about_repeats}",
    }
    asked = _("First, what kind of counting is this?")
    return Choice(
        name,
        f"{one_choice} {asked}".strip(),
        options=[(words, back[place]) for place, words in options.items()],
        because=f"{options[order, repeat]}.",
    )
