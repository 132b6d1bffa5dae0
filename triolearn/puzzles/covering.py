"""Covering given cells with tiles: the search behind fills and counts."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from random import Random

from triolearn.engine.board import MATCHES, Board
from triolearn.engine.grid import Cell, corners_of, surroundings
from triolearn.engine.placement import Placement
from triolearn.puzzles.budget import Budget

Line = tuple[Placement, ...]


def playing_order(filled: Iterable[Cell], cells: Collection[Cell]) -> list[Cell] | None:
    """An order in which each cell has a side against an earlier one, the most hemmed in first; or None."""
    done, left, order = set(filled), list(cells), []
    touched = Counter(point for cell in done for point in corners_of(cell))
    wanted = Counter(point for cell in left for point in corners_of(cell))

    def pressure(cell: Cell) -> tuple[int, ...]:
        """Closing a ring early, from the middle outwards, cuts a search short."""
        around = [touched[point] for point in corners_of(cell)]
        return sum(map(bool, around)), max(around), sum(wanted[point] for point in corners_of(cell))

    while left:
        ready = [cell for cell in left if not done or any(across in done for _, across, _ in surroundings(cell))]
        if not ready:
            return None
        cell = max(ready, key=pressure)
        left.remove(cell)
        order.append(cell)
        done.add(cell)
        touched.update(corners_of(cell))
    return order


def coverings(
    board: Board, hand: int, cells: Collection[Cell], budget: Budget, rng: Random | None = None
) -> Iterator[Line]:
    """Each way to cover the cells from a mask of unplayed tiles, in a legal order. An rng shuffles the ways."""
    order = playing_order(board.cells, cells)
    if order is None:
        return
    corners = [corners_of(cell) for cell in order]
    number_at = {
        point: number for cell in order for point, number in zip(corners_of(cell), board.pattern(cell), strict=True)
    }
    laid: list[Placement] = []

    def extend(hand: int) -> Iterator[Line]:
        if len(laid) == len(order):
            yield tuple(laid)
            return
        cell, (p, q, r) = order[len(laid)], corners[len(laid)]
        fits, ways, before = MATCHES[number_at[p]][number_at[q]][number_at[r]]
        fits &= hand
        choices = []
        while fits:
            index = fits.bit_length() - 1
            fits ^= 1 << index
            choices += [(index, numbers) for numbers in ways[index]]
        budget.spend(1 + len(choices))
        if rng:
            rng.shuffle(choices)
        for index, numbers in choices:
            number_at[p], number_at[q], number_at[r] = numbers
            laid.append(Placement(cell, numbers))
            yield from extend(hand ^ 1 << index)
            laid.pop()
        number_at[p], number_at[q], number_at[r] = before

    yield from extend(hand)
