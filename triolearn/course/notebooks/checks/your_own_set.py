"""Your own set. A move says from which place each place gets its number."""

from collections.abc import Iterable, Sequence
from itertools import permutations, product

from triolearn.course.notebooks.tasks import Function, Listing, Wrong
from triolearn.course.notebooks.values import plain

Places = tuple[int, ...]

_PLACES = range(4, 9)
_MOST_MOVES = 120  # The check tries every pair of them.

_DOMINO = [(0, 1), (1, 0)]
_TRIANGLE = [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
_OBLONG = [(0, 1, 2, 3), (1, 0, 3, 2), (2, 3, 0, 1), (3, 2, 1, 0)]


def _groups() -> list[list[Places]]:
    pentagon = [tuple((start + place) % 5 for place in range(5)) for start in range(5)]
    return [list(moves) for moves in (_DOMINO, _TRIANGLE, permutations(range(3)), _OBLONG, pentagon)]


def _sets() -> list[tuple[list[Places], int]]:
    return [(moves, n) for n in (2, 3, 4) for moves in _groups()]


def _moved(picture: Sequence[int], move: Places) -> Places:
    return tuple(picture[place] for place in move)


def _orbit(picture: Sequence[int], moves: list[Places]) -> set[Places]:
    return {_moved(picture, move) for move in moves}


def _pictures(moves: list[Places], n: int) -> Iterable[Places]:
    return product(range(n), repeat=len(moves[0]))


def _least(pictures: Iterable[Sequence[int]], moves: list[Places], _n: int) -> list[Places]:
    """Any picture may stand for its orbit."""
    return [min(_orbit(picture, moves)) if len(picture) == len(moves[0]) else tuple(picture) for picture in pictures]


def _catalogue(moves: list[Places], n: int) -> set[Places]:
    return set(_least(_pictures(moves, n), moves, n))


def _cycles(move: Places) -> int:
    """Each cycle of an unchanged picture of 0s and 1s is free to hold either."""
    return sum(_moved(picture, move) == picture for picture in _pictures([move], 2)).bit_length() - 1


def _is_group(result: object) -> bool:
    moves = plain(result)
    if not moves or not all(isinstance(move, tuple) for move in moves):
        raise Wrong("It should give a list of moves, each a tuple of places. all_moves makes such a list.")
    places = len(moves[0])
    if places not in _PLACES:
        raise Wrong(f"Its first move has {places} places. Choose a piece with {_PLACES[0]} to {_PLACES[-1]}.")
    for move in moves:
        if sorted(move) != list(range(places)):
            raise Wrong(f"The move {move} should name each place from 0 to {places - 1} once.")
    found = set(moves)
    if len(found) < len(moves):
        raise Wrong(f"The move {max(moves, key=moves.count)} is listed more than once.")
    if len(moves) > _MOST_MOVES:
        raise Wrong(f"That is {len(moves)} moves, more than a stiff piece has. Does one of yours twist it?")
    for first, second in product(moves, repeat=2):
        if (both := _moved(first, second)) not in found:
            raise Wrong(f"{first} and then {second} make {both}, which is not listed. all_moves finds every one.")
    if len(moves) == 1:
        raise Wrong("That piece can only stay still. Give it a turn or a flip.")
    return True


TASKS = [
    Listing(
        "any-orbit",
        "orbit",
        inputs=lambda: ((picture, moves) for moves in _groups() for picture in _pictures(moves, 3)),
        answer=_orbit,
        slips=[
            (
                lambda picture, moves: [_moved(picture, move) for move in moves],
                "Two moves can give one picture. Which brackets throw repeats away?",
            ),
        ],
        nudge="Does the set hold moved(picture, move), for each move?",
        because="It works for any piece whose moves you can list.",
    ),
    Listing(
        "catalogue",
        "catalogue",
        inputs=_sets,
        answer=_catalogue,
        read=lambda result, moves, n: _least(plain(result), moves, n),
        slips=[
            (
                lambda moves, n: _least(_pictures(moves, n), moves, n),
                "It is there in more than one position. Which picture of an orbit speaks for it?",
            ),
        ],
        nudge="Is a picture kept just when it is the min of its orbit?",
        because="That is one piece for each orbit.",
    ),
    Function(
        "cycle-count",
        "cycles",
        inputs=lambda: ((move,) for places in (3, 2, 4, 5) for move in permutations(range(places))),
        answer=_cycles,
        tells=32,
        slips=[
            (len, "Does every place start a new cycle, or only one that has not been seen?"),
            (
                lambda move: _cycles(move) - sum(place == source for place, source in enumerate(move)),
                "A place that stays where it is makes a cycle too.",
            ),
        ],
        nudge="Follow each place on paper until it comes back. Does your function mark all that it passes?",
        because="A move with c cycles leaves n to the power c pictures unchanged.",
    ),
    Function(
        "set-size",
        "set_size",
        inputs=_sets,
        answer=lambda moves, n: len(_catalogue(moves, n)),
        slips=[
            (lambda moves, n: len(moves) * len(_catalogue(moves, n)), "That is all the ticks. What is their average?"),
            (
                lambda moves, n: sum(n ** _cycles(move) // len(moves) for move in moves),
                "Does it add everything up first, and divide only at the end?",
            ),
        ],
        nudge="How many pictures does each move leave unchanged? What is the average of those counts?",
        because="The lemma agrees with the catalogue.",
    ),
    Function(
        "my-moves",
        "my_moves",
        inputs=lambda: [()],
        answer=lambda: True,
        read=_is_group,
        nudge="Does each move name every place once, counting from 0?",
        because="Any two of your moves in a row make another of them, so the lemma holds for your piece.",
    ),
]
