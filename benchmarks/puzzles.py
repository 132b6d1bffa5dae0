"""Seconds to make a fresh puzzle at each level, and the slowest first hint in the stock."""

import time
from random import Random
from statistics import median, quantiles

from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.generator import fresh
from triolearn.puzzles.hints import hints
from triolearn.puzzles.pack import stock

PUZZLES = 60


def main() -> None:
    for level in range(1, 5):
        times = []
        for seed in range(PUZZLES):
            started = time.perf_counter()
            fresh(level, Random(seed))
            times.append(time.perf_counter() - started)
        print(f"level {level}: median {median(times):.3f} s, 95th percentile {quantiles(times, n=20)[-1]:.3f} s")
    slowest = 0.0
    for puzzle in stock().values():
        started = time.perf_counter()
        hints(puzzle, (), Budget(PAGE_STEPS))
        slowest = max(slowest, time.perf_counter() - started)
    print(f"slowest hint: {slowest:.3f} s")


if __name__ == "__main__":
    main()
