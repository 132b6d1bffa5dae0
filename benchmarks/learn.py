"""Learn how `expert` judges a table of three or four: `python -m benchmarks.learn 70 weights.json`.

It plays rounds against the other bots, a batch at a time, and after each batch fits two networks. One foretells what
a position will gain, by temporal differences. The other foretells what a draw adds. It starts from nothing, and its
deals come from seeds of its own, which no tournament uses. The file belongs in `triolearn/bots/crowd/`.
"""

import argparse
import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from triolearn import DRAW, Round, Rules, bots
from triolearn.bots.crowd.judge import Judge
from triolearn.bots.crowd.tells import Tells
from triolearn.engine.deal import Deal

Array = NDArray[np.float32]

RULES = [Rules()] * 7 + [Rules.preset("goliath")]
TABLES = ["strong strong strong"] * 9 + ["strong strong"] * 5 + ["careful greedy keen", "careful keen"]
# Four players take longer to learn than three, so later batches are nearly all of four.
LATER_TABLES, LATER = ["strong strong strong"] * 22 + ["strong strong", "careful greedy keen"], 40
ROUNDS = 400  # In a batch.
TRACE = 0.6  # How far back a surprise is felt.
SCALE = 40  # Points in a unit of a network's result.
RATE, DECAY, SAMPLE = 0.002, 0.02, 512


class Learner:
    """One linear unit beside a layer of rectified ones, fitted with Adam. It plays by a running mean of its weights."""

    def __init__(self, units: int) -> None:
        self._units, self._rng, self._steps = units, np.random.default_rng(0), 0
        self._mean: list[Array] = []

    def __call__(self, rows: list[list[float]] | Array) -> list[float]:
        if not self._mean:
            return [0.0] * len(rows)
        inputs, bias, result = self._mean
        on = np.asarray(rows, np.float32) @ inputs + bias
        np.maximum(on[:, 1:], 0, out=on[:, 1:])
        return list((on @ result * SCALE).tolist())

    def fit(self, rows: Array, targets: Array, steps: int, rate: float) -> None:
        if not self._mean:
            self._start(rows)
        for _ in range(steps):
            picked = self._rng.integers(len(rows), size=SAMPLE)
            sample, (inputs, bias, result) = rows[picked] - self._centre, self._weights
            on = sample @ inputs + bias
            np.maximum(on[:, 1:], 0, out=on[:, 1:])
            error = (on @ result - targets[picked] / SCALE) / SAMPLE
            back = error[:, None] * result * (on != 0)
            self._steps += 1
            slopes = sample.T @ back, back.sum(0), on.T @ error
            for weight, slope, drift, spread in zip(self._weights, slopes, self._drift, self._spread, strict=True):
                drift += 0.1 * (slope - drift)
                spread += max(0.01, 1 / self._steps) * (slope * slope - spread)
                weight -= rate * (drift / (np.sqrt(spread) + 1e-8) + DECAY * weight)
            for mean, weight in zip(self._mean, (inputs, bias - self._centre @ inputs, result), strict=True):
                mean += max(0.005, 1 / self._steps) * (weight - mean)

    def units(self) -> list[list[float]]:
        inputs, bias, result = self._mean
        return list(np.column_stack([result * SCALE, bias, inputs.T]).astype(float).round(3).tolist())

    def _start(self, rows: Array) -> None:
        self._centre = rows.mean(0)
        inputs = self._rng.normal(0, 0.1, (rows.shape[1], self._units))
        result = np.array([1, *self._rng.normal(0, 0.05, self._units - 1)])
        inputs[:, 0] = 0
        self._weights = [part.astype(np.float32) for part in (inputs, np.zeros(self._units), result)]
        self._mean, self._drift, self._spread = ([0 * part for part in self._weights] for _ in range(3))


@dataclass
class Batch:
    positions: list[list[float]] = field(default_factory=list)
    gains: list[float] = field(default_factory=list)  # From each position to the seat's next, or to the end.
    turns_left: list[int] = field(default_factory=list)
    draws: list[list[float]] = field(default_factory=list)
    draw_gains: list[float] = field(default_factory=list)
    margins: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))


def play(judge: Judge, number: int, batch: Batch) -> None:
    """One round in seat 0. It draws more or less than it thinks best, and is not charged for that."""
    rng = Random(f"learn {number}")
    tables = TABLES if number < LATER * ROUNDS else LATER_TABLES
    rules, rivals = rng.choice(RULES), [bots.get(name) for name in rng.choice(tables).split()]
    rng.shuffle(rivals)
    state, eagerness = Round(Deal.shuffled(rules, len(rivals) + 1, rng), rules), rng.gauss(0, 1.5)
    tells, forgone, marks = None, 0.0, []
    drawn: tuple[list[float], float] | None = None  # A draw by choice, and the worth of what it passed over.

    def margin() -> float:
        return state.scores[0] - fmean(state.scores[1:]) + forgone

    while not state.over:
        view = state.view(state.seat)
        if state.seat:
            state = state.apply(rivals[state.seat - 1].choose(view, rng))
            continue
        if (actions := view.actions()) == [DRAW]:
            state = state.apply(DRAW)
            continue
        tells = tells or Tells(view)
        ranking = judge.ranked(view, actions, tells.odds(view))
        if drawn:
            batch.draws.append(drawn[0])
            batch.draw_gains.append(ranking[0].worth - rules.draw_penalty - drawn[1])
        chosen, drawn = next(each for each in ranking if each.action is not DRAW), None
        draw = next((each for each in ranking if each.action is DRAW and each.features), None)
        if draw and draw.worth + eagerness + rng.gauss(0, 2) > chosen.worth:
            chosen, drawn = draw, (draw.features, chosen.worth)
        forgone += ranking[0].worth - chosen.worth
        before, state = margin(), state.apply(chosen.action)
        if chosen.features and not drawn:
            batch.positions.append(chosen.features)
            marks.append(before + sum(part.points for part in view.parts(chosen.action)))
    batch.gains += np.diff([*marks, margin()]).tolist()
    batch.turns_left += reversed(range(len(marks)))
    batch.margins[len(rivals) + 1].append(margin())


def returns(values: Array, gains: Array, turns_left: Array) -> Array:
    targets = gains.copy()
    for left in range(1, int(turns_left.max()) + 1):
        at = np.flatnonzero(turns_left == left)
        targets[at] += (1 - TRACE) * values[at + 1] + TRACE * targets[at + 1]
    return targets


class Training:
    def __init__(self) -> None:
        self.position, self.draw = Learner(32), Learner(12)
        self.kept: list[list[Array]] = []

    def step(self) -> None:
        batch, done = Batch(), len(self.kept)
        for number in range(done * ROUNDS, (done + 1) * ROUNDS):
            play(Judge(self.position, self.draw), number, batch)
        columns = batch.positions, batch.gains, batch.turns_left, batch.draws, batch.draw_gains
        self.kept.append([np.array(column, np.float32) for column in columns])
        self._fit(min(600, 100 + 30 * done), min(300, 100 + 10 * done), RATE)
        margins = (f"{players} players {fmean(each):+.0f}" for players, each in sorted(batch.margins.items()))
        print(f"batch {done + 1}, points a round:", ", ".join(margins), flush=True)

    def settle(self) -> None:
        """Ever smaller steps, so that the weights rest on all the rounds and not on the last few samples."""
        for halvings in range(6):
            self._fit(5000, 2000, RATE / 2**halvings)

    def _fit(self, position_steps: int, draw_steps: int, rate: float) -> None:
        # Early batches were played badly, so they are dropped in time.
        last = len(self.kept) - 1
        rows, gains, left = (np.concatenate([each[at] for each in self.kept[last // 4 :]]) for at in range(3))
        self.position.fit(rows, returns(np.array(self.position(rows), np.float32), gains, left), position_steps, rate)
        rows, targets = (np.concatenate([each[at] for each in self.kept[last // 2 :]]) for at in (3, 4))
        self.draw.fit(rows, targets, draw_steps, rate)

    def weights(self) -> str:
        return json.dumps({"position": self.position.units(), "draw": self.draw.units()}, separators=(",", ":")) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("batches", type=int)
    parser.add_argument("file", type=Path)
    given, training = parser.parse_args(), Training()
    for _ in range(given.batches):
        training.step()
    training.settle()
    given.file.write_text(training.weights(), encoding="utf-8")


if __name__ == "__main__":
    main()
