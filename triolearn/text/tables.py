"""What is said about a table shared between devices, away from its board."""

from triolearn.engine.rules import Rules
from triolearn.text import _, ngettext
from triolearn.text.rules import preset_name


def turn_limit(seconds: int | None) -> str:
    if seconds is None:
        return _("No limit")
    return ngettext("{count} second", "{count} seconds", seconds).format(count=seconds)


def terms(rules: Rules, seconds: int | None) -> str:
    length = _("To {target} points").format(target=rules.target) if rules.rounds is None else _("One round")
    pace = _("{time} for a move").format(time=turn_limit(seconds)) if seconds else _("No time limit")
    return " · ".join([preset_name(rules.based_on), length, pace])


def start_label(bots: int) -> str:
    if not bots:
        return _("Start")
    return ngettext("Start with {count} bot", "Start with {count} bots", bots).format(count=bots)


def wins(count: int) -> str:
    return ngettext("{count} win", "{count} wins", count).format(count=count)
