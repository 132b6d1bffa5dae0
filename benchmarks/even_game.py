"""How soon the suggested level suits a player: `python -m benchmarks.even_game bold`.

A bot stands for the player. It starts at the lowest level, and follows the suggestion after each match.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import fmean

from triolearn import Rules, bots
from triolearn.bots.even_game import even_level
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match

RULES, PLAYERS, MATCHES = Rules(), 100, 10


def career(player: str, rng: Random) -> Iterator[tuple[int, bool]]:
    """For each match, how many levels the opponent was from the player's own, and whether the player won."""
    names, rival = bots.names(), bots.names()[0]
    for _ in range(MATCHES):
        choosers = [bots.get(name).choose for name in (player, rival)]
        match = Match.begin(RULES, ["player", "rival"], Deal.shuffled(RULES, 2, rng))
        while (match := match.advanced_to(match.round.played_out(choosers, rng))).winner is None:
            match = match.apply(match.next_deal(rng))
        yield abs(names.index(rival) - names.index(player)), match.winner == 0
        rival = even_level(rival, match, 0, [1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=bots.names())
    player = parser.parse_args().player
    careers = [list(career(player, Random(f"career {number}"))) for number in range(PLAYERS)]
    for number, results in enumerate(zip(*careers, strict=True), 1):
        near, won = fmean(off <= 1 for off, _ in results), fmean(won for _, won in results)
        print(f"match {number}: within one level {near:.0%}, won {won:.0%}")


if __name__ == "__main__":
    main()
