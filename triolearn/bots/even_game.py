"""The level that would be an even game, from how a match went."""

from collections.abc import Sequence
from statistics import fmean

from triolearn.bots.ladder import names
from triolearn.engine.match import Match

# The lead, as a share of the larger total, that is worth one level, and two. Luck alone often gives less.
_CLEAR, _ROUT = 0.2, 0.75


def even_level(bot: str, match: Match, seat: int, rivals: Sequence[int]) -> str:
    """For whoever played a finished match in `seat`, against this bot in the seats `rivals`."""
    own, theirs = match.totals[seat], fmean(match.totals[rival] for rival in rivals)
    lead = (own - theirs) / max(abs(own), abs(theirs), 1)
    if (lead > 0) != (match.winner == seat):  # A winner is never sent down, nor a loser up.
        return bot
    steps = (abs(lead) >= _CLEAR) + (abs(lead) >= _ROUT and len(match.rounds) > 1)
    place = names().index(bot) + (steps if lead > 0 else -steps)
    return names()[max(0, min(len(names()) - 1, place))]
