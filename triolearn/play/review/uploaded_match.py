"""The match file that a visitor is reviewing. It is kept until the review closes, since a refresh drops an upload."""

from collections.abc import Sequence
from uuid import uuid4

from triolearn.engine.errors import TriolearnError
from triolearn.engine.match import Match
from triolearn.engine.record import replay, write_record
from triolearn.play.match.seats import Seat, reseated
from triolearn.play.review.bookmark import Bookmark, Setting
from triolearn.play.review.review import Review
from triolearn.play.thinking import Thinker


class UploadedMatch:
    def __init__(self, file: Setting, bookmarks: Setting, thinker: Thinker) -> None:
        self._file, self._bookmarks, self._thinker = file, bookmarks, thinker

    def review(self, match: Match, seats: Sequence[Seat]) -> Review:
        record = write_record(match, match.rounds) | {"players": [seat.name for seat in seats]}
        name = uuid4().hex
        self._file.write({"name": name, "record": record, "bots": [seat.bot for seat in seats]})
        return Review(match, seats, self._thinker, bookmark=Bookmark(self._bookmarks, name))

    def left_open(self) -> Review | None:
        held = self._file.read()
        try:
            match = replay(held["record"])
            seats = reseated([Seat(name, bot) for name, bot in zip(match.players, held["bots"], strict=True)])
            bookmark = Bookmark(self._bookmarks, held["name"])
        except (TriolearnError, LookupError, TypeError, ValueError):  # There is none, or only a damaged copy.
            return None
        return Review(match, seats, self._thinker, bookmark=bookmark)

    def forget(self) -> None:
        self._file.write({})
