"""An open page marks its chair now and then, so that pages in any process can tell who has gone."""

from contextlib import nullcontext
from datetime import datetime

from triolearn.storage.flushing import flushed_later
from triolearn.storage.watching import has_passed, look_again_in, quietly
from triolearn.tables.shared_match import Store
from triolearn.tables.table import SEEN_EVERY, STOPPED_AFTER, Chair


def stay_seen(store: Store, chair: Chair, now: datetime) -> bool:
    """True if the chair was marked just now."""
    if not has_passed(chair.seen_at + SEEN_EVERY, now):
        return False
    # The others look when the chair would count as absent. Only a mark that is late may be news to them.
    with flushed_later(), quietly() if now - chair.seen_at < STOPPED_AFTER else nullcontext():
        store.mark_seen(chair.place, now)
    look_again_in(SEEN_EVERY.total_seconds())
    return True
