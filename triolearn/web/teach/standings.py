"""The scores at a class's tables, as HTML."""

from collections.abc import Mapping, Sequence
from html import escape

from triolearn.pages.tables.lobby import seat_badge
from triolearn.tables import words
from triolearn.tables.screen import status
from triolearn.tables.table import Table
from triolearn.text import _, pgettext
from triolearn.text.scores import number


def standings_html(tables: Sequence[Table], labels: Mapping[str, str] | None) -> str:
    """`labels` has each student's name by id. Without it, no student is named."""
    return f'<div class="standings">{"".join(_table(table, labels) for table in tables)}</div>'


def _progress(table: Table) -> str:
    if table.scores is None:
        return pgettext("table", "Not started")
    if table.scores.winner is not None:
        return _("Finished")
    if table.is_paused:
        return _("Paused")
    stage = _("Round {number} is over") if table.mover is None else _("Round {number}")
    return stage.format(number=table.scores.round)


def _table(table: Table, labels: Mapping[str, str] | None) -> str:
    totals = table.scores.totals if table.scores else [0] * len(table.chairs)
    ranked = sorted(range(len(totals)), key=lambda seat: -totals[seat])
    title = escape(_("Table {number}").format(number=table.number))
    lines = "".join(_line(table, seat, totals[seat], labels) for seat in ranked)
    return f"<section><div><b>{title}</b><small>{escape(_progress(table))}</small></div><ol>{lines}</ol></section>"


def _line(table: Table, seat: int, total: int, labels: Mapping[str, str] | None) -> str:
    chair, scores = table.chairs[seat], table.scores
    name = chair.seat.name
    if chair.sitter:
        name = _("Player {number}").format(number=seat + 1) if labels is None else labels.get(chair.sitter, name)
    wins = scores.wins[seat] if scores else 0
    notes = " · ".join(filter(None, [words.wins(wins) if wins else "", status(chair)]))
    kind = "winner" if scores and scores.winner == seat else ""
    return (
        f'<li class="{kind}">{seat_badge(seat)}<bdi>{escape(name)}</bdi>'
        f"<small>{escape(notes)}</small><b>{number(total)}</b></li>"
    )
