"""Random house rules, over every field."""

from triolearn.engine.rules import PRESETS, RULE_LIMITS
from triolearn.play.rules.conflicts import refusal
from triolearn.play.rules.house_rules import Choice


def _value(name, limits, rng, largest):
    def points():
        return rng.choice([0, 0, 1, 3, 10, 25, 60, 200, limits["high"]])

    special = {
        "max_number": lambda: rng.randint(2, largest),
        "hand_sizes": lambda: [rng.choice([1, 2, 3, 5, 7, 9, 14, 28, 110]) for _ in range(rng.randint(1, 5))],
        "hexagon_bonuses": lambda: [points(), points(), points()],
        "draw_limit": lambda: rng.choice([None, 1, 2, 5, 220]),
        "rounds": lambda: rng.choice([None, 1, 2]),
        "target": lambda: rng.choice([1, 30, 150, 1000, 10_000]),
    }
    return rng.choice(limits["choices"]) if "choices" in limits else special.get(name, points)()


def accepted_rules(rng, largest=9):
    """Rules and a number of players, as the form would leave them once its ways out had been taken."""
    share = rng.choice([0.15, 0.5, 1])
    values = {name: _value(name, limits, rng, largest) for name, limits in RULE_LIMITS.items() if rng.random() < share}
    choice = Choice(rng.choice(list(PRESETS))).with_values(values)
    players = rng.randint(2, len(choice.values["hand_sizes"]) + 1)
    for _ in range(3):
        if not (refused := refusal(choice, [players])):
            return choice.rules(), players
        choice = choice.with_values(dict([rng.choice(list(refused.fixes.items()))]))
    raise AssertionError(f"No way out of {choice}")
