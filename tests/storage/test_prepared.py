"""Statements that go straight to SQLite's driver do what they would through SQLAlchemy."""

from datetime import date

from sqlalchemy import bindparam, select

from tests.classroom.school import School, attempt_of, send
from tests.storage.inside import run_sql
from triolearn.puzzles.pack import stock
from triolearn.storage import schema
from triolearn.storage.slots import SavedSlot
from triolearn.storage.sqlite.prepared import Prepared
from triolearn.storage.transactions import rows

KEY = {"owner": "ann", "pack": "stock", "puzzle": "first"}


def test_rows_have_the_same_names_values_and_types(engine):
    SavedSlot(engine, KEY, date.today).write(0, {"tries": ["é", 10**30, None]}, True)
    query = select(schema.slots).where(schema.slots.c.owner == bindparam("who"))
    [plain], [prepared] = rows(engine, query, who="ann"), rows(engine, Prepared(query), who="ann")
    assert prepared._asdict() == plain._asdict()
    assert prepared.solved_on == date.today()
    assert rows(engine, Prepared(query), who="bo") == []


def test_a_write_that_comes_second_changes_nothing_and_holds_no_lock(engine):
    slot = SavedSlot(engine, KEY, date.today)
    for count in 0, 1:
        slot.write(count, {"by": "first"}, False)
        slot.write(count, {"by": "second"}, False)
        assert slot.read() == (count + 1, {"by": "first"})
        with engine.connect():  # So that the next write has another connection.
            run_sql(engine, "DELETE FROM steps")


def test_a_class_gives_only_the_states_that_are_asked_for(engine):
    school, puzzle = School(engine), next(iter(stock().values()))
    ann, work = school.student("Ann"), school.assign([puzzle])
    send(attempt_of(ann, work), "hint")
    for asked in [], [puzzle.id]:
        found = school.desk.saved().work(work.id, asked)
        assert len(found) == 2
        assert [row.part for row in found if row.state] == asked
