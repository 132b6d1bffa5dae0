"""Which skill a mixed run asks about next."""

from collections.abc import Mapping, Sequence
from random import Random

from triolearn.course.mastery.record import SECURE, Record

GAP = 2  # Questions on other skills before one comes back.


def next_skill(records: Mapping[str, Record], recent: Sequence[str], chance: Random) -> str:
    """A missed skill comes back as soon as the gap allows. Otherwise, the shorter its run, the likelier a skill is."""
    gap = min(GAP, len(records) - 1)
    rested = [skill for skill in records if skill not in recent[max(0, len(recent) - gap) :]]
    among = [skill for skill in rested if records[skill].misses] or rested
    return chance.choices(among, [SECURE + 1 - records[skill].run for skill in among])[0]
