"""What is shown under an answer box is what the marking reads."""

import re
from fractions import Fraction
from math import comb, factorial, perm
from xml.etree import ElementTree

import pytest

from tests.course.lessons import part
from tests.course.typed_answers import TABLE
from triolearn.answer_reader import Wanted, readings
from triolearn.course.answers import Formula
from triolearn.text import speaking
from triolearn.text.languages import language


def spelt(element):
    parts = list(map(spelt, element))
    if element.tag == "mfrac":
        return ("{%s|%s}" if element.get("linethickness") else "[%s/%s]") % tuple(parts)
    if element.tag == "msup":
        return "{}^<{}>".format(*parts)
    return element.text or "".join(parts)


def shown(number, name, typed):
    mathml = part(number, name).as_read(typed)
    return spelt(ElementTree.fromstring(mathml)).replace("\N{INVISIBLE TIMES}", "") if mathml else ""


def worked_out(element):
    """As a person reads the picture, with none of the reader's code."""
    if element.tag in ("mn", "mi"):
        return Fraction(element.text.replace("−", "-").replace("n", "4"))
    if element.tag in ("mfrac", "msup"):
        first, second = map(worked_out, element)
        if element.get("linethickness"):
            return Fraction(comb(int(first), int(second)))
        return first / second if element.tag == "mfrac" else first**second
    match [child.text if child.tag == "mo" or child.get("mathvariant") else worked_out(child) for child in element]:
        case ["(", inner, ")"]:
            return inner
        case [among, ",", taken]:
            return int(among), int(taken)
        case ["P", arguments]:
            return perm(*arguments)
        case ["−", value]:
            return -value
        case [value, "!"]:
            return Fraction(factorial(int(value)))
        case [value, "%"]:
            return value / 100
        case [left, "+", right] | [left, right]:
            return left + right
        case [left, "−", right]:
            return left - right
        case [left, "×" | "\N{INVISIBLE TIMES}", right]:
            return left * right


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        ("8*7*6/3*2", "[8×7×6/3]×2"),
        ("8*7*6/(3*2)", "[8×7×6/3×2]"),
        ("6/56*5*2/55", "[6/56]×[5×2/55]"),
        ("8/4/2", "[[8/4]/2]"),
        ("1+6/2", "1+[6/2]"),
        ("8!/3!5!", "[8!/3!×5!]"),
        ("C(8,3)", "({8|3})"),
        ("8 choose 3 = 56", "({8|3})=56"),
        ("8P3", "P(8,3)"),
        ("factorial(2+3)", "(2+3)!"),
        ("-2^(3+1)", "−2^<3+1>"),
        ("(-2)^4", "(−2)^<4>"),
        ("2e1^2", "(2×10^<1>)^<2>"),
        ("8*7 = 56*6 = 336", "8×7=56×6=336"),
        ("fifty-six", "56"),
        ("56 tiles", "56"),
        ("8.7.6", "8×7×6"),
        ("8 sobre 3", "({8|3})or[8/3]"),
    ],
)
def test_it_shows_how_a_count_is_read(typed, wanted):
    assert shown(1, "box", typed) == wanted


def test_a_formula_keeps_its_n_and_a_chance_its_total():
    assert shown(2, "formula", "n(n+1)(n+2)/6") == "[n(n+1)(n+2)/6]"
    assert shown(2, "formula", "(n+2)C3") == "({n+2|3})"
    assert shown(5, "one-tile", "six out of fifty-six") == "[6/56]"
    assert shown(3, "twinned", "40 out of 76") == "40"


def test_a_decimal_has_the_pages_mark():
    with speaking(language("fr")):
        assert shown(4, "high-tile", "douze virgule cinq pour cent") == "12,5%"


@pytest.mark.parametrize("typed", ["", " 56 ", "-4.1", "4,446", "12.5%", "8*", "C(8,", "1/0", "<b>5</b>", "1+" * 200])
def test_nothing_is_shown_for_a_plain_number_or_what_cannot_be_read(typed):
    assert shown(1, "box", typed) == ""


@pytest.mark.parametrize("typed", ["⑴" * 300, "n*" + "n" * 298, "1/" * 149 + "1", "(" * 30 + "1+1" + ")" * 30], ids=len)
def test_the_longest_answers_are_shown_too(typed):
    assert part(2, "formula").as_read(typed).startswith("<math")


def test_every_picture_in_the_table_has_the_value_that_is_marked_and_none_of_the_words():
    compared = 0
    for number, name, _verdict, answers in TABLE:
        question = part(number, name)
        for typed in answers.split("|"):
            if not (mathml := question.as_read(typed)):
                continue
            assert question.takes_calculations
            is_formula = isinstance(question, Formula)
            found = readings(typed, Wanted("formula"), 4) if is_formula else readings(typed, question.wanted)
            picture = ElementTree.fromstring(mathml)
            assert re.fullmatch(r"([\d.nP()+−×!%=,\N{INVISIBLE TIMES}]|or)+", "".join(picture.itertext())), typed
            sides = {worked_out(side) for side in picture if side.tag not in ("mo", "mtext")}
            if "× 100 =" in typed:  # The per cent sign is put on late.
                sides |= {side / 100 for side in sides}
            assert {reading.value for reading in found} <= sides, typed
            compared += 1
    assert compared > 250


def test_it_tells_nothing_of_the_answer():
    assert {shown(1, name, "4 sobre 2") for name in ("box", "up-to-2", "up-to-3")} == {"({4|2})or[4/2]"}
