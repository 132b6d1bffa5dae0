"""A lesson as PDFs: the teacher's guide, and a worksheet from the same blocks as the app and the notebook."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.platypus import Flowable, HRFlowable, KeepTogether, PageBreak, Spacer

from triolearn.course import file_of
from triolearn.course.answers import Choice, Guess, Question, Sentence, Tiles
from triolearn.course.guide import guide_markdown
from triolearn.course.outline import Invitation, Lesson, Picture, Shown, Task
from triolearn.course.paper_toys import OnPaper
from triolearn.course.toy import Toy
from triolearn.paper.document import for_a_student, one_page, page_count, pdf
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import TICK_BOX, Blanks, Working, beside
from triolearn.paper.ink import Figure
from triolearn.paper.prose import BODY, CENTRED, SMALL, Label, heading, labelled, markdown, words
from triolearn.paper.puzzles import panel
from triolearn.paper.sizes import MM, WIDTH, Paper
from triolearn.puzzles.goals import write_goal
from triolearn.puzzles.words import task
from triolearn.text import _

_INDENT = 9 * MM
_LETTERS_IN_A_LINE = 85


class _Room(NamedTuple):
    side: float  # Of a tile in a picture.
    picture_height: float
    board_height: float
    sentence_lines: int
    working_lines: int


_ROOMS = (
    _Room(20 * MM, 62 * MM, 94 * MM, 4, 2),
    _Room(17 * MM, 52 * MM, 80 * MM, 3, 1),
    _Room(15 * MM, 42 * MM, 66 * MM, 2, 1),
    _Room(14 * MM, 36 * MM, 58 * MM, 2, 1),
)


class _Item(NamedTuple):
    heading: str | None
    block: Shown


def guide_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title, body = guide_markdown(lesson).split("\n", 1)
    return one_page(title.removeprefix("# "), lambda size: markdown(body, size), paper, columns=2)


def worksheet_pdf(lesson: Lesson, paper: Paper) -> bytes:
    title = _("Lesson {number}: {title}").format(number=lesson.number, title=lesson.title)

    def laid_out(part: Sequence[_Item], room: _Room) -> list[Flowable]:
        last_word = "" if part is parts[-1] else _("Have a go at everything here before you turn the page.")
        return [*(for_a_student(title) if part is parts[0] else []), *_flowed(lesson, part, room), Working(last_word)]

    parts, story = _parts(lesson), list[Flowable]()
    for part in parts:
        # As much room as there is without taking another page.
        pages: list[int] = []
        for room in _ROOMS:
            pages.append(page_count(laid_out(part, room), paper))
            if pages[-1] == 1:
                break
        story += [*laid_out(part, _ROOMS[pages.index(min(pages))]), PageBreak()]
    return pdf(title, story, paper)


def _on_paper(lesson: Lesson) -> OnPaper:
    found: OnPaper = file_of(lesson.number, "paper").ON_PAPER
    return found


def _parts(lesson: Lesson) -> list[list[_Item]]:
    """The runs of blocks that may share a page."""
    parts: list[list[_Item]] = [[]]
    for number, step in enumerate(lesson.steps, 1):
        title: str | None = f"{number}. {step.title}"
        for block in step.shown_without_code():
            parts[-1].append(_Item(title, block))
            title = None
            if isinstance(block, Question) and block.name in _on_paper(lesson).ends_a_page:
                parts.append([])
                title = _("{number}. {title}, continued").format(number=number, title=step.title)
    return [part for part in parts if part]


def _flowed(lesson: Lesson, part: Sequence[_Item], room: _Room) -> Iterator[Flowable]:
    """A heading, and the prose before a picture or a question, stay on the page of what they lead to."""
    waiting: list[Flowable] = []
    for (title, block), after in zip(part, [*(item.block for item in part[1:]), None], strict=True):
        waiting += [heading(title)] if title else []
        if isinstance(block, str):
            lead = _on_paper(lesson).leads.get(after.name) if isinstance(after, Toy | Task) else None
            waiting += markdown(_(lead) if lead else block)
        else:
            waiting += _printed(lesson, block, room)
        if not isinstance(block, str) or isinstance(after, str | None):
            yield KeepTogether(waiting)
            waiting = []


def _printed(lesson: Lesson, block: Picture | Toy | Task | Question | Invitation, room: _Room) -> list[Flowable]:
    if isinstance(block, Invitation):
        return markdown(block.in_words())
    if isinstance(block, Picture):
        return [Figure(block.draw(), room.side, room.picture_height)]
    if isinstance(block, Toy):
        return _on_paper(lesson).toys[block.name](block)
    if isinstance(block, Task):
        puzzle = block.puzzle()
        top = [words(task(write_goal(puzzle.goal)), font=BOLD), Label(puzzle.id, 7.5, align=1)]
        return [beside(top, [WIDTH - 40 * MM, 40 * MM]), *panel(puzzle, room.board_height), Spacer(0, 2 * MM)]
    label, room_after = lesson.label_of(block), _on_paper(lesson).room_after.get(block.name, list)
    fold = _fold(label) if block.name in _on_paper(lesson).folds_a_page else []
    return [*_question(block, label, room), Spacer(0, 2.2 * MM), *room_after(), *fold]


def _fold(label: str) -> list[Flowable]:
    told = _("Fold the page back along this line until you have answered {label}.").format(label=label)
    line = HRFlowable("100%", 0.5, color="black", spaceBefore=0, spaceAfter=6, dash=(4, 3))
    return [words(told, SMALL, alignment=CENTRED), line]


def _question(question: Question, label: str, room: _Room) -> list[Flowable]:
    prompt = labelled(label, question.prompt, _INDENT)
    if isinstance(question, Choice):
        options = [f"{TICK_BOX} {option}  " for option in question.lettered().values()]
        if sum(len(option) + 2 for option in options) < _LETTERS_IN_A_LINE:
            return [prompt, Blanks(*options, shares=[0] * len(options), indent=_INDENT, height=1.5 * BODY)]
        return [prompt, *(words(option, leftIndent=_INDENT, spaceAfter=2) for option in options)]
    if isinstance(question, Guess):
        return [beside([prompt, Blanks(_("My guess:"))], [WIDTH - 45 * MM, 45 * MM], "BOTTOM")]
    prompt.style.spaceAfter = 0
    if isinstance(question, Sentence):
        return [prompt, *_lines(room.sentence_lines)]
    if isinstance(question, Tiles):
        return [prompt, *_lines(1)]
    return [prompt, *_lines(room.working_lines - 1), Blanks("", _("Answer:"), shares=(3, 1), indent=_INDENT)]


def _lines(count: int) -> list[Flowable]:
    return [Blanks(indent=_INDENT) for _line in range(count)]
