import pytest

from tests.paper.reading import marks_on, pages_of, words_on
from triolearn import Rules, course, paper
from triolearn.course.printing import guide_pdf, worksheet_pdf
from triolearn.paper.sizes import Paper
from triolearn.text import speaking
from triolearn.text.languages import codes, language


def usual_size(page):
    sizes = [mark.size for mark in marks_on(page)]
    return max(sizes, key=sizes.count)


@pytest.mark.parametrize("code", codes()[1:])
def test_everything_prints_with_all_its_letters_in_readable_type(code):
    with speaking(language(code)):
        lessons = list(map(course.lesson, course.NUMBERS))
        sheets = [guide_pdf(lesson, Paper.A4) for lesson in lessons] + [paper.rules_pdf(Rules(), Paper.A4)]
        worksheets = [worksheet_pdf(lesson, Paper.A4) for lesson in lessons]
    for sheet in sheets:
        (page,) = pages_of(sheet, Paper.A4)
        assert usual_size(page) >= 8
    for document in sheets + worksheets:
        assert not {"\0", "\N{REPLACEMENT CHARACTER}"} & set("".join(map(words_on, pages_of(document, Paper.A4))))
