"""The few statements that every action runs. On SQLite they go straight to the driver, to save CPU."""

from collections import namedtuple
from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Insert, PoolProxiedConnection, Select, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.engine.interfaces import DBAPICursor

from triolearn.storage.columns import json_or_none
from triolearn.storage.watching.footprints import Footprint, footprints

_SQLITE = sqlite.dialect(paramstyle="named", json_deserializer=json_or_none)


class Prepared:
    """It has no list among its parameters. `sets` names the columns that a write takes from the values."""

    def __init__(self, statement: Select[Any] | Insert | Update, *sets: str) -> None:
        self.statement = statement
        self._compiled = compiled = statement.compile(dialect=_SQLITE, column_keys=sets or None)
        self._fixed = compiled.params
        self._writers = {
            name: write
            for bind, name in compiled.bind_names.items()
            if (write := bind.type.dialect_impl(_SQLITE).bind_processor(_SQLITE))
        }
        columns = statement.exported_columns
        self._row: Callable[..., Any] = namedtuple("Row", columns.keys())  # type: ignore[misc, arg-type]
        self._readers = [column.type.dialect_impl(_SQLITE).result_processor(_SQLITE, None) for column in columns]

    def footprints(self, values: Mapping[str, Any]) -> list[Footprint]:
        return footprints(self._compiled, self._fixed | values)

    def run(self, connection: PoolProxiedConnection, values: Mapping[str, Any]) -> DBAPICursor:
        given, cursor = self._fixed | values, connection.cursor()
        stored = {name: write(given[name]) for name, write in self._writers.items()}
        cursor.execute(self._compiled.string, given | stored)
        return cursor

    def rows(self, connection: PoolProxiedConnection, values: Mapping[str, Any]) -> list[Any]:
        return [
            self._row(*[read(value) if read else value for read, value in zip(self._readers, row, strict=True)])
            for row in self.run(connection, values).fetchall()
        ]
