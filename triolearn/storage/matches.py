"""One visitor's saved matches."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

from sqlalchemy import Connection, Engine, bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from triolearn.engine.errors import TriolearnError
from triolearn.storage.database import owner_of, plain_failures
from triolearn.storage.schema import matches, steps

# Built once, because every move and every poll runs them.
_OWNER = select(matches.c.owner).where(matches.c.id == bindparam("id"))
_STEPS_SINCE = (
    select(steps.c.step)
    .where(steps.c.match_id == bindparam("id"), steps.c.number >= bindparam("since"))
    .order_by(steps.c.number)
)


class SavedMatches:
    """Every call checks the owner, so another visitor's match is simply not there."""

    def __init__(self, engine: Engine, token: str) -> None:
        self._engine = engine
        self._owner = owner_of(token)

    def create(self, setup: Any, first_steps: Sequence[Any]) -> str:
        match_id = uuid4().hex
        rows = [{"match_id": match_id, "number": number, "step": step} for number, step in enumerate(first_steps)]
        with plain_failures(), self._engine.begin() as connection:
            match = {"id": match_id, "owner": self._owner, "setup": setup, "opened_at": datetime.now(UTC)}
            connection.execute(insert(matches), match)
            connection.execute(insert(steps), rows)
        return match_id

    def setup(self, match_id: str) -> Any:
        with self._owned(match_id) as connection:
            return connection.scalar(select(matches.c.setup).where(matches.c.id == match_id))

    def steps(self, match_id: str, since: int) -> list[Any]:
        with self._owned(match_id) as connection:
            return list(connection.scalars(_STEPS_SINCE, {"id": match_id, "since": since}))

    def append(self, match_id: str, number: int, step: Any) -> None:
        """Store a step, unless another with its number got there first."""
        with self._owned(match_id) as connection:
            try:
                connection.execute(insert(steps), {"match_id": match_id, "number": number, "step": step})
            except IntegrityError:
                connection.rollback()

    def bring_forward(self, match_id: str) -> None:
        """Make this the match that the visitor comes back to."""
        with self._owned(match_id) as connection:
            connection.execute(update(matches).where(matches.c.id == match_id).values(opened_at=datetime.now(UTC)))

    def recent(self, limit: int) -> list[str]:
        """Ids, the last one opened first."""
        mine = select(matches.c.id).where(matches.c.owner == self._owner)
        with plain_failures(), self._engine.connect() as connection:
            return list(connection.scalars(mine.order_by(matches.c.opened_at.desc()).limit(limit)))

    @contextmanager
    def _owned(self, match_id: str) -> Iterator[Connection]:
        with plain_failures(), self._engine.connect() as connection:
            if connection.scalar(_OWNER, {"id": match_id}) != self._owner:
                raise TriolearnError("no_such_match")
            try:
                yield connection
            except json.JSONDecodeError:
                raise TriolearnError("damaged_match") from None
            connection.commit()
