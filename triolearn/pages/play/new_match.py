"""The one form that starts a match, and beside it the visitor's saved matches and a match file."""

from functools import partial
from random import SystemRandom

from triolearn import bots
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from triolearn.pages.controls import button, choice, field, tick
from triolearn.pages.page import Page, Part, Parts
from triolearn.pages.parts import group, heading, notice, text
from triolearn.pages.play.cards import match_card
from triolearn.pages.play.current import recent_matches, start
from triolearn.pages.play.match_file import MatchFile, players_on_offer
from triolearn.pages.play.wishes import PERSON, SavedWishes, Wishes
from triolearn.pages.rules.picker import RulesPicker
from triolearn.play.match.ladder import manner_of
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat, check_distinct, named
from triolearn.play.match.words import level_name
from triolearn.text import _


class NewMatchPage(Page):
    place, layout = "", "wide"

    def open(self) -> None:
        recent, pips = list(recent_matches(self.visitor)), self.visitor.preferences.pips
        self._saved = [match_card(each, pips) if isinstance(each, SavedMatch) else notice(each) for each in recent]
        self._wishes = SavedWishes(self.visitor, recent)
        self._picker, self._file = RulesPicker(self.visitor), MatchFile(self.visitor)
        self._refused: tuple[list[Seat], TriolearnError] | None = None

    def title(self) -> str:
        return _("New match")

    def parts(self) -> Parts:
        saved = (heading(_("Your matches"), 2), group("resume", *self._saved)) if self._saved else ()
        yield heading(self.title())
        yield group(
            "halves",
            group("box new-match", *self._form(), key="form"),
            group("beside", *saved, group("box", *self._file.parts(), key="file"), key="others"),
        )

    def news(self) -> object:
        """Another tab may change them, and what starts must be what is on show."""
        return self._wishes.read(), self._picker.choice()

    def _form(self) -> Parts:
        wishes = self._wishes.read()
        rules, change = self._rules(wishes), self._wishes.change
        seats = _seats(wishes, rules)
        counts = {count: str(count) for count in range(MIN_PLAYERS, _most_players(rules) + 1)}
        yield choice("players", _("Players"), counts, len(seats), partial(change, "count"))
        yield group("seats", *(self._seat(place, seat) for place, seat in enumerate(seats)), key="seats")
        if any(seat.bot for seat in seats):
            levels = {bot: level_name(bot) for bot in bots.names()}
            chosen = wishes.level if any(seat.bot == wishes.level for seat in seats) else None
            manner = text(manner_of(chosen, rules), "quiet") if chosen and rules else None
            yield group("column levels", choice("level", _("Level"), levels, chosen, self._level), manner, key="bots")
        yield group(
            "ticks",
            tick("short", _("Short game: one round"), wishes.is_short, partial(change, "is_short")),
            tick(
                "practice", _("Practice game: moves can be undone"), wishes.is_practice, partial(change, "is_practice")
            ),
            key="ticks",
        )
        yield self._picker.part()
        if self._picker.is_open:
            return
        refusal = self._picker.refusal(rules, [len(seats)]) if rules else None
        deal = partial(self._deal, rules, seats, wishes.is_practice) if rules and not refusal else None
        yield refusal
        yield group(
            "column start",
            notice(self._refused[1]) if self._refused and self._refused[0] == seats else None,
            button("start", _("Start this match"), deal, primary=True),
            key="foot",
        )

    def _rules(self, wishes: Wishes) -> Rules | None:
        return self._picker.rules() and wishes.applied_to(self._picker.choice()).rules()

    def _seat(self, place: int, seat: Seat) -> Part:
        def choose(player: str) -> None:
            self._wishes.write(self._wishes.read().with_player(place, player))

        def name(typed: str) -> None:
            self._wishes.write(self._wishes.read().with_name(place, typed))

        who, called = (words.format(number=place + 1) for words in (_("Seat {number}"), _("Name for seat {number}")))
        return group(
            "seat",
            choice(f"seat_{place}", who, players_on_offer(_("A person")), seat.bot or PERSON, choose, "select"),
            None if seat.bot else field(f"name_{place}", called, seat.name, name, hint=_("Optional")),
            key=f"seat_row_{place}",
        )

    def _level(self, level: str) -> None:
        self._wishes.write(self._wishes.read().at_level(level))

    def _deal(self, rules: Rules, seats: list[Seat], is_practice: bool) -> None:
        try:
            check_distinct(named(seats))
        except TriolearnError as error:
            self._refused = seats, error
            return
        start(self.visitor, lambda journal: SavedMatch.deal(journal, rules, seats, SystemRandom(), is_practice))


def _most_players(rules: Rules | None) -> int:
    return rules.max_players if rules else MAX_PLAYERS


def _seats(wishes: Wishes, rules: Rules | None) -> list[Seat]:
    return [wishes.seat(place) for place in range(min(wishes.count, _most_players(rules)))]
