import re
from functools import cache
from itertools import cycle, pairwise

import pytest

from tests.paper.reading import SIZES, marks_on, pages_of, segments_on, words_on
from triolearn import Rules, course, paper
from triolearn.course.answers import Guess, Marked, Number, Question, Sentence
from triolearn.course.guide import guide_markdown, guide_to
from triolearn.course.printing import guide_pdf, key_pdf, worksheet_pdf
from triolearn.course.toy import Toy
from triolearn.course.worksheets import Tier
from triolearn.course.worksheets.contents import asked, on_paper, parts
from triolearn.engine.rules import PRESETS
from triolearn.paper.sizes import Paper
from triolearn.play.rules import words as said

# Where the app holds back something that is no answer, such as the name of a method, and where a fold does the job.
MAY_SHARE_A_PAGE = {
    "find-every-tile": {"next"},
    "choices-in-a-row": {"all-pictures", "alike"},
    "in-order": {"three-of-seven", "banana"},
    "counted-twice": {"some-five", "middle"},
    "there-must-be-two": {"same-sum"},
    "turning-and-flipping": {"twinned"},
    "bridges-and-hexagons": {"hexagons"},
    "impossible-shapes": {"ceiling", "gap"},
    "is-it-worth-drawing": {"chance"},
}
NAMES = list(course.NAMES.values())
every_lesson = pytest.mark.parametrize("name", NAMES)
# PDFs are slow, so each lesson is printed once, and the tiers and papers take turns.
sample = pytest.mark.parametrize(("name", "tier", "size"), list(zip(NAMES, cycle(Tier), cycle(Paper))))


def squeezed(text):
    return re.sub(r"[\s*`]", "", text)


@cache
def printed(name, tier, size):
    return pages_of(worksheet_pdf(course.lesson(name), size, tier), size)


@cache
def worksheet(name, tier, size):
    """Without the line at the foot that repeats a label."""
    return [re.sub(r"Get as far as \w+ before you turn", "", words_on(page)) for page in printed(name, tier, size)]


def questions(lesson, tier):
    return [block for part in parts(lesson, tier) for block in asked(part) if isinstance(block, Question)]


def rest_of_page(lesson, question, tier, size):
    start = squeezed(lesson.label_of(question) + question.prompt)
    (page,) = [page for page in worksheet(lesson.slug, tier, size) if start in squeezed(page)]
    return page[re.search(r"\s*".join(map(re.escape, start)), page).end() :]


def tallest_blank(page, size):
    """As a share of the page. Rows of dots, which alone pass the right margin, count as blank."""
    margin = (SIZES[size][0] + 180) / 2
    heights = [end.imag for line in segments_on(page) if line[1].real < margin + 0.2 for end in line]
    heights += [mark.at.imag for mark in marks_on(page)]
    return max(above - below for below, above in pairwise(sorted(heights))) / SIZES[size][1]


@sample
def test_a_worksheet_has_its_tiers_questions_an_exit_slip_and_no_worked_answer(name, tier, size):
    lesson, pages = course.lesson(name), worksheet(name, tier, size)
    text = squeezed("".join(pages))
    assert 1 <= len(pages) <= 6
    assert "\0" not in text, "a letter is missing from the font"
    assert "def " not in "".join(pages)
    for question in questions(lesson, Tier.STRETCH):
        assert (squeezed(lesson.label_of(question) + question.prompt) in text) == (question in questions(lesson, tier))
        if isinstance(question, Marked | Sentence):
            answer = squeezed(question.model if isinstance(question, Sentence) else question.because)
            assert answer not in text
    assert squeezed(guide_to(lesson).exit_question) in squeezed(pages[-1])
    assert ("Workedexample" in text) == (tier is Tier.SUPPORT)
    assert "Hint:" not in text or tier is Tier.SUPPORT
    assert ("Proveit" in text) == (tier is Tier.STRETCH)
    assert tier.called not in text
    assert all(f"{lesson.title} {tier.sign}" in page for page in pages)


@sample
def test_the_rest_of_a_page_does_not_tell_an_answer(name, tier, size):
    lesson = course.lesson(name)
    for question in questions(lesson, tier):
        if isinstance(question, Number) and question.answer > 15:  # Smaller ones are on tiles and axes.
            rest = rest_of_page(lesson, question, tier, size).replace("29 February", "")
            assert not re.search(rf"\b{question.answer}\b", rest), question.name
        if question.name in on_paper(lesson).ends_a_page:
            assert not re.search(r"\b\d[a-h] ", rest_of_page(lesson, question, tier, size)), question.name


@sample
def test_no_page_is_a_third_empty(name, tier, size):
    assert max(tallest_blank(page, size) for page in printed(name, tier, size)) < 1 / 3


@every_lesson
def test_a_page_ends_wherever_the_app_holds_back_an_answer(name):
    lesson = course.lesson(name)
    pairs = [pair for step in lesson.steps for pair in pairwise(step.blocks)]
    gates = {
        block.name for block, after in pairs if isinstance(block, Question) and not isinstance(after, Question | Toy)
    }
    gates -= {question.name for question in lesson.questions() if isinstance(question, Guess)}
    assert gates - set(on_paper(lesson).ends_a_page) <= MAY_SHARE_A_PAGE.get(name, set())


@every_lesson
def test_the_tiers_differ(name):
    lesson = course.lesson(name)
    support, core, stretch = ({question.name for question in questions(lesson, tier)} for tier in Tier)
    assert support < core < stretch
    sheet = on_paper(lesson)
    on_support = {getattr(item.block, "name", "") for part in parts(lesson, Tier.SUPPORT) for item in part}
    assert sheet.worked
    assert {*sheet.worked, *sheet.hints} <= on_support
    assert sheet.proof
    in_core = {getattr(block, "name", "") for step in lesson.steps[:-1] for block in step.blocks}
    assert set(sheet.not_in_support) <= in_core | set(range(1, len(lesson.steps)))


def test_burnside_belongs_to_stretch_alone():
    steps = [(lesson, step) for lesson in map(course.lesson, NAMES) for step in lesson.steps]
    lesson = course.lesson("turning-and-flipping")
    assert [step for _lesson, step in steps if "Burnside" in repr(step)] == [lesson.steps[-1]]
    assert [tier for tier in Tier if "Burnside" in repr(parts(lesson, tier))] == [Tier.STRETCH]


@pytest.mark.parametrize(("name", "tier", "size"), list(zip(NAMES[:3], Tier, cycle(Paper))))
def test_a_key_answers_just_what_its_sheet_asks(name, tier, size):
    lesson = course.lesson(name)
    key = words_on(*pages_of(key_pdf(lesson, size, tier), size))
    labels = r"(?<!\S)(\d[a-h]|[PR]\d+|★) "
    assert sorted(re.findall(labels, key)) == sorted(re.findall(labels, " ".join(worksheet(name, tier, size))))
    for question in questions(lesson, tier):
        if isinstance(question, Number):
            assert f"{lesson.label_of(question)} {question.answer}." in key
    assert squeezed(guide_to(lesson).exit_answer) in squeezed(key)


def test_the_first_lesson_keeps_the_size_of_the_box():
    assert not re.search(r"\b56\b", " ".join(worksheet("find-every-tile", Tier.SUPPORT, Paper.A4)))
    assert not re.search(r"\b56\b", " ".join(worksheet("find-every-tile", Tier.STRETCH, Paper.LETTER)))


@pytest.mark.parametrize(("name", "size"), [("sums", Paper.A4), ("impossible-shapes", Paper.LETTER)])
def test_a_guide_is_one_page_with_every_word_in_readable_type(name, size):
    lesson = course.lesson(name)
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
