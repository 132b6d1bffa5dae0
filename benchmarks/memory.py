"""The memory that Python holds during a long tournament, which must not grow with the matches played."""

import sys
from collections.abc import Iterator

from triolearn import Rules
from triolearn.bots.contest import play_matches
from triolearn.bots.standings import Result, tally

MATCHES = 10_000
PLAYERS = "greedy", "random"


def watched() -> Iterator[Result]:
    for played, result in enumerate(play_matches(PLAYERS, Rules(), 1, MATCHES), 1):
        if played % (MATCHES // 10) == 0:
            print(f"{played:6,} matches: {sys.getallocatedblocks():,} blocks")
        yield result


if __name__ == "__main__":
    print(tally(PLAYERS, watched()))
