"""Where a notebook keeps what a student has built, so that it outlives the kernel."""

from pathlib import Path
from typing import Any

from triolearn.engine.document import check_header, member
from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json, read_json, write_file

_FORMAT, _VERSION = "triolearn-work", 1


class FileSlot:
    def __init__(self, path: Path, name: str) -> None:
        self._path, self._name = path, name

    def read(self) -> tuple[int, dict[str, Any]]:
        held = self._parts().get(self._name)
        return (held["writes"], held["state"]) if held else (0, {})

    def write(self, count: int, state: dict[str, Any], solved: bool) -> None:
        parts = self._parts() | {self._name: {"writes": count + 1, "state": state}}
        write_file(self._path, dump_json({"format": _FORMAT, "version": _VERSION, "parts": parts}, depth=2))

    def _parts(self) -> dict[str, Any]:
        if not self._path.exists():
            return {}
        try:
            document = read_json(self._path)
            check_header(document, _FORMAT, _VERSION)
            parts = member(document, "parts", dict)
            for held in parts.values():
                member(held, "writes", int)
                member(held, "state", dict)
        except TriolearnError as fault:
            raise TriolearnError("damaged_work", path=str(self._path), cause=str(fault)) from None
        return parts
