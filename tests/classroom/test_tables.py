"""A class split into tables."""

from datetime import timedelta
from random import Random

import pytest
from sqlalchemy import func, select

from tests.play.driving import next_message, send
from tests.tables.seating import SHORT, move, mover, play_round, steps
from triolearn import TriolearnError
from triolearn.classroom import tables
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.storage import schema
from triolearn.tables.table import Terms
from triolearn.web.teach.standings import standings_html

TERMS = Terms(SHORT, turn_limit=30)


def seated(school, clock, *names):
    members = [school.student(name, f"token {number}") for number, name in enumerate(names)]
    tables.split(school.desk, TERMS, 4, Random(1), clock)
    return [tables.game_of(member, clock=clock) for member in members]


def standings(school):
    return tables.standings(school.desk.saved())


@pytest.mark.parametrize(
    ("count", "size", "people", "bots"),
    [(1, 4, [1], 1), (5, 4, [3, 2], 0), (5, 2, [2, 2, 1], 1), (7, 3, [3, 2, 2], 0), (30, 4, [4] * 6 + [3] * 2, 0)],
)
def test_those_who_have_joined_sit_in_even_groups(school, count, size, people, bots):
    school.desk.add_roster(["Absent"])
    members = [school.student(f"Student {number}") for number in range(count)]
    tables.split(school.desk, TERMS, size, Random(1))
    found = standings(school)
    assert [len(table.people) for table in found] == people
    assert sum(len(table.chairs) for table in found) == count + bots
    assert {tables.seat_of(member) for member in members} == {table.id for table in found}


def test_latecomers_get_new_tables_and_splitting_again_or_ending_replaces_all(school):
    with pytest.raises(TriolearnError, match="nobody to seat"):
        tables.split(school.desk, TERMS, 2, Random(1))
    ana = school.student("Ana")
    tables.split(school.desk, TERMS, 2, Random(1))
    first, late = tables.seat_of(ana), school.student("Late")
    assert tables.seat_of(late) is tables.seat_of(school.device("stranger")) is None
    for _ in range(2):
        tables.seat_the_rest(school.desk, TERMS, 2, Random(1))
    with pytest.raises(TriolearnError):
        tables.split(school.desk, TERMS, 9, Random(1))
    assert [(table.number, table.id) for table in standings(school)] == [(1, first), (2, tables.seat_of(late))]
    tables.split(school.desk, TERMS, 2, Random(1))
    assert tables.seat_of(ana) == tables.seat_of(late) != first
    game = tables.game_of(ana)
    tables.end_tables(school.desk)
    assert tables.seat_of(ana) is None
    assert game.screen()["refusal"]["text"] == "This table has been closed."


def test_another_key_can_do_nothing(school, clock):
    seated(school, clock, "Ana", "Bo")
    before, desk = standings(school)[0].id, Teacher(school.engine, new_key()).desk(school.info.id)
    for action in tables.split, tables.seat_the_rest, lambda desk, *_: tables.end_tables(desk):
        with pytest.raises(TriolearnError, match="does not open"):
            action(desk, TERMS, 2, Random(1))
    assert [table.id for table in standings(school)] == [before]


def test_standings_follow_the_match_and_can_name_nobody(school, clock):
    games = seated(school, clock, "<b>Ana</b>", "Bo")
    play_round(clock, games)
    [table], match = standings(school), games[0].saved.match
    assert (tuple(table.scores.totals), table.scores.winner) == (match.totals, match.winner)
    assert "&lt;b&gt;Ana" in standings_html([table], {})
    assert "Ana" not in standings_html([table], None)


def test_a_seat_follows_an_approved_change_of_device(school, clock):
    games = seated(school, clock, "Ana", "Bo")
    old, new = mover(games), school.device("new phone")
    screen = old.screen()
    new.pick(old.table.own_chair.sitter)
    assert tables.seat_of(new) is None
    school.desk.approve(school.desk.requests()[0])
    after = send(old, **next_message(screen))
    assert "watching" in after["refusal"]["text"]
    assert not after.get("rack")
    assert tables.game_of(new, clock=clock).screen()["rack"] == screen["rack"]


def test_a_new_name_shows_and_a_removed_student_leaves_a_bot(school, clock):
    ana, namesake, _cy = seated(school, clock, "Ana", "Ana", "Cy")
    assert [seat["name"] for seat in ana.screen()["seats"]] == ["Ana (you)", "Ana (2)", "Cy"]
    pupils = school.desk.pupils()
    school.desk.rename(pupils[1].id, "Bo")
    school.desk.remove(pupils[2].id)
    assert ana.poll()
    play_round(clock, [ana, namesake])
    assert [hand["name"] for hand in ana.screen()["panel"]["hands"]] == ["Ana", "Bo", "Removed student"]


@pytest.mark.parametrize("pages_poll", [True, False])
def test_a_pause_stops_the_moves_and_the_clock(school, clock, pages_poll):
    games = seated(school, clock, "Ana", "Bo")
    first = mover(games)
    message = next_message(first.screen())
    clock.run(27, *games, step=3)
    school.desk.pause(True)
    if pages_poll:
        assert "paused" in send(first, **message)["refusal"]["text"]
        assert not first.screen()["active"]
        clock.run(3, *games)
    else:
        clock.now += timedelta(minutes=5)
    school.desk.pause(False)
    clock.run(3, *games)
    assert steps(first) == 1
    assert first.screen()["refusal"] is None
    assert first.screen()["clock"]["left"] > 26
    move(first)


def test_deleting_the_class_deletes_its_tables_and_names(school, clock, data_folder):
    move(mover(seated(school, clock, "Zuriñe Etxeberria", "Bo")))
    school.desk.delete_class()
    with school.engine.connect() as connection:
        kept = schema.shared_tables, schema.chairs, schema.table_steps
        assert [connection.scalar(select(func.count()).select_from(table)) for table in kept] == [0, 0, 0]
    assert not any(b"Etxeberria" in path.read_bytes() for path in data_folder.glob("*"))
