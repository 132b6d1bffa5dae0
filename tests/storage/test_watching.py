"""Who is woken by a write, in this process and in another."""

import math
import subprocess
import sys
from datetime import UTC, date, datetime, timedelta
from threading import Event
from time import monotonic, sleep

import pytest
from sqlalchemy import bindparam, delete, func, insert, or_, select, union_all, update

from tests.storage.inside import only_postgres, only_sqlite, statements
from triolearn.storage.classes import SavedClass, SavedClasses
from triolearn.storage.schema import classes, devices, students
from triolearn.storage.transactions import change, rows, writing
from triolearn.storage.watching import Watch, has_passed, quietly
from triolearn.storage.watching.other_processes import listen

OURS, ANN = students.c.class_id == "ours", students.c.id == "ann"
NAMES = select(students.c.name)
RENAME = update(students).where(OURS, ANN).values(name="Anna")
RENAME_THEIRS = update(students).where(students.c.class_id == "theirs").values(name="Bob")
MOVE = update(students).where(OURS, ANN).values(class_id="theirs")
CY = {"id": "cy", "class_id": "ours", "name": "Cy", "place": 2, "has_joined": False}
JOINED = NAMES.select_from(classes.join(students)).where(classes.c.id == "ours")
CASES = [
    (NAMES.where(OURS), RENAME, True),
    (NAMES.where(OURS), RENAME_THEIRS, False),
    (NAMES.where(OURS), update(students).where(ANN).values(place=students.c.place + 1), False),
    (NAMES.where(OURS).order_by(students.c.place), update(students).values(place=students.c.place + 1), True),
    (select(students).where(OURS), update(students).where(ANN).values(has_joined=False), True),
    (NAMES.where(OURS), update(students).where(students.c.id == "nobody").values(name="X"), False),
    (NAMES.where(OURS), RENAME.returning(students.c.id), True),
    (NAMES.where(students.c.class_id == "theirs"), MOVE, True),
    (NAMES.where(OURS), MOVE, True),
    (select(func.count()).where(OURS), insert(students).values(CY), True),
    (select(func.count()).where(OURS), insert(students).values([CY, CY | {"id": "di"}]), True),
    (select(func.count()).where(OURS), insert(students).values(CY | {"class_id": "theirs"}), False),
    (NAMES.where(OURS), delete(classes).where(classes.c.id == "ours"), True),
    (NAMES.where(or_(OURS, students.c.place == 1)), RENAME_THEIRS, True),
    (NAMES.where(students.c.class_id != "ours"), RENAME_THEIRS, True),
    (NAMES.where(students.c.class_id.in_(["ours", "theirs"])), RENAME_THEIRS, True),
    (JOINED, RENAME, True),
    (JOINED, RENAME_THEIRS, False),
    (NAMES.outerjoin(devices, OURS & (devices.c.student_id == students.c.id)), RENAME_THEIRS, True),
    (select(classes.c.code).where(NAMES.where(OURS).exists()), RENAME, True),
    (select(NAMES.where(OURS).subquery()), RENAME, True),
    (select(NAMES.where(OURS).cte()), RENAME, True),
    (select(students.alias().c.name), RENAME, True),
    (union_all(NAMES.where(OURS), NAMES.where(students.c.class_id == "theirs")), RENAME_THEIRS, True),
]


@pytest.fixture
def school(engine):
    with writing(engine) as connection:
        for name, student in ("ours", "ann"), ("theirs", "bo"):
            row = {"code": name, "name": name, "teacher": "", "is_open": True, "hides_names": False}
            connection.execute(insert(classes).values(id=name, made_at=datetime.now(UTC), **row))
            connection.execute(insert(students).values(id=student, class_id=name, name="", place=1, has_joined=True))
    return engine


def watching(look):
    woken = Event()
    watch = Watch(woken.set)
    with watch.looking():
        look()
    watch.woken = woken
    return watch


@only_sqlite
@pytest.mark.parametrize(("query", "write", "is_woken"), CASES, ids=range(len(CASES)))
def test_a_write_wakes_whoever_may_have_read_its_rows(school, query, write, is_woken):
    before, watch = rows(school, query), watching(lambda: rows(school, query))
    change(school, write)
    assert watch.woken.is_set() == watch.is_due == is_woken
    assert is_woken or rows(school, query) == before


def test_a_statement_that_is_used_again_is_watched_with_its_own_values(school):
    for query in (lambda name: NAMES.where(students.c.class_id == name)), lambda name: BY_CLASS.params(name=name):
        ours, theirs = (watching(lambda name=name: rows(school, query(name))) for name in ("ours", "theirs"))  # noqa: B023
        change(school, RENAME_THEIRS)
        assert (ours.is_due, theirs.is_due) == (False, True)


BY_CLASS = NAMES.where(students.c.class_id == bindparam("name"))


@pytest.mark.parametrize("count", [2, 50])
def test_many_rows_in_one_statement_are_told(school, count):
    watch = watching(lambda: rows(school, NAMES.where(OURS)))
    with writing(school) as connection:
        connection.execute(insert(students), [CY | {"id": str(number)} for number in range(count)])
    assert watch.is_due


@only_sqlite
def test_a_write_is_told_once_it_can_be_read_and_a_burst_wakes_once(school):
    seen = []
    watch = watching(lambda: rows(school, NAMES.where(OURS)))
    watch.wake = lambda: seen.append(rows(school, NAMES.where(OURS)))
    with quietly():
        change(school, RENAME.values(name="Nobody hears"))
    for _ in range(3):
        change(school, RENAME)
    assert seen == [[("Anna",)]]


def test_the_nearest_moment_that_has_not_passed_sets_the_timer():
    now, found = datetime.now(UTC), []
    watch = watching(lambda: found.extend(has_passed(now + timedelta(hours=each)) for each in (2, -1, 1)))
    assert found == [False, True, False]
    assert watch.due - monotonic() == pytest.approx(3600, abs=30)


def rename_elsewhere(name):
    code = f"""
from triolearn.storage.classes import SavedClass
from triolearn.storage.database import open_database
SavedClass(open_database(), "ours").rename_student("ann", {name!r})"""
    subprocess.run([sys.executable, "-c", code], check=True, timeout=60)


@pytest.fixture
def listening(school):
    began = watching(lambda: None)
    stop = listen(school)
    assert began.woken.wait(20)
    yield school
    stop()


def test_another_process_is_heard_and_this_one_is_not_taken_for_it(listening, database):
    ours, theirs = (watching(SavedClass(listening, name).students) for name in ("ours", "theirs"))
    SavedClasses(listening).add("NEW", "9C", "")
    SavedClass(listening, "ours").assign("Work", {}, date.today())
    sleep(0.6)
    assert ours.due == theirs.due == math.inf
    rename_elsewhere("Anna")
    assert ours.woken.wait(20)
    assert theirs.is_due == (database == "sqlite")  # Which cannot say what was written.


def test_a_page_asks_again_only_for_what_has_been_written(listening):
    ours, watch = SavedClass(listening, "ours"), Watch()

    def look():
        with statements(listening) as seen, watch.looking():
            return [ours.row().name, ours.students()[0].name, ours.row().name], len(seen)

    assert [look(), look()] == [(["ours", "", "ours"], 2), (["ours", "", "ours"], 0)]
    watch.stop()
    ours.rename_student("ann", "Anna")
    assert look() == (["ours", "Anna", "ours"], 1)
    ours.update(name="9C")
    assert watch.is_due
    assert look() == (["9C", "Anna", "9C"], 1)
    with quietly():
        ours.update(name="9D")
    assert not watch.is_due
    assert look() == (["9D", "Anna", "9D"], 1)


@only_postgres
def test_listening_goes_on_after_a_restart_and_what_was_missed_is_told(listening, cluster):
    watch = watching(SavedClass(listening, "ours").students)
    cluster.stop()
    try:
        assert watch.woken.wait(20)
        watch = watching(lambda: None)
    finally:
        cluster.start()
    assert watch.woken.wait(20)
    watch = watching(SavedClass(listening, "ours").students)
    assert not watch.is_due
    rename_elsewhere("Anna")
    assert watch.woken.wait(20)
