"""“Is it worth drawing?” on a worksheet. The tournaments that it prints are played for it."""

from collections.abc import Sequence
from functools import cache

from reportlab.platypus import Flowable

from triolearn.course.lessons.is_it_worth_drawing import experiments
from triolearn.course.lessons.is_it_worth_drawing.bot_toys import LIMITS, SIZES, measured, rule
from triolearn.course.lessons.is_it_worth_drawing.toys import turn_task
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import GREY, PALE, note
from triolearn.drawing.shapes import Dot, Line, Shape
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _, pgettext, written_percent

_ACROSS, _ROW = 5, 0.3


def _turns(_toy: Toy) -> list[Flowable]:
    told = _("For each turn, shuffle 40 paper tiles face down, with 0-1-3 among them.")
    return [
        instruction(f"{turn_task()} {told}"),
        table([pgettext("in a game", "Turn"), *map(str, range(1, 11))], [_("Score")]),
    ]


def _gamble(_toy: Toy) -> list[Flowable]:
    told = _("Keep the same scores, but make the unseen tiles fewer. Work out the expected value of each plan.")
    heads = [_("Tiles you have not seen"), "30", "20", "12", "8", "", ""]
    return [instruction(told), table(heads, [_("Place now"), _("Draw once"), _("Draw up to three")], first=45 * MM)]


def _duel(_toy: Toy) -> list[Flowable]:
    told = _("Play a round with a partner as these two bots. Then swap hands, with the pool in the same order.")
    heads = [_("Score"), _("your bot"), _("greedy bot")]
    return [
        instruction(told),
        table(heads, [_("The first deal"), _("The same deal, with the hands swapped")], first=85 * MM),
    ]


@cache
def _tournament(places_as: str, limit: int, rival: str, matches: int) -> tuple[float, float, float]:
    return measured(experiments.winners(experiments.drawer(places_as, limit), rival, matches, seed=limit + matches))


def _chart(rows: Sequence[tuple[str, tuple[float, float, float]]]) -> list[Flowable]:
    foot = _ROW * (len(rows) - 0.5)
    drawn: list[Shape] = []
    for tenth in range(11):
        x = _ACROSS * tenth / 10
        drawn.append(Line([(x, -_ROW / 2), (x, foot)], GREY if tenth == 5 else PALE, 0.01))
        drawn.append(note(x, foot + 0.14, written_percent(tenth / 10), 0.14))
    for row, (label, (low, share, high)) in enumerate(rows):
        y = _ROW * row
        drawn += [note(-1.4, y, label, 0.16), Line([(_ACROSS * low, y), (_ACROSS * high, y)], GREY, 0.03)]
        drawn.append(Dot((_ACROSS * share, y), 0.06, GREY))
    return [figure(drawn)]


def _intervals(_toy: Toy) -> list[Flowable]:
    label = _("Matches: {count}")
    return _chart([(label.format(count=size), _tournament("greedy", 0, "random", size)) for size in SIZES])


def _league(places_as: str, matches: int) -> list[Flowable]:
    return _chart([(rule(limit), _tournament(places_as, limit, "greedy", matches)) for limit in LIMITS])


ON_PAPER = OnPaper(
    {
        "turn": _turns,
        "gamble": _gamble,
        "duel": _duel,
        "intervals": _intervals,
        "league": lambda _toy: _league("greedy", 100),
        "planners": lambda _toy: _league("careful", 40),
    },
    leads={
        "intervals": N_(
            "A computer played the greedy bot against one that places at random. Here are its shares of wins."
        ),
        "league": N_("Here are four bots, after 100 matches each against the greedy bot. Was your prediction close?"),
        "planners": N_(
            "These four bots also **plan**: they build gaps that their own hand can fill. Each played the greedy bot "
            "40 times. The app's strong bot plans and draws too."
        ),
    },
    ends_a_page=["halve"],
    not_in_support=["three-draws", "break-even", "fair", "false-alarms"],
    worked={
        "one-draw": N_("A spinner scores 10 with chance 1/4, or else 2. Its expected value is 1/4 × 10 + 3/4 × 2 = 4.")
    },
    proof=(
        N_("In step 1, let there be u unseen tiles in place of 40. Prove that a single draw pays only if u ≤ 9."),
        N_("One draw is worth 49/u + 2(u − 1)/u = 2 + 47/u. That is more than 7 only if 5u < 47, so u ≤ 9."),
    ),
)
