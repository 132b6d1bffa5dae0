"""A piece of work as a student is given it: in a link's fragment, or as a file."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

from triolearn.coursework.document import read_coursework, write_coursework
from triolearn.coursework.homework.packing import digest_of, packed, unpacked
from triolearn.coursework.piece import Coursework
from triolearn.engine.document import member
from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json
from triolearn.play.screen import Json

ID_LENGTH = 12

# It ends in a letter, since a chat leaves a last - or _ out of a link. What a sentence adds after it is ignored.
_FRAGMENT = re.compile(r"1([\w-]+)\.w", re.ASCII)


@dataclass(frozen=True)
class Homework:
    work: Coursework
    id: str = ""  # Of its assignment, so that the same work can be set twice. A colleague's file has none.
    due: date | None = None

    @cached_property
    def fingerprint(self) -> str:
        """The same wherever the work is set, and under any title."""
        return digest_of(write_coursework(self.work) | {"title": ""})

    def document(self) -> Json:
        return write_coursework(self.work) | {"id": self.id} | ({"due": self.due.isoformat()} if self.due else {})

    def fragment(self) -> str:
        return f"1{packed(self.document())}.w"

    def file(self) -> bytes:
        return dump_json(self.document(), depth=3)


def read_homework(document: Any) -> Homework:
    work = read_coursework(document)
    name, due = (member(document, key, str) if key in document else "" for key in ("id", "due"))
    try:
        return Homework(work, name[:ID_LENGTH], date.fromisoformat(due) if due else None)
    except ValueError:
        raise TriolearnError("bad_due_day", value=due) from None


def homework_in(fragment: str) -> Homework:
    found = _FRAGMENT.match(fragment)
    try:
        document = unpacked(found[1] if found else "")
    except ValueError:
        raise TriolearnError("link_damaged") from None
    try:
        return read_homework(document)
    except TriolearnError as error:
        raise TriolearnError("link_unknown", cause=str(error)) from None


def file_stem(*names: str) -> str:
    """For any phone or computer, which counts a name's length in bytes."""
    words = (re.sub(r"[\W_]+", "-", name).encode()[:100].decode(errors="ignore").strip("-") for name in names)
    return "-".join(filter(None, words)) or "triolearn"
