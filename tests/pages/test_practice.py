"""Practice, as a student meets it."""

import json

from tests.pages.tab import Tab
from triolearn import course
from triolearn.course.markup import unbroken
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Question, all_skills, skills_of

PRODUCT = "practice?skill=product-rule"


def box(tab):
    return tab.all("question")[0]


def on_show(tab):
    """The question, from what was stored."""
    skill = box(tab)["key"].split("_")[2]
    return Question.from_json(Record.read(tab.visitor.lessons().states("practice")[skill]).turn.question)


def answer(tab, typed):
    return tab.use(box(tab)["key"], str(typed))


def press_enter(tab):
    return tab.use(tab.all("drill")[0]["focus"])


def get_right(tab, question=None):
    question = question or on_show(tab)
    if box(tab)["kind"] == "options":
        answer(tab, question.first_step().model_answer())
    return answer(tab, question.answer)


def test_learn_leads_to_a_skill_that_becomes_secure(engine):
    tab = Tab(engine, "explore").use("Practice").use("The product rule")
    for _ in range(4):
        press_enter(get_right(tab))
    assert "Learning: 4 of 5" in tab.text and "Level 3" in tab.text
    assert "This skill is secure!" in get_right(tab).text
    assert press_enter(tab).address != PRODUCT
    assert "Secure skills: 1 of" in tab.go("explore").text


def test_a_reload_and_another_language_give_the_same_question_and_the_same_reply(engine):
    tab = Tab(engine, PRODUCT)
    error = on_show(tab).model.errors[0]
    assert error.question in answer(tab, error.value).text
    assert tab.reloaded().text == tab.text
    assert box(Tab(engine, PRODUCT, tab.token, "eu"))["key"] == box(tab)["key"]


def test_the_solution_is_sent_a_step_at_a_time_and_only_once_it_is_asked_for(engine):
    tab = Tab(engine, PRODUCT)
    question = on_show(tab)
    assert "Show the solution" not in tab.text and "Type a number" in answer(tab, " ").text
    answer(tab, question.model.errors[0].value).use("Try a smaller one")
    assert "Your answer fits a method" in tab.text
    for shown in range(len(question.working) + 1):
        sent = json.dumps(tab.screen, ensure_ascii=False)
        assert [step for step in question.working if unbroken(step) in sent] == list(question.working[:shown])
        press_enter(tab) if shown else tab.use("Show the solution")
    assert on_show(tab) != question and "Learning: 0 of 5" in tab.text


def test_a_second_tab_cannot_answer_a_question_that_it_has_not_seen(engine):
    tab = Tab(engine, PRODUCT)
    other = tab.reloaded()
    press_enter(get_right(tab))
    assert "Learning: 1 of 5" in answer(other, 987654).text
    assert (box(other)["key"], box(other)["value"]) == (box(tab)["key"], "")


def test_the_mixed_run_keeps_to_what_has_been_met(engine):
    tab, met = Tab(engine), all_skills()[-2:]
    for skill in met:
        get_right(tab.go(f"practice?skill={skill.id}"))
    asked = []
    tab.go("practice").use("mixed")
    for _ in range(4):
        asked.append(on_show(tab).skill)
        assert tab.reloaded().text == tab.text
        press_enter(get_right(tab))
    assert asked[:2] == asked[2:] and set(asked) == set(met)


def test_the_mixed_skill_asks_for_the_kind_of_counting_before_the_count(engine):
    skill = next(skill for skill in all_skills() if skill.asks_for_model)
    tab = Tab(engine, f"practice?skill={skill.id}")
    right = on_show(tab).first_step().model_answer()
    assert box(answer(tab, "B" if right == "A" else "A"))["kind"] == "options"
    assert box(answer(tab, right))["kind"] == "mathematics"


def test_each_lesson_ends_with_its_practice(engine):
    tab = Tab(engine)
    for lesson in course.lessons():
        skills = skills_of(lesson.slug)
        tab.go(f"explore?lesson={lesson.slug}&step={len(lesson.steps)}")
        assert all(skill.title in tab.text for skill in skills)
        assert not skills or tab.use("next_step").address == f"practice?skill={skills[0].id}"


def test_an_unknown_skill_leads_to_the_list_and_the_projector_keeps_its_own_record(engine):
    tab = Tab(engine, "practice?skill=juggling")
    assert "names no skill" in tab.text
    answer(tab.go(f"{PRODUCT}&projector=1"), 987654)
    assert "Learning" in tab.text and "Learning" not in tab.go("practice").text
