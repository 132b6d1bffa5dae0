"""Giving a roster's identifiers to the students of a class, who may have been there first."""

from collections.abc import Sequence
from typing import NamedTuple

from triolearn.classroom.newcomers import matched
from triolearn.classroom.people import Pupil, may_be_one_person
from triolearn.classroom.roster.identifiers import Entry
from triolearn.classroom.teacher import Desk
from triolearn.text.names import tidy


class Pairing(NamedTuple):
    sure: dict[Pupil, Entry]  # By the identifier that they have already, or else by name.
    likely: dict[Pupil, Entry]  # As "Ana" and "Ana García", where neither could be anybody else.
    new: list[Entry]


def pairing(desk: Desk, heading: str, entries: Sequence[Entry], *, guesses: bool = True) -> Pairing:
    pupils, kept = desk.pupils(), desk.identifiers()
    held = kept.by_student if kept and kept.heading == heading else {}
    owners = {held[pupil.id]: pupil for pupil in pupils if pupil.id in held}
    sure = {owners[entry.identifier]: entry for entry in entries if entry.identifier in owners}
    left, new = [entry for entry in entries if entry.identifier not in owners], []
    by_name = matched([entry.name for entry in left], [pupil for pupil in pupils if pupil not in sure])
    for entry, found in zip(left, by_name, strict=True):
        if isinstance(found, Pupil):
            sure[found] = entry
        else:
            new.append(entry._replace(name=found))
    strangers = [pupil for pupil in pupils if guesses and pupil not in sure and pupil.id not in held]
    alike = [(pupil, entry) for pupil in strangers for entry in new if may_be_one_person(pupil.name, entry.name)]
    likely = {
        pupil: entry for pupil, entry in alike if sum(pupil is one or entry is other for one, other in alike) == 1
    }
    return Pairing(sure, likely, [entry for entry in new if entry not in likely.values()])


def keep(desk: Desk, heading: str, entries: Sequence[Entry], *, guesses: bool = True, adds: bool = True) -> None:
    """Identifiers under another heading are erased, so that the column never mixes two kinds."""
    found = pairing(desk, heading, entries, guesses=guesses)
    given = found.sure | found.likely
    if adds and found.new:
        before = desk.pupils()
        # Each name that is listed answers for one student, so a new namesake is added too.
        desk.add_roster([*(pupil.name for pupil in before), *(entry.name for entry in found.new)])
        known = {pupil.id for pupil in before}
        added = matched([entry.name for entry in found.new], [each for each in desk.pupils() if each.id not in known])
        given |= {pupil: entry for pupil, entry in zip(added, found.new, strict=True) if isinstance(pupil, Pupil)}
    kept = desk.identifiers()
    erased = dict.fromkeys(kept.by_student, "") if kept and kept.heading != heading else {}
    desk.keep_identifiers(
        heading, erased | {pupil.id: own.identifier for pupil, own in given.items() if own.identifier}
    )


def correct(desk: Desk, student_id: str, typed: str) -> None:
    """One that is typed by hand. It is taken from whoever had it, so that two can be swapped and none is shared."""
    if kept := desk.identifiers():
        others = {other: "" for other, own in kept.by_student.items() if own == tidy(typed)}
        desk.keep_identifiers(kept.heading, others | {student_id: typed})
