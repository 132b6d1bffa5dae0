"""Opening a match file, to play on or to review."""

from functools import partial

from triolearn import bots
from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match
from triolearn.engine.record import replay
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.files import parse_json
from triolearn.pages.controls import button, choice, upload
from triolearn.pages.page import Parts, go
from triolearn.pages.parts import group, notice, text
from triolearn.pages.play.current import FILE_REVIEW, start
from triolearn.pages.play.reviews import uploaded_match
from triolearn.pages.play.wishes import PERSON
from triolearn.pages.visitor import Visitor
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat, guess_bot, reseated
from triolearn.play.match.words import bot_with_level
from triolearn.play.rules.conflicts import refusal
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _
from triolearn.text.names import tidy


def players_on_offer(person: str) -> dict[str, str]:
    return {PERSON: person} | {bot: bot_with_level(bot) for bot in bots.names()}


class MatchFile:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._match: Match | None = None
        self._players: list[str] = []
        self._error: TriolearnError | None = None

    def parts(self) -> Parts:
        yield group("row", upload("match_file", _("Open a match file"), self._take))
        if self._error:
            yield notice(self._error)
        if not (match := self._match):
            return
        rules = Choice.of(match.rules)
        if match.rules != DEFAULT_RULES:
            lines = (text(line, "quiet") for line in rules.but_for_length().described())
            yield group("column", text(_("Rules: {name}").format(name=rules.name), "strong"), *lines)
        if match.winner is None and (refused := refusal(rules, [len(match.players)])):
            yield notice(refused.error)
        for place, name in enumerate(match.players):
            label = _("Who plays seat {number}?").format(number=place + 1)
            offered = players_on_offer(_("{name} (a person)").format(name=tidy(name)))
            choose = partial(self._players.__setitem__, place)
            yield choice(f"file_seat_{place}", label, offered, self._players[place], choose, "select")
        review = partial(self._review, match) if match.rounds[0].moves else None
        yield group(
            "row",
            button("open_file", _("Open this match"), partial(self._open, match), primary=True),
            button("review_file", _("Review this match"), review),
        )

    def _take(self, data: bytes) -> None:
        self._match = self._error = None
        try:
            self._match = replay(parse_json(data))
            self._players = [guess_bot(name) or PERSON for name in self._match.players]
        except TriolearnError as error:
            self._error = error

    def _seats(self, match: Match) -> tuple[Seat, ...]:
        seated = zip(match.players, self._players, strict=True)
        return reseated([Seat(name, None if player == PERSON else player) for name, player in seated])

    def _open(self, match: Match) -> None:
        start(self._visitor, lambda journal: SavedMatch.resume(journal, match, self._seats(match)))

    def _review(self, match: Match) -> None:
        self._visitor.may_start("match")
        uploaded_match(self._visitor).review(match, self._seats(match))
        go(FILE_REVIEW)
