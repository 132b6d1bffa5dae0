"""While a device has a test open, whatever could help with it leads back to the test."""

from contextlib import suppress

from triolearn.classroom.open_tests import open_tests
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import address, go
from triolearn.pages.visitor import Visitor

# Games teach nothing, the desk has its own code, and the class's pages see to themselves.
_FREE = "", "play", "tables", "scores", "rules", "about", "teach", "projector", "class"


def keep_to_test(visitor: Visitor, path: str) -> None:
    """For the news of the page at this path, so a tab that was open beforehand leaves too."""
    with suppress(TriolearnError):  # The page itself says what is wrong.
        for test in open_tests(visitor.engine, visitor.token) if path not in _FREE else ():
            go(address("class", code=test.code, work=test.assignment_id))
