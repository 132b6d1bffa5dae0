"""C(n + k − 1, k): order does not matter, and things may repeat."""

from dataclasses import replace

from triolearn.counting import sets
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import choosing, sharing, with_errors
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import row, shared_among, tile
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import every_row, letters, listed, picks
from triolearn.engine.tiles import turns
from triolearn.text import N_, _

SKILL = Skill("with-repetition", N_("Choosing with repeats"), "why-that-many", 1, WORDINGS)

MIRRORS_COUNTED = Mistake(
    "mirrors-counted",
    N_("Counted mirror images separately"),
    N_("That is right if tiles can turn but not flip. But are 0-1-2 and 0-2-1 different choices of three numbers?"),
)
_SMALL = {"n": span(2, 4), "k": span(2, 3)}


@SKILL.setting("scoops", {1: {"n": span(3, 9), "k": span(2, 3)}, 2: {"n": span(5, 12), "k": span(3, 5)}}, _SMALL)
def scoops(n: int, k: int) -> Count:
    text = _(
        "A shop has {n} flavours of ice cream. A tub holds {k} scoops. Flavours may repeat, and the order of the "
        "scoops does not matter. How many different tubs are there?"
    )
    why = _("All that matters is how many there are of each kind.")
    return choosing(
        text.format(n=n, k=k), letters(n), k, order=False, repeat=True, why=why, key=_("Each letter is a flavour.")
    )


@SKILL.setting("tiles", {1: {"top": span(2, 7)}, 2: {"top": span(6, 15)}}, {"top": span(1, 3)})
def tiles(top: int) -> Count:
    text = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order does "
        "not matter. How many tiles are in the set?"
    )
    numbers, why = span(0, top), _("All that matters is how many there are of each kind.")
    turned = listed(
        sets.triangle_count(top + 1), lambda: sorted({min(turns((a, b, c))) for a, b, c in every_row(numbers, 3)})
    )
    model = choosing(text.format(top=top), numbers, 3, order=False, repeat=True, why=why, look=tile)
    return with_errors(
        replace(model, example=(0, 1, 1)),  # Pips stop at 9.
        MIRRORS_COUNTED(turned),
        mistakes.ZERO_MISSED(picks(span(1, top), 3, order=False, repeat=True)),
    )


@SKILL.setting(
    "dice",
    {1: {"n": [4, 6, 8, 10, 12], "k": [2]}, 3: {"n": [4, 6, 8, 10, 12], "k": span(4, 8)}},
    {"n": span(3, 4), "k": span(2, 3)},
)
def dice(n: int, k: int) -> Count:
    text = _(
        "You throw {k} identical dice together. Each can show any number from 1 to {n}. It does not matter which of "
        "the dice shows which number. How many different results are there?"
    )
    why = _("All that matters is how many there are of each kind.")
    return choosing(text.format(n=n, k=k), span(1, n), k, order=False, repeat=True, why=why)


@SKILL.setting(
    "stickers",
    {
        1: {"n": span(3, 5), "k": span(2, 4)},
        2: {"n": span(3, 6), "k": span(4, 8)},
        3: {"n": span(4, 6), "k": span(9, 16)},
    },
    _SMALL,
    "distribution",
)
def stickers(n: int, k: int) -> Count:
    text = _(
        "You have {k} identical stickers, and share them all among {n} children. A child may get any number of them, "
        "or none. In how many ways can you do it?"
    )
    why = _(
        "Choose a child for each sticker. The stickers are alike, so order does not matter, and a child can be chosen"
        " again."
    )
    children, key = letters(n), _("Under each child's letter is how many stickers that child gets.")
    return sharing(text.format(n=n, k=k), children, k, repeat=True, why=why, key=key, look=shared_among(children))


@SKILL.setting(
    "savings", {2: {"n": span(3, 4), "k": span(5, 9)}, 3: {"n": span(3, 6), "k": span(10, 20)}}, _SMALL, "partition"
)
def savings(n: int, k: int) -> Count:
    text = _(
        "You split {k} identical coins into {n} parts, each for a different charity. A charity may get none. In how "
        "many ways can you split them?"
    )
    why = _(
        "Choose a part for each coin. The coins are alike, so order does not matter, and a part can be chosen again."
    )
    parts, key = letters(n), _("Under each charity's letter is how many coins it gets.")
    return sharing(text.format(n=n, k=k), parts, k, repeat=True, why=why, key=key, look=shared_among(parts))


@SKILL.setting("never-falling", {3: {"n": span(5, 9), "k": span(3, 7)}}, _SMALL)
def never_falling(n: int, k: int) -> Count:
    text = _(
        "A number has {k} digits, each from 1 to {n}. Each digit is equal to or greater than the one before it. "
        "How many such numbers are there?"
    )
    why = _(
        "Choose the digits, with repeats and in no order: there is just one way to write them so that they never fall."
    )
    model = choosing(text.format(n=n, k=k), span(1, n), k, order=False, repeat=True, why=why, look=row)
    falling = _("Choose the digits 1 and 2. In how many orders may you write them?")
    return with_errors(model, mistakes.ORDER_COUNTED(picks(span(1, n), k, order=True, repeat=True), falling))
