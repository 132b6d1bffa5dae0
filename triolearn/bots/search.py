"""Alpha-beta search of a round in which every hand is known, or supposed."""

from dataclasses import dataclass
from math import inf
from operator import itemgetter, mul

from triolearn.bots.evaluation import Evaluation
from triolearn.engine.placement import DRAW, PASS, Action, Placement
from triolearn.engine.round import Round

_FIRST = itemgetter(0)
_TO_THE_END = 10_000

# A position within one search: a mask of the placements made, the hands, the seat, its draws, and the passes.
_Key = tuple[int, tuple[int, ...], int, int, int]


@dataclass(slots=True)
class Budget:
    """The positions that may still be looked at. Steps, unlike seconds, are the same on every machine."""

    steps: float


class OutOfSteps(Exception):
    """The search has used its budget."""


class Search:
    """One seat plays for its margin over the others, and they all play against it.

    Values are what that seat gains from a position on. Nobody draws by choice here, since the search would know
    what they were about to draw.
    """

    def __init__(self, evaluation: Evaluation, width: int, budget: Budget) -> None:
        """It follows the `width` likeliest actions. Searches may share a budget."""
        self._evaluate, self._signs, self._width, self._budget = evaluation, evaluation.signs, width, budget
        self._bits: dict[Placement, int] = {}
        self._ordered: dict[_Key, list[tuple[float, Action]]] = {}
        self._bounds: dict[_Key, tuple[int, float, float]] = {}
        self.guesses = 0  # How often a value was estimated. If it does not rise, a result is exact.

    def value_of(
        self, state: Round, action: Action, depth: int, low: float = -inf, high: float = inf, laid: int = 0
    ) -> float:
        """An action's value, looking `depth` more turns ahead. Beyond `low` or `high` it is only a bound."""
        self._budget.steps -= 1
        if self._budget.steps < 0:
            raise OutOfSteps
        after = state.apply(action)
        gain: float = sum(map(mul, self._signs, after.scores)) - sum(map(mul, self._signs, state.scores))
        if after.over:
            return gain
        if isinstance(action, Placement):
            laid |= self._bits.setdefault(action, 1 << len(self._bits))
        if action is DRAW:
            depth += 1
        if not depth:
            self.guesses += 1
            return gain + self._evaluate(after.board, after.masks, after.seat)
        return gain + self._best(after, depth, low - gain, high - gain, laid)

    def _best(self, state: Round, depth: int, low: float, high: float, laid: int) -> float:
        view = state.view(state.seat)
        key = laid, state.masks, view.seat, view.draws, view.passes
        searched, at_least, at_most = self._bounds.get(key, (0, -inf, inf))
        if searched >= depth and (at_least >= high or at_most <= low or at_least == at_most):
            self.guesses += searched != _TO_THE_END
            return at_most if at_most <= low else at_least
        ours = self._signs[view.seat] > 0
        actions = self._ordered.get(key)
        if actions is None:
            actions = self._ordered[key] = self._likeliest_first(state, ours)
        if depth == 1 and actions[0][1] is not DRAW:
            self.guesses += 1
            return (max if ours else min)(actions, key=_FIRST)[0]
        guesses = self.guesses
        self.guesses += len(actions) > self._width
        best, best_at, floor, ceiling = -inf if ours else inf, 0, low, high
        for at, (_, action) in enumerate(actions[: self._width]):
            value = self.value_of(state, action, depth - 1, floor, ceiling, laid)
            if value > best if ours else value < best:
                best, best_at = value, at
                floor, ceiling = (max(floor, value), ceiling) if ours else (floor, min(ceiling, value))
                if floor >= ceiling:
                    break
        actions.insert(0, actions.pop(best_at))
        reach = _TO_THE_END if guesses == self.guesses else depth
        self._bounds[key] = reach, best if best > low else -inf, best if best < high else inf
        return best

    def _likeliest_first(self, state: Round, ours: bool) -> list[tuple[float, Action]]:
        """The actions of the seat to play, each with its value at a glance."""
        view = state.view(state.seat)
        seat, board, hands, options = view.seat, view.board, list(state.masks), view.options()
        if not options and view.may_draw:
            return [(0, DRAW)]
        hand, sign, following = hands[seat], self._signs[seat], (seat + 1) % len(hands)
        found: list[tuple[float, Action]] = []
        for points, index, cell, ways in options:
            move = Placement(cell, ways[0])
            hands[seat] = hand ^ 1 << index
            if hands[seat]:
                found.append((sign * points + self._evaluate(board.after(cell, ways[0]), hands, following), move))
            else:
                found.append((self.value_of(state, move, 0), move))
        self._budget.steps -= len(options)
        if view.may_pass:
            hands[seat] = hand
            penalty = view.rules.scoring.passing(view.draws)[1]
            found.append((sign * penalty + self._evaluate(board, hands, following), PASS))
        found.sort(key=_FIRST, reverse=ours)
        return found
