"""What every skill must do. Run one skill's with `-k its-id`."""

import json
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from triolearn.course.practice import LEVELS, Question, all_skills, generate
from triolearn.course.practice.model import Certainty, Count
from triolearn.course.practice.smaller import MOST_DRAWN, tally
from triolearn.course.practice.ways import Ways, signed
from triolearn.course.stage import WIDTH
from triolearn.drawing.shapes import Text
from triolearn.text import in_every_language

pytestmark = pytest.mark.parametrize("skill", all_skills(), ids=lambda skill: skill.id)

SEEDS = range(100)


@cache
def sample(skill):
    return [generate(skill.id, seed, level) for level in LEVELS for seed in SEEDS]


def one_of_each_form(skill):
    """One question for each setting and level."""
    return {(question.setting, question.level): question for question in sample(skill)}.values()


def one_of_each_setting(skill):
    return {question.setting: question for question in sample(skill)}.values()


def small_models(skill):
    found = {}
    for question in one_of_each_form(skill):
        for numbers, model in question.setting.shrunk(dict(question.numbers)):
            found[question.setting.id, *sorted(numbers.items())] = model
    return found


def by_listing(model):
    outcomes = list(model.outcomes())
    assert len(set(outcomes)) == len(outcomes) > 0
    if isinstance(model, Certainty):
        return max(map(len, outcomes)) + 1
    total = sum(map(model.worth, outcomes))
    return total if isinstance(model, Count) else Fraction(total, len(outcomes))


def test_answers_and_errors_agree_with_plain_listings(skill):
    models = small_models(skill)
    for where, model in models.items():
        assert model.answer == by_listing(model), where
        assert model.example is None or model.example in list(model.outcomes()), where
        for error in model.errors:
            if isinstance(error.method, Ways):
                assert error.method.value == sum(tally(model, error.method).values()), (where, error.id)
    listed = Counter(setting for setting, *_numbers in models)
    assert [setting.id for setting in skill.settings if listed[setting.id] < 2] == []


def test_there_are_a_hundred_questions_and_no_answer_is_worth_guessing(skill):
    different = {question.text: question.answer for question in sample(skill)}
    assert len(different) >= 100
    for answers in (list(different.values()), [question.answer for question in sample(skill)]):
        answer, times = Counter(answers).most_common(1)[0]
        assert times <= len(answers) / 10, answer


def test_no_error_gives_the_right_answer(skill):
    for question in sample(skill):
        errors = question.model.errors
        assert errors, question.text
        assert question.answer not in [error.value for error in errors], question.text
        assert len({error.id for error in errors}) == len({error.question for error in errors}) == len(errors)


def test_it_has_several_settings_and_every_wording_of_its_operation(skill):
    assert len({setting.id for setting in skill.settings}) == len(skill.settings) >= 3
    assert {question.setting for question in sample(skill)} == set(skill.settings)
    assert {setting.wording for setting in skill.settings} == set(skill.wordings)


def test_the_right_answer_is_right_and_each_error_is_named_and_asked_about(skill):
    for question in one_of_each_setting(skill):
        assert question.number().mark(str(question.answer)).tone == "right", question.text
        assert question.error_in(str(question.answer)) is None
        assert signed(question.answer) in question.working[-1], question.text
        for error in question.model.errors:
            assert "?" in error.question
            assert question.error_in(str(error.value)).value == error.value, (question.text, error.id)


def test_a_question_is_stored_by_its_own_numbers_and_has_others_like_it(skill):
    for question in one_of_each_form(skill):
        assert Question.from_json(json.loads(json.dumps(question.to_json()))) == question
        other = question.another(1)
        assert (other.setting, other.level) == (question.setting, question.level)
        assert other.answer != question.answer, question.text


def test_every_question_is_worded_in_four_languages(skill):
    for question in one_of_each_setting(skill):
        models = list(in_every_language(lambda question=question: question.model))
        assert len({model.text for model in models}) == 4, question.text
        for model in models:
            sentences = [model.text, model.nudge, model.key, *model.working, *(e.question for e in model.errors)]
            assert not [sentence for sentence in sentences if "{" in sentence]


def fits_a_phone(scene):
    smallest = min((shape.size for shape in scene.shapes if isinstance(shape, Text)), default=1)
    return list(scene.drawn(pips=True)) and scene.description and scene.bounds()[2] <= WIDTH + 0.6 and smallest >= 0.16


def test_pictures_fit_a_phone_and_a_smaller_one_shows_what_goes_wrong(skill):
    for question in one_of_each_setting(skill):
        assert fits_a_phone(question.picture()), question.text
        sizes = [len(list(model.outcomes())) for _, model in question.setting.shrunk(dict(question.numbers))]
        assert isinstance(question.model, Certainty) or min(sizes) <= MOST_DRAWN, question.text
        for typed in ["", *(str(error.value) for error in question.model.errors)]:
            smaller, error = question.smaller(typed), question.error_in(typed)
            assert fits_a_phone(smaller.scene), (smaller.text, typed)
            assert smaller.text != question.text
            assert error is None or len(smaller.remarks) > 2, (question.text, error.id)
