"""What each action is worth, from a view alone."""

from random import Random

from triolearn.bots.careful import Strong
from triolearn.engine.errors import IllegalMove
from triolearn.engine.placement import DRAW, PASS, Action, Placement
from triolearn.engine.scoring import total
from triolearn.engine.view import View


def ranked(view: View, rng: Random, also: Action | None = None) -> list[tuple[float, Action]]:
    """Legal actions with their estimated worth in points to the viewer, best first. `also` is always among them."""
    actions, position = view.actions(), view.position()
    if not actions:
        raise IllegalMove("not_your_turn")
    worth: dict[Action, float] = {action: total(view.parts(action)) for action in [*actions, *filter(None, [also])]}
    if position.log:
        bot = Strong(tile=1, cash=1, hexagon=0.45, bridge=0.45)
        worth |= {Placement(cell, numbers): value for value, cell, numbers in bot.weigh(position)}
        if DRAW in worth:
            best = max(value for action, value in worth.items() if action != PASS)
            worth[DRAW] = best + (3 if bot.choose(view, rng) == DRAW else -3)
    return sorted(((value, action) for action, value in worth.items()), key=lambda pair: -pair[0])
