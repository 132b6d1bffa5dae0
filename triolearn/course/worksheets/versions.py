"""The questions of a printed test. From version to version, only their numbers change."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from math import ceil
from random import Random
from typing import Final

from triolearn.course.practice import LEVELS, Question, Skill, generate, skill_called
from triolearn.engine.errors import TriolearnError

MOST_VERSIONS: Final = 40
MOST_QUESTIONS: Final = 40
_SETTINGS_TRIED, _NUMBERS_TRIED = 12, 100
_ENOUGH_ANSWERS, _MOST_ANSWERS = 4, 6


def usual_length(skills: int) -> int:
    return min(max(6, min(2 * skills, 20), skills), MOST_QUESTIONS)


def versions(
    names: Sequence[str], count: int, seed: str, length: int | None = None, level: int | None = None
) -> list[list[Question]]:
    """Asking for more versions leaves the first ones as they were. With no level, the questions grow harder."""
    skills = list(dict.fromkeys(map(skill_called, names)))
    length = usual_length(len(skills)) if length is None else length
    for name, value, low, high in (
        ("SKILL", len(skills), 1, MOST_QUESTIONS),
        ("--versions", count, 1, MOST_VERSIONS),
        ("--questions", length, len(skills), MOST_QUESTIONS),
    ):
        if not low <= value <= high:
            raise TriolearnError("bad_argument", name=name, value=value, low=low, high=high)
    found: list[list[Question]] = [[] for _version in range(count)]
    used = Counter[object]()
    for place in range(length):
        lap, turn = divmod(place, len(skills))
        pool = _pool(skills[turn], level or rising_level(lap, ceil(length / len(skills))), f"{seed} {place}", used)
        _deal(pool, found, Random(f"{seed} {place}"))
    return found


def rising_level(lap: int, laps: int) -> int:
    return LEVELS[1] if laps == 1 else LEVELS[lap * len(LEVELS) // max(laps, len(LEVELS))]


def _deal(pool: list[Question], found: list[list[Question]], rng: Random) -> None:
    """One to each version: not one that it has, nor its neighbour's, and each about as often."""
    dealt: list[Question] = []
    for version in found:
        rng.shuffle(pool)
        costs = [(_repeats(each, version), each in dealt[-1:], dealt.count(each)) for each in pool]
        dealt.append(pool[costs.index(min(costs))])
        version.append(dealt[-1])


def _repeats(question: Question, version: list[Question]) -> bool:
    return any(other.setting is question.setting and other.answer == question.answer for other in version)


def _pool(skill: Skill, level: int, seed: str, used: Counter[object]) -> list[Question]:
    """Questions with different answers, from a setting that has several, and that the test has used least."""
    firsts = {}
    for attempt in range(_SETTINGS_TRIED):
        question = generate(skill.id, f"{seed} {attempt}", level)
        firsts[question.setting] = question
    pools = []
    for first in sorted(firsts.values(), key=lambda question: used[question.setting]):
        by_answer = {first.answer: first}
        for other in islice(first.variants(seed), _NUMBERS_TRIED):
            by_answer.setdefault(other.answer, other)
        pools.append(list(by_answer.values()))
        if len(by_answer) >= _ENOUGH_ANSWERS:
            break
    pool = max(pools, key=len)
    used[pool[0].setting] += 1
    # Answers of about one size take about as much work, and the very smallest can be counted on the fingers.
    spare = max(len(pool) - _MOST_ANSWERS, 0)
    start = Random(seed).randint(ceil(spare / 4), spare)
    return sorted(pool, key=lambda question: question.answer)[start : start + _MOST_ANSWERS]
