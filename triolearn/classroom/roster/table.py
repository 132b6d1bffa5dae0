"""Where a sheet's headings are, and so its columns of names and its rows of students."""

from collections.abc import Sequence

from triolearn.classroom.roster import headings, titles
from triolearn.classroom.roster.cells import Row
from triolearn.classroom.roster.columns import CATEGORY, Columns, as_picked, by_contents, under_header
from triolearn.classroom.roster.headings import Role, role_of
from triolearn.classroom.roster.limits import MAX_HEADINGS, MAX_TITLE_ROWS
from triolearn.classroom.roster.names import bare, looks_like_name
from triolearn.classroom.roster.rows import LeftOut, Why, not_students
from triolearn.engine.errors import TriolearnError


def find_table(rows: Sequence[Row], picked: Sequence[str | int]) -> tuple[Row | None, Columns, LeftOut]:
    header = headings.likeliest_header(rows)
    if header and not _is_a_student(header, rows):
        again = [row for row in rows if row.line > header.line and _is_header_again(row, header)]
        left_out: LeftOut = {row.line: (Why.HEADER, True) for row in [header, *again]}
        below = [row for row in rows if row.line > header.line and row.line not in left_out]
        columns = as_picked(picked, header, below) if picked else under_header(header, below)
        left_out |= titles.title_rows(below, columns.numbers, is_headed=True) | _astray(rows, header, columns.numbers)
        if other := next((r for r in again if any(role_of(r[c]) != role_of(header[c]) for c in columns.numbers)), None):
            columns = columns._replace(doubt=TriolearnError("roster_two_tables", line=other.line))
    else:
        # Titles are looked for twice: they would mislead the choice of columns, which in turn shows up the rest.
        plain = [row for row in rows if len(row.filled) > 1 or not titles.is_title(row.filled[0], is_on_top=False)]
        left_out = titles.title_rows(rows, by_contents(None, plain or rows).numbers, is_headed=False)
        header, top = _unknown_header([row for row in rows if row.line not in left_out], picked)
        left_out |= top
        below = [row for row in rows if row.line not in left_out]
        columns = as_picked(picked, header, below) if picked else by_contents(header, below)
    students = [row for row in below if row.line not in left_out]
    return header, columns, left_out | not_students(students, header, columns.numbers)


def _unknown_header(rows: Sequence[Row], picked: Sequence[str | int]) -> tuple[Row | None, LeftOut]:
    """Headings in any language stand out: words above e-mail addresses or numbers, or above whole names."""
    widest = max((len(row.filled) for row in rows), default=0)
    place = next((place for place, row in enumerate(rows[:3]) if 2 * len(row.filled) > widest), 0)
    if len(rows) < place + 2 or rows[place].has_email:
        return None, {}
    first, *others = rows[place : place + MAX_TITLE_ROWS]
    data = [c for c in range(len(first.cells[:MAX_HEADINGS])) if not any(looks_like_name(row[c]) for row in others)]
    is_sure = any(role_of(first[c]) is Role.OTHER for c in data) or any(cell in picked for cell in first.filled)
    # "Absent" or "late", where the others have a mark, heads nothing.
    words = [first[c] for c in data if any(row[c] for row in others) and not CATEGORY.fullmatch(first[c])]
    is_over_data = any(looks_like_name(word) and word.islower() == first.filled[0].islower() for word in words)
    are_whole = [" " in bare(row[0]) and looks_like_name(row[0]) for row in (first, *others)]
    is_a_name = looks_like_name(first[0]) and sum(map(looks_like_name, first.filled)) == 1  # Such as "Cher".
    is_over_names = len(others) > 1 and all(are_whole[1:]) and not are_whole[0] and first[0][:1].isalpha()
    is_odd = is_over_data or (is_over_names and not is_a_name) or any(map(headings.ABOUT_A_NAME.search, first.filled))
    if not is_sure and (not is_odd or any(map(str.isdigit, first.cells))):
        return None, {}
    return first, {row.line: (Why.TITLE, False) for row in rows[:place]} | {first.line: (Why.HEADER, is_sure)}


def _astray(rows: Sequence[Row], header: Row, columns: Sequence[int]) -> LeftOut:
    """The rows above the headings, and those with what may be a name under no heading and none where names are."""
    strays = [row for row in rows if row.line < header.line and _could_be_student(row, columns)]
    are_doubtful = len(strays) > 1 or any(len(row.filled) >= max(2, len(header.filled)) for row in strays)
    found = {row.line: (Why.ABOVE_HEADER, not (are_doubtful and row in strays)) for row in rows[: rows.index(header)]}
    for row in (row for row in rows if row.line > header.line and columns and not any(row[c] for c in columns)):
        if any(
            cell and not header[c] and _could_be_student(row, [c]) for c, cell in enumerate(row.cells[:MAX_HEADINGS])
        ):
            found[row.line] = Why.NO_NAME, False
    return found


def _is_a_student(header: Row, rows: Sequence[Row]) -> bool:
    """Whether "Nom" is somebody's name: it has classmates above it, or the rest of the name beside it."""
    if not headings.could_be_a_name(header):
        return False
    column = next(column for column, cell in enumerate(header.cells) if role_of(cell))
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :][:MAX_TITLE_ROWS]
    if any(_could_be_student(row, [column]) and len(row.filled) >= len(header.filled) for row in above):
        return True
    beside = [c for c in (column - 1, column + 1) if c >= 0 and looks_like_name(header[c])]
    return any(all(looks_like_name(row[c]) for row in below) for c in beside)


def _could_be_student(row: Row, columns: Sequence[int]) -> bool:
    text = " ".join(row.filled[:4])
    is_other = titles.has_title_word(text) or any(map(role_of, row.filled[:2]))
    return not is_other and sum(looks_like_name(row[column]) for column in columns) >= min(2, len(columns))


def _is_header_again(row: Row, header: Row) -> bool:
    starts_alike = role_of(row.filled[0]) or row.filled[0] == header.filled[0]
    is_alike = starts_alike and (row.cells == header.cells or headings.header_score(row) > 3)
    return bool(is_alike) and not headings.could_be_a_name(row)
