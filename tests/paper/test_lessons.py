import re
from functools import cache
from itertools import pairwise

import pytest

from tests.paper.reading import marks_on, pages_of, words_on
from triolearn import Rules, course, paper
from triolearn.course.answers import Exercise, Marked, Number, Question, Sentence
from triolearn.course.guide import guide_markdown
from triolearn.course.printing import guide_pdf, worksheet_pdf
from triolearn.course.toy import Toy
from triolearn.engine.rules import PRESETS
from triolearn.paper.sizes import Paper
from triolearn.play.rules import words as said

# Where the app holds back something that is no answer, and where a fold does the job.
MAY_SHARE_A_PAGE = {(1, "next"), (3, "twinned"), (6, "hexagons"), (7, "ceiling"), (7, "gap"), (8, "chance")}

every_lesson = pytest.mark.parametrize("number", course.NUMBERS)
both_papers = pytest.mark.parametrize("size", Paper)
# The papers differ only in where a page fills up, and Letter is the shorter.
worksheets = pytest.mark.parametrize(("number", "size"), [(1, Paper.A4), *((n, Paper.LETTER) for n in course.NUMBERS)])


def squeezed(text):
    return re.sub(r"[\s*`]", "", text)


@cache
def worksheet(number, size):
    return [words_on(page) for page in pages_of(worksheet_pdf(course.lesson(number), size), size)]


def asked(lesson):
    return [question for question in lesson.questions() if not isinstance(question, Exercise)]


def rest_of_page(lesson, question, size):
    start = squeezed(lesson.label_of(question) + question.prompt)
    (page,) = [page for page in worksheet(lesson.number, size) if start in squeezed(page)]
    return page[re.search(r"\s*".join(map(re.escape, start)), page).end() :]


@worksheets
def test_a_worksheet_has_every_question_and_no_worked_answer(number, size):
    lesson, pages = course.lesson(number), worksheet(number, size)
    text = squeezed("".join(pages))
    assert 2 <= len(pages) <= 6
    assert "\0" not in text, "a letter is missing from the font"
    assert "def " not in "".join(pages)
    for question in asked(lesson):
        assert squeezed(lesson.label_of(question) + question.prompt) in text
        if isinstance(question, Marked | Sentence):
            assert squeezed(question.model if isinstance(question, Sentence) else question.because) not in text


@worksheets
def test_the_rest_of_a_page_does_not_tell_an_answer(number, size):
    lesson = course.lesson(number)
    for question in asked(lesson):
        if isinstance(question, Number) and question.answer > 15:  # Smaller ones are on tiles and axes.
            assert not re.search(rf"\b{question.answer}\b", rest_of_page(lesson, question, size)), question.name
    for step in lesson.steps:
        blocks = step.shown_without_code()
        for block, after in pairwise(blocks):
            is_gate = isinstance(block, Question) and not isinstance(after, Question | Toy)
            if is_gate and (number, block.name) not in MAY_SHARE_A_PAGE:
                assert "continued" not in rest_of_page(lesson, block, size)
                assert f"{step.title}, continued" in "".join(worksheet(number, size))


@both_papers
def test_lesson_1_keeps_the_size_of_the_box(size):
    assert "56" not in "".join(worksheet(1, size))


@every_lesson
@both_papers
def test_a_guide_is_one_page_with_every_word_in_readable_type(number, size):
    lesson = course.lesson(number)
    (page,) = pages_of(guide_pdf(lesson, size), size)
    text = squeezed(words_on(page))
    for line in guide_markdown(lesson).splitlines():
        assert squeezed(re.sub(r"^(#+|-| *```python)", "", line)) in text
    sizes = [mark.size for mark in marks_on(page)]
    assert max(sizes, key=sizes.count) >= 9


@pytest.mark.parametrize(("preset", "size"), [("default", Paper.A4), *((name, Paper.LETTER) for name in PRESETS)])
def test_the_rules_are_one_page_and_scored_under_their_preset(preset, size):
    rules = Rules.preset(preset)
    (page,) = pages_of(paper.rules_pdf(rules, size), size)
    text = words_on(page)
    sentences = [*said.starting(rules), *said.drawing(rules), *said.round_end(rules), *said.match_end(rules)]
    assert [sentence for sentence in sentences if sentence not in text] == []
    assert all(f"+ {bonus} = " in text for bonus in (rules.bridge_bonus, *rules.hexagon_bonuses))
    assert text.count("Not allowed") == 2
    assert ("Two sides!" in text) == bool(rules.two_sides_bonus)
