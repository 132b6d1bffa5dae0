"""Pasted text and CSV, as rows.

The csv module is not used, because it lets one stray quote swallow the rest of a list,
and it cannot tell the comma of "García, Ana" from the comma between two columns.
"""

import re
from collections.abc import Iterator
from itertools import islice

from triolearn.classroom.roster.cells import Row, make_row
from triolearn.classroom.roster.headings import could_be_a_name, header_score, likeliest_header
from triolearn.classroom.roster.limits import MAX_CELL_LENGTH, MAX_CELLS, MAX_PASTED_LINE, MAX_ROWS, MAX_TITLE_ROWS
from triolearn.classroom.roster.names import looks_like_name
from triolearn.engine.errors import TriolearnError

_DELIMITERS = "\t;|,"
_NO_DELIMITER = "\t"
_LINE_END = re.compile("\r{0,2}\n|[\r\x0b\x0c\x85\u2028\u2029]")
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t ]*$', re.IGNORECASE | re.MULTILINE)
_NUMBERED_ON_ONE_LINE = re.compile(r"1[.)] [^\n\d]+ 2[.)] .+")
_SAMPLE = 50_000


def split_rows(text: str) -> list[Row]:
    text = text.lstrip("\ufeff")
    if max(text.count("\r"), text.count("\n")) > 20 * MAX_ROWS:
        raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
    text = _LINE_END.sub("\n", text)
    if declared := _DECLARATION.match(text):
        text = text[declared.end() :]
    elif _NUMBERED_ON_ONE_LINE.fullmatch(text[:MAX_PASTED_LINE].strip()):
        text = re.sub(r" (?=\d+[.)] )", "\n", text)
    elif "\t" not in text and len(text) <= _SAMPLE:
        text = _with_tabs_if_aligned(text)
    delimiter = declared[1] if declared else max(_DELIMITERS, key=lambda mark: _fitness(text[:_SAMPLE], mark))
    header = likeliest_header(_top_rows(text[:_SAMPLE], delimiter))
    if header and could_be_a_name(header) and all(map(looks_like_name, header.cells)):
        header = None  # "Nom, Jean" must keep its comma.
    width = len(header.cells) if header else 0
    if delimiter == "," and not declared and width < 2 and not _mostly_has_bare_commas(text[:_SAMPLE]):
        delimiter = _NO_DELIMITER
    # A short text may be a whole class on one line.
    longest = MAX_PASTED_LINE if len(text) <= MAX_PASTED_LINE else MAX_CELL_LENGTH
    rows = []
    for line, fields in _records(text, delimiter):
        if delimiter == "," and len(fields) > width and (header is None or line != header.line):
            fields = _rejoined(fields, width)
        if (row := make_row(line, [_unquoted(field) for field in fields], longest)).cells:
            rows.append(row)
        if len(rows) > MAX_ROWS:
            raise TriolearnError("roster_too_many_rows", limit=MAX_ROWS)
    return rows


def _with_tabs_if_aligned(text: str) -> str:
    """Text copied from a PDF lines its columns up with spaces, which counts only if every row fits the header."""
    tabbed = "\n".join(re.sub("  +", "\t", line.strip()) for line in text.split("\n"))
    rows = _top_rows(tabbed, "\t")
    header = likeliest_header(rows)
    if header is None or len(header.cells) < 2 or re.search("[,;|]$", header[0]):
        return text
    return tabbed if all(len(row.cells) == len(header.cells) for row in rows if row.line > header.line) else text


def _fitness(text: str, delimiter: str) -> tuple[int, bool, bool]:
    """A header decides, then splitting most lines, then splitting any. Of equals, the first delimiter wins."""
    if delimiter not in text:
        return 0, False, False
    rows = _top_rows(text, delimiter)
    split = sum(len(row.filled) > 1 for row in rows)
    return max(map(header_score, rows), default=0), 2 * split >= len(rows), split > 0


def _top_rows(text: str, delimiter: str) -> list[Row]:
    rows = (make_row(line, [_unquoted(field) for field in fields]) for line, fields in _records(text, delimiter))
    return list(islice((row for row in rows if row.cells), 2 * MAX_TITLE_ROWS))


def _mostly_has_bare_commas(text: str) -> bool:
    """A program writes no space after a comma, and a person does."""
    records = [_rejoined(fields, 0) for _line, fields in _records(text, ",") if "".join(fields).strip()]
    return 2 * sum(len(fields) > 1 for fields in records) >= len(records)


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """Each record with the line that it starts on. Its fields keep their quotes and spaces."""
    mark = re.escape(delimiter)
    field = re.compile(rf'( *+"(?:[^"]++|"")*+" *+|[^{mark}\n]*+)({mark}|\n|\Z)')
    first = line = 1
    fields = []
    for count, match in enumerate(field.finditer(text)):
        if count > MAX_CELLS:
            raise TriolearnError("roster_too_many_cells")
        fields.append(match[1])
        line += match[0].count("\n")
        if match[2] != delimiter:
            yield first, fields
            first, fields = line, []


def _rejoined(fields: list[str], width: int) -> list[str]:
    """Undo the split of "García, Ana", for as long as the record is wider than its header."""
    groups = [[fields[0]]]
    spare = len(fields) - width
    for field in fields[1:]:
        if spare > 0 and field[:1].isspace() and not field.lstrip().startswith('"') and field.strip():
            groups[-1].append(field)
            spare -= 1
        else:
            groups.append([field])
    return [",".join(group) for group in groups]


def _unquoted(field: str) -> str:
    if '"' in field and (quoted := re.fullmatch(r' *"((?:[^"]++|"")*+)" *', field)):
        return quoted[1].replace('""', '"')
    return field
