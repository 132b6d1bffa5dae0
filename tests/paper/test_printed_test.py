from dataclasses import replace
from itertools import pairwise

import pytest

from tests.coursework.samples import WRITTEN, a_test
from tests.paper.reading import pages_of, words_on
from triolearn import practice
from triolearn.course.printing import printed_test
from triolearn.course.worksheets.versions import versions
from triolearn.coursework.on_paper import printed
from triolearn.paper.sizes import Paper
from triolearn.text import speaking
from triolearn.text.languages import language

THREE = ["product-rule", "permutations", "combinations"]


@pytest.mark.parametrize("skill", practice.skills())
def test_versions_differ_only_in_their_numbers_and_neighbours_in_every_answer(skill):
    found = versions([skill], 5, "1", 3)
    assert [question.level for question in found[0]] == [1, 2, 3]
    for one, other in pairwise(found):
        for mine, yours in zip(one, other, strict=True):
            assert (mine.setting, mine.level) == (yours.setting, yours.level)
            assert mine.answer != yours.answer


def test_more_versions_leave_the_first_alone_and_no_two_are_alike():
    found = versions(THREE, 30, "1")
    assert found[:2] == versions(THREE, 2, "1") != versions(THREE, 2, "2")
    assert len(set(map(tuple, found))) == 30
    assert [question.skill.id for question in found[0]] == THREE * 2


def test_no_question_comes_twice_in_a_long_test():
    for version in versions(["combinations"], 2, "1", 12, level=2):
        assert len({question.text for question in version}) == 12


@pytest.mark.parametrize(("code", "paper"), [("en", "a4"), ("eu", "letter")])
def test_each_version_has_its_own_pages_and_its_row_of_the_key(code, paper):
    with speaking(language(code)):
        *sheets, key = pages_of(printed_test(THREE, 3, Paper(paper), 8, seed=7).pdf(), paper)
        found = versions(THREE, 3, "7", 8)
        assert len(sheets) == 6
        for place, sheet in enumerate(sheets):
            half = found[place // 2][place % 2 * 4 :][:4]
            assert all(" ".join(question.text.split()) in words_on(sheet) for question in half)
    figures = words_on(key).replace(",", "").replace(".", "")
    for number, version in enumerate(found, 1):
        assert " ".join(map(str, [number, *(question.answer for question in version)])) in figures


def test_a_built_test_is_printed_with_her_questions_and_only_its_key_has_answers():
    work = a_test()
    *sheets, key = map(words_on, pages_of(printed(work, 2, Paper.A4).pdf(), "a4"))
    for place in range(2):
        version = " ".join(sheets[place * len(sheets) // 2 :][: len(sheets) // 2])
        dealt = work.dealt(place).values()
        assert all(" ".join(question.text.split()) in version for question in dealt)
        assert f"out of {work.out_of}" in version and "[3 marks] Why do we divide" in version and "B. 4!" in version
        assert "n(n-1)/2" not in version and WRITTEN.solution not in version
        row = [place + 1, *(question.answer for question in dealt), 56, "n(n-1)/2", "B", "—"]
        assert " ".join(map(str, row)) in key.replace(",", "")
    assert WRITTEN.solution in key


def test_her_text_is_printed_as_she_typed_it_however_long():
    typed = "Is <b>2*3*4</b> & [a](b) _so_?"
    question = replace(WRITTEN, prompt=typed + "\nline" * 200, solution=typed)
    pages = pages_of(printed(replace(a_test(), items=(question,)), 1, Paper.A4).pdf(), "a4")
    text = " ".join(map(words_on, pages))
    assert text.count(typed) == 2 and text.count("line") == 200
