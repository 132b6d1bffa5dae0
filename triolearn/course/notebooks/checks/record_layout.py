"""Project: a record layout."""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from random import Random

from triolearn import shapes
from triolearn.counting import BOX, hexagons, sets
from triolearn.course.notebooks.tasks import Function, Listing, Wrong
from triolearn.engine.board import Board
from triolearn.engine.grid import XY, Shape
from triolearn.puzzles.covering import playing_order

_LEAST_HEXAGONS = 6


def _layout(result: object) -> Board:
    """Laid again under the usual rules, so that only the tiles of one box will do."""
    if not isinstance(result, Board):
        raise Wrong(f"It should give a Board, and gives {result!r:.60}.")
    board = Board(result)
    if board and not playing_order((), board.cells):
        raise Wrong("The layout must be in one piece, with its tiles joined side to side.")
    return board


def _tiles_that_fit(result: object, start: Board, _rng: Random) -> int:
    board = _layout(result)
    if not set(start) <= set(board):
        raise Wrong("Its result should keep the tiles of the board that it is given.")
    if ways := board.legal_placements(sets.tiles(BOX)):
        raise Wrong(f"It stops while {ways[0].tile} still fits. Do you find the ways again after each tile?")
    return len(ways)


def _cluster(centres: Iterable[XY]) -> Shape:
    return reduce(or_, (shapes.hexagon(1, centre) for centre in centres))


def _told(shape: object, centres: list[XY]) -> str:
    if not isinstance(shape, Shape):
        raise Wrong(f"It should give a shape, and gives {shape!r:.60}.")
    closed = sum(set(shapes.hexagon(1, centre)) <= set(shape) for centre in centres)
    return f"{len(shape)} cells, around {closed} of the centres"


def _near(centres: Iterable[XY]) -> list[XY]:
    return [(x + across, y + up) for x, y in centres for across, up in hexagons.RIM]


def _centres() -> list[list[XY]]:
    return [[(0, 0), (1, 0)], [(2, 3)], [(0, 0), (1, 0), (0, 1)], [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1)]]


def _has_enough(result: object) -> bool:
    count = _layout(result).hexagons
    if count < _LEAST_HEXAGONS:
        raise Wrong(f"The layout is legal. Its count of hexagons is {count}: can you reach {_LEAST_HEXAGONS}?")
    return True


TASKS = [
    Function(
        "grow-at-random",
        "grow",
        inputs=lambda: [(Board().add("0-1-2"), Random(1)), (Board(), Random(2)), (Board().add("5-5-5"), Random(3))],
        answer=lambda _board, _rng: 0,
        read=_tiles_that_fit,
        nudge="Do you go on until no tile fits?",
        because="Now see how far luck alone can get.",
    ),
    Function(
        "join-hexagons",
        "cluster",
        inputs=_centres,
        answer=lambda centres: _told(_cluster(centres), centres),
        read=_told,
        picture=_cluster,
        tells=4,
        nudge="Does your loop join a hexagon to the shape for every centre, and keep the result?",
        because="Now a list of points is enough to describe a shape.",
    ),
    Listing(
        "next-centres",
        "next_centres",
        inputs=_centres,
        answer=lambda centres: set(_near(centres)) - set(centres),
        slips=[
            (_near, "Can you leave out the centres themselves, and any repeats?"),
            (lambda centres: set(_near(centres)), "Is that point a centre already?"),
        ],
        nudge="Do you take each of the six steps from each centre, and keep each new point once?",
        because="Those are the places for one more hexagon.",
    ),
    Function(
        "my-record",
        "my_record",
        inputs=lambda: [()],
        answer=lambda: True,
        read=_has_enough,
        nudge="How many hexagons does it have?",
        because=f"It is legal, in one piece, and has {_LEAST_HEXAGONS} hexagons or more. The next cell counts them.",
    ),
]
