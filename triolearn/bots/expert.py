"""The bot that plays the best action that `advice` finds."""

from random import Random

from triolearn.bots.advice import ranked
from triolearn.engine.placement import Action
from triolearn.engine.view import View


class Expert:
    def choose(self, view: View, rng: Random) -> Action:
        return ranked(view, rng)[0][1]
