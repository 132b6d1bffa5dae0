"""What is deleted leaves SQLite's files, even if somebody was reading them at the time."""

import sqlite3
from contextlib import closing, contextmanager

import pytest

from tests.classroom.school import School
from triolearn.storage.database import open_database
from triolearn.storage.sqlite import erasing
from triolearn.storage.sqlite.erasing import erase_deleted

NAME = "Zenobia Quaggleton"


@contextmanager
def a_read_held_open(folder):
    with closing(sqlite3.connect(folder / "triolearn.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM students").fetchall()
        yield reader


def holding_the_name(folder):
    # Closing a file drops the process's locks on it, which only another process would notice.
    return [file.name for file in folder.glob("triolearn.*") if NAME.encode() in file.read_bytes()]


@pytest.mark.parametrize(
    "delete",
    [
        lambda desk: desk.delete_class(),
        lambda desk: desk.remove(desk.pupils()[0].id),
        lambda desk: desk.merge(*(pupil.id for pupil in desk.pupils())),
    ],
)
def test_a_name_goes_when_the_last_reader_does_and_others_write_meanwhile(data_folder, delete):
    school, other = School(), School(open_database(patience=1))
    school.desk.add_roster([NAME, "Bo"])
    with a_read_held_open(data_folder) as reader:
        delete(school.desk)
        [trying] = (thread for file, thread in erasing._waiting.items() if file.parent == data_folder)
        for number in range(20):
            other.student(f"Student {number}")
        assert holding_the_name(data_folder)
        reader.rollback()
        trying.join(30)
        assert holding_the_name(data_folder) == []


def test_the_next_start_erases_what_the_last_process_could_not(data_folder):
    school = School()
    school.desk.add_roster([NAME])
    erase_deleted(school.engine)
    with school.engine.begin() as connection:
        connection.exec_driver_sql("DELETE FROM students")
    assert holding_the_name(data_folder)
    open_database()
    assert holding_the_name(data_folder) == []
