"""What can go in a place, when numbers must match and must rise clockwise."""

from collections.abc import Sequence
from itertools import combinations, permutations
from math import comb

from triolearn.counting import hexagons
from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import power
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count, Sift, need
from triolearn.course.practice.pictures import bag, beside, placed, ring, tile, token
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choosing_a_hand.combinations import GROUPS_NAMED
from triolearn.course.practice.skills.counted_twice.openings import a_set
from triolearn.course.practice.ways import (
    Outcome,
    Ways,
    all_different,
    every_row,
    letters,
    listed,
    picks,
    those,
    unordered,
)
from triolearn.drawing.diagrams import GREY, PALE, arrow, upright
from triolearn.drawing.scene import Plane, face
from triolearn.drawing.shapes import Polygon, Scene, Shape
from triolearn.engine.board import Board
from triolearn.engine.tiles import TILE_BY_READING, name_of, turns
from triolearn.text import N_, _

SKILL = Skill("tiles-that-fit", N_("What fits?"), "bridges-and-hexagons", 1, WORDINGS)

FLIPPED = Mistake(
    "flipped",
    N_("Allowed a mirror image"),
    N_("Read each of yours clockwise, from its smallest number. Do the numbers ever fall?"),
)
BACKWARDS = Mistake(
    "read-backwards",
    N_("Read the gap the wrong way round"),
    N_("Take one tile that you counted, and turn it into the gap. Are both numbers on the right corners?"),
)
TURNS_MISSED = Mistake(
    "turns-missed",
    N_("Counted turned copies as one"),
    N_("Turn one of yours by one place. Does every place still have the same number?"),
)
ALL_DIFFERENT_FAIL = Mistake(
    "all-different-fail",
    N_("Took every gap of three different numbers as impossible"),
    N_("Is every gap with three different numbers impossible?"),
)
DOUBLES_MISSED = Mistake(
    mistakes.REPEATS_MISSED.id,
    mistakes.REPEATS_MISSED.name,
    N_("Can a number come twice? Where does your count include that?"),
)


def a_rising_set(top: int) -> str:
    rule = _(
        "Each tile is a triangle with its numbers in the corners, running clockwise from smallest to largest. A tile "
        "can be turned, but not flipped."
    )
    return f"{a_set(top)} {rule}"


def _gap(corners: Outcome, side: float = 0.75) -> list[Shape]:
    """Clockwise from the top. A corner that is None is free."""
    spots = upright(side=side)
    shapes: list[Shape] = [Polygon(spots, PALE, GREY, 0.025, dashed=True)]
    for number, spot in zip(corners, spots, strict=True):
        shapes += token("?" if number is None else number, *spot, is_round=True)
    return shapes


def _gap_scene(*corners: int | None) -> Scene:
    told = _("A gap. Clockwise from the top, its corners are {corners}.")
    names = ", ".join("?" if number is None else str(number) for number in corners)
    shapes = [*_gap(corners, 1.6), *arrow((1.3, 0.2), (1.75, 0.98))]
    return Scene(shapes, told.format(corners=names))


def _fills(reading: Outcome) -> bool:
    return reading in TILE_BY_READING


@SKILL.setting(
    "two-corners",
    {1: {"top": span(5, 9), "a": span(0, 9), "b": span(0, 9)}},
    {"top": span(3, 4), "a": [0, 1, 3], "b": [0, 1, 3]},
)
def two_corners(top: int, a: int, b: int) -> Sift:
    need(max(a, b) <= top and 1 < abs(a - b) < top)
    text = _(
        "A gap the shape of one tile needs {a} in one corner, and {b} in the next corner clockwise. Any number will do "
        "in the third. How many tiles of the set can be turned to fit it?"
    )
    low, high = sorted([a, b])
    between, outside = [*span(low + 1, high - 1)], [*range(low), *span(high + 1, top)]
    fitting, mirrored = (outside, between) if a < b else (between, outside)
    why = (
        _("Three different numbers rise clockwise only if the third is below {low} or above {high}: {thirds}.")
        if a < b
        else _("Three different numbers rise clockwise only if the third is between {low} and {high}: {thirds}.")
    )

    def with_thirds(thirds: Sequence[int]) -> Ways:
        return listed(len(thirds), lambda: (sorted([a, b, third]) for third in thirds))

    return Sift(
        text=f"{a_rising_set(top)} {text.format(a=a, b=b)}",
        answer=len(fitting) + 2,
        outcomes=lambda: (unordered((a, b, third)) for third in span(0, top)),
        worth=lambda each: any(way[:2] == (a, b) for way in turns(each)),
        working=[
            _(
                "A tile with a repeated number reads the same either way round, so {first} and {second} both fit."
            ).format(first=name_of((low, low, high)), second=name_of((low, high, high))),
            why.format(low=low, high=high, thirds=", ".join(map(str, fitting))),
            f"2 + {len(fitting)} = {len(fitting) + 2}.",
        ],
        nudge=_("Try each number on the free corner. Read clockwise from the smallest: is that a tile?"),
        errors=[
            FLIPPED(with_thirds(span(0, top))),
            BACKWARDS(with_thirds([*mirrored, a, b])),
            DOUBLES_MISSED(with_thirds(fitting)),
        ],
        look=tile,
        picture=lambda: _gap_scene(a, b, None),
        overview=lambda: _gap_scene(a, b, None),
    )


@SKILL.setting(
    "one-corner",
    {
        1: {"top": span(4, 9), "a": span(0, 4), "ask": ["dead"]},
        2: {"top": span(4, 9), "a": span(0, 4), "ask": ["live"]},
    },
    {"top": span(2, 3), "a": [1]},
)
def one_corner(top: int, a: int, ask: str) -> Sift:
    text = _(
        "A gap is a triangle drawn on the page, with {a} on its top corner. You write a number from 0 to {top} on its "
        "left corner, and one on its right. Numbers may repeat."
    )
    why = _(
        "It is a mirror image only if all three numbers differ. Each pair of other numbers then fails in one of "
        "its two orders: {working}."
    )
    dead = comb(top, 2)
    numbers = span(0, top)
    return _gaps(
        f"{a_rising_set(top)} {text.format(a=a, top=top)}",
        top,
        listed((top + 1) ** 2, lambda: ((a, *rest) for rest in every_row(numbers, 2))),
        dead,
        why.format(working=f"C({top}, 2) = {dead}"),
        ask,
        (a, None, None),
    )


@SKILL.setting(
    "three-corners",
    {2: {"top": span(3, 9), "ask": ["dead"]}, 3: {"top": span(3, 9), "ask": ["live"]}},
    {"top": span(2, 3)},
)
def three_corners(top: int, ask: str) -> Sift:
    text = _(
        "A gap is a triangle drawn on the page, with a top, a left and a right corner. You write a number from 0 to "
        "{top} on each. Numbers may repeat."
    )
    why = _(
        "It is a mirror image only if all three numbers differ. Each choice of three then fails in 3 of its 6 "
        "orders: {working}."
    )
    dead = 3 * comb(top + 1, 3)
    return _gaps(
        f"{a_rising_set(top)} {text.format(top=top)}",
        top,
        picks(span(0, top), 3, order=True, repeat=True),
        dead,
        why.format(working=f"3 × C({top + 1}, 3) = {dead}"),
        ask,
        (None, None, None),
    )


def _gaps(text: str, top: int, gaps: Ways, dead: int, why: str, ask: str, corners: tuple[int | None, ...]) -> Sift:
    question = {
        "dead": _(
            "A tile fits if it can be turned to match all three corners. In how many ways can you write the numbers so "
            "that no tile fits the gap?"
        ),
        "live": _(
            "A tile fits if it can be turned to match all three corners. In how many ways can you write the numbers so "
            "that some tile fits the gap?"
        ),
    }
    unfilled, different = those(dead, gaps, lambda each: not _fills(each)), those(2 * dead, gaps, all_different)
    working = [_("A gap has no tile exactly when it reads as a mirror image that the set lacks."), why]
    slips = [(ALL_DIFFERENT_FAIL, different)]
    if corners[0] is None:
        slips.append((TURNS_MISSED, those(dead // 3, gaps, lambda each: each[0] < each[2] < each[1])))
    if ask == "dead":
        errors = [mistakes.OPPOSITE(gaps - unfilled), *(slip(method) for slip, method in slips)]
    else:
        errors = [mistakes.OPPOSITE(unfilled), FLIPPED(gaps), *(slip(gaps - method) for slip, method in slips)]
        taken = _("Take the complement from the total: {working}.")
        working.append(taken.format(working=f"{power(top + 1, corners.count(None))} − {dead} = {gaps.value - dead}"))
    return Sift(
        text=f"{text} {question[ask]}",
        answer=dead if ask == "dead" else gaps.value - dead,
        outcomes=lambda: (each for each, _once in gaps.weighed()),
        worth=lambda each: _fills(each) == (ask == "live"),
        working=working,
        nudge=_("Which kind of gap can go wrong? What share of that kind does?"),
        errors=errors,
        look=_gap,
        picture=lambda: _gap_scene(*corners),
    )


@SKILL.setting(
    "dominoes",
    {1: {"top": span(6, 15), "a": span(0, 2), "b": span(3, 6)}},
    {"top": span(2, 3), "a": [0], "b": [2]},
)
def dominoes(top: int, a: int, b: int) -> Sift:
    text = _(
        "A set has one domino for each pair of numbers from 0 to {top}, doubles included. The domino {a}-{b}, which is "
        "the same as {b}-{a}, is on the table. How many of the other dominoes share a number with it?"
    )
    box = picks(span(0, top), 2, order=False, repeat=True)
    with_a, with_b = those(top + 1, box, lambda each: a in each), those(top + 1, box, lambda each: b in each)
    laid, doubles = listed(1, lambda: [(a, b)]), listed(2, lambda: [(a, a), (b, b)])
    return Sift(
        text=text.format(top=top, a=a, b=b),
        answer=2 * top,
        outcomes=lambda: (each for each in every_row(span(0, top), 2) if each == unordered(each)),
        worth=lambda each: each != (a, b) and (a in each or b in each),
        working=[
            _("Each number is on {n} dominoes, and one of those is on the table.").format(n=top + 1),
            _("No other domino has both numbers, so the two ends have no overlap."),
            f"{top} + {top} = {2 * top}.",
        ],
        nudge=_("Take one end first. Which dominoes have that number, and are they all still free?"),
        errors=[
            mistakes.CONDITION_IGNORED(with_a + with_b - laid, _("Can the domino on the table be played again?")),
            mistakes.OVERLAP_TWICE(with_a + with_b, _("Which domino has both numbers? How often have you counted it?")),
            DOUBLES_MISSED(with_a + with_b - laid * 2 - doubles),
            mistakes.CASE_MISSED(with_a - laid, _("That is one end. What about the other?")),
        ],
        things=[span(0, top)],
        example=(b, top),
    )


@SKILL.setting(
    "round-table",
    {2: {"n": span(5, 14), "k": [3]}, 3: {"n": span(6, 14), "k": span(4, 5)}},
    {"n": span(3, 4), "k": [3]},
    "distribution",
)
def round_table(n: int, k: int) -> Count:
    text = _(
        "A round table has {k} chairs, each of a different colour. You have cards numbered 1 to {n}, and put one card "
        "on each chair. Going clockwise from the smallest card on a chair to the largest, the numbers must rise. It "
        "matters which card is on which chair. In how many ways can you do it?"
    )
    cards = span(1, n)
    chosen = picks(cards, k, order=False, repeat=False)
    turned = listed(k * comb(n, k), lambda: (c[at:] + c[:at] for c in combinations(cards, k) for at in range(k)))
    return Count(
        text=text.format(n=n, k=k),
        answer=turned.value,
        outcomes=lambda: (
            each
            for each in filter(all_different, every_row(cards, k))
            if sum(each[at - 1] > each[at] for at in range(k)) == 1
        ),
        working=[
            _("Choose the cards, in no order: {working}.").format(working=f"C({n}, {k}) = {chosen.value}"),
            _("The smallest can go on any of the {k} chairs, and that settles the rest.").format(k=k),
            f"{chosen.value} × {k} = {turned.value}.",
        ],
        nudge=_("Choose the cards first. In how many ways can those cards go on the chairs?"),
        errors=[
            TURNS_MISSED(chosen),
            mistakes.CONDITION_IGNORED(picks(cards, k, order=True, repeat=False), _(FLIPPED.question)),
        ],
        look=ring,
        things=[cards],
        example=(*cards[n - k + 1 :], 1),
    )


@SKILL.setting("doubles", {2: {"n": span(6, 13)}, 3: {"n": span(14, 22)}}, {"n": span(4, 5)}, "partition")
def doubles(n: int) -> Count:
    text = _(
        "From {n} players, four are chosen and split into two pairs for a doubles match at tennis. All that matters is "
        "who plays, and who partners whom. How many different matches are there?"
    )
    players = letters(n)

    def match(four: Outcome) -> Outcome:
        first, second = sorted([unordered(four[:2]), unordered(four[2:])])
        return *first, *second

    pair_then_pair = listed(
        comb(n, 2) * comb(n - 2, 2),
        lambda: (x + y for x, y in permutations(combinations(players, 2), 2) if all_different(x + y)),
    )
    return Count(
        text=text.format(n=n),
        answer=3 * comb(n, 4),
        outcomes=lambda: dict.fromkeys(map(match, filter(all_different, every_row(players, 4)))),
        working=[
            _("Choose the four players: {working}.").format(working=f"C({n}, 4) = {comb(n, 4)}"),
            _("One of them has 3 possible partners, and that settles the other pair."),
            f"{comb(n, 4)} × 3 = {3 * comb(n, 4)}.",
        ],
        nudge=_("Choose the four first. In how many ways can they split into two pairs?"),
        errors=[
            GROUPS_NAMED(pair_then_pair, _("Is AB against CD a different match from CD against AB?")),
            mistakes.CASE_MISSED(
                picks(players, 4, order=False, repeat=False), _("That chooses the four. Who partners whom?")
            ),
            mistakes.ORDER_COUNTED(picks(players, 4, order=True, repeat=False)),
        ],
        same=match,
        look=lambda four: beside(bag(four[:2]), bag(four[2:])),
        things=[players],
        example=tuple("ACBD"),
        key=_("Each letter is a person."),
    )


def _hexagon(rim: Outcome) -> list[Shape]:
    plane = Plane(Board())
    laid = (hexagons.spoke(0, rim, at) for at in range(6))
    return placed([shape for each in laid for shape in face(plane.triangle(each.cell), each.numbers)], 0, 0, 0.85)


@SKILL.setting("hexagons", {3: {"top": span(4, 9), "zeros": span(1, 2)}}, {"top": span(2, 3), "zeros": [2]})
def hexagon_rims(top: int, zeros: int) -> Count:
    text = _(
        "Six different tiles meet at a point to make a hexagon, each with a 0 at that point. Corners that touch must "
        "show the same number. Clockwise from the top, the hexagon's six outer corners read {rim}. Each ? is a number "
        "other than 0, and they may be equal or different. In how many ways can you fill them in?"
    )
    length, others, start = 6 - zeros, span(1, top), (0,) * zeros

    def is_hexagon(rim: Outcome) -> bool:
        readings = [(0, rim[at - 1], rim[at]) for at in range(6)]
        return all(map(_fills, readings)) and all_different(tuple(map(unordered, readings)))

    def climbing(*, order: bool, repeat: bool) -> Ways:
        return listed(1, lambda: [start]) * picks(others, length, order=order, repeat=repeat)

    cases = [(length - twice, twice) for twice in span(0, length // 2)]
    terms = " + ".join(f"C({top}, {different}) × {comb(different, twice)}" for different, twice in cases)
    answer = hexagons.climbs(top, length)
    return Count(
        text=f"{a_rising_set(top)} {text.format(rim=', '.join(['0'] * zeros + ['?'] * length))}",
        answer=answer,
        outcomes=lambda: filter(is_hexagon, (start + rest for rest in every_row(others, length))),
        working=[
            _("Each tile reads 0 and then two numbers of the rim, so the missing numbers never fall."),
            _("A number can come twice, but three times would need the same tile again."),
            _("Choose the different numbers, and then which of them come twice: {working}.").format(
                working=f"{terms} = {answer}"
            ),
        ],
        nudge=_("Can the missing numbers fall? How often can one of them come?"),
        errors=[
            DOUBLES_MISSED(climbing(order=False, repeat=False)),
            mistakes.REPEATS_ALLOWED(
                climbing(order=False, repeat=True),
                _("Which tiles does a rim with 2, 2, 2 need? Are they all different?"),
            ),
            FLIPPED(climbing(order=True, repeat=True)),
        ],
        look=_hexagon,
        things=[span(0, top)],
        example=start + (1, 1, 2, 2, 3)[:length],
    )
