"""Finding the readers that a write may concern, without asking those of every other student."""

from __future__ import annotations

from itertools import combinations
from typing import Generic, TypeVar
from weakref import WeakSet, WeakValueDictionary

T = TypeVar("T")
Keys = tuple[tuple[str, str], ...]  # Names and values, in the order of the table's columns.


class Index(Generic[T]):
    """Of one table. It holds nothing alive."""

    def __init__(self) -> None:
        self._everyone: WeakSet[T] = WeakSet()
        self._names: set[str] = set()
        self._by_keys: WeakValueDictionary[Keys, WeakSet[T]] = WeakValueDictionary()

    def add(self, reader: T, keys: Keys) -> object:
        """It reads only rows that have these keys, and must keep what this gives."""
        self._names.update(name for name, _value in keys)
        self._everyone.add(reader)
        (alike := self._by_keys.setdefault(keys, WeakSet())).add(reader)
        return alike

    def near(self, keys: Keys) -> list[T]:
        """All who read a row that has these keys, and perhaps others."""
        if not self._names.issubset(name for name, _value in keys):
            return list(self._everyone)
        some = (part for count in range(len(keys) + 1) for part in combinations(keys, count))
        return [reader for part in some for reader in self._by_keys.get(part, ())]
