"""Arrangements with equal things: n! divided by the orders that nobody can see."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from math import factorial, prod
from random import Random

from triolearn.course.practice import mistakes
from triolearn.course.practice.mistakes import Error, Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import Look, row, sorted_into, under
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.skills.choices_in_a_row.product_rule import LEADING_ZERO
from triolearn.course.practice.skills.in_order.restricted_arrangements import DIVIDED_BY_COUNT
from triolearn.course.practice.ways import Outcome, Things, Ways, letters, listed, orders, picks, some_tiles
from triolearn.text import N_, _

SKILL = Skill("equal-things", N_("Orders with equal things"), "in-order", 4, WORDINGS)

KIND_MISSED = Mistake(
    "kind-missed",
    N_("Divided for only one kind of equal things"),
    N_("You divided for one kind. Is there another kind with equal things in it?"),
)
DIVISORS_ADDED = Mistake(
    "divisors-added",
    N_("Added the divisors instead of multiplying"),
    N_("For each order inside one kind, how many orders does the next kind have? So do you add those, or multiply?"),
)
KINDS_ONLY = Mistake(
    "kinds-only",
    N_("Arranged the kinds, not the things"),
    N_("That keeps each kind together. Can they be mixed up?"),
)
# Names are the same in every language.
_WORDS = {
    1: "TOKYO CUSCO GHANA CONGO SAMOA QATAR NAURU DAKAR BILBAO BOGOTA PANAMA CANADA ALASKA NAIROBI GRANADA MANILA",
    2: "BANANA OTTAWA TORONTO LONDON CARACAS BAHAMAS ATLANTA HONOLULU MIAMI ACCRA SALAMANCA PARAGUAY BARBADOS",
    3: "MISSISSIPPI CINCINNATI TENNESSEE GUADALAJARA MADAGASCAR CASABLANCA ABRACADABRA ALBUQUERQUE TITICACA",
}
_THREE_KINDS = {"a": span(2, 3), "b": span(1, 2), "c": [1]}


def _rows(items: Things) -> Ways:
    """Each different row once."""
    count = factorial(len(items)) // prod(map(factorial, Counter(items).values()))
    return listed(count, lambda: sorted(set(permutations(items))))


def _copies(kinds: Things, counts: Iterable[int]) -> Outcome:
    return tuple(kind for kind, count in zip(kinds, counts, strict=True) for _copy in range(count))


def _formula(items: Things) -> str:
    below = [f"{count}!" for count in Counter(items).values() if count > 1]
    divisor = "" if not below else f" ÷ {below[0]}" if len(below) == 1 else f" ÷ ({' × '.join(below)})"
    return f"{len(items)}!{divisor} = {_rows(items).value}"


def _errors(items: Things) -> list[Error]:
    counts = Counter(items)
    equal, everything = sorted(count for count in counts.values() if count > 1), orders(items)
    in_kinds = orders([*counts]).read_as(lambda kinds: _copies(kinds, (counts[kind] for kind in kinds)))
    errors = [mistakes.EQUAL_AS_DIFFERENT(everything), KINDS_ONLY(in_kinds)]
    if len(equal) > 1:
        errors.append(KIND_MISSED(everything / factorial(equal[-1])))
    if len(equal) > 1 and len(counts) == 2:
        errors.append(DIVISORS_ADDED(everything / sum(map(factorial, equal))))
    if equal[-1] > 2:  # 2! is 2.
        errors.append(DIVIDED_BY_COUNT(everything / prod(equal)))
    return errors


def _arranged(text: str, items: Things, key: str = "", look: Look = row, *, why: str = "") -> Count:
    n, answer = len(items), _rows(items).value
    hidden = " × ".join(f"{count}!" for count in Counter(items).values() if count > 1)
    swaps = _("Swapping equal things changes nothing, so that counts each possibility {working} times.")
    return Count(
        text=text,
        answer=answer,
        outcomes=lambda: sorted(set(permutations(items))),
        working=[
            *[why] * bool(why),
            _("If all were different, there would be {working} orders.").format(working=f"{n}! = {factorial(n)}"),
            swaps.format(working=f"{hidden} = {factorial(n) // answer}"),
            f"{_formula(items)}.",
        ],
        nudge=_("Suppose that all were different. How many of those orders would look the same?"),
        errors=_errors(items),
        look=look,
        things=[items],
        example=tuple(Random(n).sample(items, n)),
        key=key,
    )


def _free(kinds: Things, n: int) -> Error:
    asked = _("That lets each place have any kind. How many of each kind must there be?")
    return mistakes.REPEATS_ALLOWED(picks(kinds, n, order=True, repeat=True), asked)


@SKILL.setting(
    "word",
    {level: {"name": names.split()} for level, names in _WORDS.items()},
    {"name": ["ANNA", "OSLO", "EMMA", "MAMMA", "NANNA", "ASSAM"]},
)
def word(name: str) -> Count:
    text = _(
        "How many different arrangements are there of all the letters of {word}? They need not make a word, and {word} "
        "itself counts."
    )
    repeated = ", ".join(f"{letter} × {count}" for letter, count in Counter(name).items() if count > 1)
    why = _("There are {n} letters. These come more than once: {letters}.").format(n=len(name), letters=repeated)
    return _arranged(text.format(word=name), name, why=why)


@SKILL.setting(
    "tiles", {1: {"a": span(2, 6), "b": span(2, 4)}, 2: {"a": span(5, 9), "b": span(3, 7)}}, {"a": span(2, 3), "b": [2]}
)
def tiles(a: int, b: int) -> Count:
    text = _(
        "You have {a} copies of one tile and {b} copies of another. You put them all in a row, from left to right. "
        "Copies cannot be told apart, and it does not matter which way a tile points. How many different rows can you "
        "make?"
    )
    kinds = some_tiles(2)
    model = _arranged(text.format(a=a, b=b), _copies(kinds, (a, b)))
    return replace(model, things=[kinds], errors=[*model.errors, _free(kinds, a + b)])


@SKILL.setting(
    "books", {1: {"a": span(2, 5), "c": span(2, 4)}, 2: {"a": span(3, 7), "c": span(3, 6)}}, {"a": span(2, 3), "c": [2]}
)
def books(a: int, c: int) -> Count:
    text = _(
        "You put {a} identical copies of a dictionary and {c} different novels in a row on a shelf. In how many "
        "different orders can all the books stand?"
    )
    key = _("Each A is a dictionary, and the other letters are novels.")
    return _arranged(text.format(a=a, c=c), "A" * a + letters(c, 1), key)


@SKILL.setting(
    "balloons",
    {1: {"a": span(2, 4), "b": span(1, 3), "c": span(1, 2)}, 2: {"a": span(3, 6), "b": span(2, 5), "c": span(2, 4)}},
    _THREE_KINDS,
    "distribution",
)
def balloons(a: int, b: int, c: int) -> Count:
    text = _(
        "You give {n} children one balloon each. The {n} balloons come in three colours: {a} of one, {b} of another "
        "and {c} of the third. Balloons of one colour are identical. In how many ways can you do it?"
    )
    n, key = a + b + c, _("Each letter is a colour, under the number of a child.")
    model = _arranged(text.format(n=n, a=a, b=b, c=c), _copies("ABC", (a, b, c)), key, under(span(1, n)))
    return replace(model, errors=[*model.errors, _free("ABC", n)])


@SKILL.setting(
    "tents",
    {2: {"a": span(2, 5), "b": span(2, 4), "c": span(1, 3)}, 3: {"a": span(4, 7), "b": span(3, 6), "c": span(2, 5)}},
    _THREE_KINDS,
    "partition",
)
def tents(a: int, b: int, c: int) -> Count:
    text = _(
        "At a camp, {n} friends split into three groups: {a} for tent 1, {b} for tent 2 and {c} for tent 3. All that "
        "matters is who is in which tent. In how many ways can they split?"
    )
    n, items, key = a + b + c, _copies(span(1, 3), (a, b, c)), _("Each letter is a person, and each number is a tent.")
    why = _(
        "Line the friends up, and give each a card with the number of a tent. Each split is one order of those cards."
    )
    model = _arranged(text.format(n=n, a=a, b=b, c=c), items, key, sorted_into(span(1, 3)), why=why)
    inside = _("Two friends in the same tent swap places. Is that another way to split?")
    asked = {
        KIND_MISSED.id: _("You divided out the orders inside one tent. What about the other tents?"),
        DIVIDED_BY_COUNT.id: _(DIVIDED_BY_COUNT.question),
    }
    errors = [replace(error, question=asked[error.id]) for error in model.errors if error.id in asked]
    anywhere = mistakes.CONDITION_IGNORED(picks(span(1, 3), n, order=True, repeat=True))
    return replace(
        model,
        things=[letters(n)],
        nudge=_("In how many ways can tent 1 be filled? And then tent 2, from those who are left?"),
        errors=[mistakes.ORDER_COUNTED(orders(items), inside), *errors, anywhere],
    )


@SKILL.setting(
    "same-ends",
    {3: {"a": span(3, 6), "b": span(2, 5), "c": span(2, 4)}},
    {"a": span(2, 3), "b": span(1, 2), "c": span(1, 2)},
)
def same_ends(a: int, b: int, c: int) -> Count:
    text = _(
        "A signal is {n} flags on a pole, one above another: {a} of one colour, {b} of another and {c} of a third. "
        "Flags of one colour are identical. The top and bottom flags must both be of the first colour. How many "
        "different signals are there?"
    )
    items, middle = _copies("ABC", (a, b, c)), _copies("ABC", (a - 2, b, c))

    def framed(inside: Ways) -> Ways:
        return inside.read_as(lambda each: ("A", *each, "A"))

    chosen = _("Did you choose which flags go at the top and the bottom? Could anyone see which you chose?")
    return Count(
        text=text.format(n=a + b + c, a=a, b=b, c=c),
        answer=_rows(middle).value,
        outcomes=lambda: sorted({each for each in permutations(items) if each[0] == each[-1] == "A"}),
        working=[
            _("Put a flag of the first colour at each end. They are identical, so there is just one way to do that."),
            _("Arrange the other {n} flags, and divide out the swaps of equal ones.").format(n=len(middle)),
            f"{_formula(middle)}.",
        ],
        nudge=_("Which places have a condition on them? Fill those first."),
        errors=[
            mistakes.CONDITION_IGNORED(_rows(items)),
            mistakes.EQUAL_AS_DIFFERENT(framed(orders(middle))),
            mistakes.ORDER_COUNTED(framed(_rows(middle)) * (a * (a - 1)), chosen),
        ],
        things=[items],
        example=("A", *reversed(middle), "A"),
        key=_("Each letter is a colour."),
    )


@SKILL.setting(
    "digits",
    {2: {"zeros": [1], "a": span(2, 4), "b": span(1, 3)}, 3: {"zeros": span(2, 4), "a": span(2, 4), "b": span(1, 4)}},
    {"zeros": span(1, 2), "a": span(1, 2), "b": span(1, 2)},
)
def digits(zeros: int, a: int, b: int) -> Count:
    need(max(zeros, a, b) > 1)
    text = _(
        "How many different numbers can be made by rearranging all the digits of {number}? A number cannot begin with "
        "0, and {number} itself counts."
    )
    items = _copies((5, 2, 0), (a, b, zeros))
    everything, from_zero = _rows(items), _rows(items[:-1]).read_as(lambda each: (0, *each))
    answer, allowed = everything.value - from_zero.value, Fraction(a + b, len(items))
    as_different = listed(factorial(len(items)) * allowed, lambda: (each for each in permutations(items) if each[0]))
    return Count(
        text=text.format(number="".join(map(str, items))),
        answer=answer,
        outcomes=lambda: sorted({each for each in permutations(items) if each[0]}),
        working=[
            _("With no condition, there would be {working} orders.").format(working=_formula(items)),
            _("Put a 0 first, and arrange the rest: {working} of them begin with 0.").format(
                working=_formula(items[:-1])
            ),
            f"{everything.value} − {from_zero.value} = {answer}.",
        ],
        nudge=_("How many orders are there in all? How many of them begin with 0?"),
        errors=[LEADING_ZERO(everything), mistakes.EQUAL_AS_DIFFERENT(as_different), mistakes.OPPOSITE(from_zero)],
        things=[items],
        example=(items[0], *reversed(items[1:])),
    )
