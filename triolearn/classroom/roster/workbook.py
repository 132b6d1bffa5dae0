"""An XLSX file, as sheets of rows."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from triolearn.classroom.roster.cells import Sheet, make_row
from triolearn.classroom.roster.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES
from triolearn.engine.errors import TriolearnError

DETAILS_SHEET = "triolearn_details"  # Begins the code names of our export's long sheets, which repeat every name.

_MAX_PARTS = 1_000
_MAX_TAGS = 160_000
_MAX_PLACES = 1_500_000  # Enough for a sheet whose last row, 1,048,576, was formatted by accident.
_UNUSED = re.compile(r"/media/|^docProps/|^xl/styles\.xml$")  # Styles are slow, and often not as openpyxl expects.
# A "Strict Open XML" workbook differs in its namespaces, in which openpyxl finds nothing.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
# openpyxl would give a blank, and a student would be lost.
_NO_RESULT = re.compile(rb'<c( r="\w+")?(?: s="\d+"| t="n")*><f\b[^<>]*(?:/|>[^<>]*</f)>\s*(?:<v\s*/>|<v></v>)?\s*</c>')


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
            # Excel takes the surname True for a truth value, and shows it in capitals.
            shown = (str(value).upper() if isinstance(value, bool) else value for value in values[:MAX_COLUMNS])
            texts = ["" if value is None else str(value).replace("_x000D_", "") for value in shown]
            if any(texts) and (row := make_row(line, texts)).cells:
                rows.append(row)
                filled_rows += 1
            if filled_rows > MAX_ROWS:
                raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
            if (places := places + len(texts) + 1) > _MAX_PLACES:
                raise TriolearnError("roster_too_many_cells")
        yield Sheet(rows, worksheet.title, is_hidden=worksheet.sheet_state != "visible")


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
    contents = {name: xml for name, xml in contents.items() if f'codeName="{DETAILS_SHEET}'.encode() not in xml[:2000]}
    markup = b"".join(contents.values())
    # A cell that is only formatted costs about half as much, and Google Sheets writes 26,000 to a sheet.
    if markup.count(b"<") - markup.count(b"</") - markup.count(b"/><c ") // 2 > _MAX_TAGS:
        raise TriolearnError("roster_too_many_cells")
    if len(re.findall(rb"<(?:\w+:)?sheet\s", markup)) > MAX_SHEETS:
        raise TriolearnError("roster_too_many_sheets", limit=MAX_SHEETS)
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, xml in contents.items():
            ordinary = _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", xml)
            archive.writestr(name, _NO_RESULT.sub(rb'<c\1 t="e"><v>#FORMULA!</v></c>', ordinary))
    return file
