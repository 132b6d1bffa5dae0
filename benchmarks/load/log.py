"""What was timed, and what went wrong."""

import time
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from math import ceil

from benchmarks.bare_page import BarePage
from benchmarks.bare_tab import BareTab

_FAULTS_TOLD = 10


class Log:
    def __init__(self) -> None:
        self.replies: defaultdict[str, list[float]] = defaultdict(list)  # Milliseconds, by kind of action.
        self.moments: defaultdict[str, list[float]] = defaultdict(list)  # The same, for what is no action.
        self.faults: list[str] = []

    @contextmanager
    def timing(self, kind: str, *, is_moment: bool = False) -> Iterator[None]:
        began = time.perf_counter()
        yield
        (self.moments if is_moment else self.replies)[kind].append(1000 * (time.perf_counter() - began))

    @asynccontextmanager
    async def or_refresh(self, page: BarePage | BareTab, what: str) -> AsyncIterator[None]:
        """A page that is stuck is a fault, but the lesson goes on."""
        try:
            yield
        except (TimeoutError, LookupError) as error:
            self.fault(f"{what} failed at {page.address}: {error!r} {page.faults[-1:]}")
            page.drop()
            with suppress(TimeoutError):
                await page.open()

    def fault(self, what: str) -> None:
        self.faults.append(what)
        if len(self.faults) <= _FAULTS_TOLD:
            print("Fault:", what, flush=True)

    def all_replies(self) -> list[float]:
        return [taken for kind in self.replies.values() for taken in kind]


def percentile(times: Sequence[float], share: float) -> float:
    return sorted(times)[ceil(share * len(times)) - 1]


def table(rows: dict[str, list[float]]) -> str:
    lines = [f"{'ms':36}{'count':>7}{'median':>8}{'95th':>8}{'worst':>8}"]
    for name, times in rows.items():
        lines.append(f"{name:36}{len(times):7}" + "".join(f"{percentile(times, s):8.0f}" for s in (0.5, 0.95, 1)))
    return "\n".join(lines)
