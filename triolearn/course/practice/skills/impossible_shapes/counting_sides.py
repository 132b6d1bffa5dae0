"""Count one thing in two ways: a side that two share has been counted twice."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from math import comb, cos, sin, tau

from triolearn.counting import shapes
from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count, Sift, need
from triolearn.course.practice.pictures import Look, bag, placed, token
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.bridges_and_hexagons.tiles_that_fit import a_rising_set
from triolearn.course.practice.ways import Outcome, Ways, letters, listed, picks, unordered
from triolearn.drawing.diagrams import GREY, PALE, arrow, note, tile_at
from triolearn.drawing.look import INK
from triolearn.drawing.scene import HEIGHT
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape, Spot
from triolearn.text import N_, _

SKILL = Skill("counting-sides", N_("Counting in two ways"), "impossible-shapes", 1, WORDINGS)

NOT_DIVIDED = Mistake(
    "not-divided",
    N_("Counted a shared thing once for each that shares it"),
    N_("Pick one of the things that you are counting. How many times has your method counted it?"),
)
SHARED_KEPT = Mistake(
    "shared-kept",
    N_("Took each shared side away only once"),
    N_("How many of the tiles' sides does one join use up?"),
)
ONE_WAY = Mistake(
    "one-direction",
    N_("Counted the sides in one direction only"),
    N_("That counts the sides that run one way. How many of them can find a partner?"),
)
CANCELLED = Mistake(
    "shortages-cancelled",
    N_("Set one pair's spare sides against another's shortage"),
    N_("Can the spare sides of one pair of numbers make up for the shortage of another?"),
)
_Lines = Sequence[Outcome]


def _drawing(spots: Sequence[Spot], lines: _Lines, faces: Sequence[Sequence[int]] = ()) -> Look:
    """Points and the lines between them. An outcome is a line, by its two points' numbers, and is drawn heavy."""

    def drawn(line: Outcome) -> list[Shape]:
        found: list[Shape] = [Polygon([spots[at - 1] for at in face], PALE) for face in faces]
        found += [Line([spots[a - 1], spots[b - 1]], GREY, 0.02) for a, b in lines]
        found += [Line([spots[at - 1] for at in line], INK, 0.09)] if line else []
        return found + [Dot(spot, 0.055, GREY) for spot in spots]

    return drawn


def _around(count: int, radius: float, turn: float = 0) -> list[Spot]:
    return [(radius * sin(tau * (at + turn) / count), -radius * cos(tau * (at + turn) / count)) for at in range(count)]


def _sides_of(faces: Sequence[Sequence[int]]) -> list[Outcome]:
    """Each side once for each face that has it."""
    return [unordered((face[at - 1], face[at])) for face in faces for at in range(len(face))]


def _strip(t: int) -> tuple[list[Outcome], Look]:
    """Tiles in a line: their sides, and how to draw one."""
    faces = [(at, at + 1, at + 2) for at in span(1, t)]
    sides = _sides_of(faces)
    spots = [(0.3 * at, 0.6 * HEIGHT * (1 - at % 2)) for at in range(t + 2)]
    return sides, _drawing(spots, sides, faces)


def _joined(told: str) -> Scene:
    faces = [(1, 2, 3), (2, 3, 4)]
    drawn = _drawing([(0.7 * at, 1.4 * HEIGHT * (1 - at % 2)) for at in range(4)], _sides_of(faces), faces)
    return Scene([*drawn((2, 3)), note(1.05, 1.55, told, 0.25, GREY)], told)


@SKILL.setting(
    "layout",
    {
        1: {"t": span(8, 24), "hexagons": span(0, 2), "ask": ["perimeter"]},
        2: {"t": span(12, 36), "hexagons": span(0, 3), "ask": ["joins"]},
    },
    {"t": span(3, 4), "hexagons": [0]},
)
def layout(t: int, hexagons: int, ask: str) -> Sift:
    need(t > 4 * hexagons + 1)
    joins = t - 1 + hexagons  # Each tile joins one side as it is laid, or two if it closes a hexagon.
    perimeter = 3 * t - 2 * joins
    sides, drawn = _strip(t)
    every = listed(3 * t, lambda: sides)
    inner = listed(joins, lambda: (side for side, tiles in Counter(sides).items() if tiles == 2))
    if ask == "perimeter":
        text = _(
            "A shape is made of {t} triangular tiles, laid edge to edge, whose sides are all 1 cm. It has {joins} "
            "joins. A join is a side that two tiles share. What is its perimeter, in cm?"
        )
        steps = [
            _("Each join uses up two of those sides, and the rest are the perimeter."),
            f"{3 * t} − 2 × {joins} = {perimeter}.",
        ]
        errors = [
            SHARED_KEPT(every - inner),
            mistakes.CONDITION_IGNORED(every, _("That counts every side of every tile. Are they all on the outside?")),
        ]
    else:
        text = _(
            "A shape is made of {t} triangular tiles, laid edge to edge, whose sides are all 1 cm. Its perimeter is "
            "{perimeter} cm. A join is a side that two tiles share. How many joins are there?"
        )
        steps = [
            _("Those that are not on the perimeter meet in pairs, one pair at each join."),
            f"({3 * t} − {perimeter}) ÷ 2 = {joins}.",
        ]
        errors = [
            NOT_DIVIDED(inner * 2, _("How many of the tiles' sides does one join use up?")),
            mistakes.CONDITION_IGNORED(every / 2, _("Does every side of every tile meet another?")),
        ]
    return Sift(
        text=text.format(t=t, joins=joins, perimeter=perimeter),
        answer=perimeter if ask == "perimeter" else joins,
        outcomes=lambda: sorted(set(sides)),
        worth=lambda side: sides.count(side) == (1 if ask == "perimeter" else 2),
        working=[_("Apart, the tiles have {working} sides.").format(working=f"3 × {t} = {3 * t}"), *steps],
        nudge=_("How many sides do the tiles have before they are laid? What does a join do to those?"),
        errors=errors,
        look=drawn,
        picture=lambda: _joined(_("Two tiles with one join")),
    )


@SKILL.setting(
    "league",
    {1: {"n": span(7, 20), "each": span(3, 6)}, 2: {"n": span(16, 32), "each": span(7, 12)}},
    {"n": span(4, 6), "each": span(2, 3)},
)
def league(n: int, each: int) -> Count:
    need(each < n - 1 and n * each % 2 == 0)
    text = _(
        "A league has {n} teams. Each team plays exactly {each} matches, each against one other team. How many "
        "matches are there?"
    )
    teams = letters(n)

    def meet(first: str, second: str) -> bool:
        """Round a circle, each plays its nearest neighbours, and the team opposite if it needs one more."""
        apart = abs(teams.index(first) - teams.index(second))
        return 0 < min(apart, n - apart) <= each // 2 or (each % 2 == 1 and 2 * apart == n)

    def fixtures() -> Scene:
        spots = _around(n, 0.85)
        lines = [
            Line([spots[a], spots[b]], GREY, 0.03) for a, b in combinations(range(n), 2) if meet(teams[a], teams[b])
        ]
        discs = [shape for team, spot in zip(teams, spots, strict=True) for shape in token(team, *spot, is_round=True)]
        return Scene([*lines, *discs], _("One such league, with a line for each match"))

    team_by_team = listed(n * each, lambda: ((a, b) for a in teams for b in teams if meet(a, b)))
    return Count(
        text=text.format(n=n, each=each),
        answer=n * each // 2,
        outcomes=lambda: (pair for pair in combinations(teams, 2) if meet(*pair)),
        working=[
            _("Let every team count its own matches: {working}.").format(working=f"{n} × {each} = {n * each}"),
            _("Each match has been counted by both of its teams."),
            f"{n * each} ÷ 2 = {n * each // 2}.",
        ],
        nudge=_("If every team counts its own matches, how often is each match counted?"),
        errors=[
            NOT_DIVIDED(team_by_team),
            mistakes.CONDITION_IGNORED(
                picks(teams, 2, order=False, repeat=False), _("Does every team play every other?")
            ),
        ],
        same=unordered,
        look=bag,
        things=[teams],
        example=("A", "B"),
        overview=fixtures,
        key=_("Each letter is a team."),
    )


@SKILL.setting(
    "solid",
    {1: {"n": span(5, 12), "k": [4]}, 2: {"n": span(5, 16), "k": [3]}},
    {"n": span(3, 4), "k": [4]},
)
def solid(n: int, k: int) -> Count:
    """A prism, or with triangles an antiprism."""
    text = _(
        "A solid has 2 faces with {n} sides each, and {others} more faces with {k} sides each. Every edge is where two "
        "faces meet. How many edges does it have?"
    )
    outer, inner = span(1, n), span(n + 1, 2 * n)
    walls = [(outer[at - 1], outer[at], inner[at], inner[at - 1]) for at in range(n)]
    band = walls if k == 4 else [half for a, b, c, d in walls for half in ((a, b, c), (a, c, d))]
    sides, total = _sides_of([outer, inner, *band]), 2 * n + k * len(band)
    drawn = _drawing([*_around(n, 0.62), *_around(n, 0.25)], sides)
    return Count(
        text=text.format(n=n, k=k, others=len(band)),
        answer=total // 2,
        outcomes=lambda: sorted(set(sides)),
        working=[
            _("Count the sides, face by face: {working}.").format(working=f"2 × {n} + {len(band)} × {k} = {total}"),
            _("Each edge is a side of two faces."),
            f"{total} ÷ 2 = {total // 2}.",
        ],
        nudge=_("If you count the sides of every face, how often do you count each edge?"),
        errors=[
            NOT_DIVIDED(listed(total, lambda: sides)),
            mistakes.CASE_MISSED(
                listed(k * len(band), lambda: _sides_of(band)) / 2, _("Have you counted the sides of every face?")
            ),
        ],
        look=drawn,
        picture=lambda: _joined(_("Two faces with one edge in common")),
    )


@SKILL.setting(
    "clubs",
    {
        2: {"n": range(12, 49, 6), "each": span(2, 3), "size": [4, 6, 8, 9]},
        3: {"n": range(60, 241, 12), "each": span(3, 5), "size": [8, 9, 12, 15, 18]},
    },
    {"n": [6, 8], "each": [2], "size": span(3, 4)},
    "distribution",
)
def clubs(n: int, each: int, size: int) -> Count:
    need(n * each % size == 0 and each < size < n)
    text = _(
        "Each of {n} students joins exactly {each} different clubs. Every club then has exactly {size} members, "
        "all from those students. How many clubs are there?"
    )
    count = n * each // size

    def rolls() -> list[Outcome]:
        """Each club has its number, and then its members."""
        queue = letters(n) + (letters(n)[::2] + letters(n)[1::2]) * (each - 1)
        return [(club + 1, *sorted(queue[size * club : size * (club + 1)])) for club in range(count)]

    member_by_member = listed(n * each, lambda: (club for club in rolls() for _member in club[1:]))
    errors = [NOT_DIVIDED(member_by_member, _("That counts the memberships. How many of those has one club?"))]
    if n % size == 0:
        once = listed(n // size, lambda: rolls()[: n // size])
        errors.append(mistakes.CASE_MISSED(once, _("That gives each student one club. How many does each join?")))
    return Count(
        text=text.format(n=n, each=each, size=size),
        answer=count,
        outcomes=rolls,
        working=[
            _("Count the memberships, student by student: {working}.").format(working=f"{n} × {each} = {n * each}"),
            _("Club by club, there must be just as many, with {size} in each.").format(size=size),
            f"{n * each} ÷ {size} = {count}.",
        ],
        nudge=_("Give a badge to each member of each club. Can you count the badges in two ways?"),
        errors=errors,
        look=lambda club: bag(club[1:]),
        things=[span(1, n)],
    )


@SKILL.setting("rounds", {3: {"n": span(15, 52), "k": span(3, 4)}}, {"n": [4, 9], "k": span(2, 3)}, "partition")
def rounds(n: int, k: int) -> Count:
    need(n % k == 0 and (n - 1) % (k - 1) == 0)  # With up to four in a group, such a tournament then always exists.
    text = _(
        "In each round of a tournament, all {n} players split into groups of {k}. By the end, every pair of players "
        "has been in the same group exactly once. How many groups were there, in all the rounds together?"
    )
    players, count = letters(n), comb(n, 2) // comb(k, 2)

    def groups() -> list[Outcome]:
        """Pairs; or for nine players, the lines of a 3 by 3 grid that wraps round."""
        places = {player: divmod(at, 3) for at, player in enumerate(players)}
        found = combinations(players, k)
        return [g for g in found if k == 2 or all(sum(places[one][axis] for one in g) % 3 == 0 for axis in (0, 1))]

    pair_by_pair = listed(comb(n, 2), lambda: (group for group in groups() for _pair in combinations(group, 2)))
    first_round = listed(n // k, lambda: (players[at : at + k] for at in range(0, n, k)))
    return Count(
        text=text.format(n=n, k=k),
        answer=count,
        outcomes=groups,
        working=[
            _("There are {working} pairs of players, and each meets once.").format(working=f"C({n}, 2) = {comb(n, 2)}"),
            _("Each group uses up {working} of those pairs.").format(working=f"C({k}, 2) = {comb(k, 2)}"),
            f"{comb(n, 2)} ÷ {comb(k, 2)} = {count}.",
        ],
        nudge=_("How many pairs of players are there? How many of them meet in one group?"),
        errors=[
            NOT_DIVIDED(pair_by_pair, _("That counts the pairs. How many pairs meet in one group?")),
            mistakes.CASE_MISSED(first_round, _("That is one round. How many rounds are there?")),
            mistakes.CONDITION_IGNORED(
                picks(players, k, order=False, repeat=False),
                _("If every possible group played, how often would two players meet?"),
            ),
        ],
        look=bag,
        things=[players],
        example=tuple(players[:k]),
        key=_("Each letter is a person."),
    )


def _a_layout(top: int) -> str:
    rule = _(
        "Read each side clockwise round its tile: 0-1-2 has the sides 0→1, 1→2 and 2→0. Two sides can pair up only if "
        "one is the other reversed."
    )
    return f"{a_rising_set(top)} {rule}"


def _sides_shown() -> Scene:
    drawn = placed(tile_at((0, 1, 2)), 0, 0, 1.7)
    drawn += [*arrow((1.2, 0.15), (1.75, 1.1)), *arrow((1.35, 1.65), (0.3, 1.65)), *arrow((-0.1, 1.1), (0.45, 0.15))]
    drawn += [
        note(*spot, side, 0.25) for spot, side in (((1.95, 0.5), "0→1"), ((0.82, 1.9), "1→2"), ((-0.3, 0.5), "2→0"))
    ]
    return Scene(drawn, "0-1-2: 0→1, 1→2, 2→0")


def _side(reading: Outcome) -> list[Shape]:
    """The tile, turned so that the side runs down its right."""
    return [*tile_at(reading), note(0.5, 1.05, f"{reading[0]}→{reading[1]}", 0.22)]


@SKILL.setting(
    "spare-sides",
    {2: {"top": span(5, 9), "a": span(0, 4), "b": span(2, 9)}},
    {"top": span(3, 4), "a": [0], "b": [1, 3, 4]},
)
def spare_sides(top: int, a: int, b: int) -> Count:
    need(a < b <= top)
    rising, falling = top + 2 - (b - a), b - a + 1
    need(rising != falling)
    text = _(
        "Take all the sides {a}→{b} and {b}→{a} in the set, and pair up as many as you can. How many sides are left "
        "with no partner?"
    )
    more, fewer = ((a, b), (b, a)) if rising > falling else ((b, a), (a, b))
    most, least = max(rising, falling), min(rising, falling)
    many, few = (
        listed(most, lambda: shapes.with_side(top + 1, *more)),
        listed(least, lambda: shapes.with_side(top + 1, *fewer)),
    )
    cancels = _("A 1 and a −1 make a pair, and cancel.")
    counted = _(
        "The two tiles with only {a} and {b} have one side of each kind. A third number between them gives {b}→{a}, "
        "and any other gives {a}→{b}."
    )
    return Count(
        text=f"{_a_layout(top)} {text.format(a=a, b=b)}",
        answer=most - least,
        outcomes=lambda: [*shapes.with_side(top + 1, *more), *shapes.with_side(top + 1, *fewer)],
        worth=lambda reading: 1 if reading[:2] == more else -1,
        working=[
            counted.format(a=a, b=b),
            f"{a}→{b}: 2 + {rising - 2} = {rising}. {b}→{a}: 2 + {falling - 2} = {falling}.",
            _("Each pair uses one of each kind, so the difference is left over: {working}.").format(
                working=f"{most} − {least} = {most - least}"
            ),
        ],
        nudge=_("How many sides run one way, and how many run the other?"),
        errors=[
            ONE_WAY(many),
            mistakes.OPPOSITE(few, _("That many pairs can be made. How many sides are left over?")),
            mistakes.CONDITION_IGNORED(many + few, _("That counts all the sides. Can none of them pair up?")),
        ],
        look=_side,
        overview=lambda: Scene([note(0, 0, cancels, 0.24, GREY)], cancels),
        picture=_sides_shown,
    )


@SKILL.setting("all-spare-sides", {3: {"top": span(4, 9)}}, {"top": span(2, 3)})
def all_spare_sides(top: int) -> Count:
    text = _(
        "Take every side in the set that has two different numbers, and pair up as many as you can. How many sides are "
        "left with no partner?"
    )
    n, gaps = top + 1, span(1, top)
    answer = sum((n - gap) * abs(n - 2 * gap) for gap in gaps)
    terms = " + ".join(f"{n - gap} × {abs(n - 2 * gap)}" for gap in gaps)

    def by_gap(weight: Callable[[int], int], highest_low: int = top) -> Ways:
        pairs = [(low, high) for low, high in combinations(range(n), 2) if low <= highest_low]
        return Ways(sum(weight(high - low) for low, high in pairs), lambda: ((p, weight(p[1] - p[0])) for p in pairs))

    def spare(gap: int) -> int:
        return abs(n - 2 * gap)

    def both_ways(pair: Outcome) -> list[Shape]:
        ways = enumerate([pair, pair[::-1]])
        return [note(0, 0.34 * at, f"{a}→{b}: {len(shapes.with_side(n, a, b))}", 0.26) for at, (a, b) in ways]

    return Count(
        text=f"{_a_layout(top)} {text}",
        answer=answer,
        outcomes=lambda: combinations(range(n), 2),
        worth=lambda pair: shapes.spare_sides(n, *pair),
        working=[
            _(
                "Take two numbers that are d apart. Then {rising} sides run upwards between them, and d + 1 run "
                "downwards."
            ).format(rising=f"{n + 1} − d"),
            _("The difference is left over. From d = 1 upwards, that is {spare}.").format(
                spare=", ".join(str(spare(gap)) for gap in gaps)
            ),
            _("There are {pairs} pairs of numbers that are d apart: {working}.").format(
                pairs=f"{n} − d", working=f"{terms} = {answer}"
            ),
        ],
        nudge=_("Do pairs that are equally far apart leave equally many? How many such pairs are there?"),
        errors=[
            mistakes.CASE_MISSED(
                by_gap(spare, 0), _("That is for the pairs with a 0. How many pairs are 1 apart? And 2 apart?")
            ),
            NOT_DIVIDED(by_gap(spare) * 2, _("Have you counted each pair twice, once from each end?")),
            CANCELLED(by_gap(lambda gap: n - 2 * gap)),
        ],
        look=both_ways,
        picture=_sides_shown,
    )
