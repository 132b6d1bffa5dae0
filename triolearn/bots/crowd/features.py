"""A position as a list of numbers, each near 1 in size. Changing any means learning the weights again."""

from functools import cache

from triolearn.bots.crowd.tells import Odds, bits_of
from triolearn.engine.board import FREE, MATCHES, Board, Spot
from triolearn.engine.grid import Point, outline
from triolearn.engine.scoring import BRIDGE
from triolearn.engine.tiles import TILE_BY_READING, Numbers, pips_in
from triolearn.engine.view import View

_PRIZE = 50  # Points.
_FEW = [count / (count + 3) for count in range(200)]  # The first of anything counts most.


@cache
def _partners(bit: int) -> int:
    """The tiles that can share a side with this one."""
    mask = 0
    for (a, b, _), tile in TILE_BY_READING.items():
        if tile.bit == bit:
            mask |= MATCHES[b][a][FREE][0]
    return mask & ~bit


@cache
def _completions(pattern: Numbers, numbers: int) -> list[int]:
    """For each number at a cell's free corner, the bit of the tile that fits, or 0."""
    filled = ([number if corner == FREE else corner for corner in pattern] for number in range(numbers))
    return [MATCHES[a][b][c][0] for a, b, c in filled]


class Features:
    """Of the positions that one view's seat can leave. With three players, the seat opposite is empty."""

    def __init__(self, view: View, odds: Odds) -> None:
        self._odds, self._bonuses, self._numbers = odds, view.rules.scoring.bonuses, view.rules.max_number + 1
        self._unseen, self._pool = view.board.unused & ~view.mask, view.pool_size
        sizes = view.hand_sizes
        self._sizes = rivals = [sizes[(view.seat + step) % len(sizes)] for step in range(1, len(sizes))]
        self._leader = rivals.index(min(rivals))
        self.held_pips = sum(odds.pips[:-1])
        self._of_the_table = [
            len(rivals) - 2.5,
            view.rules.going_out_bonus / 25,
            self._pool / 20,
            3 / (3 + self._pool),
            float(not self._pool),
            rivals[0] / 8,
            rivals[-1] / 8,
            sum(rivals) / 20,
            max(rivals) / 8,
            min(rivals) / 5,
            1 / min(rivals),
            sum(1 / size**2 for size in rivals),
            self.held_pips / 120,
            min(odds.pips[:-1]) / 40,
        ]
        self._hands: dict[int, tuple[list[float], list[tuple[int, int, float]]]] = {}

    def left(self, board: Board, hand: int) -> list[float]:
        """Once the turn is over, with a hand that is not empty."""
        unseen, odds = self._unseen, self._odds
        fitting = twice = private = cells = own_cells = 0
        gaps, beside = [], dict[Point, list[Spot]]()
        for spot in board.spots:
            fits, _, pattern, kind, cell = spot
            twice |= fitting & fits
            fitting |= fits
            if fits & unseen:
                cells += 1
            else:
                private |= fits
            if fits & hand:
                own_cells += 1
            if FREE in pattern:
                beside.setdefault(outline(cell)[pattern.index(FREE)], []).append(spot)
            elif self._bonuses[kind]:
                gaps.append(spot)
        of_the_hand, tiles = self._hands.get(hand) or self._hand(hand)
        own, theirs = fitting & hand, fitting & unseen
        count, fit = len(tiles), own.bit_count()
        stranded = led_to = 0.0
        for bit, partners, rarity in tiles:
            if not bit & own:
                stranded += rarity
                led_to += bool(partners & own)
        near = 1 / (1 + ((3 * count - 2 * fit - led_to) / 4) ** 2)
        holding = [odds.holding(rival, theirs) for rival in range(len(self._sizes))]
        stuck, able = holding[self._leader]
        fewest = self._sizes[self._leader]
        return [
            *self._of_the_table,
            *of_the_hand,
            float(not fit),
            2 * _FEW[fit],
            (count - fit) / 5,
            fit / count,
            2 * _FEW[own_cells],
            2 * _FEW[(twice & hand).bit_count()],
            2 * _FEW[(private & hand).bit_count()],
            float(not (twice | private) & hand),
            stranded,
            led_to / 3,
            2 * near,
            near * self.held_pips / 60,
            cells / 8,
            2 * theirs.bit_count() / unseen.bit_count(),
            2 * _FEW[theirs.bit_count()],
            holding[0][0],
            holding[-1][0],
            sum(none for none, _ in holding),
            holding[0][1] / 3,
            sum(expected for _, expected in holding) / 6,
            stuck,
            2 / (1 + ((3 * fewest - 2 * able) / 3) ** 2),
            (1 - stuck) * (fewest == 1),
            *self._gaps(board, gaps, hand),
            *self._pairs(beside, hand),
        ]

    def of_a_draw(self, view: View, points: float) -> list[float]:
        """What a draw might bring, to follow the features of the best other action, which scores these points."""
        fitting = scoring = 0
        luck, beside = 0.0, dict[Point, list[Spot]]()
        for spot in view.board.spots:
            fits, _, pattern, kind, cell = spot
            fitting |= fits
            if FREE in pattern:
                beside.setdefault(outline(cell)[pattern.index(FREE)], []).append(spot)
            elif fits & self._unseen & ~scoring and self._bonuses[kind]:
                scoring |= fits
                luck += self._bonuses[kind] * self._odds.of_tile[fits][-1]
        usable = sum(self._odds.of_tile[bit][-1] for bit in bits_of(fitting & self._unseen))
        pairs = self._pairs(beside, view.mask)
        return [
            float(view.draws == 0),
            float(view.draws == 2),
            points / _PRIZE,
            luck / self._pool / 5,
            2 * usable / self._pool,
            2 * _FEW[(fitting & view.mask).bit_count()],
            pairs[0] + pairs[1],
            pairs[-1],
        ]

    def _hand(self, hand: int) -> tuple[list[float], list[tuple[int, int, float]]]:
        """Its features, and for each tile its bit, its partners, and how few of those are left."""
        left, tiles, links = hand | self._unseen, [], 0
        for bit in bits_of(hand):
            partners = _partners(bit)
            tiles.append((bit, partners, 2 / (2 + (partners & left).bit_count())))
            links += (partners & hand).bit_count()
        count, pips = len(tiles), pips_in(hand)
        lead = count - max(self._sizes)
        features = [
            count / 8,
            1 / count,
            pips / 60,
            pips / count / 4 - 2,
            max(-1, min(1, lead / 3)),
            float(lead > 0),
            float(lead > 1),
            max(-1, min(1, (count - min(self._sizes)) / 3)),
            max(-1, min(1, (pips - min(self._odds.pips[:-1])) / 15)),
            links / count / 2,
            sum(rarity for _, _, rarity in tiles) / 2,
        ]
        self._hands[hand] = features, tiles
        return features, tiles

    def _gaps(self, board: Board, gaps: list[Spot], hand: int) -> list[float]:
        """Cells with a bonus, which one tile fits."""
        hexagons = bridges = exposed = next_has = others_have = in_pool = 0.0
        claimed = 0
        for bit, _, _, kind, cell in sorted(gaps, key=lambda gap: -self._bonuses[gap[3]]):
            if bit & claimed:
                continue
            claimed |= bit
            bonus = self._bonuses[kind] / _PRIZE
            if bit & self._unseen:
                first, *others, pool = self._odds.of_tile[bit]
                next_has += bonus * first
                others_have += bonus * sum(others)
                in_pool += bonus * pool
            elif bit & hand and kind == BRIDGE:
                bridges += bonus
                across = outline(cell)[3:]
                exposed += self._exposure([spot for spot in board.spots if spot[4] in across])
            elif bit & hand:
                hexagons += bonus
        own, soon = (claimed & hand).bit_count(), 3 * in_pool / max(3, self._pool)
        return [hexagons, bridges, exposed, float(own > 0), next_has, others_have, in_pool, 3 * soon]

    def _pairs(self, beside: dict[Point, list[Spot]], hand: int) -> list[float]:
        """Two cells with the same free corner. A tile in one makes the other a gap: a hexagon if they touch."""
        hexagons = bridges = exposed = gift = rivals_own = pooled = awaited = 0.0
        unseen, chances, unused = self._unseen, self._odds.of_tile, hand | self._unseen
        for spots in beside.values():
            for at in range(1, len(spots)):
                for one in spots[:at]:
                    other, is_own = spots[at], False
                    fills = _completions(one[2], self._numbers), _completions(other[2], self._numbers)
                    for first, second in zip(*fills, strict=True):
                        if not (first & unused and second & unused) or first == second:
                            continue
                        if not (missing := (first | second) & unseen):
                            is_own = True
                        elif (first | second) & hand:
                            gift += 1 - chances[missing][-1]
                            awaited += chances[missing][-1]
                        else:
                            *both, in_pool = (a * b for a, b in zip(chances[first], chances[second], strict=True))
                            rivals_own += sum(both)
                            pooled += in_pool
                    if is_own:
                        exposed += self._exposure([one, other])
                        if other[4] in outline(one[4])[3:]:
                            hexagons += 1
                        else:
                            bridges += 1
        soon = 5 * awaited / max(3, self._pool)
        return [hexagons, bridges, exposed, float(hexagons + bridges > 0), gift, 3 * rivals_own, pooled, awaited, soon]

    def _exposure(self, spots: list[Spot]) -> float:
        """The chance that some rival can lay a tile in one of these cells."""
        fits, safe = 0, 1.0
        for spot in spots:
            fits |= spot[0]
        for rival in range(len(self._sizes)):
            safe *= self._odds.holding(rival, fits)[0]
        return 1 - safe
