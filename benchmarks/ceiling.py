"""The most that a bot could hope to win against `strong` under `pressman`: `python -m benchmarks.ceiling 50`.

With two players, whoever does not open draws the whole pool. Both then see all hands, so that is no advantage. This
bot gets two more: it knows each reply of `strong` in advance, and it is given the match as soon as it is its turn to
draw the pool. Until then it only has to keep `strong` below the target, so only such rounds are played.
"""

import argparse
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from statistics import fmean, quantiles

from triolearn import Round, Rules, bots
from triolearn.engine.deal import Deal

RULES, STRONG = Rules.preset("pressman"), bots.get("strong")
PLAYOUTS = 100  # Of each round.
LONGEST = 6  # Rounds. It opens more in a row too seldom to matter, and is given those matches.


def best_ending(state: Round, rng: Random) -> Round:
    """It plays the round out, and then again from a choice in the best line so far, the earliest first."""
    seat, order, endings = state.seat, count(), list[Round]()
    untried = [(-inf, next(order), state, state.actions()[0])]
    while untried and len(endings) < PLAYOUTS:
        _, _, state, action = heappop(untried)
        state, forks = state.apply(action), []
        while not state.over:
            if state.seat == seat:
                action, *others = state.actions()
                forks += [(state, other) for other in others]
            else:
                action = STRONG.choose(state.view(state.seat), rng)
            state = state.apply(action)
        endings.append(state)
        for before, other in forks:
            heappush(untried, (state.scores[1 - seat], next(order), before, other))
    return min(endings, key=lambda ending: ending.scores[1 - seat])


def share_won(conceded: list[int], rng: Random, matches: int) -> float:
    """Either player is as likely to open. The bot loses if it opens until `strong` has reached the target."""

    def chance() -> float:
        total = 0
        for rounds in range(1, LONGEST + 1):
            if (total := total + rng.choice(conceded)) >= RULES.target:
                return 1 - 0.5**rounds
        return 1

    return fmean(chance() for _ in range(matches))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", type=int)
    rng, conceded = Random("ceiling"), []
    for _ in range(parser.parse_args().rounds):
        state = Round(Deal.shuffled(RULES, 2, rng), RULES)
        conceded.append(best_ending(state, rng).scores[1 - state.seat])
        print(conceded[-1], end=" ", flush=True)
    low, *_, high = quantiles([share_won(rng.choices(conceded, k=len(conceded)), rng, 2000) for _ in range(400)], n=40)
    print(f"\n`strong` scores {fmean(conceded):.0f} a round")
    print(f"the ceiling is {share_won(conceded, rng, 50_000):.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
