"""What sharing a table adds to a match's screen: who is away, the clock, and waiting for the others."""

from datetime import timedelta

from triolearn.play.screen import Json, button
from triolearn.tables.table import RESULTS_STAY, Chair, Sitting
from triolearn.text import _, all_of

_SHORT_OF_TIME = timedelta(seconds=13)


def shared_screen(screen: Json, sitting: Sitting) -> Json:
    seats = [seat | {"status": status(chair)} for seat, chair in zip(screen["seats"], sitting.chairs, strict=True)]
    if sitting.own is not None:
        seats[sitting.own]["name"] = _("{name} (you)").format(name=seats[sitting.own]["name"])
    screen = screen | {"seats": seats}
    if sitting.number:
        screen["facts"] = _("Table {number} · {facts}").format(number=sitting.number, facts=screen["facts"])
    if len(sitting.people) > 1 and "tools" in screen:
        screen["tools"] = [tool for tool in screen["tools"] if tool["id"] != "hint"]
    if "tools" in screen:
        screen["tools"] = [*screen["tools"], *previous_match_button(sitting.position[0])]
    if sitting.mover is None:
        return screen | _between_rounds(screen["panel"], sitting)
    if sitting.is_paused:
        return screen | _waiting(_("Paused."), _("Your teacher has paused the class."))
    return screen | _move_clock(sitting) | _in_play(sitting, sitting.mover)


def while_looking_back(screen: Json, sitting: Sitting) -> Json:
    """An earlier match's result or review, with word of the match in play."""
    call = call_to_table(sitting)
    if sitting.mover is sitting.own_chair:
        screen = screen | _move_clock(sitting)
    if "panel" in screen:
        return screen | {"panel": screen["panel"] | {"notice": call or _("The rematch has begun.")}}
    return screen | {"event": {"text": call}} if call else screen


def previous_match_button(number: int) -> list[Json]:
    return [button("previous_match", _("Previous match"))] if number > 1 else []


def call_to_table(sitting: Sitting) -> str:
    """Why a player who is looking at something else should come back. Empty if nobody is kept waiting."""
    own = sitting.own_chair
    others = [chair for chair in sitting.people if chair is not own and not chair.is_absent]
    if own is None or not others or sitting.is_paused:
        return ""
    if sitting.mover is None:
        is_awaited = sitting.results_left is not None and not own.ready_at
        return _("Your table is ready to go on.") if is_awaited else ""
    if own.has_stand_in:
        return _("A bot is standing in for you.")
    return _("It is your turn at your table.") if sitting.mover is own else ""


def is_short_of_time(sitting: Sitting) -> bool:
    """Whether a bot will soon stand in for the reader."""
    left = sitting.time_left
    return sitting.mover is sitting.own_chair and left is not None and left <= _SHORT_OF_TIME


def status(chair: Chair) -> str:
    if chair.sitter is None:
        return ""
    if chair.has_stand_in:
        return _("bot stands in")
    return _("away") if chair.is_absent else ""


def _in_play(sitting: Sitting, mover: Chair) -> Json:
    own, name = sitting.own_chair, mover.seat.name
    if own and own.has_stand_in:
        back = button("take_back", _("I am back"), primary=True, key="b")
        return _waiting(_("A bot is standing in for you."), "") | {"buttons": [back]}
    if sitting.host is None:
        return {"lead": _("The table waits until a player is back.")}
    if mover.has_stand_in:
        return {"lead": _("A bot is standing in for {name}.").format(name=name)}
    if sitting.can_hand_over:
        why = _("{name} seems to be away.") if mover.is_absent else _("{name} has not moved for a while.")
        offer = button("hand_over", _("Let a bot stand in"), primary=True)
        return {"lead": why.format(name=name), "buttons": [offer]}
    return {} if own else {"prompt": _("You are watching.")}


def _move_clock(sitting: Sitting) -> Json:
    if (left := sitting.time_left) is None or not (limit := sitting.terms.turn_limit):
        return {}
    return {"clock": _clock(left, timedelta(seconds=limit), _("{seconds} s left for this move"))}


def _waiting(lead: str, prompt: str) -> Json:
    return {"lead": lead, "prompt": prompt, "active": False, "buttons": []}


def _between_rounds(panel: Json, sitting: Sitting) -> Json:
    own, left = sitting.own_chair, sitting.results_left
    is_over = sitting.scores is not None and sitting.scores.winner is not None
    onward = button("rematch", _("Rematch"), primary=True) if is_over else button("next", _("Next round"), primary=True)
    if own and own.ready_at:
        onward |= {"label": _("You are ready"), "disabled": True}
    buttons = [onward, *(each for each in panel["buttons"] if each["id"] == "review")]
    buttons += previous_match_button(sitting.position[0])
    panel = panel | {"buttons": buttons if own and not sitting.is_paused else []}
    if sitting.is_paused:
        return {"panel": panel | {"notice": _("Your teacher has paused the class.")}}
    if left is None or not sitting.unready:
        return {"panel": panel}
    notice = _("Waiting for {names}.").format(names=all_of(chair.seat.name for chair in sitting.unready))
    if own in sitting.unready:
        ready = all_of(chair.seat.name for chair in sitting.people if chair.ready_at)
        notice = _("Ready to go on: {names}.").format(names=ready)
    words = _("Rematch in {seconds} s") if is_over else _("Next round in {seconds} s")
    return {"panel": panel | {"notice": notice}, "clock": _clock(left, RESULTS_STAY, words)}


def _clock(left: timedelta, whole: timedelta, words: str) -> Json:
    """The page counts down by itself, and fills in the seconds."""
    return {"left": max(0, left.total_seconds()), "whole": whole.total_seconds(), "words": words}
