"""The bots that search: they sample the hidden hands, look ahead in each, and solve the end."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from operator import itemgetter
from random import Random

from triolearn.bots.appetite import APPETITE
from triolearn.bots.crowd.judge import has_learned, learned
from triolearn.bots.crowd.tells import Tells
from triolearn.bots.evaluation import Evaluation, weights_for
from triolearn.bots.inference import Beliefs
from triolearn.bots.search import Budget, OutOfSteps, Search
from triolearn.bots.simple import Named
from triolearn.engine.placement import DRAW, Action
from triolearn.engine.round import Round
from triolearn.engine.view import View

Ranking = list[tuple[float, Action]]

_DEEPEST = 60  # Turns. No budget reaches this without solving the round first.
_MOST_WORLDS = 48
_GLANCE_IN_WORLDS = 6  # A first glance counts as this many searched worlds.


@dataclass(frozen=True, repr=False)
class Expert(Named):
    """The fields are its budget, for when the other hand is known and when it is hidden. A step is one position."""

    name: str = ""
    known_steps: int = 1200
    hidden_steps: int = 600
    glances: int = 20  # Sampled worlds in which every action gets a first look.
    candidates: int = 4  # The best of those, which are then searched.
    known_width: int = 4  # The actions followed from each later position.
    hidden_width: int = 2
    knows_crowds: bool = True  # At a table that it has learned, it plays by that and does not search.

    def choose(self, view: View, rng: Random) -> Action:
        actions = view.actions()
        if len(actions) < 2:
            return actions[0] if actions else view.draw_or_pass()
        if self.knows_crowds and has_learned(view.rules, len(view.hand_sizes)):
            return learned().ranked(view, actions, Tells(view).odds(view))[0].action
        if (gain := gain_of_drawing(view)) is not None:
            if gain > 0:
                return DRAW
            actions.remove(DRAW)
        return self.rank(view, actions, rng)[0][1]

    def rank(
        self, view: View, actions: list[Action], rng: Random, explain: Collection[Action] | None = None
    ) -> Ranking:
        """The likeliest of these actions, best first, each with the margin that it should gain by the round's end.

        Only the first value is sure to be more than a bound, unless there are actions to `explain`. Those are kept.
        """
        players, beliefs = len(view.hand_sizes), Beliefs(view)
        evaluation = Evaluation(weights_for(players, view.pool_size), view.rules, view.seat, players)
        worlds = [beliefs.sample(rng) for _ in range(1 if beliefs.certain else self.glances)]
        ranking = _best_first([(_glance(action, worlds, evaluation), action) for action in actions])
        if beliefs.certain:
            return self._deepened(worlds[0], ranking, evaluation, explain)
        # Once nobody can draw, little is left to luck, and it pays to look as far as its own next turn.
        depth = 1 if view.pool_size else players
        return self._sampled(beliefs, _shortlist(ranking, self.candidates, explain or ()), evaluation, depth, rng)

    def _deepened(
        self, state: Round, ranking: Ranking, evaluation: Evaluation, explain: Collection[Action] | None
    ) -> Ranking:
        budget = Budget(self.known_steps)
        search = Search(evaluation, self.known_width, budget)
        ranking, reached = _deepen(search, state, ranking, 1)
        if explain is None:
            return ranking
        # The others were only shown to be worse. To say by how much, search each as far as the best was.
        spare, budget.steps = budget.steps, inf
        kept = _shortlist(ranking, self.candidates, explain)
        ranking = _best_first([(search.value_of(state, action, reached), action) for _, action in kept])
        budget.steps = spare
        return _deepen(search, state, ranking, reached + 1, every=True)[0]

    def _sampled(self, beliefs: Beliefs, ranking: Ranking, evaluation: Evaluation, depth: int, rng: Random) -> Ranking:
        """Search every candidate in the same worlds, so that the luck of the sample falls on all alike."""
        budget = Budget(self.hidden_steps)
        rows = [[value for value, _ in ranking]] * _GLANCE_IN_WORLDS
        with suppress(OutOfSteps):
            while budget.steps > 0 and len(rows) < _MOST_WORLDS:
                state, search = beliefs.sample(rng), Search(evaluation, self.hidden_width, budget)
                rows.append([search.value_of(state, action, depth) for _, action in ranking])
        means = (sum(column) / len(rows) for column in zip(*rows, strict=True))
        return _best_first([(mean, action) for mean, (_, action) in zip(means, ranking, strict=True)])


def gain_of_drawing(view: View) -> float | None:
    """What a draw by choice adds to the best placement, which stays open. None if that is not the question.

    With one tile left, a draw gives up going out, so the search must judge it like any other action.
    """
    if view.may_draw and view.mask.bit_count() > 1 and view.options():
        return APPETITE.gain(view)
    return None


def _deepen(search: Search, state: Round, ranking: Ranking, start: int, *, every: bool = False) -> tuple[Ranking, int]:
    """Search a turn further at a time, until the round is solved or the steps run out. Gives the depth reached too.

    Unless `every` value is wanted, an action is dropped as soon as it is seen to be no better than the best.
    """
    for depth in range(start, _DEEPEST):
        guesses, best = search.guesses, -inf
        found: Ranking = []
        try:
            for _, action in ranking:
                found.append((search.value_of(state, action, depth, -inf if every else best), action))
                best = max(best, found[-1][0])
        except OutOfSteps:
            # The old best was searched first, so whatever beat it is better still.
            return ranking if every else _best_first(found) + ranking[len(found) :], depth - 1
        ranking = _best_first(found)
        if guesses == search.guesses:
            return ranking, depth
    return ranking, _DEEPEST


def _best_first(ranking: Ranking) -> Ranking:
    return sorted(ranking, key=itemgetter(0), reverse=True)


def _shortlist(ranking: Ranking, length: int, kept: Collection[Action]) -> Ranking:
    return ranking[:length] + [entry for entry in ranking[length:] if entry[1] in kept]


def _glance(action: Action, worlds: list[Round], evaluation: Evaluation) -> float:
    """An action's points and the mean estimate of what it leaves. The board is the same in every world."""
    before = worlds[0]
    after = before.apply(action)
    if after.over or action is DRAW:
        search = Search(evaluation, 1, Budget(inf))
        return sum(search.value_of(world, action, 0) for world in worlds) / len(worlds)
    board = after.board
    left = sum(evaluation(board, [hand & board.unused for hand in world.masks], after.seat) for world in worlds)
    return after.scores[before.seat] - before.scores[before.seat] + left / len(worlds)
