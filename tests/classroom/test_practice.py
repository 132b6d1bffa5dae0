"""Skills that a teacher sets: a student's pages, her results and her export."""

from io import BytesIO

import pytest
from openpyxl import load_workbook
from streamlit.testing.v1 import AppTest

from tests.classroom.school import School
from tests.coursework.samples import practice_of
from tests.pages.tab import Tab
from tests.pages.test_practice import answer, box, press_enter
from triolearn.classroom import export
from triolearn.classroom.roster.workbook import read_sheets
from triolearn.course.mastery.goal import UNTIL_SECURE, Goal
from triolearn.course.practice import Question, all_skills
from triolearn.engine.errors import TriolearnError
from triolearn.web.teach.results import wall

SKILLS = "product-rule", "combinations"
ADDED = "Added instead of multiplying"


@pytest.fixture
def school(engine):
    school = School(engine)
    school.work = school.assign(practice_of(SKILLS, Goal(2)))
    return school


def joined(school, name):
    return Tab(school.engine, f"class?code={school.info.code}").use("name", name)


def cell_of(school, name, skill=SKILLS[0]):
    [pupil] = [pupil for pupil in school.desk.pupils() if pupil.name == name]
    return school.desk.sheets(school.work)[pupil.id][f"skill:{skill}"]


def asked(school, name, skill=SKILLS[0]):
    return Question.from_json(cell_of(school, name, skill).record.turn.question)


def test_a_student_goes_from_skill_to_skill_and_ends_with_the_full_mark(school):
    tab = joined(school, "Al")
    for number, skill in enumerate(SKILLS, 1):
        assert f"Skill {number} of 2" in tab.text and "Right at the first try: 0 of 2" in tab.text
        press_enter(answer(tab, asked(school, "Al", skill).answer))
        assert "You have reached the goal!" in answer(tab, asked(school, "Al", skill).answer).text
        press_enter(tab)
    assert "Done: 2 of 2" in tab.text
    assert export.marks(school.desk)[1] == ["Al", 2, 1, 1, 2]


def test_the_teacher_sees_who_is_stuck_and_the_commonest_error_and_so_does_her_workbook(school):
    tabs = {name: joined(school, name) for name in ("Al", "Bo", "Cy")}
    for name in "Al", "Bo", "Bo", "Bo":
        question = asked(school, name)
        answer(tabs[name], question.model.errors[0].value)
        press_enter(answer(tabs[name], question.answer))
    answer(tabs["Cy"], asked(school, "Cy").answer)
    assert [cell_of(school, name).status for name in tabs] == ["working", "stuck", "working"]
    workbook = export.xlsx_file(school.desk)
    rows = list(load_workbook(BytesIO(workbook))["By skill"].values)
    assert rows[2] == ("Bo", "The product rule", 3, 0, "Needs help", ADDED)
    assert len(read_sheets(workbook)) == 1  # As a roster, it names each student once.


def test_the_desk_shows_each_try_and_the_projector_names_nobody(school):
    def desk(work, sheets, record):
        from triolearn.web.teach.results import beside_grid

        beside_grid.mistakes(work, sheets)
        beside_grid.practised(work.skills[0].skill, record)

    tab = joined(school, "Zebedee")
    slip = asked(school, "Zebedee").model.errors[0].value
    answer(answer(tab, slip), 987654).use("Show the solution")
    sheets = school.desk.sheets(school.work)
    app = AppTest.from_function(desk, args=(school.work, sheets, cell_of(school, "Zebedee").record), default_timeout=30)
    mistakes, questions = (table.proto.body for table in app.run().get("html"))
    assert ADDED in mistakes
    assert f">{slip} ✗ {ADDED}<" in questions and ">987654 ✗; Solution shown<" in questions
    shown = wall.progress_of(school.desk.saved(), school.work, 1)
    assert f"Commonest error: {ADDED}" in shown and "Zebedee" not in shown


def test_a_pause_takes_no_try_and_keeps_the_question(school):
    tab = joined(school, "Al")
    before = box(tab)
    school.desk.pause(True)
    assert "paused" in answer(tab.poll(), 987654).alert
    late = tab.reloaded().go(tab.address.replace(*SKILLS))
    assert "Paused" in late.text and not late.all("question")
    school.desk.pause(False)
    assert box(tab.poll()) == before and cell_of(school, "Al").tries == 0
    assert "Skill 2 of 2" in late.poll().text


@pytest.mark.parametrize(
    ("count", "goal", "why"), [(0, UNTIL_SECURE, "from 1 to 40 items, not 0"), (1, Goal(11), "from 1 to 10")]
)
def test_what_cannot_be_set_says_why(count, goal, why):
    with pytest.raises(TriolearnError, match=why):
        School().assign(practice_of([skill.id for skill in all_skills()[:count]], goal))
