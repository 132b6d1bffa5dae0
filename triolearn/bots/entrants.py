"""Who may enter a tournament: a bot's name, an object with `choose`, or a plain function."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from triolearn.bots import ladder
from triolearn.bots.simple import Bot
from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import DRAW, PASS, Action, Placement
from triolearn.engine.view import View

Chooser = Callable[[View, Random], Action]
Player = str | Bot | Chooser


@dataclass(frozen=True)
class Entrant:
    name: str
    choose: Chooser
    is_ours: bool  # Ours keep nothing and change nothing, and another process can load them.


def entrant(player: Player) -> Entrant:
    if isinstance(player, str):
        return Entrant(player, ladder.get(player).choose, True)
    for name in ladder.names():
        if player is ladder.get(name):
            return entrant(name)
    choose = getattr(player, "choose", player)
    if isinstance(player, type) or not callable(choose):
        raise TriolearnError("not_a_bot", value=player)
    return Entrant(str(getattr(player, "__name__", type(player).__name__)), choose, False)


def checked_action(value: object) -> Action:
    """What a stranger's bot returned, rebuilt from plain values so that the engine can trust its shape."""
    if isinstance(value, str) and value in (DRAW, PASS):
        return DRAW if value == DRAW else PASS
    if value is None:
        raise TriolearnError("no_action")
    if not isinstance(value, Placement):
        raise TriolearnError("not_an_action", value=value)
    try:
        corners = value.corners
    except (TypeError, ValueError):
        raise TriolearnError("bad_placement", value=tuple(value)) from None
    return Placement.from_corners(corners)
