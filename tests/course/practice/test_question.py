"""One known question at a time, with the outcomes written out."""

import pytest

from triolearn import TriolearnError
from triolearn.course import NAMES
from triolearn.course.practice import Question, all_skills, generate


def stored(skill, setting, level, **numbers):
    return {"skill": skill, "setting": setting, "level": level, "numbers": numbers}


TEAM = stored("combinations", "team", 2, n=8, k=3)


def spelt(outcomes):
    return " ".join("".join(map(str, outcome)) for outcome in outcomes)


def test_skills_have_their_own_ids_and_follow_the_path():
    ids, path = [skill.id for skill in all_skills()], list(NAMES.values())
    lessons = [skill.lesson for skill in all_skills()]
    assert len(set(ids)) == len(ids)
    assert lessons == sorted(lessons, key=path.index)


@pytest.mark.parametrize(
    ("typed", "error"),
    [("8*7*6", "order-counted"), ("120", "repeats-allowed"), ("8^3", "order-and-repeats"), ("57", None), ("8C3", None)],
)
def test_a_wrong_answer_is_named_however_it_is_written(typed, error):
    found = Question.from_json(TEAM).error_in(typed)
    assert (found and found.id) == error


@pytest.mark.parametrize("counted", ["different tubs", "números impares", "drapeaux", "otordu", "fitxa-talde", "ertz"])
def test_an_answer_may_say_what_it_counts(counted):
    assert Question.from_json(TEAM).number().mark(f"56 {counted}").tone == "right"


@pytest.mark.parametrize(
    "said", ["hands have at least one triple", "manos tienen al menos un triple", "hands of 3 from the pool of 14"]
)
def test_an_answer_may_say_back_the_question(said):
    question = Question.from_json(stored("committees", "hand", 2, t=6, b=8, k=3))
    assert question.number().mark(f"308 {said}").tone == "right"


def test_a_coefficient_may_come_with_its_own_term():
    number = Question.from_json(stored("binomial-theorem", "with-a-number", 2, c=-3, n=5, k=2)).number()
    assert [number.mark(typed).tone for typed in ("−270x²", "270x²", "-270x³")] == ["right", "wrong", "unread"]


def test_a_slip_of_notation_is_a_query_and_no_error():
    question = Question.from_json(TEAM)
    assert question.number().mark("8*7*6/3*2*1").is_query
    assert question.error_in("8*7*6/3*2*1") is None


def test_a_smaller_one_shows_what_is_counted_twice_missed_or_let_in():
    twice = Question.from_json(TEAM).smaller("336")
    assert (twice.answer, spelt(twice.wrong)) == (10, "AB AC AD AE BC BD BE CD CE DE")
    assert "×2: AB, BA" in twice.scene.description
    assert spelt(Question.from_json(TEAM).smaller("120").let_in) == "AA BB CC DD EE"
    codes = Question.from_json(stored("sequences", "lock", 1, top=9, k=3)).smaller("720")
    assert (codes.answer, spelt(codes.missed), codes.wrong, codes.let_in) == (9, "00 11 22", (), ())


def test_an_unknown_error_gets_the_whole_list_and_no_blame():
    smaller = Question.from_json(TEAM).smaller("57")
    assert smaller.scene.description.count(";") == smaller.answer - 1
    assert (smaller.wrong, smaller.missed, smaller.let_in) == ((), (), ())
    assert smaller.remarks[-1].endswith("?")


@pytest.mark.parametrize(
    ("setting", "right"),
    [("ordered-repeats", "A"), ("ordered", "B"), ("unordered-repeats", "C"), ("unordered", "D")],
)
def test_the_mixed_skill_asks_first_and_has_a_reply_for_each_wrong_choice(setting, right):
    question = Question.from_json(stored("which-model", f"prizes-{setting}", 2, n=7, k=3))
    replies = {letter: question.first_step().mark(letter) for letter in "ABCD"}
    assert [letter for letter, reply in replies.items() if reply.tone == "right"] == [right]
    assert len({reply.text for reply in replies.values()}) == 4
    assert question.picture().description == "A B C D E F G."


def test_only_the_mixed_skill_asks_first():
    assert Question.from_json(TEAM).first_step() is None
    assert all(generate("which-model", seed, 1 + seed % 3).first_step() for seed in range(60))


def test_variants_keep_the_form_and_never_repeat():
    question = Question.from_json(TEAM)
    others = list(question.variants("class"))
    assert len({question, *others}) == len(others) + 1 > 10
    assert {(other.setting.id, other.level) for other in others} == {("team", 2)}


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        [],
        {"skill": "combinations", "seed": 1},
        TEAM | {"setting": ["team"]},
        TEAM | {"level": 4},
        TEAM | {"level": [2]},
        TEAM | {"numbers": {"n": 8}},
        TEAM | {"numbers": {"n": 8, "k": 3, "m": 1}},
        TEAM | {"numbers": {"n": 8.0, "k": 3}},
        TEAM | {"numbers": {"n": "8", "k": 3}},
        TEAM | {"numbers": {"n": 10**9, "k": 3}},
        TEAM | {"numbers": {"n": 4, "k": 7}},
    ],
)
def test_a_damaged_question_is_refused_in_a_sentence(damaged):
    with pytest.raises(TriolearnError, match="not a practice question"):
        Question.from_json(damaged)
