"""What each action is worth, from a view alone."""

from collections.abc import Collection
from random import Random

from triolearn.bots.expert import Expert, gain_of_drawing
from triolearn.engine.errors import IllegalMove
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.view import View

_EXPERT = Expert()


def ranked(
    view: View, rng: Random, also: Action | None = None, without: Collection[Action] = ()
) -> list[tuple[float, Action]]:
    """The likeliest legal actions, best first, each with its estimated worth in points to the viewer.

    The worth is how much the viewer's lead over the others should grow by the end of the round, so only the
    differences within one list mean much. `also`, a legal action, is always among them, and so are DRAW and PASS
    where they are allowed. Those `without` are not considered.
    """
    actions = [action for action in view.actions() if action not in without]
    if not actions:
        raise IllegalMove("not_your_turn")
    asked: list[Action] = [action for action in actions if not isinstance(action, Placement)]
    if also is not None and also not in asked:
        asked.append(also)
        if also not in actions:  # An opening tile may lie in any cell. The search refuses anything illegal.
            actions.append(also)
    gain = gain_of_drawing(view) if DRAW in actions else None
    if gain is None:
        return _EXPERT.rank(view, actions, rng, asked)
    actions.remove(DRAW)
    ranking = _EXPERT.rank(view, actions, rng, asked)
    return sorted([*ranking, (ranking[0][0] + gain, DRAW)], key=lambda entry: -entry[0])
