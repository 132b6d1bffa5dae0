"""What is said about a table shared between devices, away from its board."""

from triolearn.text import _, ngettext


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
