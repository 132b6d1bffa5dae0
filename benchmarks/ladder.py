"""Each bot against the one below it, at several tables: `python -m benchmarks.ladder default:2 pressman:4`.

With three or more players, a pair meets twice: one of the higher among the lower, then one of the lower among the
higher. A line gives the share of the one who sits alone.
"""

import argparse
from itertools import pairwise

from triolearn import Rules, bots

SEED = 2026


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="+", help="a preset and a number of players, as in goliath:3")
    parser.add_argument("--bots", nargs="+", default=bots.names(), help="weakest first")
    parser.add_argument("--matches", type=int, default=1200)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    for table in given.tables:
        preset, players = table.split(":")
        rules, others = Rules.preset(preset), int(players) - 1
        for lower, higher in pairwise(given.bots):
            for alone, rest in [(higher, lower), (lower, higher)][:others]:
                result = bots.tournament(
                    [alone] + [rest] * others, given.matches, seed=SEED, rules=rules, jobs=given.jobs
                )
                share, (low, high) = result.shares[0], result.intervals[0]
                print(
                    f"{table:11} {alone:8} against {others} {rest:8} {share:6.1%} ({low:.1%} to {high:.1%})", flush=True
                )


if __name__ == "__main__":
    main()
