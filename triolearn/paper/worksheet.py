"""A lesson as a student's worksheet, from the same blocks as the app and the notebook."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether, PageBreak, Spacer

from triolearn.course.outline import Lesson, Picture, Shown, Step, Task
from triolearn.course.questions import Choice, Guess, Question, Sentence, Tiles
from triolearn.course.toy import Toy
from triolearn.paper import stand_ins
from triolearn.paper.document import for_a_student, pdf
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import TICK_BOX, Blanks, Working, beside
from triolearn.paper.ink import Figure
from triolearn.paper.prose import BODY, SMALL, heading, labelled, markdown, words
from triolearn.paper.puzzles import panel
from triolearn.paper.sizes import MM, WIDTH, Paper
from triolearn.puzzles.goals import write_goal
from triolearn.text import _
from triolearn.text.puzzles import task

# The app holds back what could tell an answer. On paper the page ends after these questions, for the same reason.
ENDS_A_PAGE = {
    1: {"sure"},
    2: {"places"},
    3: {"glued-box", "up-to-turning", "three-answers"},
    5: {"one-tile", "two-tiles"},
    6: {"why-not"},
    7: {"gave-up", "all-spare"},
    8: {"break-even"},
}
_INDENT = 9 * MM
_SIDE, _TALLEST = 17 * MM, 52 * MM


def worksheet_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title = _("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title)
    story = for_a_student(title)
    for number, step in enumerate(lesson.steps, 1):
        story += _step(lesson, number, step)
    return pdf(title, [*story, Working()], paper)


def _step(lesson: Lesson, number: int, step: Step) -> Iterator[Flowable]:
    """Prose stays on the page of whatever it leads to."""
    blocks = step.shown_without_code()
    waiting: list[Flowable] = [heading(f"{number}. {step.title}")]
    for block, after in zip(blocks, [*blocks[1:], None], strict=True):
        if isinstance(block, str):
            lead = stand_ins.lead(after.name) if isinstance(after, Toy | Task) else None
            if isinstance(after, str):
                yield KeepTogether([*waiting, *markdown(block)])
                waiting = []
            else:
                waiting += markdown(lead or block)
            continue
        yield KeepTogether([*waiting, *_printed(lesson, block)])
        waiting = []
        if isinstance(block, Question) and block.name in ENDS_A_PAGE.get(lesson.number, ()):
            yield from (Working(_("Have a go at everything here before you turn the page.")), PageBreak())
    yield from waiting


def _printed(lesson: Lesson, block: Shown) -> list[Flowable]:
    if isinstance(block, Picture):
        return [Figure(block.draw(), _SIDE, _TALLEST)]
    if isinstance(block, Toy):
        return stand_ins.stand_in(block)
    if isinstance(block, Task):
        puzzle = block.puzzle()
        return [words(task(write_goal(puzzle.goal)), SMALL, BOLD), *panel(puzzle), Spacer(0, 2 * MM)]
    assert isinstance(block, Question)
    return [*_question(block, lesson.label_of(block)), Spacer(0, 2.2 * MM), *stand_ins.after(block.name)]


def _question(question: Question, label: str) -> list[Flowable]:
    prompt = labelled(label, question.prompt, _INDENT)
    if isinstance(question, Choice):
        options = question.lettered().values()
        if sum(len(option) + 6 for option in options) < 85:
            return [
                prompt,
                Blanks(
                    *(f"{TICK_BOX} {option}  " for option in options),
                    shares=[0] * len(options),
                    indent=_INDENT,
                    height=1.5 * BODY,
                ),
            ]
        return [prompt, *(words(f"{TICK_BOX} {option}", leftIndent=_INDENT, spaceAfter=2) for option in options)]
    if isinstance(question, Guess):
        return [beside([prompt, Blanks(_("My guess:"))], [WIDTH - 45 * MM, 45 * MM], "MIDDLE")]
    prompt.style.spaceAfter = 0
    if isinstance(question, Sentence):
        return [prompt, *(Blanks(indent=_INDENT) for _line in range(3))]
    if isinstance(question, Tiles):
        return [prompt, Blanks(indent=_INDENT)]
    return [prompt, Blanks("", _("Answer:"), shares=(3, 1), indent=_INDENT)]
