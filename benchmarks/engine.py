"""Placements a CPU second in two-player greedy self-play, dealing and scoring included."""

import time
from collections.abc import Callable
from random import Random
from statistics import median

from triolearn import Round, Rules, bots
from triolearn.bots.contest import play_matches
from triolearn.engine.deal import Deal

RUNS = 21
RULES = Rules()


def whole_matches(seed: int) -> int:
    return sum(result.placements for result in play_matches(["greedy", "greedy"], RULES, seed, 100))


def immutable_rounds(seed: int) -> int:
    rng, bot, placements = Random(seed), bots.get("greedy"), 0
    for _ in range(300):
        deal = Deal.shuffled(RULES, 2, rng)
        state = Round.deal(deal.hands, deal.pool, RULES)
        while not state.over:
            state = state.apply(bot.choose(state.view(state.seat), rng))
        placements += len(state.board)
    return placements


def rate(play: Callable[[int], int], seed: int) -> float:
    started = time.process_time()
    return play(seed) / (time.process_time() - started)


def main() -> None:
    runs = [(rate(whole_matches, seed), rate(immutable_rounds, seed)) for seed in range(RUNS)]
    for name, rates in zip(("triolearn simulate", "Round.apply loop"), zip(*runs, strict=True), strict=True):
        print(f"{name:20} median {median(rates):7,.0f}   range {min(rates):,.0f} to {max(rates):,.0f}")
    print(f"ratio {median(quick / plain for quick, plain in runs):.2f}")


if __name__ == "__main__":
    main()
