"""What the preview says about a reading."""

from collections import Counter
from collections.abc import Iterator

from triolearn.classroom.roster.cells import without_email
from triolearn.classroom.roster.headings import Role, role_of
from triolearn.classroom.roster.names import Order, bare, comma_parts, name_parts
from triolearn.classroom.roster.readings import Reading
from triolearn.classroom.roster.table import Why
from triolearn.text import N_, _, all_of, ngettext
from triolearn.text.errors import quoted

_LEFT_OUT = {
    Why.HEADER: N_("Line {line}, {text}, was left out because it holds headings."),
    Why.ABOVE_HEADER: N_("Line {line}, {text}, was left out because it is above the headings."),
    Why.TITLE: N_("Line {line}, {text}, was left out because it looks like a title or a remark."),
    Why.GRADEBOOK: N_("Line {line}, {text}, was left out because it is about the marks and is not a student."),
    Why.NO_NAME: N_("Line {line}, {text}, was left out because it has no name where the names are."),
}
_MOST_LINES_NAMED = 4


def label(reading: Reading, others: list[Reading]) -> str:
    """For a select box, with a name that shows how this reading differs from the others."""
    elsewhere = [other for other in others if other.sheet is not reading.sheet]
    rivals = [other for other in others if other.sheet is reading.sheet and other.layout != reading.layout]
    if elsewhere and not reading.sheet.title:
        rivals = [other for other in elsewhere if other.layout == reading.layout] or rivals
    common = set(rivals[0].names) if rivals else set()
    example = next((name for name in reading.names if name not in common), reading.names[0])
    count = len(reading.names)
    text = ngettext("{how}: {count} student, {name}", "{how}: {count} students, such as {name}", count).format(
        how=_how(reading), count=count, name=example
    )
    if reading.restored:
        text = ngettext(
            "{reading} (with line {lines})", "{reading} (with lines {lines})", len(reading.restored)
        ).format(reading=text, lines=_some(reading.restored))
    if reading.dropped:
        text = _("{reading} (without line {line})").format(reading=text, line=min(reading.dropped))
    if elsewhere and reading.sheet.title:
        text = _("Sheet {sheet}. {reading}").format(sheet=quoted(reading.sheet.title), reading=text)
    return text


def notes(reading: Reading) -> Iterator[str]:
    yield from _source_notes(reading)
    for row in reading.sheet.rows:
        if row.line in reading.left_out:
            shown = " ".join(", ".join(without_email(cell) or "…@…" for cell in row.filled[:6]).split())
            yield _(_LEFT_OUT[reading.left_out[row.line]]).format(line=row.line, text=quoted(shown))
    yield from _name_notes(reading)


def _how(reading: Reading) -> str:
    layout = reading.layout
    columns = [_column(reading, column) for column in layout.columns]
    if layout.is_list:
        return _("Commas separate the students")
    if len(layout.groups) > 1:
        return _("Several students on each line")
    if len(columns) > 1:
        return _("Columns {columns}").format(columns=" + ".join(columns))
    if layout.order is Order.LEADING:
        return _("The surname comes first")
    if layout.order is Order.TWO_LEADING:
        return _("Two surnames come first")
    if layout.order is Order.BEFORE_COMMA and _has_commas(reading):
        return _("The surname comes before the comma")
    if _has_columns(reading):
        return _("Column {column}, as written").format(column=columns[0])
    return _("Names as written")


def _source_notes(reading: Reading) -> Iterator[str]:
    layout = reading.layout
    columns = [_column(reading, column) for column in layout.columns]
    if layout.is_list or (len(layout.groups) > 1 and len(set(reading.lines)) == 1):
        yield _("Several names were read from one line.")
    elif _has_columns(reading):
        yield ngettext(
            "The names come from column {columns}, and nothing else is kept.",
            "The names come from columns {columns}, in that order, and nothing else is kept.",
            len(columns),
        ).format(columns=all_of(columns))
    if layout.is_list or len(columns) > 1:
        return
    for row in reading.sheet.rows:
        text = bare(row[layout.columns[0]])
        if row.line not in reading.left_out and name_parts(text) != comma_parts(text):
            yield _("Numbers and codes that a comma sets apart from a name were left out.")
            break
    if layout.order in (Order.LEADING, Order.TWO_LEADING):
        yield _("The names were turned round, to put the surname last.")
    elif layout.order is Order.BEFORE_COMMA and _has_commas(reading):
        yield _('Names written as "Surname, Name" were turned round.')
    elif reading.header and role_of(reading.header[layout.columns[0]]) is Role.SURNAME_FIRST:
        yield _("The surnames come first, but nothing shows where they end, so the names are as written.")


def _name_notes(reading: Reading) -> Iterator[str]:
    if reading.sheet.has_guessed_letters and not all(name.isascii() for name in reading.names):
        yield _('This file does not say how it writes accents. If one is wrong, save it as "CSV UTF-8" or .xlsx.')
    counts = Counter(name.casefold() for name in reading.names)
    for name, line in zip(reading.names, reading.lines, strict=True):
        if (count := counts.pop(name.casefold(), 0)) > 1:
            yield ngettext(
                "{count} student is called {name}.", "{count} students are called {name}, and each is kept.", count
            ).format(count=count, name=quoted(name))
        if "?" in name:
            yield _("The name on line {line}, {name}, may have lost a letter.").format(line=line, name=quoted(name))


def _has_columns(reading: Reading) -> bool:
    return any(len(row.filled) > 1 for row in reading.sheet.rows)


def _has_commas(reading: Reading) -> bool:
    column = reading.layout.columns[0]
    return any(len(name_parts(row[column])) > 1 for row in reading.sheet.rows if row.line not in reading.left_out)


def _column(reading: Reading, column: int) -> str:
    """By its heading, or else by the letters that a spreadsheet shows."""
    heading = reading.header[column] if reading.header else ""
    if reading.header and heading and reading.header.cells.count(heading) == 1:
        return quoted(" ".join(heading.split()))
    first, last = divmod(column, 26)
    return (chr(ord("A") + first - 1) if first else "") + chr(ord("A") + last)


def _some(lines: frozenset[int]) -> str:
    ordered = sorted(lines)
    return all_of(ordered) if len(ordered) <= _MOST_LINES_NAMED else f"{ordered[0]}, {ordered[1]} … {ordered[-1]}"
