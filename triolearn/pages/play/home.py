"""The front door: go on where you stopped, play now, today's puzzle and the next lesson."""

from functools import partial
from itertools import chain, islice
from random import SystemRandom

from triolearn.drawing.scene import board_scene
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match
from triolearn.engine.rules import DEFAULT_RULES, MIN_PLAYERS, Rules
from triolearn.pages.controls import button
from triolearn.pages.lessons.cards import next_lesson_card
from triolearn.pages.page import Page, Part, Parts
from triolearn.pages.parts import group, heading, link, notice, picture, text
from triolearn.pages.play import cards
from triolearn.pages.play.current import NEW_MATCH, recent_matches, start
from triolearn.pages.play.wishes import SavedWishes, Wishes
from triolearn.pages.puzzles.cards import daily_card, unfinished_card
from triolearn.pages.rules.picker import RulesPicker
from triolearn.pages.sandbox.cards import sandbox_card
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat, named
from triolearn.play.match.words import bot_with_level
from triolearn.play.rules.conflicts import refusal
from triolearn.play.rules.examples import example
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _


class HomePage(Page):
    place, layout = "", "wide"

    def open(self) -> None:
        recent = recent_matches(self.visitor)
        self._last = list(islice(recent, 1))
        self._wishes = SavedWishes(self.visitor, chain(self._last, recent))

    def title(self) -> str:
        return "triolearn"

    def parts(self) -> Parts:
        unfinished = [card for card in self._unfinished() if card]
        yield group(
            "home",
            group("resume", *unfinished, key="resume", label=_("Go on where you stopped")) if unfinished else None,
            self._play_now(),
            group(
                "doors",
                daily_card(self.visitor),
                next_lesson_card(self.visitor),
                cards.friends_card(self.visitor),
                sandbox_card(self.visitor),
                key="doors",
            ),
        )

    def _unfinished(self) -> Parts:
        yield cards.table_card(self.visitor)
        yield cards.review_card(self.visitor)
        for saved in self._last:
            if not isinstance(saved, SavedMatch):
                yield notice(saved)
            elif saved.match.winner is None:
                yield cards.match_card(saved, self.visitor.preferences.pips, _("Go on with your match"))
        yield unfinished_card(self.visitor)

    def _play_now(self) -> Part:
        wishes = self._wishes.read()
        rules, said = _quick_rules(RulesPicker(self.visitor).choice(), wishes)
        terms = [
            bot_with_level(wishes.level),
            _("Short game: one round") if wishes.is_short else "",
            _("Practice game: moves can be undone") if wishes.is_practice else "",
            said,
        ]
        hexagons = board_scene(example("triple_hexagon", DEFAULT_RULES).after())
        return group(
            "hero",
            picture(hexagons, self.visitor.preferences.pips),
            group(
                "column pitch",
                heading(_("Tri-ominos")),
                text(_("Dominoes with triangles. Match the corners, build bridges, close hexagons.")),
            ),
            group(
                "column play-now",
                button("quick_play", _("Play against a bot"), partial(self._deal, rules, wishes), primary=True),
                group(
                    "row terms", text(" · ".join(filter(None, terms)), "quiet"), link(_("More ways to play"), NEW_MATCH)
                ),
            ),
            key="hero",
        )

    def _deal(self, rules: Rules, wishes: Wishes) -> None:
        seats = named([Seat(""), Seat("", wishes.level)])
        deal = Deal.shuffled(rules, len(seats), SystemRandom())
        while not self._last and rules == DEFAULT_RULES and not _opens_with_one_tap(deal):
            deal = Deal.shuffled(rules, len(seats), SystemRandom())
        match = Match.begin(rules, [seat.name for seat in seats], deal)
        start(self.visitor, lambda journal: SavedMatch.resume(journal, match, seats, wishes.is_practice))


def _opens_with_one_tap(deal: Deal) -> bool:
    """For a newcomer: one tile may open, so it is picked already, and it is a triple, so it needs no turning."""
    opening = deal.opening(DEFAULT_RULES)
    return (opening.seat, opening.why) == (0, "triple") and opening.choices.bit_count() == 1


def _quick_rules(stored: Choice, wishes: Wishes) -> tuple[Rules, str]:
    """One press always plays: rules that are refused give way to their preset, and it says so."""
    choice = wishes.applied_to(stored)
    if refused := refusal(choice, [MIN_PLAYERS]):
        choice = wishes.applied_to(Choice(choice.preset))
        said = _("Rules: {name}, since your house rules cannot be played. {reason}")
        return choice.rules(), said.format(name=choice.name, reason=refused.error)
    return choice.rules(), "" if stored.values == Choice().values else _("Rules: {name}").format(name=choice.name)
