"""What is wrong with what a notebook asks to list, lay or draw."""

from triolearn.text import N_

COUNTING = {
    "not_things": N_('The things go in a list, a word or a range, like "BANANA" or range(6), not {value}.'),
    "too_many_things": N_("There can be at most {limit} things to choose from."),
    "not_a_switch": N_("{name} must be True or False, not {value}."),
    "fits_nowhere": N_("{tile} fits nowhere on this board."),
    # Translators: {count} is 2 or more. Leave at= as it is.
    "several_ways": N_("{tile} fits in {count} ways, so choose one with at=."),
    "not_a_shape": N_("{value} is not a shape, which is made like this: shapes.triangle(2)."),
    "not_a_board": N_('{value} is not a Board, which is made like this: Board().add("0-1-2").'),
    "not_tiles": N_('The tiles go in a list, like ["0-0-1", "0-1-2"], not {value}.'),
    "not_axes": N_("ax must be one of the axes that plt.subplots() gives, not {value}."),
    "shape_in_pieces": N_("A shape to fill must be in one piece, with its cells joined side to side."),
    "too_many_for_len": N_("There are too many for len() or a list, so ask for .size, or loop over the first few."),
}
