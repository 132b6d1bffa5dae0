import json
from random import Random

import pytest

from triolearn.course.mastery.drill import Drill
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.goal import Goal
from triolearn.course.mastery.mixing import next_skill
from triolearn.course.mastery.record import Record, Try
from triolearn.course.practice import all_skills, generate, skill_called
from triolearn.play.slot import MemorySlot

WRONG = "987654321"
PROBES = ["9001!", "9002!", "9003!", "9004!", "right"]  # Too large to read, so none is a try.


def drill_of(skill="product-rule", slot=None, **more):
    return Drill(skill_called(skill), slot or MemorySlot(), Random(1), **more)


def play(drill, *deeds):
    """One question. A deed is "right", "slip", "smaller", "solution" or something to type."""
    drill.go_on()
    record, question = drill.current()
    number = record.turn.number
    for deed in deeds:
        if deed == "smaller":
            drill.show_smaller(number)
        elif deed == "solution":
            drill.show_steps(number, 1)
        else:
            drill.answer(
                number, str({"right": question.answer, "slip": question.model.errors[0].value}.get(deed, deed))
            )
    return drill.current()[0]


def test_five_first_tries_climb_the_levels_to_secure_and_a_miss_sets_them_back():
    drill = drill_of()
    assert drill.current()[0].standing == "new"
    records = [play(drill, "right") for _ in range(5)]
    assert [record.turn.question["level"] for record in records] == [1, 1, 2, 2, 3]
    assert [record.standing for record in records] == ["learning"] * 4 + ["secure"]
    missed = play(drill, WRONG, WRONG + "0", "right")
    assert (missed.standing, missed.run, missed.level) == ("learning", 3, 2)
    assert (missed.right_first, missed.right_later) == (5, 1)


@pytest.mark.parametrize(
    "deeds", [["1", "2", "3", "right"], ["solution", "right"], ["smaller", "right"], ["smaller", "solution"], PROBES]
)
def test_guessing_and_looking_never_lead_anywhere(deeds):
    drill = drill_of(goal=Goal(3))
    for _ in range(12):
        record = play(drill, *deeds)
    assert (record.run, record.right_first, record.tried_count, drill.goal.is_met(record)) == (0, 0, 12, False)


def test_help_before_a_try_costs_nothing_and_nor_does_a_query():
    drill = drill_of()
    assert play(drill, "", "((", "right").run == 1
    assert play(drill, "smaller", "right").run == 1
    assert play(drill, "right", "solution", WRONG).run == 2


def test_an_open_question_cannot_be_skipped_and_a_stale_answer_changes_nothing():
    drill = drill_of()
    first = play(drill, WRONG)
    assert play(drill, WRONG) == first
    play(drill, "right")
    second = play(drill)
    drill.answer(first.turn.number, WRONG)
    drill.show_steps(first.turn.number, 1)
    assert drill.current()[0] == second


def test_a_first_error_is_kept_apart_from_later_ones():
    drill = drill_of()
    first = play(drill, "slip", "right")
    [name] = first.first_errors
    assert (first.later_errors, first.turn.tries[0].error) == ({}, name)
    second = play(drill, WRONG, "slip")
    assert (second.first_errors, sum(second.later_errors.values())) == ({name: 1}, 1)


def test_a_record_stays_small_and_keeps_each_first_try():
    record = Record()
    for _question in range(200):
        record = record.asked({"n": 1})
        for typed in range(50):
            record = record.tried(Try(str(typed), False, "added"))
    stored = json.dumps(record.state())
    assert len(stored) < 5000 and Record.read(json.loads(stored)) == record
    assert [each.typed for each in record.turn.tries] == ["0", *map(str, range(43, 50))]


def test_a_damaged_question_is_replaced_and_the_run_stands():
    drill = drill_of(slot=(slot := MemorySlot()))
    play(drill, "right")
    slot.write(1, play(drill).asked({"skill": 7}).state(), False)
    assert play(drill, "right").run == 2
    slot.write(1, {"run": "far", "turns": 3}, False)
    assert play(drill, "right").run == 1


def test_a_missed_skill_comes_back_after_two_others():
    records = dict.fromkeys("abcdef", Record()) | {"a": Record().asked({}).tried(Try("1", False))}
    chance = Random(0)
    assert "a" not in {next_skill(records, recent, chance) for recent in (["a"], ["a", "b"]) for _ in range(30)}
    assert {next_skill(records, ["a", "b", "c"], chance) for _ in range(30)} == {"a"}
    assert next_skill({"a": Record()}, ["a"], chance) == "a"


def test_every_error_has_its_name_for_the_teacher():
    for skill in all_skills():
        for level in 1, 2, 3:
            errors = generate(skill.id, 0, level).model.errors
            assert [error_name(skill, error.id) for error in errors] == [error.name for error in errors]


def test_the_wrong_kind_of_counting_is_a_first_try_with_its_name():
    skill = next(skill for skill in all_skills() if skill.asks_for_model)
    for wrong in range(3):
        drill = drill_of(skill.id)
        question = drill.current()[1]
        step = question.first_step()
        letter, words = [pair for pair in step.lettered().items() if pair[0] != step.model_answer()][wrong]
        drill.choose(1, letter)
        drill.choose(1, step.model_answer())
        order, repeat = question.model.order_and_repeat
        about_order = ("Order matters" in words) != order
        name = (
            ["order-counted", "order-ignored"][order] if about_order else ["repeats-allowed", "repeats-missed"][repeat]
        )
        record = play(drill, "right")
        assert (record.first_errors, record.right_first) == ({name: 1}, 0)
