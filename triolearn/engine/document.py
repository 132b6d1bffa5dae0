"""Checked access to a parsed JSON file, shared by matches and puzzle packs."""

from typing import Any, TypeVar

from triolearn.engine.errors import TriolearnError, located
from triolearn.engine.tiles import TILE_BY_INDEX, Tile, is_int, parse_played

T = TypeVar("T")


def check_header(document: Any, file_format: str, version: int) -> None:
    if not isinstance(document, dict) or document.get("format") != file_format:
        raise TriolearnError("wrong_format", format=file_format)
    found = member(document, "version", int)
    if found != version:
        raise TriolearnError("newer_file" if found > version else "bad_version", value=found, version=version)


def member(holder: Any, name: str, kind: type[T]) -> T:
    """The member of a JSON object that has this name, which must be of this kind."""
    if not isinstance(holder, dict):
        raise TriolearnError("not_an_object", value=holder)
    if name not in holder:
        raise TriolearnError("field_missing", field=name)
    value = holder[name]
    if not isinstance(value, kind) or (kind is int and not is_int(value)):
        raise TriolearnError(f"not_{kind.__name__}", field=name, value=value)
    return value


def number_in(holder: Any, name: str, low: int, high: int) -> int:
    value = member(holder, name, int)
    if not low <= value <= high:
        raise TriolearnError("field_range", field=name, value=value, low=low, high=high)
    return value


def read_tiles(written: Any, field: str) -> tuple[Tile, ...]:
    if not isinstance(written, list):
        raise TriolearnError("not_list", field=field, value=written)
    with located(field=field):
        if len(written) > len(TILE_BY_INDEX):
            raise TriolearnError("too_many_tiles", count=len(written))
        return tuple(map(parse_played, written))
