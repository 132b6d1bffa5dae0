import csv
import inspect
import io
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from random import Random

import openpyxl
import pytest
from sqlalchemy import func, select, update

from tests.classroom.school import School, attempt_of, lay, send
from tests.course.lessons import part
from tests.puzzles.solving import solutions
from triolearn import Rules, TriolearnError
from triolearn.classroom import export, tables
from triolearn.classroom.assignments import ready_sets
from triolearn.classroom.member import class_with_code
from triolearn.classroom.people import in_alphabetical_order
from triolearn.classroom.progress import commonest
from triolearn.classroom.teacher import KEY, Desk, Request, Teacher, key_in, new_key
from triolearn.course.work import Work
from triolearn.join_codes import ALPHABET, Guesses, tidy_code
from triolearn.network import likeliest_first
from triolearn.puzzles.pack import stock
from triolearn.storage import schema
from triolearn.storage.transactions import rows
from triolearn.tables.table import Terms

FIRST, COUNT = stock()["hexagon-1-001"], stock()["count-1-001"]
MOVE = solutions(FIRST)[0][0]


def refused(reason, action, *arguments):
    with pytest.raises(TriolearnError) as caught:
        action(*arguments)
    assert caught.value.reason == reason
    assert str(caught.value).endswith(".")


def stored_bytes(engine, folder):
    if engine.dialect.name != "sqlite":  # What PostgreSQL leaves in its files is up to its vacuum.
        return repr([rows(engine, select(table)) for table in schema.metadata.sorted_tables]).encode()
    return b"".join(path.read_bytes() for path in folder.iterdir())


def test_a_code_is_short_plain_and_found_however_it_is_typed(school):
    code = school.info.code
    assert len(code) == 6
    assert not set(ALPHABET) & set("0OQ1IL5S2Z8B6GUV")
    for typed in code.lower(), f" {code[:3]} - {code[3:]} ", f"http://10.0.0.2:8501/class?code={code}&work=1":
        assert class_with_code(school.engine, tidy_code(typed)) == school.info


def test_guessing_is_slowed_and_a_class_behind_one_address_is_never_shut_out():
    now = [0]
    guesses = Guesses(lambda: now[0])
    for student in range(30):  # Everybody mistypes twice.
        for _ in range(2):
            assert guesses.wait_for(f"student {student}", "school") == 0
            guesses.missed(f"student {student}", "school")
    for _ in range(12):
        guesses.missed("one guesser", "home")
    assert (guesses.wait_for("one guesser", "home"), guesses.wait_for("his sister", "home")) == (8, 0)
    for cookie in range(500):
        guesses.missed(f"fresh cookie {cookie}", "school")
    assert guesses.wait_for("another", "school") == 8
    now[0] += 601
    assert guesses.wait_for("another", "school") == 0


def test_the_address_to_share_is_the_likeliest_interface():
    found = ("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("eth1", "169.254.3.4"), ("Wi-Fi", "192.168.1.20")
    assert likeliest_first(found) == ["192.168.1.20", "172.17.0.1"]


def test_the_key_is_stored_hashed_and_can_be_pasted_or_replaced(school, data_folder):
    assert KEY.fullmatch(school.key)
    assert school.key.encode() not in stored_bytes(school.engine, data_folder)
    for typed in f"Keep it to yourself.\r\n\r\n{school.key}\r\n", school.key.lower().replace("-", " "):
        assert Teacher(school.engine, key_in(typed)).classes() == [school.info]
    school.teacher.replace_key(fresh := new_key())
    refused("not_the_teacher", school.desk.pupils)
    assert Teacher(school.engine, fresh).classes() == [school.info]


@pytest.mark.parametrize("action", [name for name in vars(Desk) if not name.startswith("_")])
def test_every_teacher_action_checks_the_key(school, action):
    assignment, ana = school.assign([FIRST]), school.student("Ana")
    given = {
        "what": [FIRST],
        "names": ["Bo"],
        "request": Request("device", "1234", None),
        "assignment": assignment,
        "assignment_id": assignment.id,
        "task": assignment.tasks[0],
        "student_id": ana.student_id(),
        "due": None,
        "into": "nobody",
        "by_student": {},
    }
    for key in "", "Ana", new_key():
        method = getattr(Teacher(school.engine, key).desk(school.info.id), action)
        refused("not_the_teacher", method, *(given.get(name, "x") for name in inspect.signature(method).parameters))


def test_another_teachers_ids_reach_nothing(school):
    assignment, ana, other = school.assign([FIRST]), school.student("Ana"), School()
    lay(attempt_of(ana, assignment), MOVE)
    other.desk.rename(ana.student_id(), "Changed")
    other.desk.remove(ana.student_id())
    other.desk.withdraw(assignment.id)
    assert other.desk.sheets(assignment) == {}
    refused("no_such_assignment", other.desk.board_of, assignment, ana.student_id(), assignment.tasks[0])
    refused("not_in_class", other.device("x").pick, ana.student_id())
    assert (ana.me().name, ana.sheet(assignment)[FIRST.id].status) == ("Ana", "solved")


def test_two_with_one_name_stay_two_people(school):
    first, second, assignment = school.student("Ana", "a"), school.student(" ana ", "b"), school.assign([FIRST])
    second.join_as_new("ana")  # A double tap.
    assert [pupil.label for pupil in school.desk.pupils()] == ["Ana", "ana (2)"]
    lay(attempt_of(first, assignment), MOVE)
    assert second.sheet(assignment) is None


def test_of_many_who_pick_one_name_at_once_only_one_gets_it(school):
    school.desk.add_roster(["Ana"])
    devices, [ana] = [school.device(str(number)) for number in range(8)], school.desk.pupils()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda device: device.pick(ana.id), devices))
    assert sum(device.standing().student_id == ana.id for device in devices) == 1
    assert len(school.desk.requests()) == 7


def test_a_new_device_gets_the_work_only_with_approval(school):
    old, new, thief, assignment = (
        school.student("Ana"),
        school.device("new"),
        school.device("t"),
        school.assign([FIRST]),
    )
    left_open = attempt_of(old, assignment)
    lay(left_open, MOVE)
    for device in new, thief:
        device.pick(old.student_id())
        refused("not_in_class", device.sheet, assignment)
    genuine, false = school.desk.requests()
    assert genuine.ticket == new.standing().ticket
    school.desk.refuse(false)
    school.desk.approve(false)
    school.desk.approve(genuine)
    assert attempt_of(new, assignment).solved
    assert "no longer in the class" in send(left_open, "reset")["refusal"]["text"]
    refused("not_in_class", thief.assignments)
    refused("not_in_class", new.projected)


def test_a_name_picked_by_mistake_is_free_again_until_it_has_work(school):
    school.desk.add_roster(["Ana"])
    device, [ana], assignment = school.device("d"), school.desk.pupils(), school.assign([FIRST])
    device.pick(ana.id)
    device.leave()
    device.pick(ana.id)
    lay(attempt_of(device, assignment), MOVE)
    device.leave()
    device.pick(ana.id)
    assert device.standing().ticket


def test_one_student_under_two_names_is_noticed_and_can_be_merged(school):
    school.desk.add_roster(["Iñaki Etxeberria", "Ana Ruiz"])
    home, listed = school.device("home"), school.desk.pupils()[0]
    for typed in "inaki", "Etxeberria, Inaki", "Iñaki Etxeberria Goñi":
        assert home.namesakes(typed) == [listed]
    home.pick(listed.id)
    phone, assignment = school.student("Kiko"), school.assign([FIRST, COUNT])
    lay(attempt_of(home, assignment), MOVE)
    send(attempt_of(phone, assignment), "hint")
    send(attempt_of(phone, assignment, 1), "hint")
    refused("merge_needs_two", school.desk.merge, listed.id, listed.id)
    school.desk.merge(phone.student_id(), listed.id)
    assert [pupil.name for pupil in school.desk.pupils()] == ["Iñaki Etxeberria", "Ana Ruiz"]
    assert phone.me().id == listed.id
    assert [cell.status for cell in phone.sheet(assignment).values()] == ["solved", "working"]


def test_assignments_with_one_title_can_be_told_apart(school):
    titles = [school.assign([FIRST], title).title for title in ("Puzzles", "Puzzles (2)", "Puzzles")]
    assert titles == ["Puzzles", "Puzzles (2)", "Puzzles (3)"]


def test_a_roster_loaded_twice_adds_nobody_twice(school):
    school.student("Bo")
    for _ in range(2):
        school.desk.add_roster(["Ana", "bo", "Ana"])
    assert [pupil.label for pupil in school.desk.pupils()] == ["Bo", "Ana", "Ana (2)"]
    school.desk.let_in_new_names(False)
    refused("class_closed", school.student, "Cy")
    refused("name_empty", school.student, " \u200b ")
    refused("long_name", school.desk.rename, "x", "n" * 61)
    refused("class_full", school.desk.add_roster, [f"Student {number}" for number in range(498)])


def test_the_grid_follows_tries_and_hints(school):
    assignment, ana = school.assign([FIRST, COUNT]), school.student("Ana")

    def cell(puzzle=FIRST):
        found = school.desk.live_sheets(assignment)[ana.student_id()][puzzle.id]
        return found.status, found.tries, found.hints

    attempt = attempt_of(ana, assignment)
    revision = attempt.revision
    assert lay(attempt, MOVE, 1)["refusal"]["corner"]
    assert attempt.revision == revision
    send(attempt, "hint")
    assert (cell(), cell(COUNT)) == (("working", 1, 1), ("new", 0, 0))
    for _ in range(2):
        lay(attempt, MOVE, 2)
    assert cell() == ("stuck", 3, 1)
    lay(attempt, MOVE)
    onlooker = school.desk.board_of(assignment, ana.student_id(), assignment.tasks[0])
    assert (send(onlooker, "reset")["lead"], onlooker.screen()["buttons"]) == ("Solved!", [])
    send(attempt, "reset")
    lay(attempt, MOVE, 1)
    assert cell() == ("solved", 4, 1)

    send(attempt_of(ana, assignment, 1), "answer", text="99")
    [common] = commonest(assignment.tasks[1], school.desk.sheets(assignment).values())
    assert (common.text, cell(COUNT)[0]) == ("Answered 99, which is too many", "working")
    with school.engine.begin() as connection:
        for puzzle, minutes in (FIRST, 9), (COUNT, 4):
            then = update(schema.work).values(written_at=datetime.now(UTC) - timedelta(minutes=minutes))
            connection.execute(then.where(schema.work.c.part.endswith(puzzle.id)))
    assert cell(COUNT)[0] == "stuck"
    for paused in True, False:
        school.desk.pause(paused)
        assert cell(COUNT)[0] == "working"


def test_a_student_who_stares_at_the_next_puzzle_is_stuck_on_it(school):
    assignment, ana = school.assign([FIRST, COUNT]), school.student("Ana")
    lay(attempt_of(ana, assignment), MOVE)
    with school.engine.begin() as connection:
        connection.execute(update(schema.work).values(written_at=datetime.now(UTC) - timedelta(minutes=4)))

    def statuses():
        return [cell.status for cell in school.desk.live_sheets(assignment)[ana.student_id()].values()]

    assert statuses() == ["solved", "stuck"]
    assert [row[4] for row in export.details(school.desk)] == ["Status", "Solved", "Not started"]
    school.assign([COUNT])
    assert statuses() == ["solved", "new"]


def test_names_to_tap_are_in_order_whatever_their_accents(school):
    school.desk.add_roster(["Zoe", "Irati", "Álex", "iker", "Iñaki", "Émile"])
    listed = in_alphabetical_order(school.desk.pupils())
    assert [pupil.name for pupil in listed] == ["Álex", "Émile", "iker", "Iñaki", "Irati", "Zoe"]


def test_tables_left_at_the_bell_let_the_student_go(school):
    ana = school.student("Ana")
    tables.split(school.desk, Terms(Rules()), 2, Random(1))
    assert tables.seat_of(ana)
    assert tables.seat_of(ana, lambda: datetime.now(UTC) + timedelta(hours=3)) is None


def test_equal_answers_are_counted_together_once_for_each_student(school):
    assignment, question = school.assign(1), part(1, "box")
    for name, answers in ("Ana", ["216", "6^3", "56"]), ("Bo", ["6*6*6"]), ("Cy", ["76"]):
        work = Work(school.student(name).slots(assignment))
        for answer in answers:
            work.answer(question, answer)
    task = next(task for task in assignment.tasks if task.part == "box")
    found = commonest(task, school.desk.sheets(assignment).values())
    assert sorted((common.students, common.reply.tone) for common in found) == [
        (1, "close"),
        (1, "right"),
        (2, "wrong"),
    ]


def test_a_pause_holds_on_the_server_and_ends_by_itself(school):
    attempt = attempt_of(school.student("Ana"), school.assign([FIRST]))
    school.desk.pause(True)
    assert "paused" in lay(attempt, MOVE)["refusal"]["text"]
    school.desk.saved().update(paused_until=datetime.now(UTC))
    assert lay(attempt, MOVE)["lead"] == "Solved!"


def test_ready_sets_do_not_overlap(school):
    chosen = [puzzle.id for puzzles in ready_sets().values() for puzzle in puzzles]
    assert (len(set(chosen)), chosen[0]) == (len(chosen), FIRST.id)
    refused("assignment_size", school.assign, [])
    refused("unknown_lesson", school.assign, 99)


@pytest.fixture
def marked(school):
    assignment = school.assign([FIRST, COUNT], "=Año", date(2030, 1, 1))
    lay(attempt_of(school.student("Iñaki Échenique"), assignment), MOVE)
    send(attempt_of(school.student('=HYPERLINK("x")'), assignment), "hint")
    school.desk.add_roster(['Absent; "A", 名'])
    return school


@pytest.mark.parametrize("separator", ",;")
def test_csv_keeps_accents_blanks_and_text(marked, separator):
    data = export.csv_file(marked.desk, separator)
    assert data.startswith(b"\xef\xbb\xbfName")
    assert list(csv.reader(io.StringIO(data.decode("utf-8-sig")), delimiter=separator)) == [
        ["Name", "'=Año (out of 2)", "'=Año: 1", "'=Año: 2", "'=Año (first try, out of 2)"],
        ["Iñaki Échenique", "1", "1", "0", "1"],
        ['\'=HYPERLINK("x")', "0", "0", "0", "0"],
        ['Absent; "A", 名', "", "", "", ""],
    ]


def test_xlsx_keeps_numbers_blanks_and_text(marked):
    Work(marked.device("Iñaki Échenique").slots(marked.assign(1))).answer(part(1, "sure"), "=1+1 \x07bell")
    book = openpyxl.load_workbook(io.BytesIO(export.xlsx_file(marked.desk)))
    assert [row[:3] for row in book["Marks"].values][1:] == [
        ("Iñaki Échenique", 1, 0),
        ('=HYPERLINK("x")', 0, None),
        ('Absent; "A", 名', None, None),
    ]
    assert ("Answered", 1, 0, "=1+1 bell") in [row[4:8] for row in book["Details"].values]
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}


def test_deleting_a_class_leaves_nothing_even_in_the_file(marked, data_folder):
    marked.device("projector").ask_to_project()
    assert "Échenique".encode() in stored_bytes(marked.engine, data_folder)
    marked.desk.delete_class()
    with marked.engine.connect() as connection:
        assert {connection.scalar(select(func.count()).select_from(t)) for t in schema.metadata.sorted_tables} == {0}
    assert "Échenique".encode() not in stored_bytes(marked.engine, data_folder)
    refused("class_gone", marked.device("Iñaki Échenique").info)
