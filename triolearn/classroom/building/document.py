"""A draft as JSON. Unlike a finished piece, it may be empty, and may hold what its kind cannot have."""

from contextlib import suppress
from dataclasses import fields, replace
from datetime import date
from typing import Any

from triolearn.classroom.building.draft import Draft
from triolearn.classroom.building.writing import Writing
from triolearn.course.mastery.goal import Goal
from triolearn.coursework import FEEDBACKS, FORMS, KINDS, Item, OwnQuestion, WrongAnswer
from triolearn.coursework.document import read_item, write_item
from triolearn.engine.document import member
from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json

_DAMAGE = KeyError, TypeError, ValueError


def write_draft(draft: Draft) -> Json:
    replaces = draft.writing.replaces and write_item(draft.writing.replaces)
    return _members(draft) | {
        "held": list(map(write_item, draft.held)),
        "writing": _members(draft.writing) | {"replaces": replaces},
        "goal": draft.goal.right_first,
        "due": draft.due and draft.due.isoformat(),
    }


def read_draft(stored: Json) -> Draft:
    """What is damaged is left out, so that it never shuts her out of the builder."""
    draft = Draft()
    with suppress(*_DAMAGE):
        draft = replace(draft, held=tuple(filter(None, map(_item, stored["held"]))))
    with suppress(*_DAMAGE):
        draft = replace(draft, writing=_writing(stored["writing"]))
    with suppress(*_DAMAGE):
        draft = replace(
            draft,
            kind=KINDS[KINDS.index(stored["kind"])],
            feedback=FEEDBACKS[FEEDBACKS.index(stored["feedback"])],
            goal=Goal(_optional(stored, "goal")),
            due=date.fromisoformat(stored["due"]) if stored["due"] else None,
            only=tuple(map(str, stored["only"])),
            extra_for=tuple(map(str, stored["extra_for"])),
            **_alike(stored, Draft(), "title", "length", "tries", "extra_minutes"),
            **{name: _optional(stored, name) for name in ("level", "minutes")},
        )
    return draft


def _writing(stored: Json) -> Writing:
    old = _item(stored["replaces"])
    return Writing(
        form=FORMS[FORMS.index(stored["form"])],
        wrong=_rows(stored["wrong"]),
        options=_rows(stored["options"]),
        right=_optional(stored, "right"),
        replaces=old if isinstance(old, OwnQuestion) else None,
        **_alike(stored, Writing(), "prompt", "answer", "solution", "picture", "skill", "out_of"),
    )


def _item(entry: Any) -> Item | None:
    try:
        return read_item(entry)
    except TriolearnError:
        return None


def _rows(stored: Any) -> tuple[WrongAnswer, ...]:
    return tuple(WrongAnswer(str(answer), str(reply)) for answer, reply in stored)


def _optional(stored: Json, name: str) -> Any:
    return None if stored[name] is None else member(stored, name, int)


def _alike(stored: Json, usual: object, *names: str) -> Json:
    return {name: member(stored, name, type(getattr(usual, name))) for name in names}


def _members(value: Draft | Writing) -> Json:
    return {each.name: getattr(value, each.name) for each in fields(value)}
