"""Tables as CSV or XLSX. Text stays text: it is never a formula."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from io import BytesIO, StringIO, TextIOWrapper
from typing import Any, NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from triolearn.text.names import STEERING

Value = str | float | None
Row = Sequence[Value]

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = "[=+@\uff1d\uff0b\uff0d\uff20-]"  # Some spreadsheets take the full-width signs too.
_NARROWEST, _WIDEST = 14, 60
_MOST_ROWS = 2**20 - 1  # Excel's limit, less the headings.


class Tab(NamedTuple):
    title: str
    table: Sequence[Row]  # The first row is the headings.
    code_name: str | None = None


def as_csv(table: Iterable[Row], separator: str) -> bytes:
    """With a byte order mark, without which Excel garbles accents. A `sep=` line would make it ignore the mark."""
    text = StringIO()
    point = "," if separator == ";" else "."  # Semicolons are for where decimals have a comma.
    csv.writer(text, delimiter=separator).writerows([_as_text(value, point) for value in row] for row in table)
    return text.getvalue().encode("utf-8-sig")


def _as_text(value: Value, point: str) -> Value:
    """A spreadsheet that expects the other separator starts a cell in the middle of the text."""
    if isinstance(value, float):
        return _number(value).replace(".", point)
    return re.sub(f'(?:^|(?<=[,;]))(?=[ "]*{_FORMULA})', "'", _plain(value)) if isinstance(value, str) else value


def _number(value: float) -> str:
    return str(value).removesuffix(".0")


def _plain(text: str) -> str:
    """Without what a spreadsheet would refuse, or draw as a box."""
    return STEERING.sub("", _NOT_IN_XML.sub("", text))


def as_xlsx(tabs: Iterable[Tab]) -> bytes:
    """openpyxl writes all but the rows below the headings, over which it would take ten times as long."""
    from openpyxl import Workbook  # Slow to load.

    book, parts = Workbook(), [part for tab in tabs for part in _split(tab)]
    book.remove(book.worksheets[0])
    sheets = [_headed(book, tab) for tab in parts]
    probe = sheets[0]["A2"]
    probe.quotePrefix = True
    quoted = probe.style_id
    sheets[0].delete_rows(2)
    book.save(outline := BytesIO())
    tables = {sheet.path[1:]: tab.table for sheet, tab in zip(sheets, parts, strict=True)}
    with ZipFile(outline) as source, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED, compresslevel=3) as target:
        for name in source.namelist():
            if name in tables:
                with TextIOWrapper(target.open(name, "w"), "utf-8", newline="") as sheet:
                    sheet.writelines(_filled(source.read(name).decode(), tables[name], quoted))
            else:
                target.writestr(name, source.read(name))
    return file.getvalue()


def _split(tab: Tab) -> Iterator[Tab]:
    headings, *rows = tab.table
    yield tab._replace(table=[headings, *rows[:_MOST_ROWS]])
    for number, start in enumerate(range(_MOST_ROWS, len(rows), _MOST_ROWS), 2):
        yield Tab(f"{tab.title} {number}", [headings, *rows[start : start + _MOST_ROWS]])


def _headed(book: Any, tab: Tab) -> Any:
    from openpyxl.styles import Alignment, Font

    sheet = book.create_sheet(tab.title)
    sheet.freeze_panes, sheet.sheet_properties.codeName = "B2", tab.code_name
    font, alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    for across, heading in enumerate(tab.table[0]):
        cell = sheet.cell(1, across + 1, text := _plain(str(heading)))
        cell.data_type, cell.quotePrefix = "s", re.match(_FORMULA, text) is not None
        cell.font, cell.alignment = font, alignment
        longest = max((len(str(value or "")) for value in {row[across] for row in tab.table[1:]}), default=0)
        sheet.column_dimensions[cell.column_letter].width = min(max(longest + 2, _NARROWEST), _WIDEST)
    return sheet


def _filled(outline: str, table: Sequence[Row], quoted: int) -> Iterator[str]:
    """A sheet's XML with its rows put in. `quoted` is the style that keeps a cell text even when it is edited."""
    from openpyxl.utils import get_column_letter

    @cache
    def content(value: str | float) -> str:
        if not isinstance(value, str):
            return f"><v>{_number(value)}</v>"
        text = _plain(value)
        style = f' s="{quoted}"' if re.match(_FORMULA, text) else ""
        return f'{style} t="inlineStr"><is><t xml:space="preserve">{escape(text)}</t></is>' if text else ">"

    letters = [get_column_letter(across) for across, _heading in enumerate(table[0], 1)]
    start, end = outline.split("</sheetData>")
    yield re.sub('(?<=<dimension ref=")[^"]*', f"A1:{letters[-1]}{len(table)}", start, count=1)
    for down, row in enumerate(table[1:], 2):
        number, placed = str(down), zip(letters, row, strict=True)
        cells = [f'<c r="{letter}{number}"{content(value)}</c>' for letter, value in placed if value is not None]
        yield f'<row r="{number}">{"".join(cells)}</row>'
    yield f"</sheetData>{end}"
