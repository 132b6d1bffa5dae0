"""The bots by name, weakest first."""

from triolearn.bots.careful import Careful, Strong
from triolearn.bots.expert import Expert
from triolearn.bots.simple import Bot, Greedy, RandomBot
from triolearn.engine.errors import TriolearnError

_BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "greedy": Greedy(),
    "careful": Careful(),
    "strong": Strong(),
    "expert": Expert(),
}


def names() -> tuple[str, ...]:
    """The bots, weakest first."""
    return tuple(_BOTS)


def get(name: str) -> Bot:
    """The bot of this name. `bot.choose(view, rng)` gives a legal action."""
    if name not in names():
        raise TriolearnError("unknown_bot", value=name, choices=names())
    return _BOTS[name]
