"""What is wrong with the things or the k of a listing."""

from triolearn.text import N_

COUNTING = {
    "not_things": N_('The things go in a list, a word or a range, like "BANANA" or range(6), not {value}.'),
    "too_many_things": N_("There can be at most {limit} things to choose from."),
    "not_a_switch": N_("{name} must be True or False, not {value}."),
    "too_many_for_len": N_("There are too many for len() or a list, so ask for .size, or loop over the first few."),
}
