"""Which questions a test on some skills gets."""

from collections.abc import Collection, Sequence
from math import ceil
from random import Random

from triolearn.course.practice import Skill, all_skills
from triolearn.course.worksheets.versions import rising_level
from triolearn.coursework import Generated

_CANDIDATES = 8
_FEW_VARIANTS = 7


def dealt(
    skills: Collection[Skill], count: int, level: int | None, held: Sequence[Generated], chance: Random
) -> list[Generated]:
    """The skills take turns, and with no level they grow harder, as on paper. What is held and still fits is kept."""
    in_order, spare = [skill for skill in all_skills() if skill in skills], list(held)
    found: list[Generated] = []
    pools: dict[tuple[Skill, int], list[Generated]] = {}  # Kept, since drawing one is slow.
    for place in range(max(count, len(in_order)) if in_order else 0):
        lap, turn = divmod(place, len(in_order))
        wanted = in_order[turn], level or rising_level(lap, ceil(count / len(in_order)))
        if kept := next((each for each in spare if (each.skill, each.sample.level) == wanted), None):
            spare.remove(kept)
        else:
            pool = pools[wanted] = pools.get(wanted) or _candidates(*wanted, chance)
            pool.remove(kept := _least_like([*found, *spare], pool))
        found.append(kept)
    return found


def unlike(others: Sequence[Generated], skill: Skill, level: int, chance: Random) -> Generated:
    return _least_like(others, _candidates(skill, level, chance))


def _candidates(skill: Skill, level: int, chance: Random) -> list[Generated]:
    return Generated.several(skill.id, level, _CANDIDATES, chance)


def _least_like(others: Sequence[Generated], candidates: Sequence[Generated]) -> Generated:
    """Best if its story is new to the test, it has numbers enough to go round, and no other has its answer."""

    def likeness(candidate: Generated) -> tuple[int, bool, int, bool]:
        sample = candidate.sample
        return (
            sum(other.is_like(sample) for other in others),
            len(candidate.variants) <= _FEW_VARIANTS,
            sum(other.sample.setting is sample.setting for other in others),
            any(other.sample.answer == sample.answer for other in others),
        )

    return min(candidates, key=likeness)
