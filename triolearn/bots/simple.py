"""Bots that place a tile whenever they can, and look no further than this turn."""

from random import Random
from typing import Protocol

from triolearn.engine.placement import Action, Placement
from triolearn.engine.view import View


class Bot(Protocol):
    def choose(self, view: View, rng: Random) -> Action: ...


class Named:
    name = ""  # For a class that makes several levels.

    def __repr__(self) -> str:
        return f"<The {self.name or type(self).__name__.lower().removesuffix('bot')} bot>"


class RandomBot(Named):
    """Any legal placement."""

    def choose(self, view: View, rng: Random) -> Action:
        options = view.options()
        if not options:
            return view.draw_or_pass()
        _, _, cell, ways = rng.choice(options)
        return Placement(cell, rng.choice(ways))


class Greedy(Named):
    """The most points now. Between equals it takes the oldest cell, which keeps the board compact."""

    def choose(self, view: View, rng: Random) -> Action:
        options = view.options()
        if not options:
            return view.draw_or_pass()
        best = options[0]
        for option in options:
            if option[0] > best[0]:
                best = option
        return Placement(best[2], best[3][0])
