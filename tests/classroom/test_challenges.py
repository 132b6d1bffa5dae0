import pytest

from tests.classroom.school import lay, send
from triolearn.classroom import export
from triolearn.classroom.challenges import class_best
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.play.sandbox.table import Sandbox
from triolearn.web.teach.live_challenge import on_the_wall

STRIP = CHALLENGES["strip"]


def build(member, assignment, count):
    table = Sandbox(member.slots(assignment)(STRIP.part), challenge=STRIP)
    for placement in STRIP.best_known.board.placements[:count]:
        lay(table, placement)
    return table


@pytest.fixture
def assigned(school):
    assignment = school.assign(STRIP, "Strip")
    for name, count in ("Ane", 3), ("<b>Jon", 5), ("Mai", 0), ("Unai", 5):
        send(build(school.student(name), assignment, count), "restart" if count else "cancel")
    return assignment


def test_the_exports_hold_each_best_result_and_no_mark(school, assigned):
    assert export.marks(school.desk) == [
        ["Name", "Strip (best result)"],
        ["Ane", 3],
        ["<b>Jon", 5],
        ["Mai", None],
        ["Unai", 5],
    ]
    assert [(row[0], row[7]) for row in export.details(school.desk)][1:] == [("Ane", 3), ("<b>Jon", 5), ("Unai", 5)]


def test_the_class_best_names_all_who_reached_it(school, assigned):
    labels = {pupil.id: pupil.label for pupil in school.desk.pupils()}
    best = class_best(school.desk.saved(), assigned)
    assert (best.result, len(best.layout.board), sorted(map(labels.get, best.makers))) == (5, 5, ["<b>Jon", "Unai"])
    said, picture = on_the_wall(school.desk.saved(), assigned, labels, pips=False)
    assert "&lt;b&gt;Jon" in said and "A board with 5 tiles" in picture
    assert "Jon" not in "".join(on_the_wall(school.desk.saved(), assigned, {}, pips=False))


def test_a_paused_class_cannot_build(school):
    assignment, student = school.assign(STRIP), school.student("Ane")
    school.desk.pause(True)
    table = build(student, assignment, 1)
    assert table.screen()["refusal"] and not table.board
