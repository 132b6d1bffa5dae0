"""Lesson 5 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.lessons.the_deal.toys import HAND
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import PALE, note
from triolearn.drawing.shapes import Line, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _, written_percent


def _deals(_toy: Toy) -> list[Flowable]:
    told = _("Shuffle a paper set face down, and turn over {count} tiles. Put them back, and do it again.")
    heads = [_("Deal"), *map(str, range(1, 11))]
    return [instruction(told.format(count=2 * HAND)), table(heads, [_("Highest triple, if any")], 11 * MM, 25 * MM)]


def _pooled(_toy: Toy) -> list[Flowable]:
    rows = [_("Deals so far"), _("Those with no triple"), _("Share, in %")]
    return [table([_("Groups so far"), *map(str, range(1, 11))], rows)]


def _chart(_toy: Toy) -> list[Flowable]:
    """On an even scale: the app's runs to thousands of deals, and is hard to plot on by hand."""
    across, up = 0.6, 0.45
    drawn: list[Shape] = [note(5 * across, 0.45, _("deals"), 0.16)]
    for step in range(11):
        drawn += [
            Line([(step * across, 0), (step * across, -5 * up)], PALE, 0.01),
            note(step * across, 0.18, 10 * step, 0.15),
        ]
    for step in range(6):
        drawn += [
            Line([(0, -step * up), (10 * across, -step * up)], PALE, 0.01),
            note(-0.3, -step * up, written_percent(step / 10), 0.15),
        ]
    return [figure(drawn)]


ON_PAPER = OnPaper(
    {"deal": _deals, "simulate": _pooled, "converge": _chart},
    leads={
        "simulate": N_(
            "One group deals slowly, but a class deals quickly. Pool your deals with no triple, group by group."
        ),
        "converge": N_(
            "Plot the class's shares from step 2, and rule a line at the exact chance. Do they close in on it?"
        ),
    },
    ends_a_page=["one-tile", "two-tiles"],
    not_in_support=[4],
    worked={
        "one-tile": N_(
            "Of the 56 tiles, 21 show a 0. Each tile is equally likely, so the chance of taking one with a 0 is "
            "21/56 = 3/8."
        ),
        "two-tiles": N_(
            "A bag has 7 red beads and 3 blue. The first is red with chance 7/10. Then 6 of the 9 that are left are "
            "red. Both are red with chance 7/10 × 6/9 = 7/15."
        ),
    },
    proof=(
        N_(
            "A box has n tiles, and t of them are triples. Prove that the second tile dealt is just as likely to be "
            "a triple as the first."
        ),
        N_(
            "The first is a triple or it is not. The two branches add up to t/n × (t − 1)/(n − 1) + (n − t)/n × "
            "t/(n − 1) = t/n."
        ),
    ),
)
