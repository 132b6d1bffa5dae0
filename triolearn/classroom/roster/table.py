"""Which rows of a sheet are students, and which are its titles, headings and totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from triolearn.classroom.roster import titles
from triolearn.classroom.roster.cells import Row
from triolearn.classroom.roster.headings import Role, could_be_a_name, header_score, likeliest_header, role_of
from triolearn.classroom.roster.layouts import Layouts, under_header, without_header
from triolearn.classroom.roster.limits import MAX_HEADINGS, MAX_TITLE_ROWS
from triolearn.classroom.roster.names import bare, looks_like_name
from triolearn.engine.errors import TriolearnError


class Why(Enum):
    HEADER = auto()
    ABOVE_HEADER = auto()
    TITLE = auto()
    GRADEBOOK = auto()
    NO_NAME = auto()


@dataclass(frozen=True)
class Table:
    header: Row | None
    layouts: Layouts
    left_out: dict[int, Why]
    maybe_students: frozenset[int]
    maybe_titles: frozenset[int] = frozenset()
    doubt: TriolearnError | None = None


def find_table(rows: Sequence[Row]) -> Table:
    header = likeliest_header(rows)
    if header is None or _is_a_student(header, rows):
        return _headless(rows)
    above = [row for row in rows if row.line < header.line]
    below = [row for row in rows if row.line > header.line]
    again = [row for row in below if _is_header_again(row, header)]
    left_out = {row.line: Why.ABOVE_HEADER for row in above} | {row.line: Why.HEADER for row in [header, *again]}
    layouts = under_header(header, [row for row in below if row.line not in left_out])
    if not layouts.likeliest_first:
        return Table(header, layouts, left_out, frozenset())
    columns = layouts.likeliest_first[0].columns
    for row in again:
        if any(role_of(row[column]) is not role_of(header[column]) for column in columns):
            raise TriolearnError("roster_two_tables", line=row.line)
    others = _not_students([row for row in below if row.line not in left_out], columns, is_headed=True)
    strays = [row for row in above if _could_be_student(row, columns)]
    doubt = None
    if len(strays) > 1 or (strays and len(strays[0].filled) >= max(2, len(header.filled))):
        doubt = TriolearnError("roster_above_header", line=strays[0].line, header=header.line)
    elif misplaced := next((row for row in below if _is_misplaced(row, header, columns)), None):
        doubt = TriolearnError("roster_misplaced", line=misplaced.line)
    doubt = doubt or _title_or_name([row for row in below if others.get(row.line) is Why.TITLE], columns)
    maybe = {row.line for row in strays} | _doubtful(others, below, columns)
    if could_be_a_name(header):
        maybe.add(header.line)
    return Table(header, layouts, left_out | others, frozenset(maybe), doubt=doubt)


def _headless(rows: Sequence[Row]) -> Table:
    # Titles are looked for twice: they would mislead the choice of columns, which in turn shows up the rest.
    plain = [row for row in rows if len(row.filled) > 1 or not titles.is_title(row.filled[0], is_on_top=False)]
    layouts = without_header(plain or rows)
    if not layouts.likeliest_first:
        return Table(None, layouts, {}, frozenset())
    columns = layouts.likeliest_first[0].columns
    left_out = _not_students(rows, columns, is_headed=False)
    students = [row for row in rows if row.line not in left_out]
    if len(students) > 1 and _is_unknown_header(students[0], students[1:]):
        left_out[students.pop(0).line] = Why.HEADER
    if left_out:
        layouts = without_header(students)
    maybe_titles = [row.line for row in students[:1] if len(students) > 2 and _stands_apart(row, students[1:])]
    maybe_students = frozenset(_doubtful(left_out, rows, columns))
    doubt = _title_or_name([row for row in rows if left_out.get(row.line) is Why.TITLE], columns)
    return Table(None, layouts, left_out, maybe_students, frozenset(maybe_titles), doubt)


def _title_or_name(left_out: Sequence[Row], columns: list[int]) -> TriolearnError | None:
    """No student may be lost on a guess."""
    for row in left_out:
        text = " ".join(filter(None, (bare(row[column]) for column in columns)))
        if titles.may_be_a_name(text) and not row.filled[0].startswith("# ") and not row.filled[0].endswith(":"):
            return TriolearnError("roster_title_or_name", line=row.line, value=text)
    return None


def _not_students(rows: Sequence[Row], columns: list[int], *, is_headed: bool) -> dict[int, Why]:
    texts = {row.line: [text for column in columns if (text := bare(row[column]))] for row in rows}
    has_emails = any(row.has_email for row in rows)
    top = [row for row in rows[:3] if len(row.filled) > 1 and titles.is_gradebook_word(" ".join(texts[row.line]))]
    is_gradebook = len(columns) > 1 or has_emails or len(top) > 1
    # Where most lines carry a year or a class, that is how these names are written, and it marks no title.
    sample = [" ".join(parts) for parts in texts.values() if parts][:MAX_TITLE_ROWS]
    are_plain = 2 * sum(titles.is_title(text, is_on_top=True) for text in sample) <= len(sample)
    found = {}
    is_on_top = True
    for row in rows:
        parts = texts[row.line]
        text = " ".join(parts)
        if not text:
            continue
        if row.has_email:
            is_on_top = False
        elif titles.is_summary(text) or (is_gradebook and is_on_top and titles.is_gradebook_word(text)):
            found[row.line] = Why.GRADEBOOK
        elif (is_headed and len(parts) < len(columns) and ": " in text) or _is_title(
            row, parts, is_on_top=is_on_top and are_plain and not is_headed
        ):
            found[row.line] = Why.TITLE
        else:
            is_on_top = False
    if sum(why is Why.TITLE for why in found.values()) > 2 * (sum(map(bool, texts.values())) - len(found)):
        return {line: why for line, why in found.items() if why is not Why.TITLE}
    return found


def _is_title(row: Row, parts: list[str], *, is_on_top: bool) -> bool:
    if len(row.filled) > 1:
        return row.filled[0].endswith(":") or (len(parts) == 1 and titles.is_title(parts[0], is_on_top=is_on_top))
    text = row.filled[0] if row.filled[0].startswith("# ") or row.filled[0][1:2] in "º°" else parts[0]
    return titles.is_title(text, is_on_top=is_on_top)


def _doubtful(left_out: dict[int, Why], rows: Sequence[Row], columns: list[int]) -> set[int]:
    """The lines that were left out on a guess, which the teacher may want back."""
    guessed = {line for line, why in left_out.items() if why is not Why.GRADEBOOK}
    return {row.line for row in rows if row.line in guessed and any(row[column] for column in columns)}


def _is_a_student(header: Row, rows: Sequence[Row]) -> bool:
    """Whether "Nom" is somebody's name: it has classmates above it, or the rest of the name beside it."""
    if not could_be_a_name(header):
        return False
    column = next(column for column, cell in enumerate(header.cells) if role_of(cell))
    if any(
        _could_be_student(row, [column]) and len(row.filled) >= len(header.filled) for row in rows[: rows.index(header)]
    ):
        return True
    below = [row for row in rows if row.line > header.line][:MAX_TITLE_ROWS]
    beside = [c for c in (column - 1, column + 1) if c >= 0 and looks_like_name(header[c])]
    return any(all(looks_like_name(row[c]) for row in below) for c in beside)


def _could_be_student(row: Row, columns: list[int]) -> bool:
    if sum(looks_like_name(row[column]) for column in columns) < min(2, len(columns)):
        return False
    text = " ".join(row.filled[:4])
    is_heading = any(role_of(cell) for cell in row.filled[:2])
    return not (titles.has_title_word(text) or is_heading or ":" in text)


def _is_misplaced(row: Row, header: Row, columns: list[int]) -> bool:
    """Whether a row has nothing in the columns of names, but what may be a name under no heading."""
    if any(row[column] for column in columns):
        return False
    return any(
        not header[column] and _could_be_student(row, [column]) and not titles.is_summary(cell)
        for column, cell in enumerate(row.cells[:MAX_HEADINGS])
        if cell
    )


def _is_header_again(row: Row, header: Row) -> bool:
    first = row.filled[0]
    if not (role_of(first) or first == header.filled[0]) or could_be_a_name(row):
        return False
    return row.cells == header.cells or header_score(row) > 3


def _is_unknown_header(row: Row, others: Sequence[Row]) -> bool:
    """Headings in words that are not known here still stand out above a column of e-mail addresses or numbers."""
    return not row.has_email and any(
        role_of(cell) is Role.OTHER and not any(looks_like_name(other[column]) for other in others)
        for column, cell in enumerate(row.cells)
    )


def _stands_apart(row: Row, others: Sequence[Row]) -> bool:
    is_spaced = others[0].line - row.line > others[1].line - others[0].line
    is_odd = any(looks_like_name(cell) != looks_like_name(others[0][column]) for column, cell in enumerate(row.cells))
    return is_spaced or is_odd or len(row.filled) < len(others[0].filled) or titles.has_title_word(" ".join(row.filled))
