"""The file for a colleague."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.coursework.samples import CHOICE, FORMULA, MIXED, NUMBER, PUZZLE, WRITTEN, a_test
from triolearn import TriolearnError, course
from triolearn.course.practice import LEVELS, all_skills
from triolearn.coursework import (
    Coursework,
    Generated,
    OwnQuestion,
    Step,
    WrongAnswer,
    coursework_file,
    mark,
    read_coursework,
    steps_of,
    write_coursework,
)
from triolearn.files import parse_json
from triolearn.play.sandbox.challenges import CHALLENGES

OTHERS = Coursework("Others", "practice", (replace(PUZZLE, id="mine"), next(iter(CHALLENGES.values()))))


@pytest.mark.parametrize("work", [MIXED, OTHERS, a_test(tries=2, minutes=20, feedback="finish")])
def test_a_file_gives_the_same_work_again(work):
    assert read_coursework(parse_json(coursework_file(work))) == work


def test_the_model_loads_no_database_and_no_ui():
    code = "import sys, triolearn.coursework.sitting; print(*{name.partition('.')[0] for name in sys.modules})"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"sqlalchemy", "streamlit", "openpyxl", "reportlab", "matplotlib"} & set(loaded)


@pytest.mark.parametrize(
    ("kind", "item", "why"),
    [
        ("test", PUZZLE, "tell right from wrong"),
        ("test", Step(1, 2), "tell right from wrong"),
        ("practice", a_test().items[0], "with a goal"),
        ("explore", Step(1, 9), "from 1 to 5, not 9"),
        ("explore", replace(NUMBER, prompt=" "), "Write the question"),
        ("explore", replace(NUMBER, answer=""), "Give the right answer"),
        ("explore", replace(NUMBER, answer="5 or 6"), "more than one answer"),
        ("explore", replace(NUMBER, wrong=(WrongAnswer("7*8", "No."),)), "it is the right one"),
        ("explore", replace(NUMBER, wrong=(WrongAnswer("1", " "),)), "Write a reply"),
        ("explore", replace(NUMBER, picture="15"), "cut short"),
        ("explore", replace(NUMBER, skill="juggling"), "no skill called"),
        ("explore", replace(FORMULA, answer="n/(n-5)"), "cannot be used as an answer"),
        ("explore", replace(CHOICE, options=("4!", "4! ")), "all different"),
        ("explore", replace(CHOICE, answer="5!"), "which of the options"),
        ("explore", replace(WRITTEN, out_of=21), "from 1 to 20"),
        ("explore", replace(WRITTEN, prompt="x" * 2001), "longer than 2,000"),
    ],
)
def test_a_refusal_names_the_item_and_the_cause(kind, item, why):
    with pytest.raises(TriolearnError, match=f"Item 2.*{why}"):
        read_coursework(write_coursework(Coursework("Work", kind, (WRITTEN, item))))


def test_other_refusals():
    good = write_coursework(MIXED)
    for change, why in [
        ({"version": 2}, "newer triolearn"),
        ({"kind": "quiz"}, '"explore", "practice",? or "test"'),
        ({"items": good["items"][:1] * 2}, "Item 2: This is in the work already"),
        ({"items": []}, "from 1 to 40 items"),
    ]:
        with pytest.raises(TriolearnError, match=why):
            read_coursework(good | change)


def test_any_damaged_field_is_read_or_refused():
    for work in MIXED, OTHERS, a_test():
        good = write_coursework(work)
        for entry in good["items"]:
            for name in entry:
                for wrong in None, -1, True, "\ud800", [7], [{"answer": 1}], {}:
                    try:
                        read = read_coursework(good | {"items": [entry | {name: wrong}]})
                    except TriolearnError as error:
                        assert str(error)
                    else:
                        assert json.dumps(write_coursework(read), ensure_ascii=False).encode()
                        assert not mark(read, {}).is_begun


def test_only_the_chosen_steps_count_and_no_extension():
    assert [task.label for task in MIXED.tasks] == ["1a", "1b", "1c", "2a", "2b", "3", "4", "5", "6", "7"]
    assert [task.out_of for task in MIXED.tasks if task.number == 2] == [0, 0]
    assert [task.label for task in Coursework("One", "explore", (Step(1, 4),)).tasks] == ["4a", "4b", "4c"]


def test_any_lessons_can_be_mixed():
    for at in range(0, len(course.NUMBERS), 7):
        items = [step for number in course.NUMBERS[at : at + 7] for step in steps_of(number)]
        Coursework("Many", "explore", tuple(items)).check()


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [("1/6", "16.7%", "0.3"), ("0.167", "1/6", "0.16"), ("0.5", "1/2", "0.46"), ("4,446", "4446", "4.4")],
)
def test_her_number_is_read_as_a_students_is(answer, right, wrong):
    question = OwnQuestion("number", "What?", answer).question()
    assert [question.mark(typed).tone == "right" for typed in (answer, right, wrong)] == [True, True, False]


def test_a_class_gets_different_numbers_of_one_difficulty():
    for skill in all_skills():
        for level in LEVELS:
            first, second, *others = Generated.several(skill.id, level, 8, Random(1))
            assert min(len(each.variants) for each in (first, second, *others)) >= 5, (skill.id, level)
            dealt = [first.dealt(place) for place in range(len(first.variants))]
            assert len({each.answer for each in dealt}) == len(dealt) > 2, (skill.id, level)
            assert len({(each.setting, each.level, len(each.working)) for each in dealt}) == 1
            work = Coursework("Test", "test", (first, second, first))
            assert all(len({each.answer for each in work.dealt(place).values()}) == 3 for place in range(0, 36, 5))
