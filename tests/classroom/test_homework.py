"""Hand-ins on the desk: whose they are, what they change, and what is refused."""

import json
from copy import deepcopy
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from io import BytesIO
from random import Random
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from tests.classroom.school import School, attempt_of, send
from tests.coursework.samples import MIXED, PUZZLE, SKILL, Folder, a_test
from tests.coursework.test_marks import NUMBER, WRITTEN, practise, sitting, worked
from tests.puzzles.solving import solutions
from tests.storage.inside import contents, refused
from triolearn.classroom import export
from triolearn.classroom.homework.links import LONGEST_IN_QR, homework_of, site_address
from triolearn.classroom.homework.tray import LEAVE_OUT, NEW_STUDENT, Tray
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course import lessons
from triolearn.course.work import Work
from triolearn.coursework import Coursework, mark, steps_of
from triolearn.coursework.homework.given import Homework
from triolearn.coursework.homework.hand_in import essentials, hand_in_file
from triolearn.coursework.sitting import Candidate
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.play.sandbox.layout import Layout

MONDAY = datetime(2020, 3, 16, 18, tzinfo=UTC)
RIGHT = {NUMBER.part: {"tries": ["56"]}}


@pytest.fixture
def school():
    """test_register.py takes a hand-in to each kind of database."""
    return School()


def file_of(given, name, answers=RIGHT, day=0, copy=None):
    homework = given if isinstance(given, Homework) else homework_of(given)
    return hand_in_file(homework, name, copy or name, MONDAY + timedelta(day), answers)


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(written := BytesIO(), "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return written.getvalue()


def dropped(school, files):
    tray = Tray()
    for _run in range(2):
        tray.drop(school.desk, {name: (name, data) for name, data in files.items()})
    return tray


def outcome(school, tray):
    labels = {pupil.id: pupil.label for pupil in school.desk.pupils()}
    return [(labels[each.student_id], each.arrival) for each in tray.taken], [
        (each.papers[0].file.name, each.doubt, labels.get(each.likeliest, each.likeliest))
        for each in tray.waiting.values()
    ]


def test_her_address_is_set_once_for_all_her_classes_and_follows_a_new_key(school):
    for typed in " School.example/maths ", "https://school.example/maths/index.html?page=homework#1abc":
        assert site_address(typed) == "https://school.example/maths/"
    assert site_address("http://[::1]:80/año 1/") == site_address("http://[::1]:80/a%C3%B1o%201")
    for typed in "", "my site", "javascript:alert(1)", "file:///C:/site", "C:\\site", "https://me:secret@a.example":
        refused("bad_site_address", school.teacher.set_site, typed)
    school.teacher.set_site("a.example")
    school.teacher.replace_key(key := new_key())
    assert (Teacher(school.engine, key).site(), school.teacher.site()) == ("https://a.example/", "")
    refused("not_the_teacher", school.teacher.set_site, "b.example")


def test_any_lesson_fits_a_qr_code():
    for lesson in lessons():
        work = Coursework(lesson.title, "explore", tuple(steps_of(lesson.number)))
        assert len(Homework(work, "0123456789ab", MONDAY.date()).fragment()) < LONGEST_IN_QR / 2


def test_moodles_zip_goes_in_and_each_bad_file_is_refused_by_name(school):
    given = school.assign(MIXED)
    school.desk.add_roster(["Zoë Roy", "Ignacio Sanz", "Ben Ali", "Kim Lee"])
    good = file_of(given, "ROY, zoe", worked())
    lying = bytearray(zipped({"lie.txt": b"0" * 10**7}))
    lying[(at := lying.rindex(b"PK\1\2") + 24) : at + 4] = (100).to_bytes(4, "little")
    moodle = {
        "Zoë Roy_11_assignsubmission_file/a.txt": b"\xef\xbb\xbf" + good.replace(b"\n", b"\r\n"),
        "Ignacio Sanz_12_assignsubmission_file_b.txt": file_of(given, "Nacho").decode().encode("utf-16"),
        "Ben Ali_13_assignsubmission_file/c.zip": zipped({"c.txt": file_of(given, "Ben Ali")}),
        "__MACOSX/._a.txt": b"\0",
        "folder/": b"",
        "photo.jpg": b"\xff\xd8",
        "huge.txt": b"0" * 2**21,
        "deep.zip": zipped({"deeper.zip": zipped({"d.txt": good})}),
    }
    files = {
        "moodle.zip": zipped(moodle),
        "cut.txt": good[:-20],
        "edited.txt": good.replace(b'"336"', b'"56"'),
        "empty.txt": b"",
        "newer.txt": good.replace(b'"version": 1', b'"version": 2'),
        "work.json": homework_of(given).file(),
        "other.txt": file_of(Homework(a_test()), "Kim Lee"),
        "cut.zip": zipped(moodle)[:-30],
        "bomb.zip": zipped({f"{number}.txt": b"0" * 2**20 for number in range(31)}),
        "crowd.zip": zipped({f"{number}.txt": b"" for number in range(1001)}),
        "lying.zip": bytes(lying),
        "rare.zip": zipped({"e.txt": good}, ZIP_BZIP2),
        "none.zip": zipped({}),
    }
    tray = dropped(school, files)
    assert outcome(school, tray) == ([("Zoë Roy", "new"), ("Ignacio Sanz", "new"), ("Ben Ali", "new")], [])
    assert {path: error.reason for path, error in tray.refused if str(error)} == {
        "moodle.zip/photo.jpg": "not_a_hand_in",
        "moodle.zip/huge.txt": "hand_in_too_large",
        "moodle.zip/deep.zip/deeper.zip": "not_a_hand_in",
        "cut.txt": "hand_in_damaged",
        "edited.txt": "hand_in_damaged",
        "empty.txt": "file_empty",
        "newer.txt": "newer_file",
        "work.json": "not_a_hand_in",
        "other.txt": "other_work",
        "cut.zip": "zip_damaged",
        "bomb.zip": "zip_too_large",
        "crowd.zip": "zip_too_large",
        "lying.zip/lie.txt": "hand_in_damaged",
        "rare.zip/e.txt": "zip_locked",
        "none.zip": "zip_empty",
    }
    marks = school.desk.marks(given)[tray.taken[0].student_id]
    assert (marks.first, marks.final) == (1, 4)
    [row] = [line for line in export.csv_file(school.desk).decode().splitlines() if "Zoë Roy" in line]
    assert "4" in row.split(",")


def test_a_repeat_changes_nothing_and_a_later_hand_in_shows_as_such_in_any_order(school):
    given = school.assign(MIXED)
    school.desk.add_roster(["Ana"])
    texts = [file_of(given, "Ana", RIGHT | {WRITTEN.part: {"tries": [f"Day {day}."]}}, day) for day in range(3)]
    tray = dropped(school, {"last": texts[2], "first": texts[0]})
    assert outcome(school, tray)[0] == [("Ana", "new"), ("Ana", "later")]
    before = contents(school.engine)["work"]
    again = dropped(school, {"last": texts[2], "middle": texts[1]})
    assert outcome(school, again)[0] == [("Ana", "earlier"), ("Ana", "repeat")]
    assert contents(school.engine)["work"] == before
    assert school.desk.marks(given)[tray.taken[0].student_id][WRITTEN.part].answer == "Day 2."


def test_she_settles_each_name_that_is_in_doubt_and_is_not_asked_twice(school):
    given = school.assign(MIXED)
    school.desk.add_roster(
        ["Ane", "Ane Ruiz", "Ignacio Sanz", "Jon Paz", "Kim Lee", "Lea", "Max", "Omar", "Pia", "Rui"]
    )
    ids = {pupil.name: pupil.id for pupil in school.desk.pupils()}
    files = {name: file_of(given, name) for name in ("Ane", "Ane Ruiz", "Nacho", "Jon", "Visitor", "Lea")}
    files |= {
        "Rui_5_assignsubmission_file/a.txt": file_of(given, "Kim Lee"),
        "lea": file_of(given, "lea", day=1, copy="another phone"),
        "max": file_of(given, "Max", copy="one"),
        "omar": file_of(given, "Omar", copy="one"),
        "pia": file_of(replace(homework_of(given), id="elsewhere"), "Pia"),
    }
    tray = dropped(school, files)
    assert outcome(school, tray) == (
        [("Ane Ruiz", "new")],
        [
            ("Ane", "alike", None),
            ("Nacho", "unknown", None),
            ("Jon", "unknown", "Jon Paz"),
            ("Visitor", "unknown", None),
            ("Lea", "two_copies", "Lea"),
            ("Kim Lee", "sender", "Rui"),
            ("lea", "two_copies", "Lea"),
            ("Max", "two_names", "Max"),
            ("Omar", "two_names", "Omar"),
            ("Pia", "other_link", "Pia"),
        ],
    )
    for _click in range(2):
        tray.settle(school.desk, {1: None, 2: ids["Ignacio Sanz"], 4: LEAVE_OUT, 5: ids["Lea"], 7: NEW_STUDENT})
    assert outcome(school, tray)[0][1:] == [("Ignacio Sanz", "new"), ("Lea", "new"), ("lea (2)", "new")]
    assert list(tray.waiting) == [1, 3, 6, 8, 9, 10]
    assert outcome(school, dropped(school, {"a": files["Nacho"]})) == ([("Ignacio Sanz", "repeat")], [])
    next_week = file_of(school.assign(MIXED), "Nacho", day=7)
    assert outcome(school, dropped(school, {"a": next_week})) == ([], [("Nacho", "unknown", "Ignacio Sanz")])

    school.desk.assign("For one", MIXED, only=[ids["Pia"]])
    [(_path, error)] = dropped(school, {"a": file_of(school.desk.assignments()[-1], "Max")}).refused
    assert error.reason == "not_set_for"


def test_a_class_with_no_list_gets_its_names_from_the_hand_ins(school):
    given = school.assign(MIXED)
    tray = dropped(school, {name: file_of(given, name) for name in ("Ana", "Ben")})
    tray.settle(school.desk, {number: each.likeliest for number, each in tray.waiting.items()})
    assert outcome(school, tray) == ([("Ana", "new"), ("Ben", "new")], [])


def test_work_done_in_class_is_never_lost_to_a_hand_in(school):
    challenge = CHALLENGES["strip"]
    short, long = (Layout(challenge.best_known.board.placements[:count]).code for count in (2, 5))
    given, ana = school.assign(replace(MIXED, items=(*MIXED.items, challenge))), school.student("Ana")
    slots, register = ana.slots(given), school.desk.register(given)
    Work(slots).answer(NUMBER.subject, "336")
    Work(slots).answer(WRITTEN.subject, "In class.")
    send(attempt_of(ana, given), "hint")
    practise(slots, False, True)
    slots(challenge.part).write(0, {"best": long, "layout": long}, True)

    def after(answers, made_at):
        register.take_in(ana.student_id(), json.loads(json.dumps(answers)), made_at, "file")
        return school.desk.marks(given)[ana.student_id()]

    home = Folder()
    practise(home, False)
    answers = home.answers() | {WRITTEN.part: {"tries": ["Before class."]}, challenge.part: {"best": short}}
    marks = after(answers, MONDAY)
    assert (marks[WRITTEN.part].answer, marks[SKILL.part].right_first, marks[challenge.part].result) == (
        "In class.",
        1,
        5,
    )

    home = Folder()
    practise(home, True, True)
    solved = {PUZZLE.id: {"solution": [move.to_json() for move in solutions(PUZZLE)[0]]}}
    better = {WRITTEN.part: {"tries": ["At home."]}, challenge.part: {"best": challenge.best_known.code}}
    marks = after(home.answers() | RIGHT | solved | better, datetime.now(UTC))
    assert (marks.first, marks.final) == (0, 4)
    assert (marks[NUMBER.part].said, marks[WRITTEN.part].said) == (("336", "56"), ("In class.", "At home."))
    assert (marks[SKILL.part].asked, marks[SKILL.part].errors[0].first, marks[PUZZLE.id].hints) == (3, 1, 1)
    assert marks[challenge.part].result > 5 and attempt_of(ana, given).solved
    assert after({NUMBER.part: {"tries": ["1"]}, PUZZLE.id: {"moves": [1]}}, datetime.now(UTC)).final == 4


def test_in_a_test_a_hand_in_fills_only_what_has_no_answer(school):
    given, ana = school.assign(test := a_test()), school.student("Ana")
    in_class, (at_home, _clock) = Candidate(test, ana.slots(given), 0), sitting(test)
    in_class.start()
    in_class.answer(test.tasks[2], "336")
    in_class.keep_draft(test.tasks[3], "n")
    for task, typed in zip(test.tasks[2:5], ("56", "C(n,2)", "B"), strict=True):
        at_home.answer(task, typed)
    dropped(school, {"a": file_of(given, "Ana", at_home.folder.answers())})
    assert [own.answer for own in school.desk.marks(given)[ana.student_id()].values()] == ["", "", "336", "n", "B", ""]


@pytest.mark.parametrize("is_test", [False, True])
def test_whatever_a_forged_file_holds_its_marks_can_be_shown(school, is_test):
    given = school.assign(work := a_test() if is_test else MIXED)
    ana, chance = school.student("Ana").student_id(), Random(1)
    honest = sitting(work)[0].folder.answers() if is_test else worked()
    honest = json.loads(json.dumps(essentials(mark(work, honest), honest, is_test=is_test)))
    for _file in range(25):
        holder = answers = deepcopy(honest)
        while (
            isinstance(inner := holder[key := _any_key(holder, chance)], dict | list)
            and inner
            and chance.random() < 0.7
        ):
            holder = inner
        holder[key] = chance.choice([None, -(10**400), 10**400, "\ud800", [[]], {"a": 1}, True, 0.5, ["x" * 5000]])
        school.desk.register(given).take_in(ana, answers, MONDAY, "file")
        marks = mark(work, essentials(mark(work, answers), answers, is_test=is_test))
        assert 0 <= marks.first <= marks.final <= 4
        assert all(0 <= own.right_first <= own.asked < 10**5 for own in marks.values())
    assert export.xlsx_file(school.desk).startswith(b"PK")


def _any_key(holder, chance):
    return chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
