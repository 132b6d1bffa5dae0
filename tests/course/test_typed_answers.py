"""The table of typed answers, and what the reader promises beside it."""

import re

import pytest

from tests.course.lessons import every, name_of, part
from tests.course.typed_answers import TABLE
from triolearn import widgets
from triolearn.answer_reader import Unreadable, Wanted, readings
from triolearn.course.answers import Number
from triolearn.course.work import Work
from triolearn.play.slot import MemorySlot
from triolearn.text import speaking
from triolearn.text.languages import codes, language


def verdict(reply):
    return "asked" if reply.is_query else "wrong" if reply.tone == "close" else reply.tone


@pytest.mark.parametrize("code", codes())
def test_each_answer_gets_a_teachers_verdict_whoever_reads_it(code):
    with speaking(language(code)):
        found = [
            (name, typed, wanted, verdict(part(number, name).mark(typed)))
            for number, name, wanted, answers in TABLE
            for typed in answers.split("|")
        ]
    assert len(found) > 500
    assert [row for row in found if row[2] != row[3]] == []


@pytest.mark.parametrize(
    ("number", "name", "typed", "said"),
    [
        (1, "box", "Raíz de 56", "“Raíz”"),
        (1, "box", "can't be 56", "“can't”"),
        (1, "box", "at least 56", "“at least”"),
        (1, "box", "56 or 57", "Which one"),
        (3, "twinned", "40 out of 56", "out of 56?"),
        (5, "nobody", "16%", "the fraction"),
        (1, "zero-and-one", "5 tiles: 000 001 011 111", "You say 5, but your list has 4"),
        (4, "by-piles", "419+1", "Only the total is checked"),
    ],
)
def test_a_reply_says_why(number, name, typed, said):
    assert said in repr(widgets.lesson(number).check(name, typed))


@pytest.mark.parametrize("question", every(Number), ids=name_of)
def test_a_question_accepts_back_the_words_and_the_total_that_it_uses(question):
    prompt = question.prompt.lower()
    for total in {*re.findall(r"(?:of the|there are) (\d+) [a-z]", prompt), *question.out_of}:
        if question.wanted.kind == "count" and int(total) > question.answer:
            assert question.mark(f"{question.answer} out of {total}").tone == "right"
    for bound in re.findall("(at least|at most) how many", prompt):
        assert question.mark(f"{bound} {question.answer}").tone == "right"
    assert question.is_chance == bool(re.search("what is the (exact )?chance", prompt))
    assert question.asks_for_working == ("give your calculation" in prompt)


@pytest.mark.parametrize(
    ("number", "name", "same", "other"),
    [
        (1, "zero-and-one", "000 111|1-1-1, 0-0-0|2 tiles: 111 and 000", "000 111 111"),
        (1, "row-formula", "n^2|n*n|u_n = n²|n squared", "n^3"),
        (4, "inventor", "5940|5.940|5,940|5.94e3|220*27", "5941"),
        (3, "twinned", "20|twenty|20 out of 76", "20/75"),
        (4, "high-tile", "1/4|25%|14 out of 56", "1/5"),
        (3, "in-the-box", "A|a)|5-3-1", "B"),
        (1, "guess", "50 or 60|50-60|between fifty and sixty", "-10"),
    ],
)
def test_equal_answers_have_one_meaning(number, name, same, other):
    meaning = part(number, name).meaning
    assert len({*map(meaning, same.split("|"))}) == 1
    assert meaning(other) != meaning(same.split("|")[0])


@pytest.mark.parametrize(
    ("allowed", "refused"),
    [
        ("(" * 30 + "1" + ")" * 30, "(" * 31 + "1" + ")" * 31),
        ("-(" * 30 + "1" + ")" * 30, "c(" * 31 + "1" + ",1)" * 31),
        ("2^3999", "2^4000"),
        ("3^2523", "3^2524"),
        ("1e1204", "1e1205"),
        ("400!", "401!"),
        ("1" * 300, "1" * 301),
    ],
    ids=lambda typed: typed[:8],
)
def test_the_limits_are_those_of_the_manual(allowed, refused):
    assert readings(allowed, Wanted("count"))[0].value >= 1
    with pytest.raises(Unreadable, match=r"too large|too many|up to 300"):
        readings(refused, Wanted("count"))


def test_practice_never_pushes_out_the_right_answer():
    slot, question = MemorySlot(), part(1, "box")
    work = Work(lambda _name: slot)
    for typed in range(55, 100):
        work.answer(question, str(typed))
    assert slot.read()[1]["tries"] == ["56", *map(str, range(71, 100))]


def test_what_python_cannot_write_out_is_too_long_an_answer():
    endless = []
    endless.append(endless)
    for answer in 10**5000, {1: 10**5000}, endless:
        assert "up to 300 characters" in repr(widgets.lesson(1).check("box", answer))
    with pytest.raises(ValueError, match="no part called"):
        widgets.lesson(1).check([], 56)
