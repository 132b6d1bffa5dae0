"""Building a piece of work, with no page and no database."""

import json
from collections import Counter
from dataclasses import replace
from datetime import date
from random import Random

import pytest

from tests.coursework.samples import CHOICE, FORMULA, MIXED, NUMBER, PUZZLE, WRITTEN, a_test
from triolearn.classroom.assignments import ready_sets
from triolearn.classroom.building.document import read_draft, write_draft
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.building.writing import Writing
from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import all_skills, skill_called, skills_of
from triolearn.coursework import Generated, SkillGoal, Step, WrongAnswer, read_coursework, steps_of, write_coursework
from triolearn.engine.errors import TriolearnError
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.puzzles.pack import on_offer
from triolearn.text import speaking
from triolearn.text.languages import language

PRODUCT, HANDS, ORDERS = map(skill_called, ["product-rule", "combinations", "permutations"])


def on(*skills, **terms):
    return Draft("test", **terms).with_skills(skills, Random(1))


def levels(draft):
    return [item.sample.level for item in draft.items if isinstance(item, Generated)]


def test_steps_fall_into_their_lessons_order_and_none_comes_twice():
    draft = Draft().added([Step(1, 4), PUZZLE, Step(1, 2), Step(2, 1)]).changed(Step(1, 4), Step(1, 4, True))
    whole = draft.added(steps_of(1))
    assert whole.items == (Step(1, 1), Step(1, 2), Step(1, 3), Step(1, 4, True), Step(1, 5, True), PUZZLE, Step(2, 1))
    assert whole.added(steps_of(1)) == whole
    assert not whole.removed(Step(1, 4)).has(Step(1, 4))


def test_a_move_or_a_removal_that_comes_twice_is_done_once():
    draft = Draft().added([NUMBER, PUZZLE, WRITTEN])
    assert draft.moved(WRITTEN, 0).moved(WRITTEN, 0).items == (WRITTEN, NUMBER, PUZZLE)
    assert draft.moved(NUMBER, 1).moved(NUMBER, 1).items == (PUZZLE, NUMBER, WRITTEN)
    assert draft.removed(PUZZLE).removed(PUZZLE).moved(PUZZLE, 0).items == (NUMBER, WRITTEN)
    assert draft.moved(NUMBER, -1) == draft.moved(WRITTEN, 3) == draft
    assert draft.as_kind("test", Random(1)).moved(NUMBER, 1).items == (WRITTEN, NUMBER)


def test_skills_make_practice_and_share_a_goal():
    draft = Draft(goal=Goal(5)).with_more_skills([PRODUCT, HANDS], Random(1))
    assert (draft.kind, draft.items) == ("practice", (SkillGoal(PRODUCT, Goal(5)), SkillGoal(HANDS, Goal(5))))
    assert {item.goal for item in draft.with_goal(Goal(3)).with_more_skills([ORDERS], Random(1)).items} == {Goal(3)}
    assert Draft().added([PUZZLE]).with_more_skills([HANDS], Random(1)).kind == "explore"


def test_a_test_keeps_ten_questions_as_skills_come_and_go():
    two = on(HANDS, PRODUCT)
    assert [item.skill for item in two.items] == [PRODUCT, HANDS] * 5
    assert levels(two) == [1, 1, 1, 1, 2, 2, 2, 2, 3, 3]
    assert len({(item.sample.setting, item.sample.level) for item in two.items}) == 10
    three = two.with_more_skills([ORDERS], Random(2))
    assert Counter(item.skill for item in three.items) == {PRODUCT: 4, ORDERS: 3, HANDS: 3}
    assert three.items[0] == two.items[0]
    assert levels(three.with_level(3, Random(3)).with_length(4, Random(3))) == [3] * 4
    assert three.with_skills([], Random(4)).items == ()


def test_every_skill_gets_a_question_and_the_whole_can_be_set():
    work = on(*all_skills()).work()
    assert [item.skill for item in work.items] == list(all_skills())
    assert read_coursework(write_coursework(work)) == work


def test_her_own_questions_keep_their_places_when_the_rest_are_dealt_again():
    draft = on(HANDS, length=2).added([NUMBER, WRITTEN]).moved(NUMBER, 0).with_length(5, Random(2))
    assert (draft.items[0], draft.items[6:], draft.questions_on_skills) == (NUMBER, (WRITTEN,), 5)


def test_another_question_keeps_its_place_and_its_marks():
    draft = on(HANDS, length=2)
    heavy = replace(draft.items[0], out_of=4)
    new, same = draft.changed(draft.items[0], heavy).with_another(heavy, 1, Random(2)).items
    assert (new.out_of, new.skill, same) == (4, HANDS, draft.items[1])
    assert new.sample.setting is not heavy.sample.setting


def test_a_change_of_kind_loses_nothing():
    explore = Draft().opened(MIXED)
    test = explore.as_kind("test", Random(1))
    assert (test.left_out, test.skills, len(test.items)) == (3, [PRODUCT], 13)
    test.work().check()
    back = test.as_kind("explore", Random(2))
    assert back.work() == MIXED
    assert back.as_kind("test", Random(3)).items == test.items
    assert back.with_skills([HANDS], Random(4)).as_kind("test", Random(4)).skills == [HANDS]


def test_what_would_not_fit_is_refused():
    with pytest.raises(TriolearnError, match="1 to 40 items, not 41"):
        Draft().added(list(on_offer().values())[:41])
    with pytest.raises(TriolearnError, match="Two puzzles have the id"):
        Draft().added([PUZZLE, replace(list(on_offer().values())[9], id=PUZZLE.id)])
    with pytest.raises(TriolearnError, match="in the work already"):
        Draft(held=(NUMBER,), writing=replace(Writing.of(NUMBER), replaces=None)).with_question()


def test_a_title_is_suggested():
    def title(items, kind="explore"):
        return Draft(kind).added(items).work().title

    assert title([*steps_of(1), NUMBER]) == "Find every tile"
    assert title(ready_sets()["First puzzles"]) == "First puzzles"
    assert (title([PUZZLE]), title([NUMBER], "test"), title([Step(1, 1), Step(2, 1)])) == ("Puzzles", "Test", "Explore")
    assert title(map(SkillGoal, skills_of("choices-in-a-row"))) == "Practice: Choices in a row"
    assert title([CHALLENGES["score"]]) == CHALLENGES["score"].title
    assert on(HANDS, length=1).work().title == "Test: Choosing without order"
    assert Draft(title=" Friday\n", held=(PUZZLE,)).work().title == "Friday"


@pytest.mark.parametrize("question", [NUMBER, FORMULA, CHOICE, WRITTEN])
def test_a_question_is_edited_in_its_place_and_what_is_unsaved_is_never_written_over(question):
    opened = Draft(held=(question, PUZZLE)).editing(question)
    assert opened.with_question().held == opened.held and not opened.cleared().writing.prompt
    typed = replace(opened, writing=replace(opened.writing, prompt="Another?"))
    assert typed.with_question().items == (replace(question, prompt="Another?"), PUZZLE)
    assert typed.opened(a_test()).with_question().items[6].prompt == "Another?"
    with pytest.raises(TriolearnError, match="First finish the question"):
        typed.editing(None)


def test_a_draft_is_stored_whole_and_read_in_any_language():
    writing = replace(Writing.of(CHOICE), answer="C(8,", wrong=(WrongAnswer("", "half a "),))
    draft = Draft().opened(MIXED).added([CHALLENGES["score"]]).as_kind("test", Random(1))
    draft = replace(draft, writing=writing, due=date(2030, 1, 7), only=("a",), extra_for=("b",), minutes=20, level=2)
    stored = json.loads(json.dumps(write_draft(draft)))
    with speaking(language("eu")):
        assert read_draft(stored) == draft
    assert read_draft({}) == read_draft({"damaged": True}) == Draft()
    for name in stored:
        damaged = read_draft(stored | {name: [[3]]})
        assert damaged.held == (() if name == "held" else draft.held) and damaged.work().title
    assert read_draft(stored | {"held": [{"type": "x"}, *stored["held"]]}) == draft
