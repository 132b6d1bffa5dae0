"""Why a choice of rules cannot be played, and the single changes that would put it right."""

from collections.abc import Collection
from typing import Any, NamedTuple

from triolearn.bots.duration import check_it_ends, fair_target
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS
from triolearn.engine.tiles import tile_set
from triolearn.play.rules.house_rules import USUAL_ROUNDS, Choice


class Refusal(NamedTuple):
    error: TriolearnError
    fixes: dict[str, Any]  # A new value for any one of these fields will do.


def dealing_refusal(choice: Choice, players: Collection[int] = ()) -> Refusal | None:
    """For each of these numbers of players, and for two."""
    try:
        rules = choice.rules()
        for count in players:
            rules.hand_size(count)
    except TriolearnError as error:
        return Refusal(error, {"hand_sizes": _smaller_hands(choice)} if error.reason == "cannot_deal" else {})
    return None


def refusal(choice: Choice, players: Collection[int]) -> Refusal | None:
    """Rules must be dealt, and their matches must end, for each of these numbers of players."""
    if refused := dealing_refusal(choice, players):
        return refused
    rules = choice.rules()
    try:
        for count in players:
            check_it_ends(rules, count)
    except TriolearnError as error:
        target = min(fair_target(rules, count) or 0 for count in players)
        return Refusal(error, {"rounds": USUAL_ROUNDS} | ({"target": target} if target else {}))
    return None


def _smaller_hands(choice: Choice) -> tuple[int, ...]:
    """A hand that is too large shrinks until a hand's worth of tiles is left for the pool."""
    tiles = len(tile_set(choice.values["max_number"]))
    sizes = enumerate(choice.values["hand_sizes"], MIN_PLAYERS)
    return tuple(size if size * players <= tiles else tiles // (players + 1) for players, size in sizes)
