"""Placements a CPU second in greedy self-play, beside OpenSpiel's pure-Python block dominoes in random play.

Both sides pay for dealing and scoring. The runs alternate, so that a machine's changes of pace fall on both.
It needs the `bench` extra.
"""

import time
from collections.abc import Callable
from importlib import import_module
from random import Random
from statistics import median

from benchmarks.engine import RUNS, immutable_rounds, rate, whole_matches

GAMES = 500


def dominoes() -> Callable[[int], tuple[float, float]]:
    """Plays random games, and gives the moves a CPU second: of the players, and with each tile dealt as one too."""
    import_module("open_spiel.python.games.block_dominoes")  # Registers the game.
    game = import_module("pyspiel").load_game("python_block_dominoes")

    def play(seed: int) -> tuple[float, float]:
        rng, moves, dealt, started = Random(seed), 0, 0, time.process_time()
        for _ in range(GAMES):
            state = game.new_initial_state()
            while not state.is_terminal():
                if state.is_chance_node():
                    state.apply_action(rng.choice(state.chance_outcomes())[0])  # They are equally likely.
                    dealt += 1
                else:
                    state.apply_action(rng.choice(state.legal_actions()))
                    moves += 1
        seconds = time.process_time() - started
        return moves / seconds, (moves + dealt) / seconds

    return play


def main() -> None:
    play = dominoes()
    runs = [(rate(whole_matches, seed), rate(immutable_rounds, seed), *play(seed)) for seed in range(RUNS)]
    names = "triolearn simulate", "Round.apply loop", "dominoes, moves", "dominoes, moves and deals"
    for name, rates in zip(names, zip(*runs, strict=True), strict=True):
        print(f"{name:26} median {median(rates):7,.0f}   range {min(rates):,.0f} to {max(rates):,.0f}")
    for ours in 0, 1:
        for theirs in 2, 3:
            print(f"{names[ours]} over {names[theirs]}: {median(run[ours] / run[theirs] for run in runs):.2f}")


if __name__ == "__main__":
    main()
