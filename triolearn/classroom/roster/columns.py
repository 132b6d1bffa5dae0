"""Which columns hold the names."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from triolearn.classroom.roster import names
from triolearn.classroom.roster.cells import FAILED_FORMULA, Row
from triolearn.classroom.roster.headings import ABOUT_A_NAME, Role, role_of
from triolearn.classroom.roster.limits import MAX_HEADINGS
from triolearn.classroom.roster.names import Layout, bare
from triolearn.engine.errors import TriolearnError

_SAMPLE_ROWS = 60
_REST_OF_A_NAME = re.compile("(?is)(?!nick|user|parent|guardian|team|preferred).*(?:n[ao]+m|fam|ape)")
CATEGORY = re.compile(
    "[mfhvxo]|male|female|boy|girl|hombre|mujer|yes|no|s[ií]|oui|non|bai|ez|true|false|present|absent|abs|np"
    "|student|teacher|estudiante|profesor|étudiant|enseignant|ikaslea|irakaslea|sick|late|excused|ausente|absente",
    re.IGNORECASE,
)


class Columns(NamedTuple):
    numbers: Sequence[int]
    layout: Layout = Layout.BEFORE_COMMA
    doubt: TriolearnError | None = None


class _Contents:
    """What a column's cells look like."""

    def __init__(self, column: int, rows: Sequence[Row]) -> None:
        cells = [row[column] for row in rows if row[column]]
        sample, values = cells[:_SAMPLE_ROWS], set(cells)
        words = [text for text in map(bare, sample) if names.could_name_somebody(text)]
        is_category = all(CATEGORY.fullmatch(cell) or FAILED_FORMULA.fullmatch(cell) for cell in sample)
        self.has_text = bool(words)
        self.holds_names = not is_category and 2 * sum(map(names.looks_like_name, sample)) >= len(sample)
        self.is_varied = 2 * len(values) > len(rows)
        self.repeats = len(sample) > 3 and 2 * len(set(sample)) <= len(sample)
        # A group's letter, or one word for everybody. Repeating is not enough, since half a class may be Nguyen.
        self.is_label = self.repeats and (len(values) == 1 or all(len(v) == 1 and v.isascii() for v in values))
        self.whole_names = sum(" " in text for text in words) / max(1, len(words))  # The share with several words.


def as_picked(picked: Sequence[str | int], header: Row | None, rows: Sequence[Row]) -> Columns:
    known: dict[str | int, int] = {c + 1: c for c in range(max((len(row.cells) for row in rows), default=0))}
    known |= {cell: header.cells.index(cell) for cell in header.filled} if header else {}
    if unknown := [pick for pick in picked if pick not in list(known)]:
        return Columns([], doubt=TriolearnError("roster_no_such_column", value=unknown[0]))
    return _with_layout([known[pick] for pick in picked], header, rows)


def under_header(header: Row, rows: Sequence[Row]) -> Columns:
    contents = {column: _Contents(column, rows) for column in range(len(header.cells) + 1)}
    roles: dict[int, Role] = {}
    rivals = []
    for column, role in enumerate(map(role_of, header.cells)):
        if role and role is not Role.OTHER and contents[column].has_text:
            # A heading that comes again starts another list, except that one person may have two surnames.
            earlier = next((other for other in roles if roles[other] is role), None)
            if earlier is None or (role is Role.SURNAME and column == earlier + 1):
                roles[column] = role
            elif any(row[earlier] != row[column] for row in rows):
                rivals.append(column)
    found = _by_role(roles, rows)
    if rivals:
        return _in_doubt(found, found + rivals, header)
    if len(found) == 1 and (role := roles[column := found[0]]) is not Role.WHOLE:
        beside = [c for c in (column + 1, column - 1) if c >= 0 and not role_of(header[c])]
        for partner in (c for c in beside if contents[c].holds_names and contents[c].is_varied):
            pair = [partner, column] if role in (Role.SURNAME, Role.SURNAME_FIRST) else [column, partner]
            is_the_rest = contents[column].whole_names < 0.75 and _REST_OF_A_NAME.match(header[partner])
            if header[partner] and (role in (Role.GIVEN, Role.SURNAME) or is_the_rest):
                return _in_doubt(pair, pair, header)
            if partner > column and not header[partner] and contents[column].whole_names < 1:
                return Columns(pair)  # A heading that is merged over two columns leaves the second with none.
    return _with_layout(found, header, rows)


def by_contents(header: Row | None, rows: Sequence[Row]) -> Columns:
    """For a list with no headings, or with headings in words that are not known here."""
    contents = {c: _Contents(c, rows) for c in range(max((len(row.cells) for row in rows), default=0))}
    found = [c for c in contents if contents[c].holds_names] or [c for c in contents if contents[c].has_text][:1]
    if len(rows) == 1 and found and not header and (class_on_a_line := _one_line(rows[0], found)):
        return class_on_a_line
    if len(found) > 2:
        found = [column for column in found if not contents[column].is_label] or found
    if len(found) < 2:
        return _with_layout(found, header, rows)
    first, second = contents[found[0]], contents[found[1]]
    may_be_whole = first.whole_names > 0.75 and len(rows) > 1
    if len(found) == 2 and not any(len(names.name_parts(row[found[0]])) > 1 and row[found[1]] for row in rows):
        for column, other in found, found[::-1]:
            is_remark = all(row[other].islower() and not row[column].islower() for row in rows if row[other])
            if contents[column].whole_names == 1 and (is_remark or contents[other].is_label):
                return Columns([column])
        if not (header or may_be_whole or (second.whole_names == 1 and first.repeats)):
            return Columns(found)
    named = [column for column in found if header and ABOUT_A_NAME.search(header[column])]
    return _in_doubt(named or found[: 1 if may_be_whole else 2], found, header)


def _in_doubt(likeliest: list[int], possible: list[int], header: Row | None) -> Columns:
    choices = [(header and header[column]) or column + 1 for column in possible[:MAX_HEADINGS]]
    return Columns(likeliest, doubt=TriolearnError("roster_which_columns", choices=choices))


def _by_role(roles: dict[int, Role], rows: Sequence[Row]) -> list[int]:
    def having(*wanted: Role) -> list[int]:
        return [column for role in wanted for column in roles if roles[column] is role]

    given, surnames, name = having(Role.GIVEN), having(Role.SURNAME, Role.SECOND_SURNAME), having(Role.NAME)
    whole = having(Role.WHOLE, Role.SURNAME_FIRST)
    student = [column for column in having(Role.STUDENT) if _Contents(column, rows).holds_names]
    if bool(given) != bool(surnames) and (open_ended := name or ([] if whole else student)):
        outer, inner = open_ended[0], (given or surnames)[0]
        words = [(set(re.split("[ ,]+", row[outer])), set(row[inner].split())) for row in rows if row[outer]]
        if all(part < everything for everything, part in words):
            return [outer]
        given, surnames = given or open_ended, surnames or open_ended
    if given and surnames:
        return [*given, *having(Role.MIDDLE), *surnames]
    return (whole or name or student or given or having(Role.STUDENT))[:1] or surnames


def _with_layout(columns: list[int], header: Row | None, rows: Sequence[Row]) -> Columns:
    if len(columns) != 1:
        return Columns(columns)
    texts = {row.line: bare(row[columns[0]]) for row in rows}
    for line, text in texts.items():
        if len(names.name_parts(text)) > 2:
            return Columns(columns, Layout.COMMAS, TriolearnError("roster_commas", line=line, value=text))
    # A name that starts with its surname is turned round only if it shows where the surname ends.
    is_plain = all("," in text or len(text.split()) <= 2 or names.leading_capitals(text) for text in texts.values())
    is_turned = is_plain and header and role_of(header[columns[0]]) is Role.SURNAME_FIRST
    return Columns(columns, Layout.LEADING if is_turned else Layout.BEFORE_COMMA)


def _one_line(row: Row, columns: list[int]) -> Columns | None:
    pieces, layout = [bare(row[column]) for column in columns], Layout.EACH_COLUMN
    if len(columns) == 1:
        pieces, layout = names.listed(", ".join(names.name_parts(pieces[0]))), Layout.COMMAS
    are_apart = all("," in piece for piece in pieces) or " ".join(row.cells).count("@") > 1
    if len(pieces) > 2 or (len(pieces) == 2 and are_apart):
        return Columns(columns, layout)
    if len(pieces) == 2 and all(" " in piece and not names.SUFFIX.fullmatch(piece.split()[-1]) for piece in pieces):
        return Columns(columns, layout, TriolearnError("roster_commas", line=row.line, value=", ".join(pieces)))
    return None
