"""The rules of what a visitor is playing, for the Rules page."""

from contextlib import suppress
from typing import NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.pages.page import address
from triolearn.pages.play.current import current_match
from triolearn.pages.visitor import Visitor


class InPlay(NamedTuple):
    rules: Rules
    way_back: str


def in_play(visitor: Visitor, asked: str | None) -> dict[str, InPlay]:
    """Under "table" and "match". A match that is over counts only if it is asked for. Damage is for its own page."""
    found = {}
    if visitor.has_server:
        from triolearn.pages.tables.own_table import attendance

        with suppress(TriolearnError):
            if seat := attendance(visitor).table():
                found["table"] = InPlay(seat.table.terms.rules, address(seat.page, code=seat.code))
    with suppress(TriolearnError):
        saved = current_match(visitor)
        if saved and (saved.match.winner is None or asked == "match"):
            found["match"] = InPlay(saved.match.rules, "play")
    return found
