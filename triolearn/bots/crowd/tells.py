"""Where the unseen tiles are likely to be, from what each player has passed over."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import comb

from triolearn.bots.appetite import APPETITE
from triolearn.bots.inference import Reading, dealt_size, fitting_and_scoring, not_dealt
from triolearn.engine.board import Board
from triolearn.engine.placement import DRAW, Placement
from triolearn.engine.tiles import TILE_BY_READING, pips_in
from triolearn.engine.view import View

Lot = tuple[int, int]  # So many tiles, taken from this mask: (mask, count).

_BALANCINGS = 3


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(bit := mask & -mask)
        mask ^= bit
    return bits


@cache
def _misses(among: int, hits: int, count: int) -> float:
    count = min(count, among)
    return comb(among - hits, count) / comb(among, count)


class Odds:
    """The chances for each unseen tile. Rivals are in the order in which they play."""

    def __init__(self, rivals: Sequence[Sequence[Lot]], pool: Lot) -> None:
        self._rivals = rivals
        lots = [(owner, *lot) for owner, own in enumerate([*rivals, [pool]]) for lot in own if lot[1]]
        kinds = [0]  # Masks of tiles that the same is known about.
        for _, mask, _ in lots:
            kinds[0] |= mask
        for _, mask, _ in lots:
            kinds = [part for kind in kinds for part in (kind & mask, kind & ~mask) if part]
        # Scale by turns, so that each lot has its count and each tile is in one place.
        shares = [[kind.bit_count() if kind & mask else 0.0 for kind in kinds] for _, mask, _ in lots]
        for _ in range(_BALANCINGS):
            scales = [count / sum(row) for (_, _, count), row in zip(lots, shares, strict=True)]
            shares = [[share * scale for share in row] for row, scale in zip(shares, scales, strict=True)]
            scales = [kind.bit_count() / sum(column) for kind, *column in zip(kinds, *shares, strict=True)]
            shares = [[share * scale for share, scale in zip(row, scales, strict=True)] for row in shares]
        self.pips = [0.0] * (len(rivals) + 1)  # Expected, in each hand and then the pool.
        self.of_tile: dict[int, list[float]] = {}  # By a tile's bit: the chance of each hand, then of the pool.
        for at, kind in enumerate(kinds):
            chances = [0.0] * len(self.pips)
            for (owner, _, _), row in zip(lots, shares, strict=True):
                chances[owner] += row[at] / kind.bit_count()
            pips = pips_in(kind)
            self.pips = [before + chance * pips for before, chance in zip(self.pips, chances, strict=True)]
            self.of_tile.update(dict.fromkeys(bits_of(kind), chances))

    def holding(self, rival: int, tiles: int) -> tuple[float, float]:
        """The chance that a rival holds none of these tiles, and how many it should hold."""
        none, expected = 1.0, 0.0
        for mask, count in self._rivals[rival]:
            if hits := (mask & tiles).bit_count():
                among = mask.bit_count()
                none *= _misses(among, hits, count)
                expected += count * hits / among
        return none, expected


class Tells:
    """It supposes that nobody passes over a bonus, and that a player draws by choice only where `strong` would."""

    def __init__(self, view: View) -> None:
        moves = view.moves
        self._board, self._seen = Board((), view.rules), 0
        self._hands = [
            Reading([not_dealt(view, moves)] * dealt_size(view, moves, seat)) for seat in range(len(view.hand_sizes))
        ]

    def odds(self, view: View) -> Odds:
        """For the first view, or a later one of the same round and seat."""
        self._watch(view)
        unseen, players = view.board.unused & ~view.mask, len(self._hands)
        rivals = [self._hands[(view.seat + step) % players] for step in range(1, players)]
        lots = [list(Counter(unseen & ~mask or unseen for mask in rival.excluded).items()) for rival in rivals]
        possible = 0
        for own in lots:
            for mask, _ in own:
                possible |= mask
        if not view.pool_size and possible != unseen:  # Somebody did pass a tile over.
            lots = [[(mask | unseen & ~possible, count) for mask, count in own] for own in lots]
        return Odds(lots, (unseen, view.pool_size))

    def _watch(self, view: View) -> None:
        moves, bonuses = view.moves, view.rules.scoring.bonuses
        for seat, action, parts in moves[self._seen :]:
            hand, (fitting, scoring) = self._hands[seat], fitting_and_scoring(self._board)
            if isinstance(action, Placement):
                if not any(bonuses.get(part.kind) for part in parts):
                    hand.rule_out(scoring)
                hand.play(TILE_BY_READING[action.numbers])
                self._board = self._board.after(*action)
            elif action is DRAW:
                others = [len(other.excluded) for other in self._hands if other is not hand]
                by_choice = APPETITE.for_hands(view.rules, len(hand.excluded), others) > 0
                hand.rule_out(scoring if by_choice else fitting)
                hand.excluded.append(0)
            else:
                hand.rule_out(fitting)
        self._seen = len(moves)
