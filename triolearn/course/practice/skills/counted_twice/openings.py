"""Sentences that set the scene for several questions."""

from triolearn.text import _


def a_set(top: int) -> str:
    words = _(
        "A set has one tile for each choice of three numbers from 0 to {top}. Numbers may repeat, and their order does "
        "not matter."
    )
    return words.format(top=top)


def parcels(n: int, k: int) -> str:
    words = _("You put {k} different parcels into {n} numbered lockers. A locker may hold any number of them, or none.")
    return words.format(n=n, k=k)


def camp(n: int, k: int) -> str:
    words = _("At a camp, {n} friends split into two groups: {k} will cook, and the other {rest} will wash up.")
    return words.format(n=n, k=k, rest=n - k)
