"""Players that see a view and an rng, and nothing else."""

from triolearn.bots.simple import Bot, Greedy, RandomBot
from triolearn.engine.errors import TriolearnError

__all__ = ["get", "names"]

_BOTS: dict[str, Bot] = {"random": RandomBot(), "greedy": Greedy()}


def names() -> tuple[str, ...]:
    """The bots, weakest first."""
    return tuple(_BOTS)


def get(name: str) -> Bot:
    """The bot of this name. `bot.choose(view, rng)` gives a legal action."""
    if name not in names():
        raise TriolearnError("unknown_bot", value=name, choices=names())
    return _BOTS[name]
