"""Project: a better bot. Whether it is better is for the student's own test to show, and the rubric to judge."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from triolearn.counting import BOX, sets
from triolearn.course.notebooks.checks.is_it_worth_drawing import legal, turns
from triolearn.course.notebooks.tasks import Function, Listing
from triolearn.engine.board import Board
from triolearn.engine.tiles import Tile, TileSet, mask_of, tiles_in
from triolearn.engine.view import View


def _verdict(low: float, high: float) -> str:
    return "better" if low > 0.5 else "worse" if high < 0.5 else "cannot tell"


def _some_views() -> Iterator[View]:
    """Few enough that a bot which thinks hard is still marked in time."""
    return (view for view, _rng in islice(turns(), 0, None, 6))


def _points(board: Board, tiles: Sequence[Tile]) -> list[int]:
    return [points for points, *_where in board.options(mask_of(tiles))]


def _unseen(view: View) -> TileSet:
    return tiles_in(view.board.unused & ~view.mask)


TASKS = [
    Function(
        "read-an-interval",
        "verdict",
        inputs=lambda: [(0.55, 0.7), (0.3, 0.45), (0.46, 0.65), (0.35, 0.52), (0.5, 0.6), (0.4, 0.5), (0.501, 0.51)],
        answer=_verdict,
        tells=7,
        nudge="Is 0.5 inside the interval, or at one of its ends? If not, on which side is the interval?",
        because="A share above a half is not enough: the whole interval must be.",
    ),
    Function(
        "best-points",
        "best_points",
        inputs=lambda: [
            (Board().add("0-1-2"), [Tile(0, 0, 1), Tile(1, 2, 5), Tile(5, 5, 5)]),
            (Board().add("0-1-2"), [Tile(5, 5, 5)]),
            *((view.board, view.hand) for view, _rng in turns()),
        ],
        answer=lambda board, tiles: max(_points(board, tiles), default=0),
        tells=1000,
        nudge="What does board.judge give each of board.legal_placements(tiles), with its bonus?",
        because="Give it the board after a placement, and it looks one turn ahead.",
    ),
    Listing(
        "unseen-tiles",
        "unseen",
        inputs=_some_views,
        answer=_unseen,
        as_tiles=True,
        slips=[
            (lambda view: tiles_in(view.board.unused), "Have you seen the tiles in your own hand?"),
            (lambda view: set(sets.tiles(BOX)) - set(view.hand), "A board holds placements. What is each one's tile?"),
        ],
        nudge="Which tiles of tile_set() are neither in view.hand nor on view.board?",
        because="The other hand and the pool are made of those.",
    ),
    Function(
        "my-bot",
        "my_bot",
        inputs=lambda: ((view, Random(0)) for view in _some_views()),
        answer=lambda _view, _rng: True,
        read=lambda action, view, _rng: legal(action, view) is action,
        nudge="Does it always return one of view.actions()?",
        because="Its moves were legal in every position that was tried. Only a tournament can say how good they are.",
    ),
]
