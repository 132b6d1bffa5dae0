"""JSON files, read and written in one place."""

import json
from contextlib import suppress
from math import isfinite
from os import PathLike
from pathlib import Path
from typing import Any

from triolearn.engine.errors import TriolearnError

MAX_MEGABYTES = 5
_DEEPEST = 50  # Far more than any format needs, and far less than would stop it being stored.
_MAX_BYTES = MAX_MEGABYTES * 2**20


def read_json(path: str | PathLike[str]) -> Any:
    try:
        with Path(path).open("rb") as file:
            data = file.read(_MAX_BYTES + 1)
    except (FileNotFoundError, ValueError):  # The second is for a name that no file can have.
        raise TriolearnError("no_such_file", path=str(path)) from None
    except OSError as error:
        raise TriolearnError("unreadable_file", path=str(path), cause=error.strerror) from None
    return parse_json(data)


def write_file(path: Path, data: bytes) -> None:
    """By way of another name, so that a failure leaves the old file whole."""
    unfinished = path.with_name(f".{path.name}.part")
    is_written = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished.write_bytes(data)
        is_written = True
        unfinished.replace(path)
    except OSError as error:
        with suppress(OSError):
            unfinished.unlink()
        if is_written and isinstance(error, PermissionError):  # Windows will not replace a file that is open.
            raise TriolearnError("file_in_use", path=str(path)) from None
        raise TriolearnError("unwritable_folder", path=str(path.parent), cause=error.strerror) from None


def parse_json(data: bytes) -> Any:
    if len(data) > _MAX_BYTES:
        raise TriolearnError("file_too_large", limit=MAX_MEGABYTES)
    try:
        try:
            document = json.loads(data, object_pairs_hook=_without_repeats)
        except UnicodeDecodeError:  # Old Notepad saves in Windows-1252, and such files have always opened.
            document = json.loads(data.decode("cp1252"), object_pairs_hook=_without_repeats)
    except UnicodeDecodeError:
        raise TriolearnError("not_text") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise TriolearnError("file_empty") from None
        cut = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        raise TriolearnError("file_cut" if cut else "not_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise TriolearnError("file_too_deep") from None
    except TriolearnError:
        raise
    except ValueError:
        raise TriolearnError("number_too_long") from None
    _check_storable(document)
    return document


def _check_storable(document: Any) -> None:
    """A pack is stored and handed on with whatever extra keys it has."""
    level = [document]
    for _depth in range(_DEEPEST):
        below: list[Any] = []
        for value in filter(None, level):
            kind = type(value)
            if kind is list or kind is dict:
                below += value if kind is list else value.values()
            elif kind is float and not isfinite(value):
                raise TriolearnError("number_not_finite", value=value)
        level = below
    if level:
        raise TriolearnError("file_too_deep")


def dump_json(document: Any, depth: int) -> bytes:
    """UTF-8 JSON, one item to a line down to this depth, so that a person can read it."""
    return (_laid_out(document, depth, "\n") + "\n").encode("utf-8", "backslashreplace")


def _laid_out(value: Any, depth: int, margin: str) -> str:
    is_nested = isinstance(value, dict | list) and any(
        isinstance(item, dict | list) for item in (value.values() if isinstance(value, dict) else value)
    )
    if not (depth and is_nested):
        return json.dumps(value, ensure_ascii=False)
    inner = margin + " "
    if isinstance(value, list):
        return "[" + ",".join(inner + _laid_out(item, depth - 1, inner) for item in value) + margin + "]"
    members = (f"{inner}{json.dumps(name)}: {_laid_out(item, depth - 1, inner)}" for name, item in value.items())
    return "{" + ",".join(members) + margin + "}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise TriolearnError("field_twice", value=name)
        members[name] = value
    return members
