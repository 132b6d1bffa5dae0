import pytest

from tests.paper.reading import marks_on, pages_of, words_on
from triolearn import Rules, course, paper
from triolearn.course.guide import guide_markdown
from triolearn.course.printing import plan_pdf, worksheet_pdf
from triolearn.paper.document import page_count, titled
from triolearn.paper.fonts import PLAIN, printable
from triolearn.paper.prose import markdown
from triolearn.paper.sizes import Paper
from triolearn.text import speaking
from triolearn.text.languages import codes, language

MISSING = {"\0", "\N{REPLACEMENT CHARACTER}"}


@pytest.mark.parametrize("code", codes())
def test_every_guide_fits_a_page_in_readable_type(code):
    size, smallest = (Paper.LETTER, 9) if code == "en" else (Paper.A4, 8)
    with speaking(language(code)):
        for number in course.NUMBERS:
            title, body = guide_markdown(course.lesson(number)).split("\n", 1)
            assert page_count([*titled(title), *markdown(body, smallest)], size, columns=2) == 1, title
            assert not MISSING & set(printable(body + repr(course.lesson(number)), PLAIN)), title


@pytest.mark.parametrize(("code", "tier"), list(zip(codes()[1:], ["support", "core", "stretch"], strict=True)))
def test_pdfs_have_all_their_letters(code, tier):
    with speaking(language(code)):
        (rules,) = pages_of(paper.rules_pdf(Rules(), Paper.A4), Paper.A4)
        others = worksheet_pdf(course.lesson("in-order"), Paper.A4, tier), plan_pdf(5, Paper.A4)
    sizes = [mark.size for mark in marks_on(rules)]
    assert max(sizes, key=sizes.count) >= 8
    assert not MISSING & set(words_on(rules, *(page for each in others for page in pages_of(each, Paper.A4))))
