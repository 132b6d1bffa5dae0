"""The result of a tournament, with intervals that allow for each deal being played several times."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from html import escape
from itertools import islice
from math import sqrt
from typing import TYPE_CHECKING, NamedTuple

from triolearn.text import _, ngettext, written_number, written_percent

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations.


class Result(NamedTuple):
    winner: int  # A place in the list of players, not a seat.
    rounds: int
    placements: int


@dataclass(frozen=True, repr=False)
class Standings:
    """Each tuple has one entry for each player, in the order in which they were given."""

    names: tuple[str, ...]
    matches: int
    wins: tuple[int, ...]
    intervals: tuple[tuple[float, float], ...]  # 95%, for the shares.

    @property
    def shares(self) -> tuple[float, ...]:
        return tuple(won / self.matches for won in self.wins)

    def figure(self, ax: Axes | None = None) -> Figure | Axes:
        """A bar chart of the shares, with their intervals. Given axes, it draws on them and returns them."""
        from triolearn.display.standings import plot_on, plotted

        return plotted(self) if ax is None else plot_on(ax, self)

    def __repr__(self) -> str:
        rows = table_of(self)
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        lines = ["  ".join([name.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]) for name, *rest in rows]
        return "\n".join([_caption(self.matches), *lines])

    def _repr_html_(self) -> str:
        from triolearn.display.standings import as_image

        headings, *rows = table_of(self)
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
        body = "".join("<tr>" + "".join(f"<td>{escape(cell)}</td>" for cell in row) + "</tr>" for row in rows)
        caption = escape(_caption(self.matches))
        table = f"<caption>{caption}</caption><thead><tr>{head}</tr></thead><tbody>{body}</tbody>"
        return f'<table style="margin-left:0">{table}</table>{as_image(self)}'


def table_of(standings: Standings) -> list[list[str]]:
    """The headings, then a row for each player."""
    columns = zip(standings.names, standings.wins, standings.shares, standings.intervals, strict=True)
    # Translators: a range of percentages.
    between = _("{low} to {high}")
    percent = partial(written_percent, places=1)
    return [
        [_("Bot"), _("Wins"), _("Share"), _("95% interval")],
        *(
            [name, written_number(won), percent(share), between.format(low=percent(low), high=percent(high))]
            for name, won, share, (low, high) in columns
        ),
    ]


def _caption(matches: int) -> str:
    return ngettext("{count} match", "{count} matches", matches).format(count=written_number(matches))


def tally(names: Sequence[str], results: Iterable[Result]) -> Standings:
    """Count results that come a deal at a time. Memory does not grow with their number."""
    by_deal: list[Counter[tuple[int, int]]] = [Counter() for _name in names]
    remaining, matches = iter(results), 0
    while winners := [result.winner for result in islice(remaining, len(names))]:
        matches += len(winners)
        for place, deals in enumerate(by_deal):
            deals[winners.count(place), len(winners)] += 1
    wins = tuple(sum(won * count for (won, _played), count in deals.items()) for deals in by_deal)
    intervals = tuple(_interval(deals, won, matches, len(names)) for deals, won in zip(by_deal, wins, strict=True))
    return Standings(tuple(names), matches, wins, intervals)


def _interval(deals: Counter[tuple[int, int]], wins: int, matches: int, seats: int) -> tuple[float, float]:
    """Wilson's interval, for the number of independent matches that would vary as much as these deals did.

    `deals` counts the deals by (matches won, matches played). Two imagined deals, one all won and one all lost,
    keep a short or one-sided tournament from claiming too much.
    """
    share = wins / matches
    spread = sum(count * (won - share * played) ** 2 for (won, played), count in deals.items())
    independent = matches * (matches * share * (1 - share) + seats / 2) / (spread + seats**2 / 2)
    middle = share + _Z**2 / (2 * independent)
    reach = _Z * sqrt(share * (1 - share) / independent + (_Z / (2 * independent)) ** 2)
    scale = 1 + _Z**2 / independent
    return (middle - reach) / scale if wins else 0.0, (middle + reach) / scale if wins < matches else 1.0
