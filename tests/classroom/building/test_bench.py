"""The draft that is kept with a class."""

from datetime import date
from random import Random

import pytest

from tests.classroom.school import School
from tests.classroom.test_tables import TERMS
from tests.coursework.samples import MIXED, NUMBER, PUZZLE, a_test, practice_of
from triolearn.classroom import tables
from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course.mastery.goal import UNTIL_SECURE
from triolearn.engine.errors import TriolearnError

TODAY = date(2030, 1, 7)


@pytest.fixture
def school(engine):
    school = School(engine)
    school.bench = Bench(school.desk, [])
    return school


def test_it_is_there_on_any_device_with_her_key_and_goes_with_the_class(school):
    school.bench.change(lambda draft: draft.opened(MIXED))
    school.bench.write(prompt="Half a thou")
    kept = Bench(school.teacher.desk(school.info.id), []).draft()
    assert (kept.work(), kept.writing.prompt) == (MIXED, "Half a thou")
    assert Bench(school.teacher.desk(school.teacher.make_class("9C").id), []).draft() == Draft()
    with pytest.raises(TriolearnError, match="does not open that class"):
        Bench(Teacher(school.engine, new_key()).desk(school.info.id), []).draft()
    stored = school.desk.draft()
    school.desk.delete_class()
    assert stored.read() == {}


def test_undo_goes_back_step_by_step_but_never_over_later_typing(school):
    bench = school.bench
    bench.change(lambda draft: draft.added([NUMBER, PUZZLE]))
    bench.change(lambda draft: draft.removed(NUMBER))
    bench.change(lambda draft: draft.opened(a_test(minutes=5)))
    bench.write(prompt="Kept")
    bench.undo(), bench.undo()
    draft = bench.draft()
    assert (draft.items, draft.minutes, draft.writing.prompt) == (
        (NUMBER, PUZZLE),
        None,
        "Kept",
    )
    Bench(school.desk, []).change(lambda draft: draft.removed(PUZZLE))
    bench.undo()
    assert bench.draft().items == (NUMBER,) and not bench.can_undo(bench.draft())


def test_a_test_is_set_with_its_terms_and_extra_time_is_remembered(school):
    school.desk.add_roster(["Ana", "Bo", "Cy", "Di"])
    ana, bo, cy, di = (pupil.id for pupil in school.desk.pupils())
    work = a_test(tries=2, minutes=20, feedback="finish")
    school.bench.change(lambda draft: draft.opened(work))
    school.bench.put(only=(ana, bo, di), extra_for=(bo, cy, di), extra_minutes=7)
    school.desk.remove(di)
    school.bench.assign(TODAY, is_homework=True)
    [given] = school.desk.assignments()
    assert (given.work, given.due, given.only) == (work, date(2030, 1, 14), {ana, bo})
    assert {each: own.minutes(work) for each, own in school.desk.register(given).sittings().items()} == {bo: 27}
    assert school.bench.draft() == Draft(extra_for=(bo, cy, di), extra_minutes=7)


def test_a_refusal_keeps_the_draft_and_only_work_for_now_ends_the_tables(school):
    school.student("Ana")
    tables.split(school.desk, TERMS, 2, Random(1))
    school.bench.put(held=(PUZZLE,), due=date(2030, 1, 6))
    with pytest.raises(TriolearnError, match="due date has passed"):
        school.bench.assign(TODAY, is_homework=True)
    school.bench.put(due=TODAY)
    school.bench.assign(TODAY, is_homework=True)
    assert tables.standings(school.desk.saved())
    school.bench.put(held=(PUZZLE,))
    school.bench.assign(TODAY, is_homework=False)
    assert not tables.standings(school.desk.saved())
    assert [given.due for given in school.desk.assignments()] == [TODAY, None]


def test_it_knows_how_far_the_class_has_come(school):
    bench = school.bench
    assert (bench.last_lesson(), bench.next_lesson().slug, bench.skills_so_far()) == (None, "find-every-tile", [])
    school.assign(1), school.assign(practice_of(["combinations"], UNTIL_SECURE))
    assert (bench.last_lesson().slug, bench.next_lesson().slug) == ("find-every-tile", "choices-in-a-row")
    assert [skill.id for skill in bench.skills_so_far()] == ["listing", "combinations"]
