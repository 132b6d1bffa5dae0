"""The one form that starts a match, and below it the visitor's saved matches and a match file."""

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
from triolearn.play.match.ladder import manner_of, top_level
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat, check_distinct, named
from triolearn.play.match.words import level_of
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
        wishes = self._wishes.read()
        rules = self._picker.rules() and wishes.applied_to(self._picker.choice()).rules()
        most = rules.max_players if rules else MAX_PLAYERS
        seats = [wishes.seat(place) for place in range(min(wishes.count, most))]
        counts = {count: str(count) for count in range(MIN_PLAYERS, most + 1)}
        who = group(
            "new-match-half",
            choice("players", _("Players"), counts, len(seats), partial(self._wishes.change, "count")),
            *(self._seat(place, seat) for place, seat in enumerate(seats)),
            self._levels(rules, seats),
        )
        yield heading(self.title())
        yield group("box halves new-match", who, group("new-match-half", *self._how(wishes, rules, seats)), key="form")
        yield heading(_("Your matches"), 2)
        yield group("resume", *self._saved, key="saved") if self._saved else None
        yield group("match-file", *self._file.parts(), key="file")

    def news(self) -> object:
        """Another tab may change them, and what starts must be what is on show."""
        return self._wishes.read(), self._picker.choice()

    def _levels(self, rules: Rules | None, seats: list[Seat]) -> Part | None:
        if not any(seat.bot for seat in seats):
            return None
        names, chosen = bots.names(), top_level(seats)
        place = names.index(chosen)
        # Translators: a level, as in "3 of 12".
        levels = {bot: _("{level} of {count}").format(level=level_of(bot), count=len(names)) for bot in names}
        easier, harder = (
            partial(self._level, names[at]) if 0 <= at < len(names) else None for at in (place - 1, place + 1)
        )
        picker = group(
            "level-picker",
            choice("level", _("Level"), levels, chosen, self._level, "select"),
            button("easier", _("Easier"), easier),
            button("harder", _("Harder"), harder),
        )
        return group("column", picker, text(manner_of(chosen, rules), "quiet") if rules else None, key="bots")

    def _how(self, wishes: Wishes, rules: Rules | None, seats: list[Seat]) -> Parts:
        change = self._wishes.change
        yield group(
            "match-kinds",
            tick("short", _("Short game: one round"), wishes.is_short, partial(change, "is_short")),
            tick(
                "practice", _("Practice game: moves can be undone"), wishes.is_practice, partial(change, "is_practice")
            ),
            key="ticks",
        )
        yield self._picker.part()
        if self._picker.is_open:  # It may hold a number that was refused, and has its own way out.
            return
        refusal = self._picker.refusal(rules, [len(seats)]) if rules else None
        deal = partial(self._deal, rules, seats, wishes.is_practice) if rules and not refusal else None
        yield refusal
        yield notice(self._refused[1]) if self._refused and self._refused[0] == seats else None
        yield button("start", _("Start this match"), deal, primary=True)

    def _seat(self, place: int, seat: Seat) -> Part:
        def choose(player: str) -> None:
            self._wishes.write(self._wishes.read().with_player(place, player))

        def name(typed: str) -> None:
            self._wishes.write(self._wishes.read().with_name(place, typed))

        who, called = (words.format(number=place + 1) for words in (_("Seat {number}"), _("Name for seat {number}")))
        return group(
            "match-seat",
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
