"""The match that a visitor is playing."""

from triolearn.pages.visitor import Visitor
from triolearn.play.match.saved_match import SavedMatch


def current_match(visitor: Visitor) -> SavedMatch | None:
    """The last one opened, which may be over. A damaged one raises."""
    journal = visitor.matches()
    return next((SavedMatch(journal, match_id) for match_id in journal.recent(1)), None)
