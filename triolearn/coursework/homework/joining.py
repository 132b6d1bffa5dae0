"""Adding a hand-in to what a student has done already, in class or in another hand-in. No mark goes down by it."""

from collections.abc import Collection
from dataclasses import replace

from triolearn.course.mastery.record import Record
from triolearn.coursework.items import SkillGoal
from triolearn.coursework.marks import Answers, Mark, Marks
from triolearn.coursework.watched import EFFORT, Effort, texts_in
from triolearn.play.sandbox.challenges import Challenge
from triolearn.play.screen import Json

_FIRST_KEPT, _LAST_KEPT = 10, 80  # Of one question's tries.


def joined(had: Marks, held: Answers, got: Marks, brought: Answers, newer: Collection[str], *, is_test: bool) -> Json:
    """The states that change. `had` are the marks of what is `held`, and `got` of the essentials that are `brought`.

    `newer` names the parts that were last written after the hand-in was made.
    """
    found: Json = {}
    for part, old in had.items():
        mine = held[part] if isinstance(held.get(part), dict) else {}
        if EFFORT + part in brought and not old.is_done:
            found[EFFORT + part] = _both_tallies(held.get(EFFORT + part), brought[EFFORT + part])
        if part not in brought:
            continue
        if not mine:
            found[part] = brought[part]
        elif is_test:
            found[part] = brought[part] if got[part].said and not old.said else mine
        elif old.question:
            found[part] = _both_tries(old, mine, got[part], is_newer=part in newer)
        else:
            found[part] = _further(old, mine, got[part], brought[part])
    return {part: state for part, state in found.items() if state != held.get(part)}


def _both_tries(old: Mark, mine: Json, new: Mark, *, is_newer: bool) -> Json:
    """Those that were there come first, so a miss in class is still the first try."""
    tries = texts_in(mine, "tries")
    added = [typed for typed in new.said if typed not in tries]
    if not added or (old.is_done and (old.task.is_marked or is_newer or not new.is_done)):
        return mine
    both = tries + added
    return mine | {"tries": both[:_FIRST_KEPT] + both[_FIRST_KEPT:][-_LAST_KEPT:]}


def _both_tallies(mine: object, theirs: object) -> Json:
    """The larger counts, since a later hand-in holds those of an earlier one."""
    old, new = Effort.read(mine), Effort.read(theirs)
    mistakes = old.mistakes + [each for each in new.mistakes if each not in old.mistakes]
    return Effort(max(old.wrong, new.wrong), max(old.hints, new.hints), mistakes, old.at)._asdict()


def _further(old: Mark, mine: Json, new: Mark, theirs: Json) -> Json:
    subject = old.task.subject
    if isinstance(subject, Challenge):
        is_better = subject.rank(subject.best_in(theirs)) > subject.rank(subject.best_in(mine))
        return mine | {"best": theirs["best"]} if is_better else mine
    if old.is_done:
        return mine
    if isinstance(subject, SkillGoal) and old.record and new.record:
        ahead, behind = new.record, old.record
        if not new.is_done and subject.goal.reached(ahead) <= subject.goal.reached(behind):
            ahead, behind = behind, ahead
        both = _with_totals(ahead, behind)
        return mine if both == old.record else both.state()
    return theirs if new.is_done else mine


def _with_totals(ahead: Record, behind: Record) -> Record:
    """The run that is nearer its goal, with the other's misses and errors, none of them counted twice."""

    def most(first: dict[str, int], second: dict[str, int]) -> dict[str, int]:
        return {name: max(first.get(name, 0), second.get(name, 0)) for name in first | second}

    def misses(record: Record) -> int:
        return record.tried_count - record.right_first

    unseen = max(0, misses(behind) - misses(ahead))
    return replace(
        ahead,
        right_first=max(ahead.right_first, behind.right_first),
        right_later=ahead.right_later + unseen,
        first_errors=most(ahead.first_errors, behind.first_errors),
        later_errors=most(ahead.later_errors, behind.later_errors),
        # The other's misses come before them all.
        wins=tuple(win._replace(number=win.number + unseen) for win in ahead.wins),
        turns=tuple(replace(turn, number=turn.number + unseen) for turn in ahead.turns),
    )
