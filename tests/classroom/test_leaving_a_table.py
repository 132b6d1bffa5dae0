"""What a class's standings say after a student is removed, or two names are merged."""

from random import Random

import pytest

from tests.classroom.test_tables import TERMS, seated, standings
from tests.storage.inside import only_sqlite, run_sql
from tests.tables.seating import play_round
from triolearn.classroom import tables
from triolearn.web.teach.standings import standings_html


def finished(school, clock, *names):
    """The winner's id, and the others'."""
    play_round(clock, seated(school, clock, *names))
    [table] = standings(school)
    ids = [chair.sitter for chair in table.chairs]
    return ids.pop(table.scores.winner), ids


def credited(school):
    [table] = standings(school)
    assert "bot" not in standings_html([table], {}) + standings_html([table], None)
    return table.seats[table.scores.winner].name


def test_a_removed_winner_is_not_a_bot(school, clock):
    winner, [loser] = finished(school, clock, "Ana", "Bo")
    school.desk.remove(winner)
    assert credited(school) == "Removed student"
    school.desk.remove(loser)
    assert credited(school).startswith("Removed student")


@pytest.mark.parametrize("way", ["into a listed name", "into the loser", "the loser into the winner"])
def test_a_win_follows_a_merge(school, clock, way):
    winner, [loser, _other] = finished(school, clock, "Ana", "Bo", "Cy")
    school.desk.add_roster(["Listed"])
    pairs = {"into a listed name": (winner, school.desk.pupils()[-1].id), "into the loser": (winner, loser)}
    extra, proper = pairs.get(way, (loser, winner))
    school.desk.rename(proper, "Ana Vidal")
    school.desk.merge(extra, proper)
    assert credited(school) == "Ana Vidal"
    assert tables.unseated(school.desk.saved(), standings(school)) == []


@only_sqlite
def test_a_bot_that_was_seated_stays_a_bot(school):
    ana = school.student("Ana")
    tables.split(school.desk, TERMS, 2, Random(1))
    school.desk.remove(ana.student_id())
    assert [seat.name for seat in standings(school)[0].seats] == ["Removed student", "Greedy bot"]


@only_sqlite
def test_a_student_whom_the_first_release_removed(school, clock):
    winner, _others = finished(school, clock, "Ana", "Bo", "Cy")
    run_sql(school.engine, f"DELETE FROM students WHERE id = '{winner}'")
    assert credited(school) == "Removed student"
