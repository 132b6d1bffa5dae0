"""The matches that a visitor has played, and the one that they are playing."""

from collections.abc import Callable, Iterator
from typing import NoReturn

from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import address, go
from triolearn.pages.visitor import Visitor
from triolearn.play.match.saved_match import Journal, SavedMatch
from triolearn.text.errors.machine import is_outage

MATCH, NEW_MATCH, FILE_REVIEW = address("play"), address("play", new=1), address("play", review=1)

_MATCHES_LISTED = 8


def current_match(visitor: Visitor) -> SavedMatch | None:
    """The last one opened, which may be over. A damaged one raises."""
    journal = visitor.matches()
    return next((SavedMatch(journal, match_id) for match_id in journal.recent(1)), None)


def recent_matches(visitor: Visitor) -> Iterator[SavedMatch | TriolearnError]:
    """The last one opened first. One that cannot be read gives its error."""
    journal = visitor.matches()
    for match_id in journal.recent(_MATCHES_LISTED):
        try:
            yield SavedMatch(journal, match_id)
        except TriolearnError as error:
            if is_outage(error):
                raise
            yield error


def address_of(saved: SavedMatch) -> str:
    """It leads on to `MATCH`, so the address that can be shared names no match."""
    return address("play", match=saved.id)


def start(visitor: Visitor, store: Callable[[Journal], SavedMatch]) -> NoReturn:
    visitor.may_start("match")
    go(address_of(store(visitor.saved.matches(cause=visitor.message_id))))
