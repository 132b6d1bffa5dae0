"""What version 0.2.0 stored. Add to this file; change nothing in it."""

from pathlib import Path

from tests.released.test_released import check_everything
from tests.site.tab import Device
from triolearn.classroom.teacher import Teacher
from triolearn.coursework import mark
from triolearn.coursework.document import read_coursework
from triolearn.coursework.homework.hand_in import read_hand_in
from triolearn.files import read_json
from triolearn.storage.backup import restore

SECOND = Path(__file__).with_name("0.2.0")


def test_the_database_with_a_test_the_teachers_mark_and_a_hand_in(engine):
    restore(SECOND / "triolearn.sqlite3")
    check_everything(engine)
    teacher = Teacher(engine, "-".join(["FHCD"] * 8))
    desk = teacher.desk(teacher.classes()[0].id)
    [bo], (test, mixed) = desk.pupils(), desk.assignments()
    assert [desk.marks(each)[bo.id].final for each in (test, mixed)] == [4, 4]
    assert [each.how for each in desk.register(mixed).hand_ins()[bo.id]] == ["hand-in.txt"]


def test_a_piece_of_work_and_its_hand_in():
    work = read_coursework(read_json(SECOND / "coursework.json"))
    handed = read_hand_in((SECOND / "hand-in.txt").read_bytes())
    assert (work.title, len(work.items), handed.name, mark(work, handed.answers).final) == ("Mixed", 7, "Bo", 4)


def test_a_homework_link_finds_the_work_that_a_browser_saved():
    device = Device()
    device.tab("?page=saved").use("import", (SECOND / "saved-work.json").read_bytes())
    assert "Done: 1 of 10" in device.tab((SECOND / "link.txt").read_text("ascii")).text
