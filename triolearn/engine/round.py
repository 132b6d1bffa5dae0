"""One round, from the deal to going out or a block."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import NamedTuple

from triolearn.engine.board import Board
from triolearn.engine.deal import Deal, Opening
from triolearn.engine.errors import IllegalMove, TriolearnError
from triolearn.engine.pictures import Row, Shown
from triolearn.engine.placement import DRAW, PASS, Action, Placement
from triolearn.engine.position import Position
from triolearn.engine.rules import DEFAULT_RULES, MIN_PLAYERS, Rules, checked_rules
from triolearn.engine.scoring import Parts, Score, total
from triolearn.engine.tiles import Tile, TileSet, is_int, mask_of, pips_in, tiles_in
from triolearn.engine.view import Move, View


class Ending(NamedTuple):
    blocked: bool
    awards: tuple[tuple[int, Parts], ...]  # Each winner of the round, with what they gain.


class Round(Shown):
    """The whole truth of a round. Immutable: `apply` returns the next state."""

    __slots__ = "_deal", "_ending", "_hands", "_opening", "_peaks", "_position"

    def __init__(self, deal: Deal, rules: Rules) -> None:
        """Start from a deal that has been checked. Use `Round.deal` for any other."""
        self._deal = deal
        self._opening = seat, _, choices, _ = deal.opening(rules)
        self._hands = list(map(mask_of, deal.hands))
        self._peaks = [0] * len(deal.hands)
        self._ending: Ending | None = None
        sizes = list(map(len, deal.hands))
        self._position = Position(Board((), rules), seat, self._hands[seat], choices, sizes, len(deal.pool))

    @classmethod
    def deal(
        cls,
        hands: Iterable[Iterable[Tile]],
        pool: Iterable[Tile],
        rules: Rules = DEFAULT_RULES,
        first: int | None = None,
    ) -> Round:
        """Start a round. The pool is drawn from the front.

        The deal may use only part of the set. Where the rules pick the opener at random,
        `first` is that seat, and seat 0 if it is not given.
        """
        deal = Deal(tuple(map(tuple, hands)), tuple(pool), first)
        deal.check(checked_rules(rules), whole=False)
        return cls(deal, rules)

    @classmethod
    def random(cls, seed: int, players: int = 2, rules: Rules | None = None) -> Round:
        """Shuffle the whole set and deal it. The same seed gives the same round."""
        rules = DEFAULT_RULES if rules is None else checked_rules(rules)
        if not is_int(seed):
            raise TriolearnError("bad_seed", value=seed)
        if not is_int(players):
            raise TriolearnError("bad_argument", name="players", value=players, low=MIN_PLAYERS, high=rules.max_players)
        return cls(Deal.shuffled(rules, players, Random(f"deal {seed:x}")), rules)  # Random(-1) would be Random(1).

    @classmethod
    def supposed(cls, view: View, hands: Sequence[int], pool: Sequence[Tile]) -> Round:
        """The round that the seat to play would be in, if the hands were these masks and the pool were this.

        For a search: it plays on by the rules, but does not know how it was dealt.
        """
        new = object.__new__(Round)
        new._position = position = view.position()
        new._deal = Deal((), tuple(pool))
        new._opening = Opening(position.seat, "random", position.playable, None)
        new._ending = None
        new._hands = list(hands)
        new._peaks = position.scores.copy()
        return new

    @property
    def seat(self) -> int:
        """The seat to play."""
        return self._position.seat

    @property
    def board(self) -> Board:
        return self._position.board

    @property
    def scores(self) -> tuple[int, ...]:
        """The scores of this round, by seat."""
        return tuple(self._position.scores)

    @property
    def peaks(self) -> tuple[int, ...]:
        """The highest score that each seat has had in this round."""
        return tuple(map(max, self._peaks, self._position.scores))

    @property
    def over(self) -> bool:
        return self._ending is not None

    @property
    def hands(self) -> tuple[TileSet, ...]:
        return Row(map(tiles_in, self._hands))

    @property
    def masks(self) -> tuple[int, ...]:
        """The hands in their quickest form, for a search."""
        return tuple(self._hands)

    @property
    def pool(self) -> TileSet:
        return TileSet(self._deal.pool[len(self._deal.pool) - self._position.pool_size :])

    @property
    def dealt(self) -> Deal:
        return self._deal

    @property
    def opening(self) -> Opening:
        return self._opening

    @property
    def ending(self) -> Ending | None:
        return self._ending

    @property
    def moves(self) -> list[Move]:
        return View(self._position).moves

    def view(self, seat: int) -> View:
        """What this seat knows: no other hand, and no pool order."""
        position = self._position
        if seat != position.seat:
            if not (is_int(seat) and 0 <= seat < len(self._hands)):
                raise TriolearnError("bad_seat", value=seat, high=len(self._hands) - 1)
            position = position.copy()
            position.seat, position.hand, position.playable = seat, self._hands[seat], 0
        return View(position)

    def actions(self) -> list[Action]:
        """Every legal placement, then DRAW or PASS if allowed."""
        return View(self._position).actions()

    def apply(self, action: Action) -> Round:
        """The state after an action, or an `IllegalMove` that carries the reason."""
        if self._ending:
            raise IllegalMove("round_over")
        after = self._copy(isinstance(action, Placement))
        after._step(action)
        return after

    def played_out(self, choosers: Sequence[Callable[[View, Random], Action]], rng: Random) -> Round:
        """The end of this round, with a chooser for each seat.

        It steps one private copy in place, so a chooser's view holds only until the chooser returns.
        """
        state = self._copy(True)
        position = state._position
        view = View(position)
        while not state._ending:
            state._step(choosers[position.seat](view, rng))
        return state

    def _copy(self, with_board: bool) -> Round:
        new = object.__new__(Round)
        new._deal = self._deal
        new._opening = self._opening
        new._ending = self._ending
        new._hands = self._hands.copy()
        new._peaks = self._peaks.copy()
        new._position = position = self._position.copy()
        if with_board:
            position.board = position.board.copy()
        return new

    def _step(self, action: Action) -> None:
        position = self._position
        seat = position.seat
        if isinstance(action, Placement):
            parts, points = self._place(action)
        else:
            action, (parts, points) = self._call(action)
            # Only a penalty lowers a score, so a peak lies just before one, or is the score now.
            if position.scores[seat] > self._peaks[seat]:
                self._peaks[seat] = position.scores[seat]
        position.scores[seat] += points
        position.log = seat, action, parts, position.log
        hand = self._hands[seat] = position.hand
        position.hand_sizes[seat] = hand.bit_count()
        if action is not DRAW:
            position.draws = 0
            # Hands share no tile, so their sum is their union.
            if not hand or not (position.pool_size or position.board.any_fits(sum(self._hands))):
                self._end()
                return
            seat = position.seat = (seat + 1) % len(self._hands)
            hand = position.hand = self._hands[seat]
        position.playable = hand

    def _place(self, placement: Placement) -> Score:
        position = self._position
        tile, kind = position.board.admit(placement)
        if not tile.bit & position.playable:
            if tile.bit & position.hand:
                raise IllegalMove("wrong_opening", tile=tile, choices=tiles_in(position.playable))
            raise IllegalMove("not_in_hand", tile=tile)
        if position.log:
            score = position.rules.scoring.placing[kind][tile.index]
        else:
            score = position.rules.scoring.opening(tile)
            position.shown = None if tile == self._opening.claim else self._opening.claim
        position.board._lay(placement, tile)
        position.hand ^= tile.bit
        position.passes = 0
        return score

    def _call(self, action: object) -> tuple[Action, Score]:
        position = self._position
        if action == DRAW:
            if reason := position.why_not_draw():
                raise IllegalMove(reason, count=position.draws)
            position.hand |= self._deal.pool[-position.pool_size].bit
            position.pool_size -= 1
            position.draws += 1
            return DRAW, position.rules.scoring.draw
        if action == PASS:
            if reason := position.why_not_pass():
                raise IllegalMove(reason)
            position.passes = 0 if position.pool_size else position.passes + 1
            return PASS, position.rules.scoring.passing(position.draws)
        raise TriolearnError("not_an_action", value=action)

    def _end(self) -> None:
        position = self._position
        out = self._hands.index(0) if 0 in self._hands else None
        self._ending = ending_of(position.rules, [pips_in(hand) for hand in self._hands], out)
        position.playable = 0
        for winner, award in self._ending.awards:
            position.scores[winner] += total(award)

    def __repr__(self) -> str:
        turn = "over" if self.over else f"seat {self.seat} to play"
        return f"<Round: {len(self.board)} tiles down, scores {self.scores}, {turn}>"


def ending_of(rules: Rules, sums: list[int], out: int | None) -> Ending:
    """From the sum of each hand, and the seat that went out. With no such seat, the round was blocked."""

    def others(seat: int) -> list[int]:
        return sums[:seat] + sums[seat + 1 :]

    if out is not None:
        return Ending(False, ((out, rules.scoring.going_out(others(out))),))
    lowest = [seat for seat, own in enumerate(sums) if own == min(sums)]
    return Ending(True, tuple((seat, rules.scoring.lowest_hand(sums[seat], others(seat))) for seat in lowest))
