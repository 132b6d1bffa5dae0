"""Her own question, from what she typed."""

from dataclasses import replace

import pytest

from tests.coursework.samples import NUMBER
from triolearn.classroom.building.writing import Writing, picture_in, read_back, with_row
from triolearn.coursework import OwnQuestion, WrongAnswer
from triolearn.engine.errors import TriolearnError


@pytest.mark.parametrize(
    ("form", "typed", "value", "accepted"),
    [
        ("number", " C(8,3) ", "56", "Any calculation"),
        ("number", "4,446", "4446", "Any calculation"),
        ("number", "3/8", "3/8 = 0.375", "An equal fraction"),
        ("number", "1/6", "1/6 ≈ 0.1667", "An equal fraction"),
        ("number", "1/C(56,7)", "1/231917400 ≈ 0.000000004312", "An equal fraction"),
        ("number", "0,167", "0.167", "from 0.1665 to 0.1675"),
        ("formula", "n(n-1)/2", "n = 4, 5, 6 gives 6, 10, 15", "Any formula"),
        ("formula", "28", "n = 4, 5, 6 gives 28, 28, 28", "does not change with n"),
    ],
)
def test_her_answer_is_read_back(form, typed, value, accepted):
    back = read_back(form, typed)
    assert back.value == value and accepted in back.accepted


@pytest.mark.parametrize(("form", "typed"), [("number", "C(8,"), ("number", "1/0"), ("formula", "k^2")])
def test_what_cannot_be_read_says_so(form, typed):
    with pytest.raises(TriolearnError, match="cannot be used as an answer"):
        read_back(form, typed)


def test_empty_rows_and_what_belongs_to_another_form_are_left_out():
    options = with_row(with_row(with_row((), 0, answer=" 2^4", reply="Work it out."), 2, answer="4!"), 2, reply="Old")
    typed = Writing("choice", " Which? ", "24", with_row((), 1, answer="16", reply="Why? "), options, right=2)
    assert typed.question() == OwnQuestion("choice", "Which?", "4!", ("2^4", "4!"), (("2^4", "Work it out."),))
    assert replace(typed, form="number").question() == OwnQuestion("number", "Which?", "24", wrong=(("16", "Why?"),))
    assert replace(typed, form="written").question() == OwnQuestion("written", "Which?")
    with pytest.raises(TriolearnError, match="which of the options is right"):
        replace(typed, right=1).question()
    with pytest.raises(TriolearnError, match="which wrong answer gets the reply"):
        replace(typed, form="number", wrong=(WrongAnswer("", "Why?"),)).question()


def test_a_picture_comes_from_a_link_or_a_code():
    code = NUMBER.picture
    assert picture_in(f" http://192.168.0.2:8501/sandbox?challenge=score&layout={code}\n") == picture_in(code) == code
    for pasted, reason in ("", "picture_empty"), ("1500", "picture_empty"), ("http://[", "bad_layout_link"):
        with pytest.raises(TriolearnError) as refused:
            picture_in(pasted)
        assert refused.value.reason == reason
