"""Multiply each value by its chance, and add."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from math import comb, perm

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Mean, need
from triolearn.course.practice.pictures import Look, row, split, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import (
    Outcome,
    Things,
    Value,
    Ways,
    all_different,
    every_row,
    letters,
    signed,
    some_tiles,
    unordered,
)
from triolearn.course.stage import arc
from triolearn.drawing.diagrams import GREY, PALE, note
from triolearn.drawing.look import GOLD
from triolearn.drawing.shapes import Polygon, Scene, Shape
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.text import N_, _

SKILL = Skill("expected-value", N_("Expected value"), "is-it-worth-drawing", 1, WORDINGS)

EQUAL_CHANCES = Mistake(
    "equal-chances",
    N_("Took all the values as equally likely"),
    N_("Did you take the plain average of the values? Is each as likely as the others?"),
)
COST_FORGOTTEN = Mistake("cost-forgotten", N_("Forgot the cost"), N_("That is what comes in. What does it cost?"))
COST_MISPLACED = Mistake(
    "cost-misplaced",
    N_("Charged the cost in the wrong cases"),
    N_("Take each result in turn. How much has been paid by then?"),
)
SIGN = Mistake("sign", N_("Mistook a gain and a loss"), N_("Do you gain that much on average, or lose it?"))
BOTH_SCORED = Mistake(
    "both-scored",
    N_("Scored two results that exclude each other"),
    N_("If the draw goes well, do you place your own tile too?"),
)
LIKELIEST = Mistake(
    "likeliest",
    N_("Gave one value instead of the mean"),
    N_("That is one of the values. What would the average be, over very many tries?"),
)
Score = Callable[[int], int]


@dataclass(frozen=True)
class Gamble:
    """Equally likely outcomes. Each has a result, such as how many tiles fit, and `counts` has how many give each."""

    outcomes: Callable[[], Iterable[Outcome]]
    result: Callable[[Outcome], int]
    counts: Mapping[int, int]

    @property
    def size(self) -> int:
        return sum(self.counts.values())

    def total(self, score: Score) -> int:
        return sum(count * score(result) for result, count in self.counts.items())

    def slip(self, mistake: Mistake, score: Score, question: str = "") -> Error:
        """The right chances, with the wrong values."""
        method = Ways(self.total(score), lambda: ((each, score(self.result(each))) for each in self.outcomes()))
        return mistake(method, question, out_of=self.size)

    def mean(
        self,
        text: str,
        why: str,
        score: Score,
        errors: Sequence[Error],
        things: Sequence[Things],
        key: str = "",
        look: Look = row,
        example: Outcome | None = None,
    ) -> Mean:
        counts = {result: count for result, count in self.counts.items() if count}

        def one_of_each() -> Iterable[tuple[Outcome, Value]]:
            firsts = {self.result(each): each for each in reversed([*self.outcomes()])}
            return ((each, score(result)) for result, each in firsts.items())

        plain = EQUAL_CHANCES(Ways(sum(map(score, counts)), one_of_each), out_of=len(counts))
        values = [(signed(score(result)), f"{count}/{self.size}") for result, count in counts.items()]
        table = "; ".join(f"{value} ({chance})" for value, chance in values)
        terms = " + ".join(f"{chance} × {f'({value})' if '−' in value else value}" for value, chance in values)
        answer = Fraction(self.total(score), self.size)
        return Mean(
            text=text,
            answer=answer,
            outcomes=self.outcomes,
            worth=lambda each: score(self.result(each)),
            working=[
                why,
                _("The values, with their chances, are {table}.").format(table=table),
                _("Multiply each value by its chance, and add: {working}.").format(
                    working=f"{terms} = {signed(answer)}"
                ),
            ],
            nudge=_("Which values are possible, and what is the chance of each?"),
            errors=[plain, *errors],
            look=look,
            things=things,
            example=example,
            key=key,
        )


def _one_from(wins: Things, others: Things) -> Gamble:
    """The result is 1 for a win, and otherwise 0."""
    return Gamble(
        lambda: every_row([*wins, *others], 1), lambda each: each[0] in [*wins], {1: len(wins), 0: len(others)}
    )


_FEW = {"a": [2], "b": span(3, 4)}


@SKILL.setting(
    "spinner", {1: {"a": span(2, 4), "b": span(5, 8), "high": [6, 8, 10, 12, 15, 20], "low": span(2, 5)}}, _FEW
)
def spinner(a: int, b: int, high: int, low: int) -> Mean:
    text = _(
        "A fair spinner has {n} equal sectors. Of these, {a} are worth {high} points each, and the other {b} are worth "
        "{low} each. What is the expected score of one spin?"
    )
    wins, others = letters(a), letters(b).lower()
    spin = _one_from(wins, others)
    model = spin.mean(
        text.format(n=a + b, a=a, b=b, high=high, low=low),
        _("Each of the {n} sectors is as likely as any other.").format(n=a + b),
        lambda won: high if won else low,
        [
            spin.slip(mistakes.CASE_MISSED, lambda won: high * won, _("What do you score on the other sectors?")),
            spin.slip(LIKELIEST, lambda _won: low),
        ],
        [wins, others],
        _("Capital letters are the sectors with the higher score."),
    )
    wheel = partial(_wheel, dict.fromkeys(wins, high) | dict.fromkeys(others, low))
    return replace(model, picture=wheel, overview=wheel)


def _wheel(scores: Mapping[str, int]) -> Scene:
    shapes: list[Shape] = []
    for at, (name, score) in enumerate(scores.items()):
        start, end = at / len(scores), (at + 1) / len(scores)
        shapes.append(Polygon([(0, 0), *arc(1.2, start, end, 8)], GOLD if name.isupper() else PALE, GREY, 0.02))
        inner, outer = (arc(radius, start, end, 2)[1] for radius in (0.88, 1.42))
        shapes += [note(*inner, score, 0.28), note(*outer, name, 0.24, GREY)]
    return Scene(shapes, ", ".join(f"{name}: {score}" for name, score in scores.items()))


@SKILL.setting(
    "raffle",
    {
        1: {"a": span(2, 3), "n": [10, 12, 20], "prize": [10, 12, 15, 20, 30], "cost": span(2, 3)},
        2: {"a": span(2, 6), "n": [25, 30, 40, 50], "prize": [10, 15, 20, 25, 40], "cost": span(2, 6)},
    },
    {"a": [2], "n": span(5, 7)},
)
def raffle(a: int, n: int, prize: int, cost: int) -> Mean:
    text = _(
        "A raffle has {n} tickets. Of these, {a} win {prize} tokens each, and the rest win nothing. You pay {cost} "
        "tokens for one ticket, chosen at random. Your gain is your prize minus that cost, and a loss is negative. "
        "What is your expected gain?"
    )
    wins, others = letters(a), span(1, n - a)
    draw = _one_from(wins, others)
    return draw.mean(
        text.format(n=n, a=a, prize=prize, cost=cost),
        _("You pay whether you win or not, so take {cost} from each result.").format(cost=cost),
        lambda won: prize * won - cost,
        [
            draw.slip(COST_FORGOTTEN, lambda won: prize * won),
            draw.slip(
                COST_MISPLACED, lambda won: prize if won else -cost, _("Do you pay for a ticket that wins, too?")
            ),
            draw.slip(mistakes.CASE_MISSED, lambda won: (prize - cost) * won, _("Do you pay when you lose, too?")),
            draw.slip(SIGN, lambda won: cost - prize * won),
        ],
        [wins, others],
        _("Letters are the tickets that win."),
    )


_COST = DEFAULT_RULES.draw_penalty


@SKILL.setting(
    "one-draw",
    {2: {"a": span(2, 5), "n": [8, 10, 12, 16, 20, 25], "prize": range(44, 61, 4), "now": [3, 7, 9, 12]}},
    {"a": [2], "n": span(5, 6)},
)
def one_draw(a: int, n: int, prize: int, now: int) -> Mean:
    text = _(
        "You pay {cost} points to draw one tile at random from a pool of {n}. If it is one of the {a} that fit a gap "
        "in your game, you place it for {prize} points. If not, you place a tile of your own for {now}. What is the "
        "expected value of the whole turn?"
    )
    pool = some_tiles(n)
    draw = _one_from(pool[:a], pool[a:])
    return draw.mean(
        text.format(cost=_COST, n=n, a=a, prize=prize, now=now),
        _("You pay whether you win or not, so take {cost} from each result.").format(cost=_COST),
        lambda fits: (prize if fits else now) - _COST,
        [
            draw.slip(COST_FORGOTTEN, lambda fits: prize if fits else now),
            draw.slip(mistakes.CASE_MISSED, lambda fits: prize * fits - _COST, _("What do you score if you miss?")),
            draw.slip(BOTH_SCORED, lambda fits: prize * fits + now - _COST),
        ],
        [pool[:a], pool[a:]],
    )


@SKILL.setting(
    "until-it-comes",
    {3: {"n": [8, 10, 12, 15, 20, 25], "k": span(2, 3), "prize": range(44, 61, 4), "now": [3, 7, 9, 12]}},
    {"n": span(5, 6)},
)
def until_it_comes(n: int, k: int, prize: int, now: int) -> Mean:
    text = _(
        "In a game, you can draw from a pool of {n} shuffled tiles. Just one of them fits a gap, and placing it earns "
        "{prize} points. You draw and keep tiles until you get it, but at most {k} times, and each draw costs {cost}. "
        "If it does not come, you place a tile of your own for {now}. What is the expected value of the whole turn?"
    )
    why = _(
        "The tile is as likely to lie in one place of the pool as in any other. You pay only for the draws you make."
    )
    places = span(1, n)
    # The result is the draw that brings it, or 0.
    pool = Gamble(
        lambda: every_row(places, 1), lambda at: at[0] * (at[0] <= k), dict.fromkeys(span(1, k), 1) | {0: n - k}
    )
    return pool.mean(
        text.format(n=n, k=k, prize=prize, now=now, cost=_COST),
        why,
        lambda draw: prize - _COST * draw if draw else now - _COST * k,
        [
            pool.slip(COST_FORGOTTEN, lambda draw: prize if draw else now),
            pool.slip(
                COST_MISPLACED,
                lambda draw: (prize if draw else now) - _COST * k,
                _("Do you go on drawing once you have it?"),
            ),
            pool.slip(
                mistakes.CASE_MISSED,
                lambda draw: prize - _COST * draw if draw else -_COST * k,
                _("What do you score if you miss?"),
            ),
        ],
        [places],
        _("A number says how far down the pool the tile lies."),
    )


@SKILL.setting(
    "two-spins",
    {2: {"n": span(4, 6), "ask": ["higher", "lower"]}, 3: {"n": span(5, 8), "ask": ["higher", "lower"]}},
    {"n": span(2, 3)},
)
def two_spins(n: int, ask: str) -> Mean:
    text = {
        "higher": _(
            "A fair spinner has the numbers 1 to {n}. You spin it twice, and score the higher of the two numbers. If "
            "both spins show the same number, you score that number. What is your expected score?"
        ),
        "lower": _(
            "A fair spinner has the numbers 1 to {n}. You spin it twice, and score the lower of the two numbers. If "
            "both spins show the same number, you score that number. What is your expected score?"
        ),
    }
    why = _(
        "There are {total} equally likely pairs of spins. Two different numbers come in two orders, and a double "
        "in one."
    )
    numbers, kept = span(1, n), max if ask == "higher" else min
    beaten = {number: number - 1 if ask == "higher" else n - number for number in numbers}
    spins = Gamble(lambda: every_row(numbers, 2), kept, {number: 2 * beaten[number] + 1 for number in numbers})
    one_order = Ways(
        sum(number * (beaten[number] + 1) for number in numbers),
        lambda: ((each, kept(each)) for each in spins.outcomes() if each == unordered(each)),
    )
    both_orders = one_order + one_order.read_as(lambda each: each[::-1])
    return spins.mean(
        text[ask].format(n=n),
        why.format(total=f"{n} × {n} = {n * n}"),
        int,
        [
            mistakes.ORDER_IGNORED(one_order, _("Is a 1 with a 2 no likelier than a double 1?"), out_of=comb(n + 1, 2)),
            mistakes.OVERLAP_TWICE(both_orders, _("In how many orders can a double come?"), out_of=n * n),
        ],
        [numbers],
        example=(2, 1),
    )


@SKILL.setting("lift", {3: {"n": span(4, 12), "k": [3]}}, {"n": span(2, 3), "k": [2]}, "distribution")
def lift(n: int, k: int) -> Mean:
    text = _(
        "A lift takes {k} people up from the ground. Each gets out at one of {n} floors, chosen at random with equal "
        "chances, independently of the others. What is the expected number of floors at which somebody gets out?"
    )
    why = _(
        "Of the {total} equally likely ways, {together} use one floor, and {apart} use a different floor for each "
        "person. Any others use two."
    )
    floors, counts = span(1, n), {1: n, 2: n**k - n - perm(n, k)}
    counts[k] = counts.get(k, 0) + perm(n, k)
    rides = Gamble(lambda: every_row(floors, k), lambda each: len(set(each)), counts)
    return rides.mean(
        text.format(n=n, k=k),
        why.format(total=n**k, together=n, apart=perm(n, k)),
        int,
        [
            rides.slip(mistakes.REPEATS_MISSED, lambda _used: k, _("Can two people get out at the same floor?")),
            rides.slip(
                mistakes.OPPOSITE, lambda used: n - used, _("Are those the floors that are used, or the others?")
            ),
        ],
        [letters(k), floors],
        _("Letters are people, and numbers are floors."),
        under(letters(k)),
        (2, 1, 2)[:k],
    )


@SKILL.setting(
    "cooks",
    {2: {"a": span(3, 7), "b": span(4, 9), "k": [2]}, 3: {"a": span(3, 8), "b": span(4, 10), "k": span(3, 4)}},
    {"a": span(2, 3), "b": span(2, 3), "k": [2]},
    "partition",
)
def cooks(a: int, b: int, k: int) -> Mean:
    need(a != b)
    text = _(
        "At a camp, {a} teachers and {b} students split at random into two groups: {k} people will cook, and the rest "
        "will wash up. What is the expected number of teachers who cook?"
    )
    why = _("There are {total} equally likely choices of cooks. Of them, {formula} have exactly t teachers.")
    teachers, students = letters(a), letters(b).lower()
    people = teachers + students
    splits = Gamble(
        lambda: (each for each in every_row(people, k) if all_different(each) and each == unordered(each)),
        lambda each: len(set(each) & set(teachers)),
        {count: comb(a, count) * comb(b, k - count) for count in span(0, k)},
    )
    return splits.mean(
        text.format(a=a, b=b, k=k),
        why.format(total=f"C({a + b}, {k}) = {splits.size}", formula=f"C({a}, t) × C({b}, {k} − t)"),
        int,
        [
            splits.slip(
                mistakes.CASE_MISSED,
                lambda count: min(count, 1),
                _("That is the chance that some teacher cooks. What should a result with two teachers count for?"),
            ),
            splits.slip(mistakes.OPPOSITE, lambda count: k - count, _("Are those the teachers, or the students?")),
        ],
        [teachers, students],
        f"{_('Capital letters are teachers, and small letters are students.')} {_('The cooks are on the left.')}",
        split(people),
        ("B", *students[: k - 1]),
    )
