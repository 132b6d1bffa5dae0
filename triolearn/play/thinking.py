"""Slow work, such as a search: done in this process, unless a host brings a `Thinker` of its own."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")

# Seconds that one message may wait for a job. The page then asks again, and can take a click in between.
PATIENCE = 0.2


class Job(Generic[T]):
    """Work that is done by whoever first asks for its result."""

    def __init__(self, work: Callable[[], T]) -> None:
        self._work = work
        self._result: T | None = None

    @property
    def is_overdue(self) -> bool:
        """Whether whoever is waiting should be told."""
        return False

    def result(self, patience: float) -> T | None:
        """The result, or None if it is not ready after so many seconds."""
        if self._result is None:
            self._result = self._work()
        return self._result


class Thinker:
    def start(self, work: Callable[[], T]) -> Job[T]:
        return Job(work)
