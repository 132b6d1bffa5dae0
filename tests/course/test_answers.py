"""Typed answers, as students type them."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.course.lessons import LESSONS, every, name_of, part
from triolearn.course.answers import Choice, Formula, Marked, Number, Question, Tiles
from triolearn.course.markup import reply_html, unbroken

FORMS_OF_56 = """56| 56 |56.|56.0|56,0|=56|n = 56|56 tiles|about 56 tiles.|There are 56 tiles
\uff15\uff16|C(8,3)|c(8, 5)|C(8;3)|8C3
8 choose 3|comb(8,3)|math.comb(8, 3)|binomial(8,3)|nCr(8,3)|8*7*6/6|8×7×6÷6|8x7x6/6|8·7·6:6|8!/(3!5!)|8!/3!5!|8!/(3!*5!)
(8)(7)(6)/3!|6+30+20|6 + 30 + 20 = 56|112/2|76−20|2³×7|2**3*7
P(8,3)/3!|[216+12+108]/6|C(6+3-1,3)|5600%|I think it's 56"""


@pytest.mark.parametrize("typed", re.split("[|\n]", FORMS_OF_56))
def test_equal_forms_are_accepted(typed):
    assert part(1, "box").mark(typed).tone == "right"


@pytest.mark.parametrize(
    ("number", "name", "right", "not_right"),
    [
        (5, "nobody", "28823/178398|28,823/178,398|28 823/178 398", "0.2|16|0.17|1/6"),
        (5, "nobody", "0.16157|,161565|16.157 percent", "0.18|0.16|16,2 %"),
        (5, "one-tile", "0,107|.1071|11%|10,7 %|10.71 percent", "0.12"),
        (5, "nobody", "C(50,14)/C(56,14)|C(42,6)/C(56,6)|28823/178398 ≈ 0.16|0.16156571262009664", "0.163|0.160|15%"),
        (5, "one-tile", "6/56|3/28|6 out of 56|3 in 28|0.11|10.7%", "0.1|6|1/9"),
        (4, "high-tile", "1/8|⅛|7/56|0,125|12.5%|12½%|0.13", "0.12 5|7|0.1"),
        (4, "inventor", "2970|2,970|2.970|2 970|2'970|220*13,5|220 × 13 1/2", "2.97|297|2970.4"),
        (4, "at-minus-one", "0|0.0|28-28", "1|0.4"),
        (8, "three-draws", "-4.1|−4,1|-41/10", "4.1|-4"),
        (1, "box", "56", "55.9|56.4|5 6|not 56 but 57|56 or 76|56/0|-56"),
        (2, "formula", "C(n+2,3)|(n+2)C3|n(n+1)(n+2)/6|(n³+3n²+2n)/6", "56|n^3|C(n,3)"),
        (2, "formula", "T = (n+2)!/(3!(n-1)!)|N*(N+1)*(N+2)/6", "k+2"),
        (2, "formula", "n + n(n-1) + C(n,3)|C(n+2,n-1)|1/6 n(n+1)(n+2)|(n+2) choose 3", "n(n+1)(n+2)/3"),
        (1, "zero-and-one", "000 001 011 111|1-1-1, 1-1-0, 0-1-0 and 0-0-0", "000 001 010 011 111"),
        (1, "zero-and-one", "(0,0,0);(0,0,1);(0,1,1);(1,1,1)", "000 111|4"),
        (3, "in-the-box", "C|c|(c)|C.|4-1-2", "A|D|3"),
    ],
)  # fmt: skip
def test_what_counts_as_right(number, name, right, not_right):
    mark = part(number, name).mark
    assert [typed for typed in right.split("|") if mark(typed).tone != "right"] == []
    assert [typed for typed in not_right.split("|") if mark(typed).tone == "right"] == []


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ("216", "Turn 0-0-1"),
        ("6^3", "Turn 0-0-1"),
        ("120", "Two things"),
        ("20", "Where is"),
        ("36", "How many orders"),
        ("72", "How many orders"),
        ("35", "0 is a number"),
        ("28", "just 0 and 1"),
        ("41", "Draw 0-0-1 and 0-1-1"),
        ("76", "right up to turning"),
    ],
)
def test_each_common_count_gets_its_own_question(typed, asked):
    reply = part(1, "box").mark(typed)
    assert asked in reply.text
    assert "56" not in reply.text
    assert reply.tone == ("close" if typed == "76" else "wrong")


@pytest.mark.parametrize("question", every(Marked), ids=name_of)
def test_a_wrong_answer_gets_a_question_and_never_the_answer(question):
    answer = question.model_answer()
    assert question.mark(answer).tone == "right"
    if isinstance(question, Choice):
        wrong = [letter for letter in question.lettered() if letter != answer]
    else:
        stray = {Number: "0.00123", Formula: "n + 1000", Tiles: "9-9-9"}[type(question)]
        wrong = [stray, *(str(slip.value) for slip in question.slips if slip.value != question.answer)]
    for reply in map(question.mark, wrong):
        assert reply.tone in ("wrong", "close")
        assert "?" in reply.text
        if len(answer) > 1:
            assert not re.search(rf"(?<![\d-]){re.escape(answer)}(?![\d-])", reply.text)


@pytest.mark.parametrize(
    ("number", "name", "tone", "answers"),
    [
        (1, "box", "right", "56 (21+15+10+6+3+1)|56 tiles!|CR(6,3)|3 parmi 8|6+3-1 choose 3|56pts"),
        (1, "box", "close", "8*7*6/3*2*1|56!"),
        (1, "box", "unread", "twice 56|not 56|more than 56|1+2+...+10"),
        (1, "box", "wrong", "minus 56"),
        (1, "up-to-2", "right", "ten|Ten tiles"),
        (2, "formula", "right", "n+2 choose 3|n+2C3"),
        (2, "formula", "close", "(n+2)(n+1)n/3x2x1"),
        (4, "high-tile", "right", "1/8 (12.5%)|12,5 por ciento|12,5 pour cent|0'125|7 de 56|1 sur 8"),
        (4, "at-minus-one", "right", "P(-1)=0|zero"),
        (5, "three-draws", "close", "15%|0.15"),
        (5, "three-draws", "right", "14.6%|19/130"),
        (5, "two-tiles", "close", "80%|0.89*0.89"),
        (7, "ceiling", "right", "h ≤ 11|h<=11|at most 11"),
        (8, "three-draws", "right", "minus 4.1|moins 4,1|E(X) = -4.1|about -4.1"),
        (8, "halve", "right", "380|400"),
    ],
)
def test_near_things(number, name, tone, answers):
    assert [typed for typed in answers.split("|") if part(number, name).mark(typed).tone != tone] == []


def test_the_answers_that_the_course_is_about():
    asked = (1, "box"), (2, "inventor"), (3, "up-to-turning"), (4, "total"), (5, "nobody"), (6, "hexagons")
    assert [part(*each).answer for each in asked] == [56, 220, 76, 420, Fraction(28823, 178398), 666]
    assert [part(7, name).answer for name in ("all-spare", "ceiling")] == [36, 11]


@pytest.mark.parametrize(
    "typed",
    ["9^9^9^9", "99999!", "(400!)^400", "C(10^9,10^8)", "(" * 140 + "1" + ")" * 140, "-" * 290 + "1", "9" * 10**6,
     "400!*400!*400!", "1/0", "0^-1", "2^0.5", "2.5!", "C(8,", "__import__('os').getcwd()", "5+", "1=2", "\x00\ud800"],
    ids=lambda typed: ascii(typed[:20]),
)  # fmt: skip
def test_what_cannot_be_read_is_refused_with_a_reason(typed):
    for question in part(1, "box"), part(2, "formula"):
        reply = question.mark(typed)
        assert reply.tone == "unread"
        assert 10 < len(reply.text.encode()) < 200


@settings(max_examples=400)
@given(st.text("0123456789 ,.;+-*/^!%()=cnpx½²٣", max_size=24) | st.text(max_size=12))
def test_any_text_gets_a_reply(typed):
    for number, name in (5, "nobody"), (2, "formula"), (1, "next"), (3, "in-the-box"), (1, "guess"):
        assert part(number, name).mark(typed).text


def test_a_students_words_stay_text():
    assert "<img" not in reply_html(part(1, "box").mark("1 <img src=x>"))


def test_no_answer_is_met_kindly():
    assert {question.mark(" ").tone for question in every(Question)} == {"waiting"}


def test_names_differ_within_a_lesson():
    for lesson in LESSONS:
        names = [block.name for block in lesson.blocks() if hasattr(block, "name")]
        assert len(set(names)) == len(names)


def test_a_line_breaks_between_the_terms_of_a_formula_and_never_inside_one():
    pieces = unbroken("C(n, 2) aⁿ⁻²b² + (x + 3)⁵ is (as we saw much earlier)").split(" ")
    assert [piece.replace("\N{NO-BREAK SPACE}", " ") for piece in pieces[:3]] == ["C(n, 2) aⁿ⁻²b²", "+", "(x + 3)⁵"]
    assert pieces[-1] == "earlier)"
