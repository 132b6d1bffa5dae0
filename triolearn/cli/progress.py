"""A progress bar, for a terminal only."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def with_progress(items: Iterable[T], title: str, total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return items  # In Rich 14.2, even a disabled bar prints an empty line.
    return track(items, title, total, console=Console(stderr=True), transient=True)
