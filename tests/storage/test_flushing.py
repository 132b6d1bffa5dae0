from tests.storage.inside import only_sqlite
from triolearn.storage.flushing import flushed_later
from triolearn.storage.transactions import writing

NORMAL, FULL = 1, 2


@only_sqlite
def test_only_a_write_that_asks_does_not_wait_for_the_disk(engine):
    def mode():
        with writing(engine) as connection:
            return connection.exec_driver_sql("PRAGMA synchronous").scalar()

    with flushed_later():
        assert mode() == NORMAL
    assert mode() == FULL
