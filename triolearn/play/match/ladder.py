"""The bots as levels to climb."""

from collections.abc import Iterable, Sequence

from triolearn import bots
from triolearn.bots.appetite import draws_on_purpose
from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.match.words import how_it_plays
from triolearn.play.rules.form_words import plays_to_block

DRAW_ON_PURPOSE = "strong", "expert"
SEARCHING = ("expert",)  # The others answer in less time than it takes to ask another process.


def next_level(saved: SavedMatch) -> str | None:
    """The bot above the best one here, if the only person at the table has just won."""
    above = bots.names()[_top(saved.seats) + 1 :]
    return above[0] if above and saved.people == [saved.match.winner] else None


def promoted(seats: Sequence[Seat], bot: str) -> list[Seat]:
    return [Seat("", bot) if seat.bot else seat for seat in seats]


def level_for(recent: Iterable[SavedMatch]) -> str:
    """Where a visitor stands, by their last match alone against bots. A newcomer starts at the bottom."""
    for saved in recent:
        if len(saved.people) == 1:
            return next_level(saved) or bots.names()[_top(saved.seats)]
    return bots.names()[0]


def manner_of(bot: str, rules: Rules) -> str:
    """How it plays against one person. Its usual plan may earn nothing under house rules."""
    has_no_plan = {
        "careful": not any(rules.scoring.bonuses.values()),
        "strong": not draws_on_purpose(rules, MIN_PLAYERS),
    }
    return plays_to_block(bot) if has_no_plan.get(bot) else how_it_plays(bot)


def _top(seats: Sequence[Seat]) -> int:
    return max((bots.names().index(seat.bot) for seat in seats if seat.bot), default=0)
