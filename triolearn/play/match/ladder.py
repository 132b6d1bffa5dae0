"""The bots as levels, and the level that would give a person an even game."""

from collections.abc import Iterable, Sequence

from triolearn import bots
from triolearn.bots.appetite import draws_on_purpose
from triolearn.bots.even_game import even_level
from triolearn.bots.ladder import DRAW_ON_PURPOSE, SEARCHING
from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.match.words import how_it_plays
from triolearn.play.rules.form_words import plays_to_block


def suggested_level(saved: SavedMatch) -> str | None:
    """The bot for an even game, once a match of one person against bots is over."""
    # At a shared table, `people` holds only the reader's seat.
    if len(saved.people) != 1 or sum(not seat.bot for seat in saved.seats) != 1 or saved.match.winner is None:
        return None
    top = top_level(saved.seats)
    rivals = [place for place, seat in enumerate(saved.seats) if seat.bot == top]
    return even_level(top, saved.match, saved.people[0], rivals)


def other_level(saved: SavedMatch) -> str | None:
    """The level that one tap starts: the suggested one, or after a narrow win the next, for whoever wants more."""
    if (suggested := suggested_level(saved)) is None or suggested != top_level(saved.seats):
        return suggested
    above = bots.names()[bots.names().index(suggested) + 1 :]
    return above[0] if above and saved.people == [saved.match.winner] else None


def at_level(seats: Sequence[Seat], bot: str) -> list[Seat]:
    return [Seat("", bot) if seat.bot else seat for seat in seats]


def level_for(recent: Iterable[SavedMatch]) -> str:
    """Where a visitor stands, by their last match alone against bots. A newcomer starts at the bottom."""
    for saved in recent:
        if len(saved.people) == 1:
            return suggested_level(saved) or top_level(saved.seats)
    return bots.names()[0]


def manner_of(bot: str, rules: Rules) -> str:
    """How it plays against one person. Its usual plan may earn nothing under house rules."""
    if bot in DRAW_ON_PURPOSE and bot not in SEARCHING:
        has_a_plan = draws_on_purpose(rules, MIN_PLAYERS)
    else:
        has_a_plan = bot != "careful" or any(rules.scoring.bonuses.values())
    return how_it_plays(bot) if has_a_plan else plays_to_block(bot)


def top_level(seats: Sequence[Seat]) -> str:
    return max((seat.bot for seat in seats if seat.bot), key=bots.names().index)
