"""An XLSX file, as sheets of rows."""

import re
import warnings
from collections.abc import Iterator
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from triolearn.classroom.roster.cells import UNCALCULATED, Sheet, make_row
from triolearn.classroom.roster.limits import MAX_COLUMNS, MAX_ROWS, MAX_SHEETS, MAX_UNPACKED_MEGABYTES
from triolearn.engine.errors import TriolearnError

DETAILS_SHEET = "triolearn_details"  # The code name of our export's long second sheet, which repeats every name.

_OUR_DETAILS = f'codeName="{DETAILS_SHEET}"'.encode()
_EMPTY_SHEET = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData/></worksheet>'
_MAX_PARTS = 1_000
_MAX_TAGS = 160_000
_MAX_PLACES = 1_500_000  # Enough for a sheet whose last row, 1,048,576, was formatted by accident.
_FORMULA_WITHOUT_RESULT = re.compile(rb"(?:</f>|<f [^<>]*/>)\s*(?:<v\s*/>|<v></v>)?\s*</c>")


def read_sheets(data: bytes) -> list[Sheet]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it would not save.
            return _read_sheets(data)
    except TriolearnError:
        raise
    except Exception:  # A damaged file can raise almost anything, from zipfile, zlib, expat or openpyxl.
        raise TriolearnError("roster_damaged") from None


def _read_sheets(data: bytes) -> list[Sheet]:
    data, markup = _checked(data)
    results = _open(data, results=True)
    formulas = _open(data, results=False) if _FORMULA_WITHOUT_RESULT.search(markup) else [None] * len(results)
    sheets = []
    filled_rows = places = 0
    for worksheet, as_typed in zip(results, formulas, strict=True):
        rows = []
        for line, texts in enumerate(_texts(worksheet, as_typed), 1):
            if any(texts) and (row := make_row(line, texts)).cells:
                rows.append(row)
                filled_rows += 1
            places += len(texts) + 1
            if filled_rows > MAX_ROWS:
                raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
            if places > _MAX_PLACES:
                raise TriolearnError("roster_too_many_cells")
        sheets.append(Sheet(rows, worksheet.title, is_hidden=worksheet.sheet_state != "visible"))
    return sheets


def _checked(data: bytes) -> tuple[bytes, bytes]:
    """The workbook and its XML, once it is known to be a workbook and small enough to parse."""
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
        wanted = [part for part in parts if "/media/" not in part.filename]
        contents = {part.filename: archive.open(part).read(part.file_size) for part in wanted}
    contents |= {name: _EMPTY_SHEET for name, content in contents.items() if _OUR_DETAILS in content[:2000]}
    markup = b"".join(contents.values())
    # A cell that is only formatted costs about half as much, and Google Sheets writes 26,000 to a sheet.
    if markup.count(b"<") - markup.count(b"</") - markup.count(b"/><c ") // 2 > _MAX_TAGS:
        raise TriolearnError("roster_too_many_cells")
    # Packed again, so that openpyxl can open nothing that has not been measured.
    with ZipFile(file := BytesIO(), "w") as archive:
        for name, content in contents.items():
            archive.writestr(name, content)
    return file.getvalue(), markup


def _open(data: bytes, *, results: bool) -> list[Any]:
    from openpyxl.reader.excel import ExcelReader

    # These are the steps of load_workbook without the styles, which are slow and often not as openpyxl expects.
    reader = ExcelReader(BytesIO(data), read_only=True, data_only=results, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    if len(reader.parser.sheets) > MAX_SHEETS:
        raise TriolearnError("roster_too_many_sheets", limit=MAX_SHEETS)
    reader.read_worksheets()
    return list(reader.wb.worksheets)


def _texts(worksheet: Any, as_typed: Any) -> Iterator[list[str]]:
    formulas = _cells(as_typed) if as_typed else None
    for cells in _cells(worksheet):
        texts = ["" if cell.value is None else _as_text(cell.value) for cell in cells[:MAX_COLUMNS]]
        if formulas:
            for column, (cell, typed) in enumerate(zip(cells[:MAX_COLUMNS], next(formulas), strict=False)):
                if typed.data_type == "f" and cell.value is None and cell.data_type == "n":
                    texts[column] = UNCALCULATED
        yield texts


def _cells(worksheet: Any) -> Iterator[Any]:
    worksheet.reset_dimensions()  # Some programs declare one cell, whatever the sheet holds.
    yield from worksheet.iter_rows()


def _as_text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()  # As Excel shows it, having taken the surname True for a truth value.
    return str(value).replace("_x000D_", "")
