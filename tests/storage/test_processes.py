"""Real processes that do the same thing at the same moment."""

import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from datetime import date
from functools import partial
from random import Random

import pytest

from tests.classroom.school import School, attempt_of
from tests.play.driving import game_at, next_message, send
from tests.positions import mid_round
from tests.storage.inside import back_to_version_one, contents, run_sql
from tests.tables.seating import Clock, mover, steps, table
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.pack import stock, write_pack
from triolearn.storage.database import open_database
from triolearn.storage.engines import database_url, engine_for
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.tables.guests import Visitor

PUZZLE = stock()["count-1-001"]
RIVALS = 3


@pytest.fixture(scope="module")
def at_once():
    """Each process makes its action ready, on connections of its own, and waits for the others to be."""
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(RIVALS, context, keep_barrier, [context.Barrier(RIVALS)]) as pool:

        def at_once(prepare, *arguments):
            jobs = [pool.submit(race, dict(os.environ), prepare, rival, *arguments) for rival in range(RIVALS)]
            return [job.result(120) for job in jobs]

        yield at_once


def keep_barrier(barrier):
    race.barrier = barrier


def race(environment, prepare, *arguments):
    os.environ.clear()
    os.environ.update(environment)
    engine = engine_for(database_url())
    try:
        action = prepare(engine, *arguments)
        race.barrier.wait(90)
        return action()
    finally:
        engine.dispose()


def sending(activity, message=None):
    message = message or next_message(activity.screen())
    return lambda: [(screen := send(activity, **message))["revision"], screen["refusal"]]


def start(engine, rival):
    return lambda: open_database().dispose()


def move_in_match(engine, rival, match_id):
    game = Game(SavedMatch(SavedMatches(engine, "ana"), match_id), Random(), Random())
    return sending(game, {"action": "draw"} if rival else None)


def move_at_table(engine, rival, name, code):
    return sending(Visitor(engine, name).with_code(code).game())


def ask_for_hint(engine, rival):
    return sending(
        Attempt(PUZZLE, SavedPuzzles(engine, "ana", date.today).slot("stock", PUZZLE.id)), {"action": "hint"}
    )


def ask_in_class(engine, rival, class_id):
    member = Member(engine, class_id, "Ana")
    return sending(attempt_of(member, member.assignments()[0]), {"action": "hint"})


def save_pack(engine, rival):
    return partial(SavedPuzzles(engine, "ana", date.today).save_own_pack, write_pack([PUZZLE]))


def join(engine, rival, class_id):
    return partial(Member(engine, class_id, "one phone").join_as_new, "Ana")


def add_roster(engine, rival, key, class_id):
    return partial(Teacher(engine, key).desk(class_id).add_roster, ["Bo", "Cy"])


def pick(engine, rival, class_id, student_id):
    return partial(Member(engine, class_id, f"{student_id} {rival}").pick, student_id)


def approve(engine, rival, key, class_id):
    desk = Teacher(engine, key).desk(class_id)
    return partial(desk.approve, desk.requests()[rival % 2])


def test_the_first_start_and_an_upgrade_are_each_made_once(at_once, database, request, data_folder):
    if database == "postgres":
        request.getfixturevalue("cluster").empty()
    at_once(start)
    engine = open_database()
    game_at(mid_round(), journal=SavedMatches(engine, "ana"))
    before = contents(engine)
    run_sql(engine, *back_to_version_one())
    at_once(start)
    assert contents(engine) == before
    assert len(list(data_folder.glob("copies/*"))) == (database == "sqlite")


def test_moves_at_once_make_one_move(at_once, engine):
    game = game_at(mid_round(), journal=SavedMatches(engine, "ana"))
    one_more = f"{game.saved.id}:{game.saved.revision + 1}"
    assert at_once(move_in_match, game.saved.id) == [[one_more, None]] * RIVALS

    shared = mover(table(engine, Clock(), ["Ana", "Bo"]))
    shown = at_once(move_at_table, shared.table.own_chair.seat.name, shared.table.code)
    assert (steps(shared), shown) == (2, [[shared.revision, None]] * RIVALS)

    school = School(engine)
    ana, given = school.student("Ana"), school.assign([PUZZLE])
    for count in 1, 2:  # The first write inserts, and the second updates.
        for shown in at_once(ask_for_hint), at_once(ask_in_class, school.info.id):
            assert shown == [[f"{PUZZLE.id}:{count}", None]] * RIVALS
        assert ana.sheet(given)[PUZZLE.id].hints == count


def test_changes_to_a_class_at_once_double_nothing(at_once, engine):
    school = School(engine)
    at_once(save_pack)
    at_once(join, school.info.id)
    at_once(add_roster, school.key, school.info.id)
    assert ([pupil.name for pupil in school.desk.pupils()], len(contents(engine)["packs"])) == (["Ana", "Bo", "Cy"], 1)
    at_once(pick, school.info.id, bo := school.desk.pupils()[1].id)
    assert len(school.desk.requests()) == RIVALS - 1
    at_once(approve, school.key, school.info.id)
    assert [school.device(f"{bo} {rival}").standing().student_id for rival in range(RIVALS)].count(bo) == 1
