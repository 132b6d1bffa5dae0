"""Routes through a grid: a row of steps, of which some go one way and the rest the other."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, combinations
from math import comb, factorial

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import TIMES
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, row, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choices_in_a_row.product_rule import STAGE_MISSED
from triolearn.course.practice.ways import Outcome, Ways, every_row, listed, picks
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, upright
from triolearn.drawing.scene import HEIGHT
from triolearn.drawing.shapes import Dot, Line, Polygon, Shape, Spot, Text
from triolearn.text import N_, _

SKILL = Skill("routes", N_("Routes through a grid"), "pascals-triangle", 1, WORDINGS)

ANY_END = Mistake(
    "any-end",
    N_("Let every step go either way"),
    N_("That gives every step two options. Do all of those end where they should?"),
)
CROSSINGS_COUNTED = Mistake(
    "crossings-counted",
    N_("Counted crossings, not steps"),
    N_("Follow one route with your finger. How many steps does it take, and how many of them go down?"),
)
WRONG_ENTRY = Mistake(
    "wrong-entry",
    N_("Took the wrong entry of Pascal's triangle"),
    N_("Write out one possibility. How many steps does it have in all, and how many of each kind?"),
)
CROSSING_CLOSED = Mistake(
    "crossing-closed",
    N_("Closed a crossing, not a street"),
    N_("Can a route reach the start of the closed street, and then turn away from it?"),
)
_STEPS = _RIGHT, _DOWN = "→", "↓"
_BLOCK = 0.36
_FEW = {"a": span(2, 7), "b": span(2, 4)}
_SOME = {"a": span(5, 10), "b": span(3, 7)}
_SMALL = {"a": span(2, 3), "b": span(2, 3)}
_SMALL_TOWN = {"a": span(3, 4), "b": span(2, 3), "x": span(1, 2), "y": [1]}


def _walks(a: int, b: int, steps: Sequence[str] = _STEPS) -> Ways:
    """Rows with a steps of the first kind and b of the second."""
    n = a + b
    return listed(
        comb(n, a), lambda: ([steps[at not in places] for at in range(n)] for places in combinations(range(n), a))
    )


def _crossings(route: Outcome) -> list[tuple[int, int]]:
    return [*accumulate(route, lambda at, step: (at[0] + (step == _RIGHT), at[1] + (step == _DOWN)), initial=(0, 0))]


def _drawn(spots: Sequence[Spot]) -> list[Shape]:
    return [Line(spots, BLUE, 0.08), Dot(spots[-1], 0.07, BLUE)]


def _town(a: int, b: int, marks: Sequence[Shape] = ()) -> Look:
    def spot(x: float, y: float) -> Spot:
        return _BLOCK * x, _BLOCK * y

    streets = [Line([spot(x, 0), spot(x, b)], GREY, 0.02) for x in span(0, a)]
    streets += [Line([spot(0, y), spot(a, y)], GREY, 0.02) for y in span(0, b)]
    ends = Text(spot(-0.4, 0), "A", 0.24), Text(spot(a + 0.4, b), "B", 0.24)
    return lambda route: [*streets, *_drawn([spot(*at) for at in _crossings(route)]), *marks, *ends]


def _two_kinds(text: str, a: int, b: int, why: str, look: Look, key: str = "", steps: Sequence[str] = _STEPS) -> Count:
    n, walks = a + b, _walks(a, b, steps)
    chosen = _("Choose which {k} of the {n} places in that row go to the first kind. The rest go to the other.")
    return Count(
        text=text,
        answer=walks.value,
        outcomes=lambda: (each for each in every_row(steps, n) if each.count(steps[0]) == a),
        working=[why.format(a=a, b=b), chosen.format(n=n, k=a), f"C({n}, {a}) = {walks.value}."],
        nudge=_("Write one possibility as a row of two kinds of symbol. How many of each kind must it have?"),
        errors=[
            ANY_END(picks(steps, n, order=True, repeat=True)),
            mistakes.EQUAL_AS_DIFFERENT(
                walks * (factorial(a) * factorial(b)), _("Swap two steps that go the same way. Has anything changed?")
            ),
            TIMES(a * b, _("Did you multiply the two numbers? Does that work when there is one step of each kind?")),
        ],
        look=look,
        example=_zigzag(a, b, steps),
        key=key,
    )


def _zigzag(a: int, b: int, steps: Sequence[str] = _STEPS) -> Outcome:
    first, second = steps
    return (*[first] * (a // 2), *[second] * (b - b // 2), *[first] * (a - a // 2), *[second] * (b // 2))


def _streets(a: int, b: int) -> str:
    text = _(
        "On a grid of streets, B is {a} blocks to the right of A and {b} blocks down. Every step goes one block right "
        "or one block down."
    )
    return text.format(a=a, b=b)


@SKILL.setting("streets", {1: _FEW, 2: _SOME}, _SMALL)
def streets(a: int, b: int) -> Count:
    text = f"{_streets(a, b)} {_('How many different routes lead from A to B?')}"
    model = _two_kinds(text, a, b, _("A route is a row of steps: {a} to the right and {b} down."), _town(a, b))
    return replace(model, errors=[*model.errors, CROSSINGS_COUNTED(comb(a + b + 2, a + 1))])


@SKILL.setting("last-step", {1: {"a": span(3, 8), "b": span(2, 5)}}, {"a": span(2, 3), "b": [2]})
def last_step(a: int, b: int) -> Count:
    text = _(
        "On a grid of streets, every step goes one block right or one block down. There are {left} routes from A to "
        "the crossing one block left of B, and {above} to the crossing one block above B. How many routes lead from A "
        "to B?"
    )
    left, above = _walks(a - 1, b), _walks(a, b - 1)
    labels = [Dot((_BLOCK * x, _BLOCK * y), 0.1, ORANGE) for x, y in ((a - 1, b), (a, b - 1))]
    return replace(
        _two_kinds(text.format(left=left.value, above=above.value), a, b, "", _town(a, b, labels)),
        working=[
            _("The last step comes from the left or from above, never both. So add the routes to those two."),
            f"{left.value} + {above.value} = {left.value + above.value}.",
        ],
        nudge=_("Where can a route be, one step before B? In how many ways can it finish from there?"),
        errors=[
            mistakes.MULTIPLIED(
                left.value * above.value, _("Did you multiply? Does one route go through both of those crossings?")
            ),
            CROSSINGS_COUNTED(
                left.value + above.value + 2,
                _("Did you add the last steps too? Does one more step make a route into two routes?"),
            ),
        ],
    )


@SKILL.setting(
    "tile-sides",
    {1: {"a": span(2, 4), "b": span(2, 4)}, 2: {"a": span(3, 6), "b": span(4, 6)}},
    {"a": [2], "b": span(1, 2)},
)
def tile_sides(a: int, b: int) -> Count:
    text = _(
        "A big triangle is divided into {n} rows of small triangles, whose sides are all 1 cm. An ant starts at the "
        "big triangle's top corner, A, and walks along the lines, always down to the left or down to the right. B is "
        "on the base, {a} cm from its left end. How many different routes lead from A to B?"
    )
    n, steps = a + b, ("↘", "↙")

    def spot(rights: int, lefts: int) -> Spot:
        return _BLOCK * (rights - lefts) / 2, _BLOCK * HEIGHT * (rights + lefts)

    def drawn(route: Outcome) -> list[Shape]:
        tops = (spot(x, y) for x in range(n) for y in range(n - x))
        spots = [spot(route[:at].count(steps[0]), route[:at].count(steps[1])) for at in span(0, len(route))]
        return [
            Polygon([spot(0, 0), spot(n, 0), spot(0, n)], look.IVORY),
            *(Polygon(upright(x - _BLOCK / 2, y, _BLOCK), look.IVORY, GREY, 0.02) for x, y in tops),
            *_drawn(spots),
            Text((0, -0.2), "A", 0.24),
            Text((spot(a, b)[0], spot(a, b)[1] + 0.24), "B", 0.24),
        ]

    why = _("A route is a row of steps: {a} down to the right and {b} down to the left.")
    model = _two_kinds(text.format(n=n, a=a), a, b, why, drawn, steps=steps)
    return replace(model, errors=[*model.errors[:2], WRONG_ENTRY(_walks(a - 1, b + 1, steps))])


@SKILL.setting("robot", {1: _FEW, 2: _SOME}, _SMALL, "distribution")
def robot(a: int, b: int) -> Count:
    text = _(
        "A robot's program has {n} numbered slots. You fill them with {a} identical cards for a step to the right and "
        "{b} identical cards for a step down, one card in each slot. How many different programs are there?"
    )
    why = _("A route is a row of steps: {a} to the right and {b} down.")
    return _two_kinds(text.format(n=a + b, a=a, b=b), a, b, why, _town(a, b), _("The picture shows the robot's route."))


@SKILL.setting("frog", {3: {"a": span(5, 11), "b": span(2, 7)}}, {"a": span(3, 4), "b": span(1, 2)}, "partition")
def frog(a: int, b: int) -> Count:
    need(a > b + 1)
    text = _(
        "A frog starts at 0 on a number line, and makes {n} jumps, one after another. Each is +1 or −1, and it may go "
        "below 0. It must end at {end}. In how many ways can you choose which jumps go forward and which go back?"
    )
    why = _("To end there, the frog needs a row of jumps with {a} forward and {b} back.")
    key = _("Each sign is a jump, under its number.")
    model = _two_kinds(
        text.format(n=a + b, end=a - b),
        a,
        b,
        why,
        under(span(1, a + b)) if a + b <= 12 else row,
        key if a + b <= 12 else "",
        "+−",
    )
    return replace(model, errors=[*model.errors[:2], WRONG_ENTRY(_walks(a - b, 2 * b, "+−"))])


@dataclass(frozen=True)
class _Stretch:
    """A crossing, or a street from one crossing to the next, in a town of a by b blocks."""

    a: int
    b: int
    crossings: Sequence[tuple[int, int]]

    @property
    def before(self) -> Ways:
        return _walks(*self.crossings[0])

    @property
    def after(self) -> Ways:
        x, y = self.crossings[-1]
        return _walks(self.a - x, self.b - y)

    @property
    def through(self) -> Ways:
        return self.before * _walks(len(self.crossings) - 1, 0) * self.after

    def is_on(self, route: Outcome) -> bool:
        return set(self.crossings) <= set(_crossings(route))

    def written(self) -> tuple[str, str]:
        (x, y), (far, down) = self.crossings[0], self.crossings[-1]
        return f"C({x + y}, {x})", f"C({self.a - far + self.b - down}, {self.a - far})"


def _place(x: int, y: int) -> str:
    return _("The crossing X is {x} across and {y} down from A, counting in blocks.").format(x=x, y=y)


def _marks(x: int, y: int) -> list[Shape]:
    return [Dot((_BLOCK * x, _BLOCK * y), 0.15, ORANGE), Text((_BLOCK * x, _BLOCK * y), "X", 0.22, look.WHITE)]


@SKILL.setting(
    "cafe",
    {
        2: {"a": span(4, 7), "b": span(3, 5), "x": span(1, 4), "y": span(1, 3)},
        3: {"a": span(7, 10), "b": span(5, 7), "x": span(3, 6), "y": span(2, 4)},
    },
    _SMALL_TOWN,
)
def cafe(a: int, b: int, x: int, y: int) -> Count:
    need(x < a and y < b)
    text = f"{_streets(a, b)} {_place(x, y)} {_('How many routes from A to B pass through X?')}"
    stop, everything = _Stretch(a, b, [(x, y)]), _walks(a, b)
    (first, second), before, after = stop.written(), stop.before.value, stop.after.value
    return Count(
        text=text,
        answer=before * after,
        outcomes=lambda: filter(stop.is_on, _all_routes(a, b)),
        working=[
            _("From A to X: {working} routes.").format(working=f"{first} = {before}"),
            _("Each can go on from X to B in {working} ways.").format(working=f"{second} = {after}"),
            f"{before} × {after} = {before * after}.",
        ],
        nudge=_("How many routes go from A to X? And from X to B?"),
        errors=[
            mistakes.ADDED(before + after, _("Did you add? For each route to X, how many ways go on from it?")),
            STAGE_MISSED(stop.before, _("That is one part of the walk. What about the other?")),
            mistakes.CONDITION_IGNORED(everything),
            mistakes.OPPOSITE(everything - stop.through),
        ],
        look=_town(a, b, _marks(x, y)),
        example=_zigzag(x, y) + _zigzag(a - x, b - y),
    )


def _all_routes(a: int, b: int) -> Iterator[Outcome]:
    return (each for each in every_row(_STEPS, a + b) if each.count(_RIGHT) == a)


def _avoiding(text: str, closed: _Stretch, marks: Sequence[Shape], errors: Sequence[Error]) -> Count:
    a, b = closed.a, closed.b
    everything, spoilt = _walks(a, b), closed.through.value
    lost = _("Those that use what is closed go there and then on to B: {working} routes.")
    added = _("For each way to reach what is closed, how many ways go on from it? Did you add those, or multiply?")
    return Count(
        text=text,
        answer=everything.value - spoilt,
        outcomes=lambda: (route for route in _all_routes(a, b) if not closed.is_on(route)),
        working=[
            _("With nothing closed, there would be {working} routes.").format(
                working=f"C({a + b}, {a}) = {everything.value}"
            ),
            lost.format(working=f"{' × '.join(closed.written())} = {spoilt}"),
            f"{everything.value} − {spoilt} = {everything.value - spoilt}.",
        ],
        nudge=_("How many routes would there be with nothing closed? How many of them are lost?"),
        errors=[
            *errors,
            mistakes.OPPOSITE(closed.through),
            mistakes.CONDITION_IGNORED(everything),
            mistakes.ADDED(everything.value - closed.before.value - closed.after.value, added),
        ],
        look=_town(a, b, marks),
        example=(
            *[_DOWN] * (b - 1),
            *[_RIGHT] * (closed.crossings[0][0] - 1),
            _DOWN,
            *[_RIGHT] * (a - closed.crossings[0][0] + 1),
        ),
    )


@SKILL.setting(
    "closed-crossing",
    {
        2: {"a": span(4, 6), "b": span(3, 5), "x": span(1, 3), "y": span(1, 2)},
        3: {"a": span(6, 9), "b": span(5, 7), "x": span(2, 5), "y": span(2, 4)},
    },
    _SMALL_TOWN,
)
def closed_crossing(a: int, b: int, x: int, y: int) -> Count:
    text = f"{_streets(a, b)} {_place(x, y)} {_('X is closed. How many routes from A to B avoid it?')}"
    return _avoiding(text, _Stretch(a, b, [(x, y)]), _marks(x, y), [])


@SKILL.setting("closed-street", {3: {"a": span(5, 8), "b": span(4, 6), "x": span(1, 3), "y": span(1, 3)}}, _SMALL_TOWN)
def closed_street(a: int, b: int, x: int, y: int) -> Count:
    need(x < a - 1)
    shut = _(
        "The one block of street from X to the next crossing on the right is closed, but both crossings are open. How "
        "many routes lead from A to B?"
    )
    works = Line([(_BLOCK * x, _BLOCK * y), (_BLOCK * (x + 1), _BLOCK * y)], ORANGE, 0.16)
    errors = [CROSSING_CLOSED(_walks(a, b) - _Stretch(a, b, [(x, y)]).through)]
    return _avoiding(
        f"{_streets(a, b)} {_place(x, y)} {shut}", _Stretch(a, b, [(x, y), (x + 1, y)]), [works, *_marks(x, y)], errors
    )
