"""Is it worth drawing?"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

from triolearn import bots
from triolearn.counting.chances import worth_of_drawing
from triolearn.course.lessons.is_it_worth_drawing.experiments import drawer
from triolearn.course.lessons.is_it_worth_drawing.toys import NOW, PRIZE
from triolearn.course.notebooks.tasks import Function, Plot, Wrong
from triolearn.engine.placement import Placement
from triolearn.engine.round import Round
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.view import View

_COST = DEFAULT_RULES.draw_penalty
_HAND_LIMIT = 15


def _score(place: int, draws: int) -> int:
    return PRIZE - _COST * place if place <= draws else NOW - _COST * draws


def _expected(unseen: int, draws: int) -> Fraction:
    return worth_of_drawing(1, unseen, PRIZE, NOW, draws)


@cache
def _views() -> list[View]:
    """Every turn of a few rounds in which one hand grows large. The first has a choice of scores."""
    found, players = [], (drawer("greedy", _HAND_LIMIT + 2), bots.get("greedy"))
    for seed in range(3):
        state, rng = Round.random(seed), Random(seed)
        while not state.over:
            found.append(state.view(state.seat))
            state = state.apply(players[state.seat].choose(found[-1], rng))
    return sorted(found, key=lambda view: (len({points for points, *_ in view.options()}) < 2, len(view.board)))


def turns() -> Iterator[tuple[View, Random]]:
    """What a bot is given, for each of those turns."""
    return ((View(view.position()), Random(0)) for view in _views())


def legal(action: object, view: View) -> object:
    if action not in view.actions():
        raise Wrong(f"It gives {action!r:.70}, which is not one of view.actions().")
    return action


def _move(action: object, view: View, _rng: Random) -> str:
    """Placements that score the same are equally right."""
    if isinstance(placed := legal(action, view), Placement):
        return f"a placement that scores {view.board.judge(placed).points}"
    return str(action).upper()


def _move_of(limit: int, view: View, rng: Random) -> str:
    if not view.board:  # A bot of the package would count the opening's bonus too.
        return _move(max(view.actions(), key=lambda a: sum(a.numbers) if isinstance(a, Placement) else -1), view, rng)
    return _move(drawer("greedy", limit).choose(view, rng), view, rng)


TASKS = [
    Function(
        "turn-score",
        "score",
        inputs=lambda: [(1, 2), (3, 2), (2, 2), *product(range(1, 6), range(4))],
        answer=_score,
        nudge="How many draws do you make if the tile comes early? And if it never comes?",
        because="You pay only for the draws that you make.",
    ),
    Function(
        "expected-value",
        "expected",
        inputs=lambda: product((4, 5, 10, 40), (1, 2, 3, 0)),
        answer=_expected,
        slips=[
            (lambda unseen, draws: unseen * _expected(unseen, draws), "That is the total. What is the average?"),
            (
                lambda unseen, draws: sum(_score(place, draws) for place in range(unseen)) / unseen,
                "Do your places start from 0, or from 1?",
            ),
            (
                lambda unseen, draws: sum(_score(place, draws) for place in range(1, unseen)) / unseen,
                "Does your range include the last place?",
            ),
        ],
        nudge="What is the score at each place from 1 to unseen, and what is their average?",
        because="When all cases are equally likely, an expected value is a plain average.",
    ),
    Plot(
        "plan-plot",
        "plot_plan",
        inputs=lambda: [([4, 5, 10], 1), ([4, 8, 20, 40], 3), ([5, 6], 0)],
        answer=lambda sizes, draws: {unseen: _expected(unseen, draws) for unseen in sizes},
        nudge="Is there one point for each size, with the size across and the expected value up?",
        because="Run the next cell to see all four plans.",
    ),
    Function(
        "greedy-bot",
        "greedy",
        inputs=turns,
        answer=lambda view, rng: _move_of(0, view, rng),
        read=_move,
        tells=1000,
        nudge="Does the key of max give each placement's points?",
        because="That is a whole player, which can now enter a tournament.",
    ),
    Function(
        "gambler-bot",
        "gambler",
        inputs=turns,
        answer=lambda view, rng: _move_of(_HAND_LIMIT, view, rng),
        read=_move,
        tells=1000,
        slips=[
            (lambda view, rng: _move_of(_HAND_LIMIT + 1, view, rng), "It holds 15 tiles here. Is that fewer than 15?"),
            (lambda view, rng: _move_of(1000, view, rng), "How many tiles may it hold, and still draw on purpose?"),
        ],
        nudge="Does it draw just when it may, and has fewer than 15 tiles, and has no placement of 40 or more?",
        because="Will all that drawing pay?",
    ),
]
