"""Marking answers, the Live grid, and what reaches the projector."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.classroom.results.pupils import OWN, answer, remark, sit
from tests.classroom.school import School
from tests.coursework.samples import MIXED, a_test
from tests.coursework.test_marks import worked
from tests.storage.inside import contents, refused, run_sql
from triolearn.classroom.results import exhibits, grids, piles
from triolearn.web.teach.results import wall


def waiting(school):
    return [(each.task.label, each.answers) for each in piles.waiting(school.desk)]


def rows(school, assignment, number):
    return piles.pile(school.desk, assignment, assignment.tasks[number - 1])["rows"]


def live(school, assignment, **options):
    return grids.by_task(school.desk, assignment, school.desk.sheets(assignment), UTC, **options)


def test_written_answers_wait_until_they_are_marked_and_again_if_they_change(school):
    _absent, al, bo = map(school.student, ["Absent", "Al", "Bo"])
    own = school.assign(OWN)
    answer(al, own, 3, "Six orders.")
    answer(bo, own, 3, "No idea.")
    assert waiting(school) == [("3", 2)]
    assert [(row["name"], row["waits"]) for row in rows(school, own, 3)] == [
        ("Bo", True),
        ("Al", True),
        ("Absent", False),
    ]
    answer(bo, own, 3, "Written while she read the last.")
    changes = [remark(al, own, 3, 2.5, "Good.", "Six orders."), remark(bo, own, 3, 0, "Try.", "No idea.")]
    assert piles.apply(school.desk, changes * 2) == []
    assert (waiting(school), al.marks(own).final, al.marks(own)["question:3"].remark.comment) == (
        [("3", 1)],
        2.5,
        "Good.",
    )
    assert rows(school, own, 3)[0]["notes"] == ["Changed since you marked it. It was: No idea."]
    assert sorted(piles.pile(school.desk, own, own.tasks[2])["comments"]) == ["Good.", "Try."]


def test_any_automatic_mark_can_be_overruled_and_given_back(school):
    al, mixed = school.student("Al"), school.assign(MIXED)
    school.desk.register(mixed).take_in(al.student_id(), worked(), datetime.now(UTC), "file")
    numbers = [at for at, task in enumerate(mixed.tasks, 1) if task.out_of and task.is_marked]
    before = live(school, mixed)
    assert not piles.apply(
        school.desk, [remark(al, mixed, at, 0.5, read=rows(school, mixed, at)[0]["read"]) for at in numbers]
    )
    [row] = live(school, mixed)["rows"]
    assert ({row["cells"][at - 1]["sign"] for at in numbers}, row["totals"][1]) == ({"0.5"}, "3")
    piles.apply(school.desk, [remark(al, mixed, at, None) for at in numbers])
    assert live(school, mixed) == before


def test_a_change_that_is_refused_does_not_stop_the_rest(school):
    al, own, theirs = school.student("Al"), school.assign(OWN), School(school.engine).assign(OWN)
    good = remark(al, own, 3, 3)
    bad = [good | {"points": 4}, good | {"points": "3"}, good | {"assignment": theirs.id}, good | {"student": "x"}, 7]
    reasons = [error.reason for error in piles.apply(school.desk, [*bad, good])]
    assert reasons == ["bad_points", "bad_message", "no_such_assignment", "no_such_student", "bad_message"]
    assert al.marks(own).final == 3


def test_a_change_that_is_sent_again_does_not_undo_what_another_device_has_done_since():
    changes, receipt = [{"number": 4}, {"number": 5}], {"id": "a", "number": 5}
    assert piles.unheard(changes, receipt, {"id": "a", "number": 4}) == changes[1:]
    assert piles.unheard(changes, receipt, {"id": "before a reload", "number": 9}) == changes


def test_live_follows_a_test_and_only_what_is_handed_in_needs_her(school):
    al, bo, _cy = map(school.student, ["Al", "Bo", "Cy"])
    test = school.assign(a_test(minutes=20))
    sit(al, test, {1: True, 2: "987654", 3: "56!", 6: "Orders."}).finish()
    sit(bo, test, {6: "Half a sent"})
    assert waiting(school) == [("3", 1), ("6", 1)]
    grid = live(school, test)
    assert [row["note"][0] for row in grid["rows"]] == ["Handed in", "20 min left", "Not started"]
    assert [cell["sign"] for cell in grid["rows"][0]["cells"]] == ["✓", "✗", "?", "", "", "?"]
    hidden = live(school, test, hides_verdicts=True)["rows"][0]
    assert (hidden["totals"], *hidden["cells"][:2]) == ([], *[hidden["cells"][2]] * 2)


def test_live_lists_only_those_that_work_is_for_and_says_when_it_was_handed_in(school):
    al, _bo = school.student("Al").student_id(), school.student("Bo")
    school.desk.assign("For Al", MIXED, only=[al])
    [mixed], monday = school.desk.assignments(), datetime(2026, 3, 16, 18, tzinfo=UTC)
    for days, answers in enumerate([{}, worked()]):
        school.desk.register(mixed).take_in(al, answers, monday + timedelta(days), "file")
    [row] = live(school, mixed)["rows"]
    assert row["note"] == ("17 Mar 18:00 ↻", "Handed in 17 Mar 18:00 · replaces 1 earlier hand-in")
    assert row["totals"] == ["1", "4"]


def on_the_wall(school):
    shown = exhibits.exhibition(school.desk.saved())
    return wall.side_by_side(shown, pips=False) if shown else ""


def test_the_projector_shows_answers_as_she_chose_them_and_nothing_else(school):
    own, members = school.assign(OWN), [school.student(f"Zebedee {number}") for number in range(7)]
    for number, member in enumerate(members):
        answer(member, own, 3, f"<b>Thought {number}")
    school.desk.register(own).remark(members[0].student_id(), "question:3", 1, "Private")
    where = {"assignment": own.id, "part": "question:3"}
    changes = [where | {"student": row["student"], "exhibit": row["exhibit"]} for row in rows(school, own, 3)[::-1]]
    assert [error.reason for error in piles.apply(school.desk, [changes[0], *changes])] == ["projector_full"]
    answer(members[0], own, 3, "Something rude")
    shown = on_the_wall(school)
    assert shown.count("&lt;b&gt;Thought") == 6 and shown.index("Thought 0") < shown.index("Thought 6")
    assert not any(secret in shown for secret in ("Zebedee", "rude", "Private", members[0].student_id()))
    school.desk.remove(members[0].student_id())
    piles.apply(school.desk, [changes[1] | {"exhibit": ""}])
    assert on_the_wall(school).count("Thought") == len(contents(school.engine)["exhibits"]) == 4

    answer(members[1], own, 2, "336", "56")
    first = rows(school, own, 2)[0]
    exhibits.put_up(school.desk, own, "question:2", first["student"], first["exhibit"])
    assert ">336<" in on_the_wall(school) and "Thought" not in on_the_wall(school)
    run_sql(school.engine, "UPDATE exhibits SET shown_at = '2020-01-01 00:00:00'")
    assert on_the_wall(school) == ""


@pytest.mark.parametrize("feedback", ["release", "finish", "answer"])
def test_nothing_of_a_tests_right_and_wrong_reaches_the_projector_early(feedback):
    walls = []
    for typed in "56", "336":
        school = School()
        al, _away = school.student("Al"), school.student("Away")
        test = school.assign(a_test(feedback=feedback))
        sit(al, test, {3: typed}).finish()
        walls.append(wall.progress_of(school.desk.saved(), test, 2))
    assert walls[0] == walls[1] and "<b>1</b>" in walls[0]
    register, showing = school.desk.register(test), (school.desk, test, "question:3", al.student_id(), "336")
    refused("test_is_secret", exhibits.put_up, *showing)
    register.end_test()
    if feedback == "release":
        refused("test_is_secret", exhibits.put_up, *showing)
        register.release_feedback()
    exhibits.put_up(*showing)
    assert ">336<" in on_the_wall(school)
    register.reopen(al.student_id())
    assert (on_the_wall(school), rows(school, test, 3)[0]["exhibit"]) == ("", "")
