"""The files that are dropped on the desk, with those inside a zip. Nothing is written to disk."""

import re
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from triolearn.coursework.homework.hand_in import MOST_MEGABYTES, HandInFile, read_hand_in
from triolearn.engine.errors import TriolearnError
from triolearn.text.names import tidy

_MOST_FILES = 1000
_MOST_UNPACKED_MEGABYTES = 30
_DEEPEST = 2  # A student may zip a file, which Moodle zips again.
_CLUTTER = re.compile(r"(^|/)(__MACOSX/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)|/$", re.IGNORECASE)
_MOODLE = re.compile(r"(?:^|/)([^/_]+)_\d+_assignsubmission_")
_LOCKED = 1  # Among a part's flags.


class Dropped(NamedTuple):
    path: str
    content: HandInFile | TriolearnError

    @property
    def sender(self) -> str:
        """Moodle names each file, or its folder, after the student who sent it."""
        return found[1] if (found := _MOODLE.search(self.path)) else ""


class _Allowance:
    """For one zip, with all the zips inside it."""

    def __init__(self) -> None:
        self.files, self.bytes = _MOST_FILES, _MOST_UNPACKED_MEGABYTES * 2**20

    def take(self, parts: list[ZipInfo]) -> None:
        size = sum(part.file_size for part in parts if not _is_too_large(part))
        if len(parts) > self.files or size > self.bytes:
            raise TriolearnError("zip_too_large", count=_MOST_FILES, limit=_MOST_UNPACKED_MEGABYTES)
        self.files, self.bytes = self.files - len(parts), self.bytes - size


def short_path(path: str) -> str:
    """Enough for her to find the file, or the student who sent it."""
    if found := _MOODLE.search(path):
        return f"{found[1]}: {path[found.end() :].removeprefix('file').lstrip('/_')}"
    return path


def opened(name: str, data: bytes) -> list[Dropped]:
    """Each hand-in, or why that file is none."""
    return list(_opened(tidy(name), data, _Allowance(), 0))


def _opened(path: str, data: bytes, allowance: _Allowance, depth: int) -> Iterator[Dropped]:
    try:
        if not (path.lower().endswith(".zip") and depth < _DEEPEST):
            yield Dropped(path, read_hand_in(data))
            return
        archive = _archive(data)
        parts = [part for part in archive.infolist() if not _CLUTTER.search(_name_of(part))]
        if not parts:
            raise TriolearnError("zip_empty")
        allowance.take(parts)
    except TriolearnError as error:
        yield Dropped(path, error)
        return
    for part in parts:
        inner = f"{path}/{_name_of(part)}"
        try:
            yield from _opened(inner, _unpacked(archive, part), allowance, depth + 1)
        except TriolearnError as error:
            yield Dropped(inner, error)


def _archive(data: bytes) -> ZipFile:
    with suppress(Exception):  # A damaged zip can raise almost anything.
        return ZipFile(BytesIO(data))
    raise TriolearnError("zip_damaged")


def _unpacked(archive: ZipFile, part: ZipInfo) -> bytes:
    if _is_too_large(part):
        raise TriolearnError("hand_in_too_large", limit=MOST_MEGABYTES)
    # The other methods are unpacked whole, whatever size is asked for.
    if part.flag_bits & _LOCKED or part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise TriolearnError("zip_locked")
    with suppress(Exception), archive.open(part) as file:
        return file.read(part.file_size)  # No more than it declares, and then its checksum tells if that was a lie.
    raise TriolearnError("hand_in_damaged")


def _is_too_large(part: ZipInfo) -> bool:
    return part.file_size > MOST_MEGABYTES * 2**20


def _name_of(part: ZipInfo) -> str:
    return tidy(part.filename.replace("\\", "/"))
