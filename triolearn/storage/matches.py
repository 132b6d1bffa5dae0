"""One visitor's saved matches."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any
from uuid import NAMESPACE_OID, uuid4, uuid5

from sqlalchemy import Engine, String, bindparam, insert, select, update

from triolearn.engine.errors import TriolearnError
from triolearn.storage.database import owner_of
from triolearn.storage.schema import matches, steps
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.transactions import EDITION, change, reading, rows, unless_taken

_OWNER = Prepared(select(matches.c.owner, EDITION.label("edition")).where(matches.c.id == bindparam("id")))
_STEPS_SINCE = Prepared(
    select(steps.c.number, steps.c.step)
    .where(steps.c.match_id == bindparam("id"), steps.c.number >= bindparam("since"))
    .order_by(steps.c.number)
)
_APPEND = Prepared(
    insert(steps).from_select(
        list(steps.c),
        select(*(bindparam(column.name, type_=column.type) for column in steps.c)).where(
            EDITION.scalar_subquery().is_not_distinct_from(bindparam("edition", type_=String))
        ),
    )
)


class SavedMatches:
    """Every call checks the owner, so another visitor's match is simply not there."""

    def __init__(self, engine: Engine, token: str, cause: str = "") -> None:
        """One `cause`, such as a message that may be sent again, creates one match."""
        self._engine = engine
        self._owner, self._cause = owner_of(token), cause

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        match_id = (uuid5(NAMESPACE_OID, f"{self._owner} {self._cause}") if self._cause else uuid4()).hex
        first = [{"match_id": match_id, "number": number, "step": step} for number, step in enumerate(first_steps)]
        with unless_taken(self._engine) as connection:
            match = {"id": match_id, "owner": self._owner, "setup": setup, "opened_at": datetime.now(UTC)}
            connection.execute(insert(matches), match)
            connection.execute(insert(steps), first)
        return match_id

    def setup(self, match_id: str) -> Any:
        self._check_owner(match_id)
        with reading(self._engine) as connection:
            return connection.scalar(select(matches.c.setup).where(matches.c.id == match_id))

    def news(self, match_id: str, since: int) -> tuple[str | None, list[Any]]:
        """The edition, and the steps. It is read last, so that restored steps never come with the old one."""
        found = rows(self._engine, _STEPS_SINCE, id=match_id, since=since)
        return self._check_owner(match_id), without_gaps(found, since)

    def append(self, match_id: str, number: int, step: Any, edition: str | None = None) -> None:
        """Store a step, unless another with its number got there first, or a backup has been restored."""
        self._check_owner(match_id)
        change(self._engine, _APPEND, match_id=match_id, number=number, step=step, edition=edition)

    def bring_forward(self, match_id: str) -> None:
        """Make this the match that the visitor comes back to."""
        self._check_owner(match_id)
        change(self._engine, update(matches).where(matches.c.id == match_id).values(opened_at=datetime.now(UTC)))

    def recent(self, limit: int) -> list[str]:
        """Ids, the last one opened first."""
        mine = select(matches.c.id).where(matches.c.owner == self._owner)
        with reading(self._engine) as connection:
            return list(connection.scalars(mine.order_by(matches.c.opened_at.desc()).limit(limit)))

    def _check_owner(self, match_id: str) -> str | None:
        """Gives the edition."""
        found = rows(self._engine, _OWNER, id=match_id)
        if not found or found[0].owner != self._owner:
            raise TriolearnError("no_such_match")
        edition: str | None = found[0].edition
        return edition


def without_gaps(numbered: Sequence[Any], since: int) -> list[Any]:
    """A match that lacks a step, such as a draw, could still be legal, but would be another match."""
    return [row.step if row.number == number else None for number, row in enumerate(numbered, since)]
