"""What is said about a table shared between devices, away from its board."""

from dataclasses import replace

from triolearn.engine.rules import Rules
from triolearn.play.rules.house_rules import Choice
from triolearn.tables.table import Terms
from triolearn.text import _, ngettext, written_number


def turn_limit(seconds: int | None) -> str:
    if seconds is None:
        return _("No limit")
    return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)


def start_label(bots: int) -> str:
    if not bots:
        return _("Start")
    return ngettext("Start with {count} bot", "Start with {count} bots", bots).format(count=bots)


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)


def but_for_length(rules: Rules) -> Rules:
    """The terms and the board both say how long a match is, and a short game is no house rule."""
    preset = Rules.preset(rules.based_on)
    return replace(rules, rounds=preset.rounds, target=preset.target)


def terms_line(terms: Terms) -> str:
    name, rules, seconds = Choice.of(but_for_length(terms.rules)).name, terms.rules, terms.turn_limit
    if rules.rounds is None:
        length = ngettext("To {target} point", "To {target} points", rules.target)
    else:
        length = ngettext("{count} round", "{count} rounds", rules.rounds)
    limit = _("{time} for a move").format(time=turn_limit(seconds)) if seconds else _("No time limit")
    return " · ".join([name, length.format(target=written_number(rules.target), count=rules.rounds), limit])
