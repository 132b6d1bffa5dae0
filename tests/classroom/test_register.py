"""The teacher's marks, hand-ins and identifiers: that they are kept, moved, backed up and erased."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.classroom.school import School
from tests.coursework.samples import MIXED, PUZZLE, a_test
from tests.coursework.test_marks import NUMBER, WRITTEN, sitting, worked
from tests.storage.inside import FULL_BACKUP, contents, refused
from triolearn.classroom.register import Register
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.storage.backup import back_up, restore

MONDAY = datetime(2026, 3, 16, 18, tzinfo=UTC)
SECRETS = "S-0042-zq", "A private comment", "zq-homework.json", "Six orders."


def filled(school):
    """A student with a row in everything that there is."""
    ana, work = school.student("Ana").student_id(), school.assign(MIXED)
    register = school.desk.register(work)
    school.desk.keep_identifiers("ID number", {ana: SECRETS[0]})
    assert register.take_in(ana, worked(), MONDAY, SECRETS[2]) == "new"
    register.remark(ana, WRITTEN.part, 2.5, SECRETS[1])
    return ana, work, register


def test_a_hand_in_is_marked_again_and_no_other_undoes_it(school):
    ana, work, register = filled(school)
    marks, before = school.desk.marks(work)[ana], contents(school.engine)["work"]
    assert (marks.first, marks.final, school.desk.sheets(work)[ana][PUZZLE.id].status) == (3.5, 6.5, "solved")
    assert register.take_in(ana, worked(), MONDAY + timedelta(1), "again") == "repeat"
    assert register.take_in(ana, {WRITTEN.part: {"tries": ["Old."]}}, MONDAY - timedelta(1), "old") == "earlier"
    assert contents(school.engine)["work"] == before
    afresh = {NUMBER.part: {"tries": ["56"]}, WRITTEN.part: {"tries": ["New."]}, "question:6": {"tries": ["B"]}}
    assert register.take_in(ana, afresh, MONDAY + timedelta(1), "new") == "later"
    marks = school.desk.marks(work)[ana]
    assert (marks[NUMBER.part].first, marks.final, marks[WRITTEN.part].answer) == (0, 7.5, "New.")
    assert marks[WRITTEN.part].needs_teacher
    assert [each.how for each in register.hand_ins()[ana]] == ["old", SECRETS[2], "new"]


def test_a_test_that_is_handed_in_is_over_and_its_questions_must_be_the_ones_that_were_set(school):
    student, _clock = sitting(test := a_test())
    student.answer(test.tasks[0], str(student.paper(test.tasks[0]).dealt.answer))
    answers = student.folder.answers()
    answers["question:2"] = answers["question:1"]
    ana, work = school.student("Ana").student_id(), school.assign(test)
    school.desk.register(work).take_in(ana, answers, MONDAY, "file")
    assert (school.desk.marks(work)[ana].final, school.desk.register(work).stages()) == (1, {ana: "over"})


def test_a_backup_holds_it_all(school, tmp_path):
    filled(school)
    school.desk.register(school.assign(a_test())).end_test()
    before = contents(school.engine)
    back_up(tmp_path / "backup")
    school.desk.delete_class()
    assert not any(contents(school.engine).values())
    restore(tmp_path / "backup")
    assert contents(school.engine) == before and before["remarks"] and before["hand_ins"]


@pytest.mark.parametrize(
    ("erase", "left"),
    [
        (lambda desk, ana, work: desk.remove(ana), ()),
        (lambda desk, ana, work: desk.withdraw(work.id), SECRETS[:1]),
        (lambda desk, ana, work: desk.forget_identifiers(), SECRETS[1:]),
    ],
)
def test_what_is_erased_leaves_the_file(data_folder, erase, left):
    school = School()
    erase(school.desk, *filled(school)[:2])
    stored = b"".join(file.read_bytes() for file in data_folder.glob("triolearn.*"))
    assert tuple(secret for secret in SECRETS if secret.encode() in stored) == left


def test_a_merge_moves_it_all(school):
    assert school.desk.identifiers() is None
    ana, work, register = filled(school)
    school.desk.assign("For Ana", MIXED, only=[ana])
    anna = school.student("Anna").student_id()
    school.desk.merge(ana, anna)
    assert (school.desk.marks(work)[anna].final, list(register.hand_ins())) == (6.5, [anna])
    assert school.desk.identifiers() == ("ID number", {anna: SECRETS[0]})
    assert school.desk.assignments()[-1].only == {anna}


def test_what_a_register_refuses(school):
    ana, _work, register = filled(school)
    test, stranger = school.assign(a_test(minutes=5)), School(school.engine)
    timed, theirs = school.desk.register(test), stranger.student("Zed").student_id()
    before = contents(school.engine)
    for points in -1, 3.5, 0.3, float("nan"):
        refused("bad_points", register.remark, ana, WRITTEN.part, points)
    refused("no_such_task", register.remark, ana, "other", 1)
    refused("not_a_test", register.release_feedback)
    refused("bad_argument", timed.give_extra_time, ana, -1)
    refused("no_such_student", timed.give_extra_time, theirs, 5)
    refused("no_such_student", register.remark, theirs, WRITTEN.part, 1)
    refused("no_such_student", register.take_in, theirs, {}, MONDAY, "file")
    refused("no_such_assignment", stranger.desk.register(test).end_test)
    assert contents(school.engine) == before
    school.teacher.replace_key(new_key())
    given = {"student_id": ana, "part": "question:3", "answers": {}, "made_at": MONDAY, "how": "", "comment": ""}
    for name in (name for name in vars(Register) if not name.startswith("_")):
        method = getattr(timed, name)
        wanted = method.__code__.co_varnames[1 : method.__code__.co_argcount]
        refused("not_the_teacher", method, *(given.get(each, 1) for each in wanted))


def test_a_released_lesson_keeps_its_extension_in_the_mark_and_takes_a_comment(engine):
    restore(FULL_BACKUP)
    teacher = Teacher(engine, "-".join(["CDFH"] * 8))
    desk = teacher.desk(teacher.classes()[0].id)
    released, lea = desk.assignments()[1], desk.pupils()[1].id
    desk.assign("Today's", 1)
    assert (released.work.out_of, desk.assignments()[-1].work.out_of) == (8, 6)
    desk.register(released).remark(lea, "up-to-2", None, "Good.")
    own = desk.marks(released)[lea]["up-to-2"]
    assert (own.first, own.final, own.remark.comment, desk.identifiers()) == (0, 1, "Good.", None)
