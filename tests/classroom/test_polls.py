"""What pages ask all the time: that it notices each change, and reads no other class's rows."""

from datetime import UTC, date, datetime
from random import Random

import pytest

from tests.classroom.school import School, attempt_of, send
from tests.storage.inside import statements
from triolearn import Rules, TriolearnError, course
from triolearn.classroom import export, progress, tables
from triolearn.classroom.member import ABANDONED, class_with_code, classes_joined
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.puzzles.pack import stock
from triolearn.storage.lessons import SavedLessons
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.tables import SavedTables
from triolearn.tables.table import Terms
from triolearn.text import speaking
from triolearn.text.languages import language


def test_the_news_notices_all_that_changes_a_students_page(school):
    ann, desk, other = school.student("Ann"), school.desk, School(school.engine)
    first = school.assign(1)
    for change in (
        lambda: desk.pause(True),
        lambda: desk.pause(False),
        lambda: desk.rename_class("9C"),
        lambda: desk.rename(ann.student_id(), "Anna"),
        lambda: school.assign(2),
        lambda: (desk.withdraw(first.id), school.assign(3)),
        lambda: desk.withdraw(desk.assignments()[0].id),
        lambda: tables.split(desk, Terms(Rules()), 2, Random(1)),
        lambda: tables.end_tables(desk),
    ):
        before = ann.news()
        change()
        assert ann.news() != before
        assert ann.news().table == tables.seat_of(ann)
    before = ann.news()
    school.student("Bo"), other.student("Ann"), other.assign(1)
    tables.split(desk, Terms(Rules()), 2, Random(1), lambda: datetime.now(UTC) - ABANDONED)
    with statements(school.engine) as seen:
        assert ann.news() == before
    assert len(seen) == 2  # The second finds that the table was abandoned.


def test_a_device_that_is_not_a_student_gets_no_news(school):
    ann, waiting = school.student("Ann"), school.device("another phone")
    waiting.pick(ann.student_id())
    for device in waiting, school.device("a stranger"):
        with pytest.raises(TriolearnError) as raised:
            device.news()
        assert raised.value.reason == "not_in_class"
    school.desk.delete_class()
    with pytest.raises(TriolearnError) as raised:
        ann.news()
    assert raised.value.reason == "class_gone"


def test_no_query_of_a_page_reads_a_whole_table():
    school = School()
    engine, desk = school.engine, school.desk
    with statements(engine) as seen:
        ann, work = school.student("Ann"), school.assign(list(stock().values())[:2])
        send(attempt_of(ann, work), "hint")
        ann.news(), ann.me(), ann.sheet(work), classes_joined(engine, "Ann"), class_with_code(engine, school.info.code)
        school.teacher.classes(), desk.requests(), export.marks(desk)
        tables.split(desk, Terms(Rules()), 2, Random(1))
        tables.game_of(ann).poll(), tables.standings(desk.saved())
        SavedTables(engine).sat_at("Ann", 5), SavedTables(engine).count_opened("Ann", datetime.now(UTC))
        SavedMatch.deal(journal := SavedMatches(engine, "Ann"), Rules(), [Seat("A"), Seat("B")], Random(1))
        journal.recent(5), SavedLessons(engine, "Ann", date.today).done("1")
        (puzzles := SavedPuzzles(engine, "Ann", date.today)).progress(), puzzles.own_pack_id()
    with engine.connect() as connection:
        plans = {
            row.detail
            for sql, values in seen
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {sql}", values)
        }
    engine.dispose()
    assert len(plans) > 15
    assert {plan.split()[1] for plan in plans if plan.startswith("SCAN") or "AUTOMATIC" in plan} == {
        "edition"
    }  # One row.


def test_a_lesson_is_built_once_for_each_language():
    english = course.lesson(1)
    with speaking(language("fr")):
        assert course.lesson(1).title != english.title
    assert course.lesson(1) is english


def test_the_grid_marks_an_answer_in_the_language_of_whoever_looks():
    school = School()
    task = next(task for task in school.assign(2).tasks if task.part == "triples")
    for code in "en", "fr", "en":
        with speaking(language(code)):
            assert progress.reply_to(task, "6") == task.subject.mark("6")
    assert progress.reply_to(task, "5").tone == "wrong"
    school.engine.dispose()
