"""A look at another page neither loses the table nor gives up the seat."""

from types import SimpleNamespace

from tests.classroom.test_tables import seated
from tests.tables.seating import lobby, move, mover, table
from triolearn.classroom import tables
from triolearn.classroom.attendance import Attendance
from triolearn.tables.screen import call_to_table, is_short_of_time

NAMES = ["Ana", "Bo"]


def another_page(engine, token, clock):
    attendance = Attendance(engine, token, clock)
    attendance.step_out()
    return SimpleNamespace(poll=attendance.hold_seat, attendance=attendance)


def statuses(game):
    return [seat["status"] for seat in game.screen()["seats"]]


def test_a_reader_is_not_away_until_five_minutes_have_passed(engine, clock):
    games = table(engine, clock, NAMES)
    first = mover(games)
    reading = another_page(engine, NAMES[1 - first.viewer], clock)
    clock.run(60, first, reading, step=3)
    assert (statuses(first), call_to_table(reading.poll().table)) == (["", ""], "")
    move(first)
    assert call_to_table(reading.poll().table) == "It is your turn at your table."
    assert not first.screen().get("buttons")
    clock.run(270, first, reading, step=3)
    assert "away" in statuses(first)
    assert reading.attendance.table()[1:] == ("tables", first.table.code)


def test_the_host_of_a_lobby_stays_its_host(engine, clock):
    _, bo = lobby(engine, clock, NAMES, 3)
    clock.run(60, another_page(engine, "Ana", clock), SimpleNamespace(poll=bo.wait), step=3)
    assert bo.look().host.seat.name == "Ana"


def test_a_table_that_was_left_is_not_returned_to(engine, clock):
    ana, _ = table(engine, clock, NAMES)
    ana.leave()
    assert Attendance(engine, "Ana", clock).table() is None
    lobby(engine, clock, ["Cy"], 2)
    attendance = Attendance(engine, "Cy", clock)
    attendance.leave()
    assert attendance.table() is None
    clock.run(120, step=120)
    assert Attendance(engine, "Bo", clock).table() is None


def test_a_watcher_comes_back_too_and_a_stranger_polls_nothing(engine, clock):
    ana, _ = table(engine, clock, NAMES)
    attendance = another_page(engine, "watcher", clock).attendance
    assert not attendance.may_have_a_seat
    attendance.arrive(ana.table.id)
    assert attendance.hold_seat().code == ana.table.code


def test_a_student_is_called_back_before_the_time_runs_out_and_gets_the_seat_again(school, clock):
    games = seated(school, clock, *NAMES)
    reader = mover(games)
    other = games[1 - games.index(reader)]
    reading = another_page(school.engine, f"token {games.index(reader)}", clock)
    assert reading.poll()[1:] == ("class", school.info.code)
    clock.run(15, other, reading, step=3)
    assert not is_short_of_time(reading.poll().table)
    clock.run(3, other, reading, step=3)
    assert (is_short_of_time(reading.poll().table), statuses(other)) == (True, ["", ""])
    clock.run(15, other, reading, step=3)
    assert call_to_table(reading.poll().table) == "A bot is standing in for you."
    assert reading.attendance.arrive(reader.table.id)
    reader.come_back()
    assert statuses(other) == ["", ""]
    tables.end_tables(school.desk)
    assert reading.attendance.table() is None


def test_a_student_who_is_reading_when_the_class_is_split_is_there(school, clock):
    school.student("Early", "early")
    reading = another_page(school.engine, "early", clock)
    assert (reading.attendance.may_have_a_seat, reading.poll()) == (True, None)
    [other] = seated(school, clock, "Bo")
    clock.run(24, other, reading, step=3)
    assert statuses(other) == ["", ""]
