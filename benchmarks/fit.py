"""Fit the weights of `expert`'s evaluation to self-play: `python -m benchmarks.fit duel 4000`, or `crowd`.

The evaluation is linear in its weights, so least-squares temporal differences find those that best foretell how
rounds between bots went on. It prints the weights with a pool and without, to put in the source. Its deals come from
seeds of its own, which no tournament uses.
"""

import argparse
from dataclasses import fields
from random import Random

import numpy as np
from numpy.typing import NDArray

from triolearn import DRAW, Round, Rules, bots
from triolearn.bots.evaluation import Evaluation, Weights
from triolearn.engine.deal import Deal

RULES = Rules()
NAMES = [field.name for field in fields(Weights)]
TABLES = {
    "duel": ["strong strong", "strong strong", "strong strong", "strong careful", "strong greedy"],
    "crowd": [
        "strong strong strong",
        "strong strong careful",
        "strong strong strong strong",
        "strong strong careful greedy",
    ],
}
TRACE = 0.7  # How far back a surprise is felt.
SLIPS = 0.08  # The share of turns played at random, so that bad positions are seen too.


def features(state: Round, probes: list[Evaluation]) -> NDArray[np.float64]:
    """The evaluation under each weight alone: in the first half with a pool, and in the second without."""
    row = np.zeros((2, len(NAMES)))
    if not state.over:
        row[0 if state.view(state.seat).pool_size else 1] = [
            probe(state.board, state.masks, state.seat) for probe in probes
        ]
    return row.ravel()


def fit(tables: list[str], rounds: int) -> NDArray[np.float64]:
    size = 2 * len(NAMES)
    left, right = np.eye(size), np.zeros(size)
    alone = [Weights(**{name: float(name == only) for name in NAMES}) for only in NAMES]
    for number in range(rounds):
        rng = Random(f"fit {number}")
        names = rng.choice(tables).split()
        rng.shuffle(names)
        probes = [Evaluation(weights, RULES, 0, len(names)) for weights in alone]
        state = Round(Deal.shuffled(RULES, len(names), rng), RULES)
        before, margin, trace = np.zeros(size), 0.0, np.zeros(size)
        while not state.over:
            view = state.view(state.seat)
            action = bots.get(names[state.seat]).choose(view, rng)
            if action is not DRAW and rng.random() < SLIPS and view.options():
                action = bots.get("random").choose(view, rng)
            state = state.apply(action)
            if action is not DRAW:
                after, reached = features(state, probes), float(np.dot(probes[0].signs, state.scores))
                trace = TRACE * trace + before
                left += np.outer(trace, before - after)
                right += trace * (reached - margin)
                before, margin = after, reached
    return np.linalg.solve(left, right).astype(np.float64).reshape(2, -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", choices=TABLES)
    parser.add_argument("rounds", type=int)
    given = parser.parse_args()
    for phase, weights in zip(("drawing", "ending"), fit(TABLES[given.tables], given.rounds), strict=True):
        print(
            f"{given.tables}.{phase}",
            ", ".join(f"{name}={value:.2f}" for name, value in zip(NAMES, weights, strict=True)),
        )


if __name__ == "__main__":
    main()
