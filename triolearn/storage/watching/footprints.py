"""Which rows a statement may read or write, worked out from the statement. In doubt it says more, never fewer."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Final, NamedTuple

from sqlalchemy import (
    Alias,
    BinaryExpression,
    BindParameter,
    BooleanClauseList,
    Column,
    Engine,
    FromGrouping,
    Join,
    Select,
    Table,
    event,
)
from sqlalchemy.sql import operators, visitors
from sqlalchemy.sql.compiler import SQLCompiler

from triolearn.storage.watching import current_watch, is_quiet, note_reads, writes_to_tell

_MOST_ROWS: Final = 20  # More in one statement stand for the whole table.
# In an UPDATE, SQLAlchemy writes `name=` for an assignment, and `name = ` for a comparison.
_ASSIGNED: Final = re.compile(r'(\w+)"?=')


class Footprint(NamedTuple):
    """The rows of a table whose keys have these values."""

    table: str
    keys: tuple[tuple[str, str], ...] = ()
    columns: frozenset[str] | None = None  # None for all of them, and for rows that come or go.
    is_quiet: bool = False

    def meets(self, other: "Footprint") -> bool:
        """Of two in one table."""
        for name, value in self.keys:
            for other_name, other_value in other.keys:
                if name == other_name and value != other_value:
                    return False
        return self.columns is None or other.columns is None or not self.columns.isdisjoint(other.columns)


# These are the dialect's events. With any listener to a connection's, opening one costs as much as its query.
@event.listens_for(Engine, "do_execute")
def _note(cursor: Any, sql: str, values: object, context: Any) -> bool:
    """True if the statement has been run here."""
    if not isinstance(context.compiled, SQLCompiler):
        return False
    if not context.is_crud:
        if current_watch():
            note_reads(footprints(context.compiled, context.compiled_parameters[0]))
        return False
    if writes_to_tell() is None:
        return False
    context.dialect.do_execute(cursor, sql, values, context)
    # The rows of a statement that returns some are counted only as they are fetched.
    if cursor.rowcount or cursor.description:
        _note_write(context)
    return True


@event.listens_for(Engine, "do_executemany")
def _note_many(_cursor: object, _sql: str, _values: object, context: Any) -> None:
    if context.is_crud:
        _note_write(context)


def _note_write(context: Any) -> None:
    if (writes := writes_to_tell()) is not None:
        each_row = context.compiled_parameters
        for values in each_row if len(each_row) <= _MOST_ROWS else [{}]:
            writes.update(each._replace(is_quiet=is_quiet()) for each in footprints(context.compiled, values))


def footprints(compiled: SQLCompiler, values: Mapping[str, Any]) -> list[Footprint]:
    return [
        Footprint(table, tuple([(key, values[name]) for key, name in keys if type(values.get(name)) is str]), columns)
        for table, keys, columns, _is_quiet in _outlines(compiled)
    ]


@lru_cache(maxsize=1024)
def _outlines(compiled: SQLCompiler) -> list[Footprint]:
    """With the names of parameters in place of their values."""
    statement: Any = compiled.statement
    if not statement.is_dml:
        return list(_read_by(compiled))
    table = statement.table
    if not isinstance(table, Table):  # As in a migration.
        return [Footprint(table.name)]
    if compiled.isinsert:
        return [Footprint(table.name, tuple((column.name, column.name) for column in table.c if _is_key(column)))]
    keys = _keys(table, _fixed(compiled, [(statement.whereclause, None)]))
    if compiled.isdelete:
        return [Footprint(table.name, keys), *map(Footprint, _hanging_from(table))]
    assigned = frozenset(_ASSIGNED.findall(compiled.string))
    return [Footprint(table.name, tuple(key for key in keys if key[0] not in assigned), assigned)]


def _read_by(compiled: SQLCompiler) -> Iterator[Footprint]:
    parts = list(visitors.iterate(compiled.statement))
    selects = [part for part in parts if isinstance(part, Select)]
    parts += [column for select in selects for column in select.selected_columns]
    sources = {select: [each for top in select.get_final_froms() for each in _within(top)] for select in selects}
    joins = {select: [each for each in found if isinstance(each, Join)] for select, found in sources.items()}
    parts += [part for found in joins.values() for join in found for part in visitors.iterate(join.onclause)]
    columns = frozenset(part.name for part in parts if isinstance(part, Column))
    for select in selects:
        # The condition of an outer join leaves out no row on its left.
        conditions = [(join.onclause, join.right if join.isouter else None) for join in joins[select] if not join.full]
        fixed = _fixed(compiled, [(select.whereclause, None), *conditions])
        for source in sources[select]:
            if isinstance(source, Table):
                yield Footprint(source.name, _keys(source, fixed), columns)
            elif isinstance(source, Alias) and isinstance(source.element, Table):
                yield Footprint(source.element.name)


def _within(source: Any) -> list[Any]:
    if isinstance(source, Join):
        return [source, *_within(source.left), *_within(source.right)]
    return _within(source.element) if isinstance(source, FromGrouping) else [source]


def _fixed(compiled: SQLCompiler, conditions: list[tuple[Any, Any]]) -> dict[Any, str]:
    """The parameter that each column must equal. A condition may be for one table only."""
    links = [
        (column, other)
        for condition, only in conditions
        for left, right in _equalities(condition)
        for column, other in ((left, right), (right, left))
        if isinstance(column, Column) and (only is None or column.table is only)
    ]
    fixed = {column: compiled.bind_names[other] for column, other in links if isinstance(other, BindParameter)}
    while further := {column: fixed[other] for column, other in links if other in fixed and column not in fixed}:
        fixed |= further
    return fixed


def _equalities(condition: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(condition, BooleanClauseList) and condition.operator is operators.and_:
        for each in condition.clauses:
            yield from _equalities(each)
    elif isinstance(condition, BinaryExpression) and condition.operator is operators.eq:
        yield condition.left, condition.right


def _keys(table: Table, fixed: dict[Any, str]) -> tuple[tuple[str, str], ...]:
    return tuple((column.name, fixed[column]) for column in table.c if column in fixed and _is_key(column))


def _is_key(column: Column[Any]) -> bool:
    """Only ids, so that no name or code is passed to other processes."""
    return bool(column.primary_key or column.foreign_keys)


def _hanging_from(table: Table) -> list[str]:
    """The tables that a deletion may cascade to."""
    reached = {table}
    for other in table.metadata.sorted_tables:
        if any(key.column.table in reached for key in other.foreign_keys):
            reached.add(other)
    return [other.name for other in reached - {table}]
