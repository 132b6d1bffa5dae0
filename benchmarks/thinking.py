"""The CPU time that `expert` takes for a move, and the coach's ranking for the same views."""

import time
from collections import defaultdict
from random import Random
from statistics import median, quantiles

from triolearn import DRAW, Round, Rules, bots
from triolearn.bots.advice import ranked
from triolearn.engine.deal import Deal

TABLES = {
    "two players": (Rules(), 2, 8),
    "three players": (Rules(), 3, 4),
    "four players": (Rules(), 4, 8),
    "pressman": (Rules.preset("pressman"), 2, 2),
    "numbers to 9": (Rules(max_number=9), 2, 1),
}


def timings(rules: Rules, players: int, rounds: int) -> dict[str, list[float]]:
    """Against `strong` and `greedy` by turns. Draws and forced moves take no time, so they are also left out."""
    seconds = defaultdict(list)
    for seed in range(rounds):
        rng, rival = Random(seed), bots.get("greedy" if seed % 2 else "strong")
        state = Round(Deal.shuffled(rules, players, rng), rules)
        while not state.over:
            view, started = state.view(state.seat), time.process_time()
            action = (rival if state.seat else bots.get("expert")).choose(view, rng)
            chosen = time.process_time()
            if not state.seat:
                seconds["every action"].append(chosen - started)
                if action != DRAW and len(view.actions()) > 1:
                    seconds["searched moves"].append(chosen - started)
                    ranked(view, Random(seed), action)
                    seconds["the coach's ranking"].append(time.process_time() - chosen)
            state = state.apply(action)
    return seconds


def main() -> None:
    for name, table in TABLES.items():
        for kind, seconds in timings(*table).items():
            middle, slow = median(seconds), quantiles(seconds, n=20)[-1]
            label = f"{name:13} {kind:20} {len(seconds):4}"
            print(f"{label}  median {middle:.3f} s  95% {slow:.3f} s  most {max(seconds):.3f} s", flush=True)


if __name__ == "__main__":
    main()
