"""Learn: the list of lessons, a lesson's steps and its questions."""

import json
import re

import pytest

from tests.course.lessons import LESSONS
from tests.pages.tab import Tab, flat
from triolearn import course, widgets
from triolearn.course.answers import Marked, Question
from triolearn.pages.lessons.cards import next_lesson_card

pytestmark = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


def reply(tab, label):
    return next(iter(tab.part(label)["parts"]), None)


def lesson_cards(tab):
    return [each for each in tab.all("card") if each["to"].startswith("explore")]


def card(tab, number):
    return " ".join(
        part["text"] for part in flat([lesson_cards(tab.go("explore"))[course.NUMBERS.index(number)]]) if "text" in part
    )


def stored(tab, name, sheet="2"):
    return tab.visitor.lessons().slot(sheet, name).read()[1].get("tries")


def dots_done(tab):
    return [dot["parts"][0]["name"].endswith("done") for dot in tab.part("Steps")["parts"]]


def answer_all(tab, lesson, step):
    for block in step.blocks:
        if isinstance(block, Question):
            label = lesson.label_of(block)
            tab.use(label, block.model_answer() if isinstance(block, Marked) else "1")
            assert reply(tab, label)["tone"] == ("right" if block.is_marked else "kept")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.stem)
def test_every_question_is_reached_and_answered_by_going_on(engine, lesson):
    tab = Tab(engine, "explore").use(lesson.listed_title)
    for step in lesson.steps:
        assert tab.all("heading")[0]["text"] == step.title
        answer_all(tab, lesson, step)
        assert "Show it now" not in tab.text
        tab.use("next_step") if step is not lesson.steps[-1] else None
    answered = sum(isinstance(block, Question) for step in lesson.steps for block in step.blocks)
    later = LESSONS[LESSONS.index(lesson) + 1 :]
    tab.use(f"Next lesson: {later[0].listed_title}" if later else "Finish")
    assert tab.address == (f"explore?lesson={later[0].slug}" if later else "explore")
    assert f"Done: {answered} of " in card(tab, lesson.number)


def test_a_card_says_whether_to_start_continue_or_look_again(engine):
    tab = Tab(engine, "explore?lesson=1").use("1b", "1) 0-0-0 2) 1-1-1")
    assert "there is more" in reply(tab, "1b")["text"]
    assert card(tab, 1).endswith("Done: 0 of 11 Continue")
    assert card(tab, 2).endswith("Start")
    assert "56" not in tab.text
    assert len({each["parts"][0]["svg"] for each in lesson_cards(tab)}) == len(course.NUMBERS)
    for number, step in enumerate(course.lesson(2).steps, 1):
        assert (
            lesson_cards(tab.go("explore"))[course.NUMBERS.index(2)]["to"]
            == f"explore?lesson=why-that-many&step={number}"
        )
        answer_all(tab.use("Why that many?"), course.lesson(2), step)
    assert re.search(r"Done: (\d+) of \1 Look again$", card(tab, 2))


def test_the_next_lesson_is_the_one_in_hand_until_only_its_extension_is_left(engine):
    tab = Tab(engine, "explore?lesson=2")
    assert next_lesson_card(tab.visitor)["to"] == "explore?lesson=find-every-tile&step=1"
    offered = []
    for step in course.lesson(2).steps[:-1]:
        answer_all(tab, course.lesson(2), step)
        offered.append(next_lesson_card(tab.visitor)["to"])
        tab.use("next_step")
    assert offered == [
        *(f"explore?lesson=why-that-many&step={step}" for step in (2, 3, 4)),
        f"explore?lesson={course.after(course.lesson(2)).slug}&step=1",
    ]


def test_the_path_has_one_way_on_and_each_lesson_builds_only_on_earlier_ones(engine):
    tab = Tab(engine, "explore")
    assert [link["label"] for link in tab.all("link") if link["primary"]] == ["Start: Find every tile"]
    assert "Builds on: Bridges and hexagons" in card(tab, 7)
    order = [name for stretch in course.STRETCHES.values() for name in stretch]
    for lesson in LESSONS[1:]:
        assert set() < set(lesson.needs) <= set(order[: order.index(lesson.slug)]), lesson.slug
    tab.go("explore?lesson=why-that-many").use("1a", "6").go("explore")
    assert "Lessons done: 0 of " in tab.text
    assert tab.use("Continue: Why that many?").part("1a")["value"] == "6"


def test_one_thing_stands_out_as_next_and_the_dots_show_what_is_done(engine):
    def standing_out():
        asked = [part["label"] for part in tab.all("question") if part["next"]]
        return asked + ["Next"] * tab.part("next_step")["primary"]

    tab = Tab(engine, "explore?lesson=2")
    assert (standing_out(), dots_done(tab)) == (["1a"], [False] * 5)
    for label, typed, wanted in ("1a", "5", "1a"), ("1a", "6", "1b"), ("1b", "30", "1c"), ("1c", "20", "Next"):
        tab.use(label, typed)
        assert standing_out() == [wanted]
    assert dots_done(tab.use("next_step")) == [True, False, False, False, False]


@pytest.mark.parametrize("way", ["a try", "asking"])
def test_what_could_give_an_answer_away_is_not_sent_before(engine, way):
    tab = Tab(engine, "explore?lesson=3&step=4")
    before = len(tab.all("picture"))
    assert "There is more in this step" in tab.text
    if way == "asking":
        assert "There is more in this step" not in tab.use("Show it now").text
    else:
        for question in tab.all("question"):
            tab.use(question["label"], "A")
    assert len(tab.all("picture")) == before + 1


def test_a_reading_stores_nothing_and_tells_neither_the_value_nor_the_mark(engine):
    tab = Tab(engine, "explore?lesson=2&step=4").use("4a", {"read": "12!/(3!9!)"})
    assert "<mfrac>" in tab.part("4a")["reading"]["mathml"]
    assert "220" not in json.dumps(tab.part("4a"))
    assert (reply(tab, "4a"), stored(tab, "inventor"), tab.part("4a")["value"]) == (None, None, "")
    for unread in "12!/(", "220", "<script>", "9" * 5000, "\ud83d", "9^9^9^9":
        assert "script" not in json.dumps(tab.use("4a", {"read": unread}).part("4a"))
    assert "reading" not in tab.use("4a", {"read": "12!/("}).part("4a")
    assert reply(tab.use("4a", "C(12,3)"), "4a")["tone"] == "right"
    assert "<mn>12</mn>" in tab.reloaded().part("4a")["reading"]["mathml"]


def test_only_text_or_an_option_on_offer_is_stored(engine):
    tab = Tab(engine, "explore?lesson=2&step=2")
    for odd in None, 8, ["8"], {"read": 8}, " ":
        tab.use("2c", odd).use("2b", odd).use("2b", "Z")
    assert (stored(tab, "places"), stored(tab, "every-row"), tab.alert) == (None, None, None)
    assert reply(tab, "2c")["tone"] == "waiting"
    tab.use("2c", "9").use("2c", "9").use("2c", "8\ud83d")
    assert stored(tab, "places") == ["9", "8?"]


def test_an_answer_that_arrives_after_its_step_was_left_is_kept(engine):
    tab = Tab(engine, "explore?lesson=2&step=1")
    late = {"to": tab.part("1a")["key"], "value": "6", "at": tab.address, "typed": True}
    tab.use("next_step").visit.handle(late)
    assert stored(tab, "triples") == ["6"]


def test_the_projector_keeps_its_own_answers_and_clears_only_those(engine):
    tab = Tab(engine, "explore?lesson=2").use("1a", "6").use("Projector")
    assert (tab.screen["layout"], tab.part("1a")["value"]) == ("projector", "")
    assert tab.use("1a", "5").use("next_step").address == "explore?lesson=why-that-many&step=2&projector=1"
    assert tab.use("Back").part("1a")["value"] == "5"
    assert (tab.use("Clear").part("1a")["value"], reply(tab, "1a")) == ("", None)
    assert tab.use("Leave").part("1a")["value"] == "6"


def test_a_lesson_answers_to_its_name(engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert {lesson.number: lesson.slug for lesson in LESSONS} == course.NAMES
    assert widgets.lesson("why-that-many").check("inventor", "C(12,3)").correct
    tab = Tab(engine, "explore?lesson=why-that-many&step=4").use("4a", "220")
    assert tab.go("explore?lesson=2&step=4").part("4a")["value"] == "220"


@pytest.mark.parametrize(
    ("query", "said"),
    [("lesson=99", "There is no lesson 99"), ("lesson=why", "There is no lesson"), ("lesson=1&step=x", "3, 4 or 5")],
)
def test_a_wrong_address_says_what_there_is(engine, query, said):
    tab = Tab(engine, f"explore?{query}")
    assert said in tab.all("notice")[0]["text"]
    assert len(lesson_cards(tab)) == len(course.NUMBERS)
