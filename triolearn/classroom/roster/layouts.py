"""The ways that a table's columns could make names, likeliest first."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import permutations

from triolearn.classroom.roster import names
from triolearn.classroom.roster.cells import Row, has_letter, is_failed_formula
from triolearn.classroom.roster.headings import Role, role_of
from triolearn.classroom.roster.names import Order, bare, looks_like_name
from triolearn.engine.errors import TriolearnError

Columns = tuple[int, ...]

_SAMPLE_ROWS = 60
_MOST_COLUMNS_OFFERED = 4
_CATEGORIES = frozenset(
    re.findall(
        r"\w+",
        "m f h v x o male female boy girl hombre mujer yes no si sí oui non bai ez true false present absent "
        "student teacher estudiante profesor étudiant enseignant ikaslea irakaslea",
    )
)


@dataclass(frozen=True)
class Layout:
    """Each group of columns makes one student of a row. In a list, each piece between commas does."""

    groups: tuple[Columns, ...]
    order: Order = Order.BEFORE_COMMA
    is_list: bool = False

    @property
    def columns(self) -> list[int]:
        return [column for group in self.groups for column in group]


@dataclass(frozen=True)
class Layouts:
    likeliest_first: list[Layout] = field(default_factory=list)
    doubt: TriolearnError | None = None


def under_header(header: Row, rows: Sequence[Row]) -> Layouts:
    roles = {column: role for column, cell in enumerate(header.cells) if (role := role_of(cell))}
    lists = _side_by_side({column: role for column, role in roles.items() if role is not Role.OTHER})
    groups = [group for roles_of_list in lists if (group := _name_columns(roles_of_list, rows))]
    if not groups:
        return Layouts()
    if len({tuple(tuple(row[column] for column in group) for row in rows) for group in groups}) > 1:
        layouts = [Layout(tuple(groups)), *(Layout((group,)) for group in groups)]
        return Layouts(layouts, TriolearnError("roster_which_columns", line=header.line))
    if len(groups[0]) > 1:
        return Layouts([Layout((groups[0],))])
    (column,) = groups[0]
    alone = _one_column(column, rows, roles[column])
    partner = next((c for c in (column + 1, column - 1) if c >= 0 and c not in roles and _is_varied(c, rows)), None)
    if partner is None or roles[column] is Role.WHOLE:
        return alone
    is_surname = roles[column] in (Role.SURNAME, Role.SURNAME_FIRST)
    pair = (partner, column) if is_surname else (column, partner)
    pairs = [Layout((pair,)), Layout((pair[::-1],))]
    if roles[column] in (Role.GIVEN, Role.SURNAME) and header[partner]:
        return Layouts(pairs + alone.likeliest_first, TriolearnError("roster_which_columns", line=header.line))
    # A heading that is merged over two columns leaves the second with none.
    if partner > column and not header[partner] and not _always_several_words(column, rows):
        return Layouts(pairs + alone.likeliest_first)
    return Layouts(alone.likeliest_first + pairs, alone.doubt)


def without_header(rows: Sequence[Row]) -> Layouts:
    columns = _likely_columns(rows)
    if not columns:
        return Layouts()
    if len(rows) == 1 and (found := _one_line(rows[0], columns)):
        return found
    if len(columns) == 1:
        return _one_column(columns[0], rows, None)
    offered = columns[:_MOST_COLUMNS_OFFERED]
    alone = [Layout(((column,),)) for column in offered]
    each_cell = Layout(tuple((column,) for column in columns))
    pairs = [Layout((pair,)) for pair in permutations(offered[:3], 2)]
    first_full = next((row for row in rows if all(row[column] for column in columns)), rows[0])
    doubt = TriolearnError("roster_which_columns", line=first_full.line)
    if len(columns) > 2:
        first, second, third = columns[:3]
        triples = [Layout(((first, second, third),)), Layout(((third, first, second),))]
        layouts = [*triples, *pairs, *alone, each_cell]
        varied = tuple(column for column in columns if not _is_label(column, rows))
        return Layouts([Layout((varied,)), *layouts]) if 0 < len(varied) <= 2 else Layouts(layouts, doubt)
    if any(len(names.name_parts(row[columns[0]])) > 1 and row[columns[1]] for row in rows):
        return Layouts([*alone, each_cell, *pairs], doubt)
    for place, other in (0, 1), (1, 0):
        if _are_remarks(columns[other], columns[place], rows):
            return Layouts([alone[place], *pairs, alone[other]])
    # Beside names that may be whole already, more of them or a few repeated words could be anything.
    whole = [column for column in columns if len(rows) > 2 and _always_several_words(column, rows)]
    is_unclear = len(whole) == 2 or (whole and any(_repeats(column, rows) for column in columns if column not in whole))
    return Layouts([*pairs, *alone, each_cell], doubt if is_unclear else None)


def _side_by_side(roles: dict[int, Role]) -> list[dict[int, Role]]:
    """A heading that comes again starts another list, except that one person may have two surnames."""
    has_several = any(list(roles.values()).count(role) > 1 for role in Role if role is not Role.SURNAME)
    lists: list[dict[int, Role]] = [{}]
    for column, role in roles.items():
        if has_several and role in lists[-1].values():
            lists.append({})
        lists[-1][column] = role
    return lists[: _MOST_COLUMNS_OFFERED * 2]


def _name_columns(roles: dict[int, Role], rows: Sequence[Row]) -> Columns:
    def having(*wanted: Role) -> list[int]:
        found = [column for role in wanted for column in roles if roles[column] is role]
        return [column for column in found if any(_has_text(row[column]) for row in rows)]

    given, surnames, name = having(Role.GIVEN), having(Role.SURNAME, Role.SECOND_SURNAME), having(Role.NAME)
    whole = having(Role.WHOLE, Role.SURNAME_FIRST)
    student = [column for column in having(Role.STUDENT) if _holds_names(column, rows)]
    if bool(given) != bool(surnames) and (open_ended := name or ([] if whole else student)):
        if _includes(open_ended[0], (given or surnames)[0], rows):
            return (open_ended[0],)
        given, surnames = given or open_ended, surnames or open_ended
    if given and surnames:
        return (*given, *having(Role.MIDDLE), *surnames)
    return tuple((whole or name or student or given or having(Role.STUDENT))[:1] or surnames)


def _includes(outer: int, inner: int, rows: Sequence[Row]) -> bool:
    pairs = [(row[outer].replace(",", " ").split(), row[inner].split()) for row in rows if row[outer] and row[inner]]
    return bool(pairs) and all(len(whole) > len(part) and set(part) <= set(whole) for whole, part in pairs)


def _one_column(column: int, rows: Sequence[Row], role: Role | None) -> Layouts:
    texts = {row.line: bare(row[column]) for row in rows if row[column]}
    orders = [Order.BEFORE_COMMA, Order.AS_WRITTEN]
    if role is Role.SURNAME_FIRST:
        orders = [Order.BEFORE_COMMA, Order.LEADING, Order.TWO_LEADING]
        if all(map(names.shows_its_surname, texts.values())):
            orders = [Order.LEADING, Order.BEFORE_COMMA]
    elif 2 * sum(names.leading_capitals(text) > 0 for text in texts.values()) > len(texts):
        orders.append(Order.LEADING)
    layouts = [Layout(((column,),), order) for order in orders]
    as_list = Layout(((column,),), is_list=True)
    for line, text in texts.items():
        if len(names.name_parts(text)) > 2:
            return Layouts([as_list, *layouts], TriolearnError("roster_commas", line=line, value=text))
    has_commas = role is None and any(len(names.name_parts(text)) > 1 for text in texts.values())
    return Layouts([*layouts, as_list] if has_commas else layouts)


def _one_line(row: Row, columns: list[int]) -> Layouts | None:
    """A whole class on one line, unless the line reads better as one student."""
    each_cell = tuple((column,) for column in columns)
    if len(columns) == 1:
        pieces = names.listed(", ".join(names.name_parts(bare(row[columns[0]]))))
        as_list, as_one = Layout(each_cell, is_list=True), Layout(each_cell)
    else:
        pieces = [bare(row[column]) for column in columns]
        as_list, as_one = Layout(each_cell), Layout((tuple(columns),))
    are_apart = all("," in piece for piece in pieces) or " ".join(row.cells).count("@") > 1
    if len(pieces) > 2 or (len(pieces) == 2 and are_apart):
        return Layouts([as_list, as_one])
    if len(pieces) == 2 and all(" " in piece for piece in pieces) and not any(map(names.has_suffix, pieces)):
        return Layouts([as_list, as_one], TriolearnError("roster_commas", line=row.line, value=", ".join(pieces)))
    return None


def _likely_columns(rows: Sequence[Row]) -> list[int]:
    filled: dict[int, list[Row]] = defaultdict(list)
    for row in rows:
        for column, cell in enumerate(row.cells):
            if cell and len(filled[column]) < _SAMPLE_ROWS:
                filled[column].append(row)
    columns = [column for column in sorted(filled) if _holds_names(column, filled[column])]
    if not columns:
        return [column for column in sorted(filled) if any(_has_text(row[column]) for row in filled[column])][:1]
    return columns


def _repeats(column: int, rows: Sequence[Row]) -> bool:
    cells = [row[column] for row in rows[:_SAMPLE_ROWS] if row[column]]
    return len(cells) > 3 and 2 * len(set(cells)) <= len(cells)


def _is_label(column: int, rows: Sequence[Row]) -> bool:
    """A group's letter, or one word for everybody. Repeating is not enough, since half a class may be Nguyen."""
    values = {row[column] for row in rows} - {""}
    return _repeats(column, rows) and (len(values) == 1 or all(len(value) == 1 and value.isascii() for value in values))


def _are_remarks(column: int, beside: int, rows: Sequence[Row]) -> bool:
    is_lower_case = all(row[column].islower() and not row[beside].islower() for row in rows if row[column])
    return (is_lower_case or _is_label(column, rows)) and _always_several_words(beside, rows)


def _has_text(cell: str) -> bool:
    return names.could_name_somebody(bare(cell))


def _holds_names(column: int, rows: Sequence[Row]) -> bool:
    cells = [row[column] for row in rows if row[column]]
    if all(cell.casefold() in _CATEGORIES or is_failed_formula(cell) for cell in cells):
        return False
    return 2 * sum(map(looks_like_name, cells)) >= len(cells)


def _is_varied(column: int, rows: Sequence[Row]) -> bool:
    return _holds_names(column, rows) and 2 * len({row[column] for row in rows} - {""}) > len(rows)


def _always_several_words(column: int, rows: Sequence[Row]) -> bool:
    return all(" " in bare(row[column]) for row in rows if has_letter(row[column]))
