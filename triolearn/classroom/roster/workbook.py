"""An XLSX file, as sheets of rows."""

import re
import warnings
from collections.abc import Iterator
from html import escape, unescape
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from triolearn.classroom.roster.cells import Sheet, make_row
from triolearn.classroom.roster.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES
from triolearn.engine.errors import TriolearnError

DETAILS_SHEET = "triolearn_details"  # Begins the code names of our export's long sheets, which repeat every name.

_LONGEST_FORMAT = 40
_MAX_PARTS = 1_000
_MAX_TAGS = 160_000
_MAX_PLACES = 1_500_000  # Enough for a sheet whose last row, 1,048,576, was formatted by accident.
_UNUSED = re.compile(r"/media/|^docProps/|^xl/styles\.xml$")  # Styles are slow, and often not as openpyxl expects.
# A "Strict Open XML" workbook differs in its namespaces, in which openpyxl finds nothing.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
# openpyxl would give a blank, and a student would be lost.
_NO_RESULT = re.compile(rb'<c( r="\w+")?(?: s="\d+"| t="n")*><f\b[^<>]*(?:/|>[^<>]*</f)>\s*(?:<v\s*/>|<v></v>)?\s*</c>')
_WHOLE_NUMBER = re.compile(
    rb'<c(?P<place> r="\w+")?(?: t="n")? s="(?P<style>\d+)"(?: t="n")?>(?:<f\b[^<>]*(?:/|>[^<>]*</f)>)?'
    rb"<v>(?P<digits>\d{1,20})(?:\.0)?</v></c>"
)
_FORMAT_PIECE = re.compile(r'0|"[^"#]{0,20}"|\\[^#]|[- ]')
_EXACT_BELOW = 1e15  # A spreadsheet keeps 15 digits.


def read_sheets(data: bytes) -> list[Sheet]:
    from openpyxl import load_workbook  # Slow to load.

    try:
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns of each feature that it would not save.
            return list(_sheets(load_workbook(_repacked(data), read_only=True, data_only=True, keep_links=False)))
    except TriolearnError:
        raise
    except Exception:  # A damaged file can raise almost anything, from zipfile, zlib, expat or openpyxl.
        raise TriolearnError("roster_damaged") from None


def _sheets(book: Any) -> Iterator[Sheet]:
    filled_rows = places = 0
    for worksheet in book.worksheets:
        worksheet.reset_dimensions()  # Some programs declare one cell, whatever the sheet holds.
        rows = []
        for line, values in enumerate(worksheet.values, 1):
            texts = list(map(_shown, values[:MAX_COLUMNS]))
            if any(texts) and (row := make_row(line, texts)).cells:
                rows.append(row)
                filled_rows += 1
            if filled_rows > MAX_ROWS:
                raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
            if (places := places + len(texts) + 1) > _MAX_PLACES:
                raise TriolearnError("roster_too_many_cells")
        yield Sheet(rows, worksheet.title, is_hidden=worksheet.sheet_state != "visible")


def _shown(value: object) -> str:
    if isinstance(value, bool):  # Excel takes the surname True for a truth value, and shows it in capitals.
        return str(value).upper()
    if isinstance(value, float) and value.is_integer() and abs(value) < _EXACT_BELOW:
        return str(int(value))
    return "" if value is None else str(value).replace("_x000D_", "")


def _digit_patterns(styles: bytes) -> dict[bytes, str]:
    """By style, formats such as 000000 or "S"00-000, with a # for each digit. They give a number leading zeros."""
    patterns = {}
    for tag in re.findall(rb"<numFmt\b[^<>]*>", styles):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', tag.decode(errors="replace")))
        pieces = _FORMAT_PIECE.findall(code := unescape(attributes.get("formatCode", "")))
        if "".join(pieces) == code and pieces.count("0") > 1 and len(code) <= _LONGEST_FORMAT:
            written = ("#" if piece == "0" else piece.strip('"').removeprefix("\\") for piece in pieces)
            patterns[attributes.get("numFmtId", "").encode()] = "".join(written)
    cells = styles.partition(b"<cellXfs")[2].partition(b"</cellXfs>")[0]
    used = re.findall(rb'<xf\b(?:[^<>]*?numFmtId="(\d+)")?', cells)
    return {b"%d" % style: patterns[name] for style, name in enumerate(used) if name in patterns}


def _with_zeros(xml: bytes, patterns: dict[bytes, str]) -> bytes:
    """So that an identifier is read as it is shown."""

    def padded(cell: re.Match[bytes]) -> bytes:
        if not (pattern := patterns.get(cell["style"])):
            return cell[0]
        digits = cell["digits"].decode().zfill(places := pattern.count("#"))
        left = iter([digits[: 1 - places], *digits[1 - places :]])
        text = escape(re.sub("#", lambda _place: next(left), pattern))
        return b'<c%s t="str"><v>%s</v></c>' % (cell["place"] or b"", text.encode())

    return _WHOLE_NUMBER.sub(padded, xml) if patterns else xml


def _repacked(data: bytes) -> BytesIO:
    """Packed again, so that openpyxl can open nothing that has not been measured."""
    with ZipFile(BytesIO(data)) as archive:
        parts, names = archive.infolist(), archive.namelist()
        if "content.xml" in names:
            raise TriolearnError("roster_open_document")
        if any(name.endswith((".iwa", "Index.zip")) for name in names):
            raise TriolearnError("roster_numbers")
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in names):
            raise TriolearnError("roster_unknown_file")
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_MEGABYTES * 2**20:
            raise TriolearnError("roster_unpacks_too_large", limit=MAX_UNPACKED_MEGABYTES)
        # Asking for the declared size and no more keeps a part that lies about it from being unpacked whole.
        wanted = [part for part in parts if not _UNUSED.search(part.filename)]
        contents = {part.filename: archive.open(part).read(part.file_size) for part in wanted}
        styles = b"".join(archive.open(part).read(part.file_size) for part in parts if part.filename == "xl/styles.xml")
    contents = {name: xml for name, xml in contents.items() if f'codeName="{DETAILS_SHEET}'.encode() not in xml[:2000]}
    markup = b"".join(contents.values())
    # A cell that is only formatted costs about half as much, and Google Sheets writes 26,000 to a sheet.
    if markup.count(b"<") - markup.count(b"</") - markup.count(b"/><c ") // 2 > _MAX_TAGS:
        raise TriolearnError("roster_too_many_cells")
    if len(re.findall(rb"<(?:\w+:)?sheet\s", markup)) > MAX_SHEETS:
        raise TriolearnError("roster_too_many_sheets", limit=MAX_SHEETS)
    patterns = _digit_patterns(styles)
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, xml in contents.items():
            ordinary = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", _with_zeros(xml, patterns))
            archive.writestr(name, _NO_RESULT.sub(rb'<c\1 t="e"><v>#FORMULA!</v></c>', ordinary))
    return file
