"""The thoughts behind wrong counts of a set, which several lessons meet."""

from fractions import Fraction
from math import comb, perm

from triolearn.counting import sets
from triolearn.course.answers import Slip
from triolearn.text import _


def counting_tiles(n: int) -> list[Slip]:
    """Where two thoughts give one number, the first is answered."""
    praise = _(
        "Well counted: that is right up to turning, that is, if tiles can turn but not flip! But the box has just one "
        "tile for each choice of "
        "three numbers. You have counted both 0-1-2 and its mirror image 0-2-1. How many such twins have you counted?"
    )
    even_groups = _(
        "Did you divide as if every tile had as many orders? How many orders do 2-2-2, 0-0-1 and 0-1-2 have?"
    )
    # In a set small enough to list, these numbers more likely mean a tile missed than a formula misused.
    formulas = [
        *(Slip(Fraction(n**3, size), even_groups) for size in (3, 6)),
        Slip(sets.tile_count(n - 1), _("That is the count for one number fewer. Did you remember that 0 is a number?")),
        Slip(comb(n + 2, n), _("Did you use a formula? Try it on just 0 and 1. Does it agree with your list?")),
    ]
    return [
        Slip(sets.triangle_count(n), praise, "close"),
        Slip(n**3, _("You counted the corners one by one. Turn 0-0-1 so that the 1 is on top. Is that a new tile?")),
        Slip(perm(n, 3), _("Two things to check. Is 1-2-0 a different tile from 0-1-2? And where is 1-1-2?")),
        Slip(comb(n, 3), _("That counts the tiles with three different numbers. Where is 1-1-2 in your list?")),
        *(formulas if n > 4 else ()),
        Slip(n + comb(n, 2) + comb(n, 3), _("Draw 0-0-1 and 0-1-1. Are they the same tile? And have you got 1-1-1?")),
        Slip(sets.tile_count(n) - n, _("Can all three corners show the same number?")),
    ]
