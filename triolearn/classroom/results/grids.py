"""The three grids of the desk, as data: students by task, by skill and by assignment."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, tzinfo
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.challenges import results
from triolearn.classroom.people import Pupil
from triolearn.classroom.progress import Cell, Sheet
from triolearn.classroom.register import HandIn
from triolearn.classroom.results.piles import first_tries_told
from triolearn.classroom.results.skills import Level, Standing, level_name, level_of
from triolearn.classroom.results.summary import Evidence, Summary, Total, is_hers
from triolearn.classroom.results.words import hand_ins_told, stage_name, written_mark, written_moment
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.coursework import Mark, Task
from triolearn.play.screen import Json
from triolearn.storage.watching import look_again_in
from triolearn.text import _, ngettext, spoken, written_percent
from triolearn.text.languages import Language

_LOOKS: dict[Level, tuple[str, str]] = {"weak": ("stuck", "!"), "shaky": ("later", "~"), "strong": ("solved", "✓")}
_HANDED_IN, _REPLACED = "↓", "↻"
_CLOCKS_MOVE = 30  # Seconds.
_UNTOUCHED = Cell()


class Square(NamedTuple):
    look: str = "new"
    sign: str = ""  # So that colour is never the only sign.
    small: str = ""
    told: str = ""


def by_task(
    desk: Desk,
    assignment: Assignment,
    sheets: Mapping[str, Sheet],
    zone: tzinfo | None,
    *,
    hides_verdicts: bool = False,
) -> Json:
    tasks, is_test, notes = assignment.tasks, assignment.work.is_test, _notes(desk, assignment, zone)

    def row(pupil: Pupil) -> Json:
        sheet, known = sheets.get(pupil.id, {}), _known(assignment.id, pupil.id, hides_verdicts, spoken())
        cells = [sheet.get(task.part, _UNTOUCHED) for task in tasks]
        for task, cell in zip(tasks, cells, strict=True):
            if task.part not in known or known[task.part][0] != cell:
                known[task.part] = cell, square_of(task, cell, is_test=is_test, hides_verdicts=hides_verdicts)._asdict()
        marks = [cell.mark for cell in cells if cell.mark and not hides_verdicts]
        totals = sum(own.first for own in marks), sum(own.final for own in marks)
        ends = [written_mark(total) if marks else "" for total in totals]
        return _row(pupil, ()) | {
            "cells": [known[task.part][1] for task in tasks],
            "totals": [] if hides_verdicts else ends,
            "note": notes.get(pupil.id, ("", "")),
        }

    counts = _("Small numbers: tries, then hints")
    if len(assignment.skills) == len(tasks):
        counts = _("Small numbers: right at the first try, out of questions tried")
    elif assignment.skills:
        counts = _("Small numbers: tries, then hints; in a skill, right first tries out of questions")
    return {
        "columns": [{"id": task.part, "label": task.label, "title": task.prompt} for task in tasks],
        "rows": [row(pupil) for pupil in desk.pupils() if assignment.is_for(pupil.id)],
        "name": _("Name"),
        "totals": [] if hides_verdicts else [_("First try"), f"{_('Final')} /{assignment.work.out_of}"],
        "notes": "" if not notes else _("Status") if is_test else _("Handed in"),
        "legend": _legend(
            [*_key(assignment, hides_verdicts=hides_verdicts), *_key_to_hand_ins(*map(str, notes.values()))]
        ),
        "small": "" if is_test else counts,
    }


@lru_cache(maxsize=512)  # Between two drawings, a student changes one square or two.
def _known(_assignment_id: str, _student_id: str, _hides: bool, _language: Language) -> dict[str, tuple[Cell, Json]]:
    return {}


def _key(assignment: Assignment, *, hides_verdicts: bool) -> list[Square]:
    if hides_verdicts:
        return [Square("working", "•", told=_("Answered"))]
    right = [
        Square("solved", "✓", told=_("Right at the first try")),
        Square("later", "✓", "2", _("Right after a miss or a hint")),
    ]
    is_written = assignment.work.is_test or any(task.out_of and not task.is_marked for task in assignment.tasks)
    waits = [Square("waits", "?", told=_("To mark"))] * is_written
    if assignment.work.is_test:
        return [*right[: assignment.work.tries], Square("stuck", "✗", told=_("Wrong")), *waits]
    kept = [Square("working", "•", told=_("Answered"))] * any(not task.is_marked for task in assignment.tasks)
    begun = Square("working", "…", told=status_name("working")), Square("stuck", "!", told=status_name("stuck"))
    return [*begun, *right, *kept, *waits]


def _key_to_hand_ins(*shown: str) -> list[Square]:
    names = {_HANDED_IN: _("Handed in"), _REPLACED: _("Replaced an earlier hand-in")}
    return [Square("plain", sign, told=name) for sign, name in names.items() if any(sign in each for each in shown)]


def square_of(task: Task, cell: Cell, *, is_test: bool, hides_verdicts: bool = False) -> Square:
    own = cell.mark or Mark(task)
    if is_test and (hides_verdicts or not (own.is_done or is_hers(own))):
        return Square("working", "•", told=_("Answered")) if own.is_done else Square(told=_("No answer"))
    status = status_name(cell.status, task.is_marked)
    if is_test and task.is_marked:
        status = _("Right") if own.is_right else _("Wrong")
    small = f"{cell.tries}·{cell.hints}" if cell.hints else str(cell.tries if cell.tries > own.is_right else "")
    told = _("{status}. Tries: {tries}. Hints: {hints}.").format(status=status, tries=cell.tries, hints=cell.hints)
    if own.record and own.asked:
        small, told = f"{own.right_first}/{own.asked}", f"{status}. {first_tries_told(own.right_first, own.asked)}"
    elif is_test or not task.is_marked:
        small, told = str(own.result or (cell.tries if cell.tries > 1 else "")), f"{status}."
    if own.needs_teacher:
        return Square("waits", "?", "", f"{told} {_('To mark')}")
    if is_hers(own):
        look = "solved" if own.final == task.out_of else "later" if own.final else "stuck"
        hers = _("Your mark: {mark} of {out_of}").format(mark=written_mark(own.final), out_of=task.out_of)
        return Square(look, written_mark(own.final), f"/{task.out_of}", f"{told} {hers}")
    if own.is_right:
        return Square("solved", "✓", small, told) if own.is_clean else Square("later", "✓", small, told)
    if own.is_done:
        return Square("stuck", "✗", small, told) if task.is_marked else Square("working", "•", small, told)
    return Square(cell.status, {"working": "…", "stuck": "!"}.get(cell.status, ""), small, told)


def _notes(desk: Desk, assignment: Assignment, zone: tzinfo | None) -> dict[str, tuple[str, str]]:
    """By student, in brief and in full: how far their test is, or when their work was handed in."""
    register, work, notes = desk.register(assignment), assignment.work, {}
    if work.is_test:
        sittings, now = register.sittings(), datetime.now(UTC)
        for student, stage in register.stages().items():
            notes[student] = stage_name(stage), ""
            if stage == "open" and student in sittings and (left := sittings[student].seconds_left(work, now)):
                notes[student] = _("{count} min left").format(count=ceil(left / 60)), ""
                look_again_in(_CLOCKS_MOVE)
    for student, own in register.hand_ins().items():
        brief = f"{_HANDED_IN * work.is_test} {written_moment(own[-1].made_at, zone)} {_REPLACED * (len(own) > 1)}"
        notes[student] = brief.strip(), hand_ins_told(own, zone)
    return notes


def by_skill(pupils: Sequence[Pupil], found: Sequence[Standing]) -> Json:
    def square(own: Evidence | None) -> Square:
        if own is None:
            return Square(told=status_name("new"))
        told = f"{level_name(level_of(own))}. {first_tries_told(own.right_first, own.asked)}"
        return Square(*_LOOKS[level_of(own)], f"{written_mark(round(own.right_first, 1))}/{own.asked}", told)

    return {
        "columns": [
            {
                "id": each.topic.id,
                "label": each.topic.title,
                "below": f"! {len(each.weak)} · {written_percent(each.share)}",
            }
            for each in found
        ],
        "rows": [_row(pupil, (square(each.lately.get(pupil.id)) for each in found)) for pupil in pupils],
        "name": _("Name"),
        "hasTitles": True,
        "legend": _legend(Square(*look, told=level_name(level)) for level, look in _LOOKS.items()),
        "small": _("Small numbers: right at the first try, out of questions tried"),
    }


def by_assignment(desk: Desk, all_work: Sequence[Summary], zone: tzinfo | None) -> Json:
    """The latest first."""
    columns, squares = [], []
    for assignment, totals in reversed(all_work):
        columns.append({"id": assignment.id, "label": heading_of(assignment)})
        if assignment.challenge:
            best = results(desk.saved(), assignment)
            squares.append({student: Square("plain", str(own), told=str(own)) for student, own in best.items()})
        else:
            handed = desk.register(assignment).hand_ins()
            squares.append({student: _total(own, handed.get(student, []), zone) for student, own in totals.items()})
    blank = Square(told=status_name("new"))
    return {
        "columns": columns,
        "rows": [_row(pupil, (each.get(pupil.id, blank) for each in squares)) for pupil in desk.pupils()],
        "name": _("Name"),
        "hasTitles": True,
        "legend": _legend(
            [
                Square("later", "!", told=_("Mostly earned after a wrong try")),
                Square("waits", "?", told=_("To mark")),
                *_key_to_hand_ins(*(square.small for column in squares for square in column.values())),
            ]
        ),
        "small": _("The final mark, and in brackets the first-try mark"),
    }


def heading_of(assignment: Assignment) -> str:
    if assignment.challenge:
        return _("{title} (best result)").format(title=assignment.title)
    return _("{title} (out of {count})").format(title=assignment.title, count=assignment.work.out_of)


def _total(own: Total, hand_ins: Sequence[HandIn], zone: tzinfo | None) -> Square:
    final, first = written_mark(own.final), written_mark(own.first)
    look, sign = ("waits", " ?") if own.to_mark else ("later", " !") if 2 * own.first < own.final else ("plain", "")
    wrong = ngettext("{count} wrong try", "{count} wrong tries", own.wrong_tries).format(count=own.wrong_tries)
    told = [f"{_('Final')} {final}", f"{_('First try')} {first}", wrong, *[_("To mark")] * bool(own.to_mark)]
    if hand_ins:
        sign += f" {_REPLACED if hand_ins[1:] else _HANDED_IN}"
        told.append(hand_ins_told(hand_ins, zone))
    return Square(look, final, f"({first}){sign}", " · ".join(told))


def _row(pupil: Pupil, squares: Iterable[Square]) -> Json:
    return {"id": pupil.id, "name": pupil.label, "here": pupil.has_joined, "cells": [*map(Square._asdict, squares)]}


def _legend(squares: Iterable[Square]) -> list[Json]:
    return [square._asdict() for square in squares]
