"""Finding a browser's seat, at a table with friends or in any of its classes."""

from datetime import datetime

from sqlalchemy import Engine, bindparam, select, union_all

from triolearn.storage.schema import chairs, devices
from triolearn.storage.transactions import rows

_PLAYED = select(chairs.c.table_id, chairs.c.seen_at).where(
    chairs.c.seen_at > bindparam("since", type_=chairs.c.seen_at.type), ~chairs.c.has_stand_in
)
_OWN = union_all(
    _PLAYED.where(chairs.c.owner == bindparam("owner")),
    _PLAYED.join(devices, devices.c.student_id == chairs.c.student_id).where(
        devices.c.owner == bindparam("owner"), devices.c.ticket.is_(None)
    ),
)


def last_table(engine: Engine, owner: str, seen_since: datetime) -> str | None:
    """The id of the table at which this browser was seen last, unless it has left its seat to a bot."""
    found = rows(engine, _OWN, owner=owner, since=seen_since)
    return max(found, key=lambda row: row.seen_at).table_id if found else None
