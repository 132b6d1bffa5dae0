"""P(n, k): order matters, and nothing repeats."""

from math import perm

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import choosing, falling, with_errors
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import bag, beside, row, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, Ways, all_different, every_row, letters, picks, some_tiles
from triolearn.drawing.shapes import Shape
from triolearn.text import N_, _

SKILL = Skill("permutations", N_("Choosing in order"), "in-order", 2, WORDINGS)

_FEW = {"n": span(4, 10), "k": span(2, 3)}
_SOME = {"n": span(7, 14), "k": span(3, 5)}
_MANY = {"n": span(12, 20), "k": span(4, 7)}
_SMALL = {"n": span(3, 5), "k": [2]}


@SKILL.setting("race", {1: _FEW, 2: _SOME}, _SMALL)
def race(n: int, k: int) -> Count:
    text = _(
        "There are {n} runners in a race, and no ties. In how many ways can the first {k} places be filled, in order?"
    )
    why = _("Fill the places from the front. Nobody can be in two places.")
    key = _("Each letter is a person, under the number of a place.")
    return choosing(
        text.format(n=n, k=k), letters(n), k, order=True, repeat=False, why=why, key=key, look=under(span(1, k))
    )


@SKILL.setting(
    "pin",
    {1: {"top": span(3, 9), "k": span(2, 3)}, 2: {"top": span(5, 9), "k": span(4, 5)}},
    {"top": span(2, 4), "k": [2]},
)
def pin(top: int, k: int) -> Count:
    text = _(
        "A code is {k} digits in a row, each from 0 to {top}. It may begin with 0, but no digit may be used twice. "
        "How many different codes are there?"
    )
    why = _("Another order makes another code, and no digit is used again.")
    model = choosing(text.format(top=top, k=k), span(0, top), k, order=True, repeat=False, why=why)
    return with_errors(model, mistakes.ZERO_MISSED(picks(span(1, top), k, order=True, repeat=False)))


@SKILL.setting("row-of-tiles", {2: {"n": span(6, 12), "k": span(3, 5)}}, {"n": span(3, 4), "k": [2]})
def row_of_tiles(n: int, k: int) -> Count:
    text = _(
        "You have {n} different tiles, and put {k} of them in a row, from left to right. Only the order of the tiles "
        "matters, not which way each one points. How many different rows can you make?"
    )
    why = _("Fill the row from the left. No tile can be used twice.")
    return choosing(text.format(n=n, k=k), some_tiles(n), k, order=True, repeat=False, why=why)


@SKILL.setting("parking", {1: {"n": span(4, 9), "k": [2]}, 2: _SOME, 3: _MANY}, _SMALL, "distribution")
def parking(n: int, k: int) -> Count:
    text = _(
        "A car park has {n} numbered spaces, all empty. Then {k} different cars park, each in a space of its own. "
        "In how many ways can they end up parked?"
    )
    why = _("Choose a space for each car in turn. No space is chosen twice.")
    key = _("Each number is a space, under the letter of a car.")
    return choosing(
        text.format(n=n, k=k), span(1, n), k, order=True, repeat=False, why=why, key=key, look=under(letters(k))
    )


@SKILL.setting("cast", {3: {"n": span(9, 16), "k": span(3, 6)}}, {"n": span(4, 5), "k": [2]}, "partition")
def cast(n: int, k: int) -> Count:
    text = _(
        "A drama club of {n} people splits up for a play: {k} of them take {k} different parts, one each, and the "
        "other {rest} form the chorus. In how many ways can the play be cast?"
    )
    why = _(
        "Choose a person for each part in turn. Those who are left are the chorus, so there is nothing more to choose."
    )
    people, key = letters(n), _("Each letter is a person. The chorus is on the right.")

    def look(parts: Outcome) -> list[Shape]:
        return beside(row(parts), bag(tuple(person for person in people if person not in parts)))

    worded = text.format(n=n, k=k, rest=n - k)
    return choosing(worded, people, k, order=True, repeat=False, why=why, key=key, look=look)


@SKILL.setting(
    "badge",
    {3: {"n": [5, 6, 8, 10, 12, 20, 26], "j": span(2, 3), "top": span(5, 9), "k": span(2, 4)}},
    {"n": span(2, 3), "j": [2], "top": span(2, 3), "k": [2]},
)
def badge(n: int, j: int, top: int, k: int) -> Count:
    text = _(
        "A badge shows a row of {j} different letters from an alphabet of {n} letters, followed by a row of {k} "
        "different digits from 1 to {top}. How many different badges are there?"
    )
    alphabet, digits = letters(n), span(1, top)
    answer = perm(n, j) * perm(top, k)

    def both(*, order: bool, repeat: bool) -> Ways:
        return picks(alphabet, j, order=order, repeat=repeat) * picks(digits, k, order=order, repeat=repeat)

    return Count(
        text=text.format(n=n, j=j, top=top, k=k),
        answer=answer,
        outcomes=lambda: [a + b for a in every_row(alphabet, j) for b in every_row(digits, k) if all_different(a + b)],
        working=[
            _("Letters: {working}.").format(working=f"P({n}, {j}) = {falling(n, j)} = {perm(n, j)}"),
            _("Digits: {working}.").format(working=f"P({top}, {k}) = {falling(top, k)} = {perm(top, k)}"),
            f"{perm(n, j)} × {perm(top, k)} = {answer}.",
        ],
        nudge=_("Draw a box for each place. How many options does each have, once those before it are filled?"),
        errors=[
            mistakes.REPEATS_ALLOWED(both(order=True, repeat=True)),
            mistakes.ORDER_IGNORED(both(order=False, repeat=False)),
            mistakes.ADDED(picks(alphabet, j, order=True, repeat=False) + picks(digits, k, order=True, repeat=False)),
        ],
        things=[alphabet, digits],
        example=(*reversed(alphabet[:j]), *digits[-k:]),
    )
