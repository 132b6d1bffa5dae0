"""A shared table's earlier match. Its result and its review stay on one device while the others play on."""

from collections.abc import Sequence
from dataclasses import replace

from triolearn.engine.errors import TriolearnError
from triolearn.play.match.game import Game
from triolearn.play.match.seats import Seat
from triolearn.play.screen import Json, button
from triolearn.tables.screen import previous_match_button
from triolearn.tables.shared_match import SharedMatch
from triolearn.tables.table import STAND_IN
from triolearn.text import _


class SeatedGame(Game):
    """A match as one seat at a shared table sees it."""

    saved: SharedMatch

    def _seats_in_review(self) -> Sequence[Seat]:
        """A review judges whoever is not a bot, and each reader wants only their own moves judged."""
        return [seat if at == self.viewer else replace(seat, bot=STAND_IN) for at, seat in enumerate(self.saved.seats)]


class FinishedMatch(SeatedGame):
    def _screen(self) -> Json:
        screen, number = super()._screen(), self.saved.number
        buttons = [
            button("close", _("Go to the rematch"), primary=True),
            *(each for each in screen["panel"]["buttons"] if each["id"] == "review"),
            *previous_match_button(number),
        ]
        facts = _("Match {number}").format(number=number)
        return screen | {"facts": facts, "panel": screen["panel"] | {"buttons": buttons}}

    def _act(self, action: str, message: Json) -> None:
        if action in ("close", "rematch"):  # A tap on Rematch may have been on its way.
            self.closed = True
        elif action == "previous_match":
            self.saved = self.saved.earlier(self.saved.number - 1)
        elif action == "review":
            super()._act(action, message)
        else:
            raise TriolearnError("bad_message")
