"""A score sheet, added up by the same functions as a match.

A real table can be wrong, and so can its sheet. So every entry is scored, and one that the rules or the counts of
tiles speak against gets a doubt and not a refusal.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count, pairwise
from typing import NamedTuple

from triolearn.engine.match import at_target, is_last, round_winner_matters, winner_after
from triolearn.engine.position import end_of_drawing
from triolearn.engine.round import Ending, ending_of
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import PLAIN, Part, Parts, total
from triolearn.engine.sheet import Adjustment, End, Entry, Hand, Sheet, Turn, tiles_named
from triolearn.engine.tiles import Tile, pips, tile_set

Gains = tuple[tuple[int, Parts], ...]


class Doubt(NamedTuple):
    reason: str  # Stored in an entry's `accepted`, so it never changes.
    seat: int | None = None
    number: int = 0
    tile: Tile | None = None
    other: int | None = None  # The entry that has the same tile.
    points: int = 0


class Line(NamedTuple):
    entry: Entry
    round: int
    turn: int  # The turns in its round so far.
    due: int | None  # The seat whose turn it was.
    gains: Gains
    totals: tuple[int, ...]
    doubts: tuple[Doubt, ...]

    @property
    def is_flagged(self) -> bool:
        return any(doubt.reason not in self.entry.accepted for doubt in self.doubts)


@dataclass
class Counts:
    """A round in play. A count becomes None once the table has overruled it, so that it is not argued twice."""

    hands: list[int | None]
    pool: int | None
    seat: int | None = None  # Anyone may turn out to be the opener.
    turns: int = 0
    is_open: bool = False  # Whether a tile is down.
    passes: int = 0  # In a row, with an empty pool.
    seen: dict[Tile, tuple[int, int]] = field(default_factory=dict)  # The entry and the seat.

    @property
    def out(self) -> int | None:
        return self.hands.index(0) if 0 in self.hands else None


class Tally:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.rules = sheet, sheet.rules
        self.lines: list[Line] = []
        self.totals = [0] * len(sheet.players)
        self.counts = self._dealt()  # Of the round in play, or of the next if one has just ended.
        self.ending: Ending | None = None  # Until the next round begins.
        self._round = 1
        self._reached: frozenset[int] = frozenset()
        for entry in sheet.entries:
            self._add(entry)

    @property
    def winner(self) -> int | None:
        if self.ending is None:
            return None
        return winner_after(self.rules, self._round, self.ending, self.totals, self._reached)

    @property
    def round(self) -> int:
        """The number of the round that the next turn belongs to."""
        return self._round + (self.ending is not None)

    @property
    def is_last_round(self) -> bool:
        """Whether the latest round with an entry ends the match, barring a tie."""
        return is_last(self.rules, self._round, self._reached)

    def later_copies(self, at: int) -> list[Doubt]:
        """A doubt is put on the second entry with a tile. These are the same doubts, as the first would put them."""
        return [
            Doubt("tile_twice", seat, tile=tile, other=later)
            for later, line in enumerate(self.lines[at + 1 :], at + 1)
            for seat, tile in tiles_named(line.entry)
            if any(doubt.other == at and doubt.tile == tile for doubt in line.doubts)
        ]

    def _dealt(self) -> Counts:
        players = len(self.sheet.players)
        size = self.rules.hand_size(players)
        return Counts([size] * players, len(tile_set(self.rules.max_number)) - size * players)

    def _add(self, entry: Entry) -> None:
        doubts: list[Doubt] = []
        counts, due = self.counts, self.counts.seat
        if isinstance(entry, Adjustment):
            gains: Gains = ((entry.seat, (Part("adjustment", entry.points),)),)
        else:
            if (winner := self.winner) is not None:
                doubts.append(Doubt("match_won", winner))
            self._round, self.ending = self.round, None
            doubts += self._copies(entry)
            if isinstance(entry, Turn):
                doubts += [*self._doubts_of_order(entry), *self._doubts_of_drawing(entry)]
                gains = ((entry.seat, turn_parts(self.rules, entry, opens=not counts.is_open)),)
                self._count(entry, {doubt.reason for doubt in doubts}.intersection(entry.accepted))
            else:
                doubts += [*self._doubts_of_end(entry), *self._doubts_of_totals(entry)]
                self.ending = ending_of(self.rules, list(map(hand_sum, entry.hands)), entry.seat)
                gains, self.counts = self.ending.awards, self._dealt()
        for seat, parts in gains:
            self.totals[seat] += total(parts)
        self._reached |= at_target(self.rules, self.totals)
        self.lines.append(Line(entry, self._round, counts.turns, due, gains, tuple(self.totals), tuple(doubts)))

    def _copies(self, entry: Entry) -> Iterator[Doubt]:
        seen = self.counts.seen
        for seat, tile in tiles_named(entry):
            if tile in seen:
                yield Doubt("tile_twice", seen[tile][1], tile=tile, other=seen[tile][0])
            else:
                seen[tile] = len(self.lines), seat

    def _doubts_of_order(self, turn: Turn) -> Iterator[Doubt]:
        counts = self.counts
        if counts.out is not None:
            yield Doubt("gone_out", counts.out)
        if counts.seat not in (None, turn.seat):
            yield Doubt("out_of_turn", counts.seat)
        if not counts.is_open and (turn.draws or not turn.tile):
            yield Doubt("not_opened")
        if not counts.is_open and turn.bonus:
            yield Doubt("bonus_on_opening")

    def _doubts_of_drawing(self, turn: Turn) -> Iterator[Doubt]:
        pool = self.counts.pool
        allowed = draws_allowed(self.rules, len(tile_set(self.rules.max_number)) if pool is None else pool)
        if turn.draws > allowed:
            yield Doubt("pool_short" if allowed == pool else "too_many_draws", number=allowed)
        elif turn.draws < allowed and not turn.tile and pool is not None and self.counts.is_open:
            yield Doubt("early_pass", number=allowed)

    def _doubts_of_end(self, end: End) -> Iterator[Doubt]:
        counts = self.counts
        if end.seat is None and counts.pool:
            yield Doubt("pool_left", number=counts.pool)
        if counts.out not in (None, end.seat):
            yield Doubt("gone_out", counts.out)
        for seat, (hand, size) in enumerate(zip(end.hands, counts.hands, strict=True)):
            if seat == end.seat:
                if size:
                    yield Doubt("not_out", seat, size)
            elif hand is None:
                if needs_hands(self.rules, blocked=end.seat is None):
                    yield Doubt("hand_missing", seat)
            elif isinstance(hand, tuple) and size and size != len(hand):
                yield Doubt("hand_size", seat, size)

    def _doubts_of_totals(self, end: End) -> list[Doubt]:
        """A hand that is given as its total must be made of tiles that the round has not shown yet."""
        sizes = self.counts.hands
        totals = {seat: hand for seat, hand in enumerate(end.hands) if isinstance(hand, int)}
        if not totals:
            return []
        unseen = [sum(tile) for tile in tile_set(self.rules.max_number) if tile not in self.counts.seen]
        counted = {seat: size for seat in totals if (size := sizes[seat])}
        sums = _sums_by_count(unseen, sum(counted.values()))
        doubts = [
            Doubt("hand_total", seat, size, points=totals[seat])
            for seat, size in counted.items()
            if not sums[size] >> totals[seat] & 1
        ]
        together = sum(totals.values())
        is_possible = sums[-1] >> together & 1 if len(counted) == len(totals) else together <= sum(unseen)
        return doubts if doubts or is_possible else [Doubt("hands_total", points=together)]

    def _count(self, turn: Turn, overruled: set[str]) -> None:
        counts = self.counts
        if "gone_out" in overruled and counts.out is not None:
            counts.hands[counts.out] = None
        if (size := counts.hands[turn.seat]) is not None:
            counts.hands[turn.seat] = max(0, size + turn.draws - bool(turn.tile))
        if counts.pool is not None:
            counts.pool = None if overruled & {"pool_short", "early_pass"} else max(0, counts.pool - turn.draws)
        counts.passes = counts.passes + 1 if counts.pool == 0 and not turn.tile else 0
        counts.is_open |= bool(turn.tile)
        counts.seat = (turn.seat + 1) % len(counts.hands)
        counts.turns += 1


def draws_allowed(rules: Rules, pool: int) -> int:
    """The most draws in a turn that begins with this pool, which is also how many come before a pass."""
    return next(draws for draws in count() if end_of_drawing(rules, pool - draws, draws))


def turn_parts(rules: Rules, turn: Turn, *, opens: bool = False) -> Parts:
    scoring = rules.scoring
    drawn = scoring.draw[0] * turn.draws
    if turn.tile is None:
        return drawn + scoring.passing(turn.draws)[0]
    kind = turn.bonus or PLAIN
    return drawn + (scoring.opening(turn.tile, kind) if opens else scoring.placing[kind][turn.tile.index])[0]


def _sums_by_count(values: Iterable[int], most: int) -> list[int]:
    """For each count from 0 to `most`, a mask with bit n set if so many of the values can add up to n."""
    sums = [1] + [0] * most
    for value in values:
        sums[1:] = [without | fewer << value for fewer, without in pairwise(sums)]
    return sums


def hand_sum(hand: Hand) -> int:
    return pips(hand) if isinstance(hand, tuple) else hand or 0


def needs_hands(rules: Rules, *, blocked: bool) -> bool:
    """Whether the hands left over can change the result, and so are worth asking for."""
    [(_, award)] = ending_of(rules, [0, 1], None if blocked else 0).awards
    return any(part.kind == "hand" for part in award) or (blocked and round_winner_matters(rules))
