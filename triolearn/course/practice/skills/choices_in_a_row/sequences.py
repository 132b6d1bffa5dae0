"""nᵏ: order matters, and every choice has all the options."""

from itertools import pairwise

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import choosing, power, with_errors
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import sorted_into, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import every_row, letters, picks, some_tiles
from triolearn.text import N_, _

SKILL = Skill("sequences", N_("Codes with repeats"), "choices-in-a-row", 3, WORDINGS)

_SMALL = {"n": span(2, 4), "k": span(2, 3)}


@SKILL.setting("lock", {1: {"top": span(2, 9), "k": span(2, 4)}}, {"top": span(1, 3), "k": span(2, 3)})
def lock(top: int, k: int) -> Count:
    text = _(
        "A lock has {k} wheels in a row. Each wheel can show any digit from 0 to {top}, whatever the others show. "
        "How many different codes are there?"
    )
    why = _("Another order makes another code, and a digit can be used again.")
    model = choosing(text.format(top=top, k=k), span(0, top), k, order=True, repeat=True, why=why)
    return with_errors(model, mistakes.ZERO_MISSED(picks(span(1, top), k, order=True, repeat=True)))


@SKILL.setting("quiz", {1: {"n": span(2, 5), "k": span(2, 5)}, 2: {"n": span(2, 6), "k": span(5, 10)}}, _SMALL)
def quiz(n: int, k: int) -> Count:
    text = _(
        "A quiz has {k} questions, each with {n} options. You tick exactly one option in every question. "
        "In how many ways can you fill in the quiz?"
    )
    why = _("Choose an option for each question in turn. The same letter can be ticked again.")
    key = _("Each letter is an option, under the number of its question.")
    return choosing(
        text.format(n=n, k=k), letters(n), k, order=True, repeat=True, why=why, key=key, look=under(span(1, k))
    )


@SKILL.setting("put-back", {2: {"n": span(4, 12), "k": span(2, 4)}}, {"n": span(2, 3), "k": [2]})
def put_back(n: int, k: int) -> Count:
    text = _(
        "A bag holds {n} different tiles. You take one, note which it is and put it back, {k} times in all. How many "
        "different sequences of tiles could you get?"
    )
    why = _("The list is in order, and a tile that is put back can come again.")
    return choosing(text.format(n=n, k=k), some_tiles(n), k, order=True, repeat=True, why=why)


@SKILL.setting(
    "parcels", {2: {"n": span(2, 5), "k": span(3, 6)}, 3: {"n": span(3, 5), "k": span(6, 10)}}, _SMALL, "distribution"
)
def parcels(n: int, k: int) -> Count:
    text = _(
        "You load {k} different parcels into {n} numbered vans. A van can take any number of parcels, or none. All "
        "that matters is which van each parcel is in. In how many ways can you do it?"
    )
    why = _("Choose a van for each parcel in turn. The same van can be chosen again.")
    key, vans = _("Each letter is a parcel, and each number is a van."), span(1, n)
    return choosing(text.format(n=n, k=k), vans, k, order=True, repeat=True, why=why, key=key, look=sorted_into(vans))


@SKILL.setting("workshops", {3: {"n": span(2, 4), "k": span(5, 12)}}, _SMALL, "partition")
def workshops(n: int, k: int) -> Count:
    text = _(
        "Each of {k} students chooses exactly one of {n} different workshops, which splits them into groups. A "
        "workshop can take any number of students, or none. In how many ways can they choose?"
    )
    why = _("Choose a group for each student in turn. The same group can be chosen again.")
    key, groups = _("Each letter is a person, and each number is a group."), span(1, n)
    return choosing(
        text.format(n=n, k=k), groups, k, order=True, repeat=True, why=why, key=key, look=sorted_into(groups)
    )


@SKILL.setting("stripes", {3: {"n": span(3, 8), "k": span(4, 8)}}, {"n": span(2, 3), "k": span(2, 3)})
def stripes(n: int, k: int) -> Count:
    text = _(
        "A flag has {k} stripes, from top to bottom. Each is painted in one of {n} colours. A colour can be used "
        "again, but stripes that touch must differ. How many different flags are there?"
    )
    colours, answer = letters(n), n * (n - 1) ** (k - 1)
    return Count(
        text=text.format(n=n, k=k),
        answer=answer,
        outcomes=lambda: [each for each in every_row(colours, k) if all(a != b for a, b in pairwise(each))],
        working=[
            _("The top stripe can have any colour. Each of the others can have any but the colour just above it."),
            f"{n} × {power(n - 1, k - 1)} = {answer}.",
        ],
        nudge=_("Draw a box for each place. How many options does each have, once those before it are filled?"),
        errors=[
            mistakes.CONDITION_IGNORED(picks(colours, k, order=True, repeat=True)),
            *([mistakes.REPEATS_MISSED(picks(colours, k, order=True, repeat=False))] if k <= n else []),
        ],
        things=[colours],
        example=tuple("BA" * k)[:k],
        key=_("Each letter is a colour."),
    )
