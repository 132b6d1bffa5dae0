"""Turning and flipping."""

from itertools import product

from triolearn.counting import necklaces, sets
from triolearn.course.notebooks.tasks import Function, Listing, Plot
from triolearn.engine.tiles import Numbers, flipped, turns


# A reply names a move that it tried, so these have the notebook's names.
def stay(picture: Numbers) -> Numbers:
    return picture


def turn(picture: Numbers) -> Numbers:
    return turns(picture)[1]


def flip(picture: Numbers) -> Numbers:
    return flipped(picture)


def _pictures() -> list[tuple[Numbers]]:
    return [(picture,) for picture in [(0, 1, 2), *sets.readings(3)]]


TASKS = [
    Function(
        "one-turn",
        "turn",
        inputs=lambda: [*_pictures(), ((0, 1, 2, 3),)],
        answer=lambda picture: (picture[-1], *picture[:-1]),
        picture=lambda picture: [picture] if len(picture) == 3 else [],
        as_tiles=True,
        tells=len(_pictures()) + 1,
        slips=[
            (lambda picture: picture[1:] + picture[:1], "Which slice holds the last number alone?"),
            (lambda picture: picture[2:] + picture[:2], "That works for three corners. Can you count from the end?"),
        ],
        nudge="Can you join the last number to all the others, in that order?",
        because="It turns a shape with any number of corners.",
    ),
    Listing(
        "orbit-of",
        "orbit",
        inputs=_pictures,
        answer=lambda picture: set(turns(picture)),
        as_tiles=True,
        slips=[(lambda picture: set(turns(picture)[:2]), "Can you give turn a picture that has been turned already?")],
        nudge="Does the set hold the picture after no turn, after one and after two?",
        because="A third turn would bring the first picture back.",
    ),
    Listing(
        "each-orbit",
        "triangles",
        inputs=lambda: (2, 3, 4, 5),
        answer=lambda n: necklaces(range(n), 3),
        same=lambda picture: min(turns(picture)),
        as_tiles=True,
        slips=[
            (sets.readings, "Are those different triangles, or one that has been turned? Which is the min?"),
            (sets.tiles, "Those are the tiles in the box. Can you turn 0-1-2 into 0-2-1?"),
        ],
        nudge="Is a picture kept just when it equals min(orbit(picture))?",
        because="Each orbit has just one smallest picture.",
    ),
    Plot(
        "average-plot",
        "plot_average",
        inputs=lambda: ([1, 2], [2, 3, 5]),
        answer=lambda sizes: {n: n**3 / sets.triangle_count(n) for n in sizes},
        slips=[
            (
                lambda sizes: {n: sets.triangle_count(n) / n**3 for n in sizes},
                "Can an orbit have less than one picture?",
            ),
            (lambda sizes: {n: n**3 // sets.triangle_count(n) for n in sizes}, "Need an average be a whole number?"),
        ],
        nudge="For each n, how long is pictures(n), and how long is triangles(n)?",
        because="Run the next cell to see where the averages go.",
    ),
    Listing(
        "glass",
        "glass_triangles",
        inputs=lambda: (2, 3, 4, 5),
        answer=sets.tiles,
        same=sorted,
        as_tiles=True,
        slips=[(lambda n: necklaces(range(n), 3), "Those are mirror images. Have you used the orbit of the flip?")],
        nudge="Is a picture kept just when it is the min of both orbits, joined?",
        because="With flips, only the choice of three numbers matters.",
    ),
    Function(
        "stay-still",
        "unchanged",
        inputs=lambda: ((move, n) for n, move in product((2, 3, 4, 5), (turn, flip, stay))),
        answer=lambda move, n: sum(move(picture) == picture for picture in sets.readings(n)),
        slips=[
            (
                lambda move, n: [picture for picture in sets.readings(n) if move(picture) == picture],
                "Those are the right pictures. How many are there?",
            ),
            (
                lambda move, n: sum(move(picture) != picture for picture in sets.readings(n)),
                "Are those the pictures that change, or those that do not?",
            ),
            (lambda _move, n: n, "That is right for a turn. Does it use the move that it is given?"),
        ],
        nudge="For how many pictures is move(picture) equal to the picture?",
        because="That is one line of the table of ticks.",
    ),
]
