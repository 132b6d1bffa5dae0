"""The one task of each notebook of version 0.1.0, by its lesson's name. Students' copies still check them."""

from collections.abc import Iterator
from itertools import product
from math import comb

from triolearn.counting import BOX, chances, hexagons, sets, shapes, sums
from triolearn.course.notebooks.tasks import Function
from triolearn.engine.board import Board
from triolearn.engine.placement import Placement
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Tile
from triolearn.play.rules.examples import example


def _positions() -> Iterator[tuple[Board, Placement, list[Tile]]]:
    for kind, start in product(("plain", "bridge", "hexagon"), range(4)):
        position = example(kind, DEFAULT_RULES)
        laid = {placement.tile for placement in position.after()}
        yield position.board, position.move, [tile for tile in sets.tiles(BOX)[start::9] if tile not in laid]


def _next_best(board: Board, move: Placement, hand: list[Tile]) -> int:
    after = board.place(move)
    return max((after.judge(each).points or 0 for each in after.legal_placements(hand)), default=0)


TASKS = {
    "find-every-tile": Function(
        "doubles",
        "doubles",
        inputs=lambda: range(1, 9),
        answer=lambda n: len(sets.of_kind(n, 2)),
        nudge="What does len(set(tile)) tell you about a tile?",
        because="It is always n(n − 1). Can you see why?",
    ),
    "why-that-many": Function(
        "choices",
        "choices",
        inputs=lambda: product(range(2, 8), range(1, 6)),
        answer=lambda n, k: comb(n + k - 1, k),
        nudge="How many stars are there, and how many bars?",
        because="There are k stars and n − 1 bars.",
    ),
    "turning-and-flipping": Function(
        "squares",
        "squares",
        inputs=lambda: range(1, 7),
        answer=sets.square_count,
        nudge="Can you change turns and triangles so that they work with four corners?",
        because="The list and the lemma agree.",
    ),
    "sums": Function(
        "own-partners",
        "own_partners",
        inputs=lambda: range(2, 10),
        answer=lambda n: sum(sums.partner(tile, n) == tile for tile in sets.tiles(n)),
        nudge="Can you compare each tile with partner(tile, n)?",
        because="Only for odd n: the middle number, tripled or with two that swap. The average sum is unchanged.",
    ),
    "the-deal": Function(
        "exactly",
        "exactly",
        inputs=lambda: ((k, n, 14) for n in (6, 7) for k in range(4)),
        answer=chances.so_many_triples,
        within=1e-9,
        tells=0,
        nudge="In how many ways can you choose the k triples, and in how many the other tiles?",
        because="This is the hypergeometric distribution. Do its chances add up to 1?",
    ),
    "bridges-and-hexagons": Function(
        "with-triple",
        "with_zeros",
        inputs=lambda: range(3, 7),
        answer=lambda n: hexagons.rims(n).zeros_together,
        nudge="What must the centre be? Which pattern of rim uses that tile?",
        because="They are the hexagons with centre 0 and two 0s together on the rim.",
    ),
    "impossible-shapes": Function(
        "least-perimeter",
        "least_perimeter",
        inputs=lambda: range(3, 11),
        answer=shapes.least_perimeter,
        nudge="With n numbers, how many third numbers lie between a and b, and how many do not?",
        because="It grows like n³, as the set does. So the whole of a large set cannot be laid out compactly.",
    ),
    "is-it-worth-drawing": Function(
        "best-bonus",
        "next_best",
        inputs=_positions,
        answer=_next_best,
        nudge="Are you judging the next move on the board as it is after this one?",
        because="Now use it in my_bot. Can you get an interval that lies wholly above 50%?",
    ),
}
