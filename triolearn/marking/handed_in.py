"""The files in a folder or a zip, and in the zips inside it. Nothing is unpacked onto the disk."""

import lzma
import zlib
from collections.abc import Callable, Collection, Iterator
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from triolearn.engine.errors import TriolearnError
from triolearn.text import _

MOST_MEGABYTES = 100
_DEEPEST_ZIP = 3  # A student's zip, in Moodle's, in the teacher's own.
_NOBODYS_WORK = {"__macosx", "triolearn-work", "thumbs.db", "desktop.ini"}
# A password gives a RuntimeError.
_DAMAGE = OSError, BadZipFile, EOFError, RuntimeError, ValueError, zlib.error, lzma.LZMAError


class File(NamedTuple):
    path: PurePosixPath  # From the folder that was given, through any zip.
    data: bytes


class Refused(NamedTuple):
    path: PurePosixPath
    why: str


def files_in(given: Path, leaving_out: Collection[Path] = ()) -> Iterator[File | Refused]:
    if not given.exists():
        raise TriolearnError("no_such_file", path=str(given))
    if not given.is_dir():
        is_zip = given.suffix.lower() == ".zip"
        top = PurePosixPath(given.name)
        yield from _in_zip(top, given, 1, PurePosixPath()) if is_zip else _file(top, partial(_opened, given), 0)
        return
    for path in sorted(given.rglob("*")):
        if path.is_file() and not any(path.resolve().is_relative_to(own.resolve()) for own in leaving_out):
            yield from _file(PurePosixPath(path.relative_to(given).as_posix()), partial(_opened, path), 0)


def _opened(path: Path) -> IO[bytes]:
    return path.open("rb")


def _file(path: PurePosixPath, opened: Callable[[], IO[bytes]], depth: int) -> Iterator[File | Refused]:
    if any((part.startswith(".") and part != "..") or part.lower() in _NOBODYS_WORK for part in path.parts):
        return
    is_zip = path.suffix.lower() == ".zip" and depth < _DEEPEST_ZIP
    # A browser may add .json or .txt to a notebook's name, and Drive may keep one with no ending.
    if not (is_zip or ".ipynb" in path.name.lower() or not path.suffix):
        yield Refused(path, _("It is not a notebook. Ask for the file that ends in .ipynb."))
        return
    try:
        with opened() as file:
            data = file.read(MOST_MEGABYTES * 2**20 + 1)
    except _DAMAGE:
        yield Refused(path, _("It could not be read: it is damaged, or locked."))
        return
    if len(data) > MOST_MEGABYTES * 2**20:
        yield Refused(path, str(TriolearnError("file_too_large", limit=MOST_MEGABYTES)))
    elif is_zip:
        yield from _in_zip(path, BytesIO(data), depth + 1, path)
    else:
        yield File(path, data)


def _in_zip(path: PurePosixPath, source: Path | BytesIO, depth: int, under: PurePosixPath) -> Iterator[File | Refused]:
    try:
        try:
            archive = ZipFile(source, metadata_encoding="utf-8")  # A Mac writes UTF-8, and does not say so.
        except UnicodeDecodeError:
            archive = ZipFile(source)
    except _DAMAGE:
        yield Refused(path, _("It could not be read: it is damaged, or locked."))
        return
    with archive:
        for member in sorted(archive.infolist(), key=lambda member: member.filename):
            if not (name := member.filename.replace("\\", "/")).endswith("/"):
                yield from _file(under / name.lstrip("/"), partial(archive.open, member), depth)
