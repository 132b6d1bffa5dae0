"""One damaged row harms nothing but itself."""

from contextlib import suppress
from random import Random

import pytest
from sqlalchemy import select

from tests.classroom.school import School, attempt_of
from tests.course.lessons import part
from tests.play.driving import game_at, lay, send
from tests.positions import mid_round
from tests.puzzles.solving import solutions
from tests.storage.inside import contents, refused, run_sql
from tests.tables.seating import SHORT, Clock, move, mover, steps
from triolearn import TriolearnError
from triolearn.classroom import export, tables
from triolearn.classroom.assignments import current_of
from triolearn.classroom.progress import commonest
from triolearn.course.work import Work
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.editor import Editor
from triolearn.play.slot import MemorySlot
from triolearn.puzzles.pack import stock
from triolearn.storage import schema
from triolearn.storage.matches import SavedMatches
from triolearn.storage.transactions import change, rows
from triolearn.tables.table import Terms

FIRST = stock()["hexagon-1-001"]
MOVE = solutions(FIRST)[0][0]
WRONG = [None, 7, -1, "text", [], [7], [[7]], {}, {"a": 1}]


def spoilings(engine, column, *where):
    """Damages one stored value in way after way, and at last puts it right."""
    [(good,)] = rows(engine, select(column).where(*where))
    by_member = [good | {name: wrong} for name in good for wrong in (None, "text", [{}])] if type(good) is dict else []
    for value in [7, "pass", [[7]], {}, *by_member]:
        change(engine, column.table.update().where(*where).values({column: value}))
        yield value
    if engine.dialect.name == "sqlite":  # PostgreSQL stores only what parses.
        for raw in "'{broken'", "x'ff00fe'", "cast(x'22ff' as text)", "''":
            change(engine, column.table.update().where(*where).values({column: "here"}))
            run_sql(engine, f"""UPDATE {column.table.name} SET {column.name} = {raw} WHERE {column.name} = '"here"'""")
            yield raw
    change(engine, column.table.update().where(*where).values({column: good}))


def test_a_damaged_match(engine):
    journal = SavedMatches(engine, "ana")
    damaged, other = (game_at(mid_round(), journal=journal) for _ in range(2))
    for _ in range(2):
        send(damaged, "draw")
    match_id, steps = damaged.saved.id, schema.steps.c
    for column, *where in [
        (schema.matches.c.setup, schema.matches.c.id == match_id),
        *((steps.step, steps.match_id == match_id, steps.number == number) for number in (0, 1)),
    ]:
        for _ in spoilings(engine, column, *where):
            refused("damaged_match", SavedMatch, journal, match_id)
    # Without one of its two draws, the match would still be legal.
    change(engine, schema.steps.delete().where(steps.match_id == match_id, steps.number == damaged.saved.revision - 2))
    refused("damaged_match", SavedMatch, journal, match_id)
    assert len(journal.recent(9)) == 2
    assert send(other, "draw")["refusal"] is None


def test_damaged_work_leaves_the_grid_and_the_export_whole(engine):
    school, question, work = School(engine), part(1, "up-to-2"), schema.work.c
    (ana, bo), given = map(school.student, ["Ana", "Bo"]), [school.assign([FIRST]), school.assign(1, "Lesson")]
    for student in ana, bo:
        send(attempt_of(student, given[0]), "hint")
        lay(attempt_of(student, given[0]), MOVE)
        Work(student.slots(given[1])).answer(question, "10")
    marks = export.marks(school.desk)
    for name, assignment in (FIRST.id, given[0]), (f"tally:{FIRST.id}", given[0]), (question.name, given[1]):
        task = next(task for task in assignment.tasks if name.endswith(task.part))
        for _ in spoilings(engine, work.state, work.student_id == ana.student_id(), work.part == name):
            sheets = school.desk.sheets(assignment)
            assert {sheet[task.part].status for sheet in sheets.values()} == {"solved"}
            commonest(task, sheets.values())
            if name == question.name:
                assert Work(ana.slots(assignment)).typed(question) == ""
            if name == FIRST.id:
                assert school.desk.board_of(assignment, ana.student_id(), task).screen()["tiles"]
    run_sql(engine, "UPDATE work SET state = '7'")
    if engine.dialect.name == "sqlite":
        run_sql(engine, "UPDATE work SET written_at = 'noon', solved_on = 3, writes = 'many'")
    # A first try cannot be known without the tries.
    assert [row[:-2] for row in export.marks(school.desk)] == [row[:-2] for row in marks]
    assert export.xlsx_file(school.desk)
    attempt = attempt_of(ana, given[0])
    assert "damaged" in attempt.screen()["refusal"]["text"]
    assert (lay(attempt, MOVE)["refusal"], attempt.solved) == (None, True)


def test_a_damaged_assignment_leaves_the_marks_of_the_others(engine):
    school, stored = School(engine), schema.assignments.c
    ana, whole = school.student("Ana"), school.assign([FIRST])
    lay(attempt_of(ana, whole), MOVE)
    marks = export.marks(school.desk)
    for what in 1, [FIRST]:
        damaged = school.assign(what, "Later")
        for value in spoilings(engine, stored.content, stored.id == damaged.id):
            if isinstance(value, dict) and value.get("title") == "text":  # That is a title like any other.
                continue
            assert export.marks(school.desk) == marks
            assert len(list(export.details(school.desk))) == 2
            assert current_of(ana.assignments()).id == whole.id
            refused("damaged_assignment", school.desk.sheets, damaged)
        assert current_of(ana.assignments()).id == damaged.id
        school.desk.withdraw(damaged.id)


@pytest.mark.parametrize("begin", [lambda slot: Attempt(FIRST, slot), Editor])
def test_a_slot_with_a_value_of_the_wrong_type_can_still_be_used(begin):
    activity = begin(good := MemorySlot())
    activity.start_from(FIRST) if begin is Editor else lay(activity, MOVE)
    for name in [*good.read()[1], "step", "answer"]:
        for wrong in WRONG:
            slot = MemorySlot()
            slot.write(0, good.read()[1] | {name: wrong}, False)
            activity = begin(slot)
            activity.screen()
            assert send(activity, "hand" if begin is Editor else "reset")["revision"].endswith(":2"), (name, wrong)


def test_a_damaged_toy_starts_again():
    slot, toy = MemorySlot(), part(1, "build")
    slot.write(0, {"found": 7}, False)
    Work(lambda _name: slot).move(toy, "add")
    assert slot.read()[1]["found"] == ["0-0-1"]


def test_a_damaged_table_leaves_the_others_and_its_students_can_be_seated_again(engine):
    school, clock, stored, terms = School(engine), Clock(), schema.shared_tables.c, Terms(SHORT, 30)
    students = list(map(school.student, ["Ana", "Bo", "Cy", "Di"]))
    tables.split(school.desk, terms, 2, Random(1), clock)
    games = sorted((tables.game_of(each, clock=clock) for each in students), key=lambda game: game.table.number)
    move(mover(games[:2]))
    assert steps(games[0]) == 2
    table_id, before = games[0].table.id, contents(engine)["table_steps"]
    unlucky = next(student for student in students if tables.seat_of(student) == table_id)
    opening = schema.table_steps.c.table_id == table_id, schema.table_steps.c.number == 1
    for column, *where in (stored.setup, stored.id == table_id), (stored.scores, stored.id == table_id):
        for _ in spoilings(engine, column, *where):
            games[0].poll()
            assert games[0].screen()["tiles"]
            assert tables.standings(school.desk.saved())[-1].number == 2
            with suppress(TriolearnError):
                tables.game_of(unlucky, clock=clock).screen()
    for _ in spoilings(engine, schema.table_steps.c.step, *opening):
        refused("damaged_match", tables.game_of, unlucky, clock=clock)
    assert contents(engine)["table_steps"] == before
    change(engine, schema.table_steps.delete().where(*opening))
    refused("damaged_match", tables.game_of, unlucky, clock=clock)
    change(engine, schema.shared_tables.update().where(stored.id == table_id).values(setup=7))
    tables.seat_the_rest(school.desk, terms, 2, Random(1), clock)
    assert tables.game_of(unlucky, clock=clock).table.number == 3
    move(mover(games[2:]))
    assert steps(games[2]) == 2
