"""Pasted text and CSV, as rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from triolearn.classroom.roster.cells import Row, make_row
from triolearn.classroom.roster.headings import could_be_a_name, header_score, likeliest_header
from triolearn.classroom.roster.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_PASTED_LINE, MAX_ROWS, MAX_TITLE_ROWS
from triolearn.classroom.roster.names import looks_like_name
from triolearn.engine.errors import TriolearnError

_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=([^"\n])"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_NUMBERED_ON_ONE_LINE = re.compile(r"1[.)] [^\n\d]+ 2[.)] .+")
_SAMPLE = 50_000


def split_rows(text: str) -> list[Row]:
    text = _LINE_END.sub("\n", text.lstrip("\ufeff"))
    if text.count("\n") > 20 * MAX_ROWS:
        raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
    if declared := _DECLARATION.match(text):
        text = text[declared.end() :]
    elif _NUMBERED_ON_ONE_LINE.fullmatch(text[:MAX_PASTED_LINE].strip()):
        text = re.sub(r" (?=\d+[.)] )", "\n", text)
    elif "\t" not in text and len(text) <= _SAMPLE:
        text = _with_tabs_if_aligned(text)
    # csv.Sniffer cannot tell the comma of "García, Ana" from the comma between two columns.
    delimiter = declared[1] if declared else max("\t;|,", key=lambda mark: _fitness(text[:_SAMPLE], mark))
    header = likeliest_header(_top_rows(text[:_SAMPLE], delimiter))
    if header and could_be_a_name(header) and all(map(looks_like_name, header.cells)):
        header = None  # "Nom, Jean" must keep its comma.
    width = len(header.cells) if header else 0
    if delimiter == "," and not declared and width < 2:  # A program writes no space after a comma, and a person does.
        records = [_rejoined(fields, 0) for _line, fields in _records(text[:_SAMPLE], ",") if "".join(fields).strip()]
        delimiter = "," if 2 * sum(len(fields) > 1 for fields in records) >= len(records) else "\t"
    if text.count(delimiter) > MAX_CELLS:
        raise TriolearnError("roster_too_many_cells")
    longest = MAX_PASTED_LINE if len(text) <= MAX_PASTED_LINE else MAX_CELL_LENGTH  # A class may be on one line.
    rows = []
    for line, fields in _records(text, delimiter):
        if delimiter == "," and (header is None or line != header.line):
            fields = _rejoined(fields, width)
        if (row := make_row(line, fields, longest)).cells:
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
    return rows


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on."""
    mark = re.escape(delimiter)
    lines = re.sub(rf'(?m)(?:^|(?<={mark})) +(?=")|(?<=") +(?={mark}|$)', "", text).split("\n")
    start = 0
    while start < len(lines):
        reader = csv.reader((lines[at] + "\n" for at in range(start, len(lines))), delimiter=delimiter, strict=True)
        try:
            fields, length = next(reader), reader.line_num
        except csv.Error:  # A stray quote belongs to the name, and must not swallow the lines below.
            fields, length = lines[start].split(delimiter), 1
        yield start + 1, fields
        start += length


def _top_rows(text: str, delimiter: str) -> list[Row]:
    rows = (make_row(line, fields) for line, fields in _records(text, delimiter))
    return list(islice((row for row in rows if row.cells), 2 * MAX_TITLE_ROWS))


def _fitness(text: str, delimiter: str) -> tuple[int, bool, bool]:
    """A header decides, then splitting most lines, then splitting any. Of equals, the first delimiter wins."""
    rows = _top_rows(text, delimiter) if delimiter in text else []
    split = sum(len(row.filled) > 1 for row in rows)
    return max(map(header_score, rows), default=0), 2 * split >= len(rows) > 0, split > 0


def _with_tabs_if_aligned(text: str) -> str:
    """Text copied from a PDF lines its columns up with spaces, which counts only if every row fits the header."""
    tabbed = "\n".join(re.sub("  +", "\t", line.strip()) for line in text.split("\n"))
    header = likeliest_header(rows := _top_rows(tabbed, "\t"))
    if header is None or len(header.cells) < 2 or re.search("[,;|]$", header[0]):
        return text
    return tabbed if all(len(row.cells) == len(header.cells) for row in rows if row.line > header.line) else text


def _rejoined(fields: list[str], width: int) -> list[str]:
    """Undo the split of "García, Ana", for as long as the record is wider than its header."""
    groups: list[list[str]] = []
    for place, field in enumerate(fields):
        if groups and len(groups) + len(fields) - place > width and field[:1].isspace() and field.strip():
            groups[-1].append(field)
        else:
            groups.append([field])
    return [",".join(group) for group in groups]
