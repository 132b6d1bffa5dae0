"""What was timed, and what went wrong."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil


class Log:
    def __init__(self) -> None:
        self.replies: defaultdict[str, list[float]] = defaultdict(list)  # Milliseconds, by kind of action.
        self.moments: defaultdict[str, list[float]] = defaultdict(list)  # The same, for whole pages that open.
        self.faults: list[str] = []

    @contextmanager
    def timing(self, kind: str, *, is_moment: bool = False) -> Iterator[None]:
        began = time.perf_counter()
        yield
        (self.moments if is_moment else self.replies)[kind].append(1000 * (time.perf_counter() - began))

    def all_replies(self) -> list[float]:
        return [taken for kind in self.replies.values() for taken in kind]


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[ceil(share * len(times)) - 1]


def table(rows: dict[str, list[float]]) -> str:
    lines = [f"{'ms':36}{'count':>7}{'median':>8}{'95th':>8}{'worst':>8}"]
    for name, times in rows.items():
        lines.append(f"{name:36}{len(times):7}" + "".join(f"{percentile(times, s):8.0f}" for s in (0.5, 0.95, 1)))
    return "\n".join(lines)
