"""What sharing a table adds to a match's screen: who is away, the clock, and waiting for the others."""

from datetime import timedelta

from triolearn.play.screen import Json, button
from triolearn.tables.table import RESULTS_STAY, Chair, Table
from triolearn.text import _, all_of

_SHORT_OF_TIME = timedelta(seconds=13)


def shared_screen(screen: Json, table: Table) -> Json:
    seats = [seat | {"status": status(chair)} for seat, chair in zip(screen["seats"], table.chairs, strict=True)]
    if table.own is not None:
        seats[table.own]["name"] = _("{name} (you)").format(name=seats[table.own]["name"])
    screen = screen | {"seats": seats}
    if table.number:
        screen["facts"] = _("Table {number} · {facts}").format(number=table.number, facts=screen["facts"])
    if len(table.people) > 1 and "tools" in screen:
        screen["tools"] = [tool for tool in screen["tools"] if tool["id"] != "hint"]
    if "tools" in screen:
        screen["tools"] = [*screen["tools"], *previous_match_button(table.position[0])]
    if table.mover is None:
        return screen | _between_rounds(screen["panel"], table)
    if table.is_paused:
        return screen | _waiting(_("Paused."), _("Your teacher has paused the class."))
    return screen | _move_clock(table) | _in_play(table, table.mover)


def while_looking_back(screen: Json, table: Table) -> Json:
    """An earlier match's result or review, with word of the match in play."""
    call = call_to_table(table)
    if table.mover is table.own_chair:
        screen = screen | _move_clock(table)
    if "panel" in screen:
        return screen | {"panel": screen["panel"] | {"notice": call or _("The rematch has begun.")}}
    return screen | {"event": {"text": call}} if call else screen


def previous_match_button(number: int) -> list[Json]:
    return [button("previous_match", _("Previous match"))] if number > 1 else []


def call_to_table(table: Table) -> str:
    """Why a player who is looking at something else should come back. Empty if nobody is kept waiting."""
    own = table.own_chair
    others = [chair for chair in table.people if chair is not own and not chair.is_absent]
    if own is None or not others or table.is_paused:
        return ""
    if table.mover is None:
        is_awaited = table.results_left is not None and not own.ready_at
        return _("Your table is ready to go on.") if is_awaited else ""
    if own.has_stand_in:
        return _("A bot is standing in for you.")
    return _("It is your turn at your table.") if table.mover is own else ""


def is_short_of_time(table: Table) -> bool:
    """Whether a bot will soon stand in for the reader."""
    left = table.time_left
    return table.mover is table.own_chair and left is not None and table.has_run_out(left - _SHORT_OF_TIME)


def status(chair: Chair) -> str:
    if chair.sitter is None:
        return ""
    if chair.has_stand_in:
        return _("bot stands in")
    return _("away") if chair.is_absent else ""


def _in_play(table: Table, mover: Chair) -> Json:
    own, name = table.own_chair, mover.seat.name
    if own and own.has_stand_in:
        back = button("take_back", _("I am back"), primary=True, key="b")
        return _waiting(_("A bot is standing in for you."), "") | {"buttons": [back]}
    if table.host is None:
        return {"lead": _("The table waits until a player is back.")}
    if mover.has_stand_in:
        return {"lead": _("A bot is standing in for {name}.").format(name=name)}
    if table.can_hand_over:
        why = _("{name} seems to be away.") if mover.is_absent else _("{name} has not moved for a while.")
        offer = button("hand_over", _("Let a bot stand in"), primary=True)
        return {"lead": why.format(name=name), "buttons": [offer]}
    return {} if own else {"prompt": _("You are watching.")}


def _move_clock(table: Table) -> Json:
    if (left := table.time_left) is None or not (limit := table.terms.turn_limit):
        return {}
    return {"clock": _clock(left, timedelta(seconds=limit), _("{seconds} s left for this move"))}


def _waiting(lead: str, prompt: str) -> Json:
    return {"lead": lead, "prompt": prompt, "active": False, "buttons": []}


def _between_rounds(panel: Json, table: Table) -> Json:
    own, left = table.own_chair, table.results_left
    is_over = table.scores is not None and table.scores.winner is not None
    onward = button("rematch", _("Rematch"), primary=True) if is_over else button("next", _("Next round"), primary=True)
    if own and own.ready_at:
        onward |= {"label": _("You are ready"), "disabled": True}
    buttons = [onward, *(each for each in panel["buttons"] if each["id"] == "review")]
    buttons += previous_match_button(table.position[0])
    panel = panel | {"buttons": buttons if own and not table.is_paused else []}
    if table.is_paused:
        return {"panel": panel | {"notice": _("Your teacher has paused the class.")}}
    if left is None or not table.unready:
        return {"panel": panel}
    notice = _("Waiting for {names}.").format(names=all_of(chair.seat.name for chair in table.unready))
    if own in table.unready:
        ready = all_of(chair.seat.name for chair in table.people if chair.ready_at)
        notice = _("Ready to go on: {names}.").format(names=ready)
    words = _("Rematch in {seconds} s") if is_over else _("Next round in {seconds} s")
    return {"panel": panel | {"notice": notice}, "clock": _clock(left, RESULTS_STAY, words)}


def _clock(left: timedelta, whole: timedelta, words: str) -> Json:
    """The page counts down by itself, and fills in the seconds."""
    return {"left": max(0, left.total_seconds()), "whole": whole.total_seconds(), "words": words}
