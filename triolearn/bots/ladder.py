"""The bots by name, weakest first."""

from collections.abc import Sequence

from triolearn.bots.careful import Careful, Strong
from triolearn.bots.expert import Expert
from triolearn.bots.simple import Bot, Greedy, RandomBot
from triolearn.engine.errors import TriolearnError

_BOTS: dict[str, Bot] = {
    "random": RandomBot(),
    "greedy": Greedy(),
    "careful": Careful(),
    "keen": Strong(name="keen", most_tiles=9),
    "bold": Strong(name="bold", most_tiles=12),
    "crafty": Strong(name="crafty", most_tiles=15),
    "tough": Strong(name="tough", most_tiles=19),
    "strong": Strong(),
    "sharp": Expert("sharp", known_steps=0, hidden_steps=0, glances=2, knows_crowds=False),
    "shrewd": Expert("shrewd", known_steps=30, hidden_steps=0, glances=3, knows_crowds=False),
    "wise": Expert("wise", known_steps=300, hidden_steps=60, glances=4, knows_crowds=False),
    "expert": Expert(),
}

_LATER_EXPERT = Expert(knows_crowds=False)

SEARCHING = tuple(name for name, bot in _BOTS.items() if isinstance(bot, Expert))
DRAW_ON_PURPOSE = tuple(name for name, bot in _BOTS.items() if isinstance(bot, Strong | Expert))


def names() -> tuple[str, ...]:
    """The bots, weakest first."""
    return tuple(_BOTS)


def get(name: str) -> Bot:
    """The bot of this name. `bot.choose(view, rng)` gives a legal action."""
    if name not in names():
        raise TriolearnError("unknown_bot", value=name, choices=names())
    return _BOTS[name]


def after(name: str, earlier: Sequence[str | None]) -> Bot:
    """The bot of this name, seated after these others.

    What `expert` has learned is to outdraw the table. Two who try that lose to a third, so only the first does.
    """
    return _LATER_EXPERT if name == "expert" and name in earlier else get(name)
