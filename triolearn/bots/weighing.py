"""Placements weighed by their points and by the gaps that they leave, each gap for whoever holds its one tile."""

from collections.abc import Mapping, Sequence

from triolearn.engine.board import FREE, MATCHES, Board
from triolearn.engine.foresight import NEW, gaps_made
from triolearn.engine.grid import Cell
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import BRIDGE, HEXAGONS, PLAIN, TWO_SIDES
from triolearn.engine.tiles import Numbers

# What a placement adds for its player, its cell, and its numbers.
Weighed = tuple[float, Cell, Numbers]


class Scale:
    """What things count for under one set of rules."""

    def __init__(self, rules: Rules, tile: float, cash: float, hexagon: float, bridge: float) -> None:
        """The share that counts of: a tile's own points, a bonus taken, and a bonus that waits in a gap.

        A hexagon's gap is safe until it is filled, but a tile laid beside a bridge's gap spoils it.
        """
        bonuses = rules.scoring.bonuses
        waiting = {BRIDGE: bridge, TWO_SIDES: hexagon, **dict.fromkeys(HEXAGONS, hexagon)}
        self.tile = [tile * points for _, points in rules.scoring.placing[PLAIN]]
        self.taken = {kind: cash * bonus for kind, bonus in bonuses.items()}
        self.waiting = {kind: waiting.get(kind, 0) * bonus for kind, bonus in bonuses.items()}


def waiting_bonuses(board: Board, live: int, scale: Scale) -> dict[int, float]:
    """For each tile of the mask that has a gap, by index: what its best gap counts for."""
    waiting = scale.waiting
    best: dict[int, float] = {}
    for fits, _, _, kind, _ in board.spots:
        if waiting[kind] and fits & live:
            index = fits.bit_length() - 1
            if waiting[kind] > best.get(index, 0):
                best[index] = waiting[kind]
    return best


def weighed(
    board: Board, playable: int, live: int, stakes: Sequence[float], best: Mapping[int, float], scale: Scale
) -> list[Weighed]:
    """Every placement of the playable tiles on a board that is not empty, oldest cell first.

    `live` is the tiles not on the board. `stakes` says by index how much the player gains from a tile's bonus:
    1 for their own, and below 0 for a rival's. `best` is from `waiting_bonuses`.
    """
    found = []
    waiting, taken, tile_worth = scale.waiting, scale.taken, scale.tile
    spots = board.tables()[2]
    for fits, ways, pattern, kind, cell in spots.values():
        fits &= playable
        if not fits:
            continue
        base = taken[kind]
        gaps, spoiled = [], 0
        for other, made, a, b, c in gaps_made(board, cell):
            worth = waiting[made]
            if other in spots:
                needs, _, _, was, _ = spots[other]
                if waiting[was] > worth and needs & live:
                    index = needs.bit_length() - 1
                    if best[index] == waiting[was]:
                        base -= stakes[index] * (waiting[was] - worth)
                        spoiled |= needs
                    continue
            if worth:
                gaps.append((worth, a, b, c))
        free = pattern.index(FREE) if FREE in pattern else 0
        while fits:
            index = fits.bit_length() - 1
            bit = 1 << index
            fits ^= bit
            numbers = ways[index][0]
            value = base + tile_worth[index]
            if index in best and not bit & spoiled:
                value -= stakes[index] * best[index]
            if gaps:
                new, left = numbers[free], live ^ bit
                for worth, a, b, c in gaps:
                    needs = MATCHES[new if a == NEW else a][new if b == NEW else b][new if c == NEW else c][0] & left
                    if needs:
                        left ^= needs  # One tile fills only one gap.
                        needed = needs.bit_length() - 1
                        if needed not in best:
                            value += stakes[needed] * worth
                        elif worth > best[needed]:
                            value += stakes[needed] * (worth - best[needed])
            found.append((value, cell, numbers))
    return found
