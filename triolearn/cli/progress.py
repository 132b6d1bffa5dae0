"""A progress bar, for a terminal only."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def with_progress(items: Iterable[T], title: str, total: int) -> Iterable[T]:
    return track(items, title, total, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
