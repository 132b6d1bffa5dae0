"""Lesson 9 on a worksheet."""

from itertools import product

from reportlab.platypus import Flowable

from triolearn.course.lessons.choices_in_a_row import toys
from triolearn.course.lessons.corners import zero_to
from triolearn.course.paper_toys import OnPaper, blank, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import GREY, note
from triolearn.drawing.shapes import Line, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _tree(_toy: Toy) -> list[Flowable]:
    """It grows downwards, to suit a page."""
    drawn: list[Shape] = []
    for depth, name in enumerate(toys.corner_names(), 1):
        span, y = 8.8 / 2**depth, 1.25 * depth
        drawn.append(note(-1.2, y + 0.45, name, 0.22))
        for at in range(2**depth):
            x, parent = span * (at + 0.5), 2 * span * (at // 2 + 0.5)
            drawn += [Line([(parent, y - 0.39), (x, y)], GREY, 0.02), *blank(x - 0.5, y)]
            drawn.append(note(x + (0.2 if at % 2 else -0.2), y + 0.03, at % 2, 0.22))
    told = _("Copy the numbers down each branch, and write the branch's own number in the next corner.")
    return [instruction(told), figure(drawn, 14 * MM)]


def _predictions(_toy: Toy) -> list[Flowable]:
    rows = ["; ".join(map(zero_to, sizes)) for sizes in ((2, 3, 2), (3, 2, 4), (4, 5, 2))]
    heads = [_("Top; right; left"), _("Branches after one corner"), _("After two"), _("After three")]
    return [table(heads, rows, first=55 * MM)]


def _trees_to_cut(_toy: Toy) -> list[Flowable]:
    story = [instruction(_("Cross out each branch that breaks the rule."))]
    for rule in toys.rules():
        drawn: list[Shape] = [note(4.3, -0.4, rule, 0.22)]
        for first, second in product(range(toys.CUT_FROM), repeat=2):
            fork = 2.3 * first + 0.85
            end = fork + 0.5 * (second - 1.5)
            drawn += [Line([(fork, 0.17), (end, 0.6)], GREY, 0.02), note(end, 0.78, second, 0.26)]
            drawn += [] if second else [note(fork, 0, first, 0.26)]
        story.append(figure(drawn, 16 * MM))
    return story


def _offers(_toy: Toy) -> list[Flowable]:
    told = _("The drinks are A and B, and the ice creams are 1, 2 and 3. List what you could choose.")
    return [instruction(told), table([_("Offer"), _("Your list")], toys.offers(), 11 * MM, 55 * MM)]


ON_PAPER = OnPaper(
    {"tree": _tree, "fan": _predictions, "prune": _trees_to_cut, "menu": _offers},
    leads={"fan": N_("Each row says which numbers the corners may hold. Imagine its tree, and fill in the table.")},
    not_in_support=["not-the-box", 3, "overlap"],
    worked={
        "two-numbers": N_("Toss a coin twice. H splits into HH and HT, and T into TH and TT: 2 × 2 = 4 ends."),
        "lunch": N_(
            "You may take one of 2 buses and then one of 3 trains, or else one of 4 coaches. "
            "That is 2 × 3 + 4 = 10 journeys."
        ),
    },
    proof=(
        N_("A pizza may have any of n toppings, or none at all. Prove that there are 2ⁿ different pizzas."),
        N_(
            "Take the toppings in turn. Each is on or off, whatever came before, so there are n choices with 2 ways "
            "each. Each pizza comes from exactly one such row of choices, so the product rule counts the pizzas."
        ),
    ),
)
