"""Tune the weights of `careful` or `strong` by self-play: `python -m benchmarks.tune strong.care 8000`.

Each trial nudges every weight at random, plays one round with the nudge and the same round with its opposite, and
moves towards whichever did better (simultaneous perturbation). It starts from the weights in the source, and prints
those to put in their place. Its deals come from seeds of its own, which no tournament uses.
"""

import argparse
from dataclasses import asdict, replace
from math import tanh
from random import Random
from statistics import fmean
from typing import Any

from triolearn import Round, Rules, bots
from triolearn.bots.careful import Careful, Strong
from triolearn.bots.simple import Bot
from triolearn.bots.stakes import stakes_of
from triolearn.engine.deal import Deal

Table = tuple[
    Rules, list[str]
]  # With the other players. A "twin" is the bot on trial, and its score counts as the bot's.

DEFAULT, GOLIATH, PRESSMAN, CHILDREN = map(Rules.preset, ("default", "goliath", "pressman", "children"))


def duels(*rivals: str) -> list[Table]:
    return [(rules, [rival]) for rival in rivals for rules in (DEFAULT, DEFAULT, GOLIATH)]


CROWDS: list[Table] = [
    (DEFAULT, rivals.split())
    for rivals in ("strong strong", "strong careful", "strong strong strong", "greedy careful strong")
]
# Dearer draws show where a tile stops being worth its price, which puts the appetite on the scale of points.
DEAR_DRAWS: list[Table] = [(Rules(draw_penalty=cost), [rival]) for cost in (10, 15) for rival in ("careful", "strong")]
MODEST_CROWDS: list[Table] = [(DEFAULT, ["careful"] * count) for count in (2, 3)]
# Bots that all draw lose to one that does not, so an appetite is judged beside copies of itself too.
TWINS: list[Table] = [
    (rules, ["careful", *rivals.split()])
    for rules in (DEFAULT, DEFAULT, GOLIATH, PRESSMAN, CHILDREN)
    for rivals in ("careful", "careful careful", "twin", "twin twin")
]

# The bot, the tables at which it is tuned, and the size of a nudge.
SUBJECTS: dict[str, tuple[Any, list[Table], float]] = {
    "careful.care": (Careful(), duels("greedy", "careful") + MODEST_CROWDS, 0.3),
    "strong.care": (Strong(), duels("greedy", "strong", "strong") + CROWDS, 0.3),
    "strong.appetite": (Strong(), duels("greedy", "strong") + TWINS + DEAR_DRAWS, 0.12),
}


def outcome(bot: Bot, table: Table, trial: str) -> float:
    """From -1 to 1, by a round's margin. A rout counts for little more than a clear win."""
    (rules, rivals), rng = table, Random(trial)
    names = rng.sample(["twin", *rivals], len(rivals) + 1)
    choosers = [bot.choose if name == "twin" else bots.get(name).choose for name in names]
    scores = Round(Deal.shuffled(rules, len(names), rng), rules).played_out(choosers, rng).scores
    own = fmean(score for score, name in zip(scores, names, strict=True) if name == "twin")
    theirs = fmean(score for score, name in zip(scores, names, strict=True) if name != "twin")
    return tanh((own - theirs) / (12 * stakes_of(rules).turn))


def tune(subject: str, trials: int, seed: int, rate: float) -> dict[str, float]:
    """The mean of the weights over the second half of the trials."""
    bot, tables, size = SUBJECTS[subject]
    part = subject.split(".")[1]
    start, rng = getattr(bot, part), Random(f"tune {subject} {seed}")
    weights = asdict(start)
    sums = dict.fromkeys(weights, 0.0)
    for trial in range(trials):
        table, nudge = rng.choice(tables), {name: rng.choice((-size, size)) for name in weights}
        better = 0.0
        for sign in 1, -1:
            nudged = replace(start, **{name: weights[name] + sign * nudge[name] for name in weights})
            better += sign * outcome(replace(bot, **{part: nudged}), table, f"tune {subject} {seed} {trial}")
        for name in weights:
            weights[name] += rate * better * nudge[name]
            sums[name] += weights[name] if trial >= trials // 2 else 0
    return {name: round(total / (trials - trials // 2), 2) for name, total in sums.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=SUBJECTS)
    parser.add_argument("trials", type=int)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rate", type=float, default=0.05)
    given = parser.parse_args()
    weights = tune(given.subject, given.trials, given.seed, given.rate)
    print(given.subject, ", ".join(f"{name}={value}" for name, value in weights.items()))


if __name__ == "__main__":
    main()
