"""The four models mixed. One story is told in all four ways, so that only its rules can tell them apart."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import product

from triolearn.course.practice.four_ways import choosing
from triolearn.course.practice.model import Count
from triolearn.course.practice.pictures import bag, under
from triolearn.course.practice.skill import WORDINGS, Ranges, Skill, Wording, span
from triolearn.course.practice.skills.choices_in_a_row.sequences import put_back, quiz
from triolearn.course.practice.skills.choosing_a_hand.combinations import hand, team, two_jobs
from triolearn.course.practice.skills.in_order.permutations import race, row_of_tiles
from triolearn.course.practice.skills.why_that_many.with_repetition import scoops
from triolearn.course.practice.ways import letters
from triolearn.text import N_, _

SKILL = Skill("which-model", N_("Which kind of counting?"), "choosing-a-hand", 9, WORDINGS, asks_for_model=True)

_LEVELS: dict[int, Ranges] = {
    1: {"n": span(4, 8), "k": span(2, 3)},
    2: {"n": span(6, 10), "k": span(3, 4)},
    3: {"n": span(8, 14), "k": span(4, 6)},
}


def _why(order: bool, repeat: bool) -> str:
    about_order = (
        _("Another order gives another possibility.") if order else _("Another order gives the same possibility.")
    )
    return f"{about_order} {_('The same one can be chosen again.') if repeat else _('Nothing is chosen twice.')}"


def balls(n: int, k: int, order: bool, repeat: bool) -> Count:
    sentences = (
        _("A bag holds {n} balls, numbered 1 to {n}. You take out {k} balls, one at a time.").format(n=n, k=k),
        _("Each goes back in the bag before you take the next.") if repeat else _("None goes back in the bag."),
        _("You note which numbers come out, and in what order.")
        if order
        else _("You note which numbers come out and how often, but not their order."),
        _("How many different results are there?"),
    )
    return choosing(" ".join(sentences), span(1, n), k, order=order, repeat=repeat, why=_why(order, repeat))


def prizes(n: int, k: int, order: bool, repeat: bool) -> Count:
    given = (
        _("You have {k} different prizes, and share them all among {n} students.")
        if order
        else _("You have {k} identical prizes, and share them all among {n} students.")
    )
    sentences = (
        given.format(n=n, k=k),
        _("A student may get any number of them.") if repeat else _("Nobody gets more than one."),
        _("In how many ways can you do it?"),
    )
    model = choosing(
        " ".join(sentences),
        letters(n),
        k,
        order=order,
        repeat=repeat,
        why=_why(order, repeat),
        key=_("Each letter is a person."),
        look=under(span(1, k)) if order else bag,
    )
    return replace(model, one_choice=_("Think of choosing a student for each prize in turn."))


def cooks(n: int, k: int) -> Count:
    return replace(two_jobs(n, k), one_choice=_("Think of choosing the cooks one by one."))


def _add(name: str, make: Callable[[int, int], Count], levels: tuple[int, ...], wording: Wording = "selection") -> None:
    def mixed(n: int, k: int) -> Count:
        # An example would show whether there is an order, and whether things repeat.
        return replace(make(n, k), example=None)

    ranges = {level: _LEVELS[level] for level in levels}
    if name in ("scoops", "balls-unordered-repeats"):  # Pairs can be listed before stars and bars are met.
        ranges[1] = {**ranges[1], "k": [2]}
    SKILL.setting(name, ranges, {"n": span(3, 5), "k": [2]}, wording)(mixed)


for _order, _repeat in product((True, False), repeat=2):
    _kind = f"{'ordered' if _order else 'unordered'}{'-repeats' if _repeat else ''}"
    _add(f"balls-{_kind}", partial(balls, order=_order, repeat=_repeat), (1, 2, 3))
    _add(f"prizes-{_kind}", partial(prizes, order=_order, repeat=_repeat), (2, 3), "distribution")
for _make in (team, race, quiz, scoops):
    _add(_make.__name__, _make, (1,))
for _make in (hand, row_of_tiles, put_back):
    _add(_make.__name__.replace("_", "-"), _make, (2,))
_add("cooks", cooks, (2, 3), "partition")
