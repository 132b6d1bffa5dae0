"""Opening a table, and taking its seats."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from random import Random
from threading import Barrier

import pytest
from sqlalchemy import select

from tests.classroom.school import School
from tests.tables.seating import SHORT, Clock, lobby, table
from triolearn import Rules, TriolearnError
from triolearn.classroom import tables
from triolearn.join_codes import ALPHABET, TABLE_CODE
from triolearn.play.match.seats import Seat
from triolearn.storage import schema
from triolearn.storage.transactions import rows
from triolearn.tables.guests import KEPT_FOR, Visitor, expire_tables
from triolearn.tables.table import Terms


def test_bots_take_the_spare_seats_and_latecomers_watch(engine, clock):
    ana, bo = lobby(engine, clock, ["Ana", "Bo"], 3, spare_bot="careful")
    code = ana.look().code
    assert len(code) == TABLE_CODE
    assert set(code) <= set(ALPHABET)
    with pytest.raises(TriolearnError, match="not started"):
        bo.game()
    ana.start()
    late = Visitor(engine, "late", clock).with_code(code)
    with pytest.raises(TriolearnError, match="you can watch"):
        late.sit("Cy")
    assert bo.game().saved.seats == (Seat("Ana"), Seat("Bo"), Seat("Careful bot", "careful"))
    assert [guest.game().viewer for guest in (ana, bo, late)] == [0, 1, None]
    assert [guest.look().code for guest in Visitor(engine, "Bo").own_tables(5)] == [code]
    assert Visitor(engine, "late").own_tables(5) == []


def test_starting_without_bots_closes_the_gaps(engine, clock):
    ana, bo, cy = lobby(engine, clock, ["Ana", "Bo", "Cy"], 4)
    bo.free(bo.look().own_chair)
    ana.start(with_bots=False)
    assert cy.game().saved.seats == (Seat("Ana"), Seat("Cy"))
    assert cy.game().viewer == 1
    cy.free(cy.look().own_chair)
    assert cy.game().viewer == 1


def test_of_several_who_take_the_last_seat_at_once_one_gets_it(engine, clock):
    [ana] = lobby(engine, clock, ["Ana"], 2)
    together = Barrier(6)

    def sit(name):
        guest = Visitor(engine, name, clock).with_code(ana.look().code)
        together.wait()
        try:
            guest.sit(name)
        except TriolearnError as error:
            return error.reason
        return "seated"

    with ThreadPoolExecutor(6) as pool:
        assert sorted(pool.map(sit, "BCDEFG")) == ["seated", *["table_full"] * 5]


def test_a_visitor_has_one_seat_and_a_name_takes_nobody_elses(engine, clock):
    ana, bo = lobby(engine, clock, ["Ana", "Bo"], 4)
    bo.sit("Bo again")
    with pytest.raises(TriolearnError, match='called "ana" already'):
        Visitor(engine, "other", clock).with_code(ana.look().code).sit(" ana ")
    assert [chair.seat.name for chair in ana.look().people] == ["Ana", "Bo"]


def test_only_the_host_starts_or_removes_and_the_next_takes_over_from_one_who_has_gone(engine, clock):
    ana, bo, cy = lobby(engine, clock, ["Ana", "Bo", "Cy"])
    stranger = Visitor(engine, "stranger", clock).with_code(ana.look().code)
    for refused in bo.start, stranger.start, lambda: bo.free(cy.look().own_chair):
        with pytest.raises(TriolearnError, match="Only the table's host"):
            refused()
    clock.now += timedelta(seconds=20)
    bo.free(ana.look().own_chair)
    bo.start()
    assert [seat.name for seat in cy.game().saved.seats] == ["Greedy bot", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("name", "terms", "size", "reason"),
    [
        (" ", Terms(SHORT), 2, "name_empty"),
        ("A" * 61, Terms(SHORT), 2, "long_name"),
        ("Ana", Terms(SHORT, turn_limit=1), 2, "bad_turn_limit"),
        ("Ana", Terms(SHORT, spare_bot="oracle"), 2, "unknown_bot"),
        ("Ana", Terms(Rules()), 5, "player_count"),
    ],
)
def test_bad_terms_open_nothing(engine, name, terms, size, reason):
    visitor = Visitor(engine, "token")
    with pytest.raises(TriolearnError) as refusal:
        visitor.open_table(name, terms, size)
    assert refusal.value.reason == reason
    assert str(refusal.value).endswith(".")
    assert visitor.own_tables(5) == []


def test_one_visitor_cannot_open_tables_without_end(engine, clock):
    visitor = Visitor(engine, "token", clock)
    for _ in range(30):
        visitor.open_table("Ana", Terms(SHORT), 2)
    with pytest.raises(TriolearnError, match="up to 30 tables in an hour"):
        visitor.open_table("Ana", Terms(SHORT), 2)
    clock.now += timedelta(minutes=61)
    assert visitor.open_table("Ana", Terms(SHORT), 2).look().own == 0


def test_a_table_with_friends_expires_when_nobody_has_opened_it_and_a_classs_does_not(engine):
    clock, school = Clock(), School(engine)
    ann = school.student("Ann")
    tables.split(school.desk, Terms(Rules()), 2, Random(1))
    [waiting], (played, _other) = lobby(engine, clock, ["Al"], 2), table(engine, clock, ["Bo", "Cy"])
    visited, _other = table(engine, clock, ["Di", "Ed"])
    codes = [waiting.look().code, played.table.code, visited.table.code]

    def left_after(span):
        clock.now += span
        expire_tables(engine, clock)
        return [Visitor(engine, "anyone").with_code(code) is not None for code in codes]

    assert left_after(KEPT_FOR - timedelta(minutes=1)) == [True, True, True]
    visited.poll()
    assert left_after(timedelta(minutes=2)) == [False, False, True]
    assert left_after(KEPT_FOR) == [False, False, False]
    assert rows(engine, select(schema.table_steps)) == []
    assert tables.seat_of(ann)
