"""How each of a lesson's blocks is printed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.platypus import Flowable, HRFlowable, Spacer

from triolearn.course.answers import Choice, Guess, Question, Sentence, Tiles
from triolearn.course.outline import Invitation, Lesson, Picture, Task
from triolearn.course.toy import Toy
from triolearn.course.worksheets import Tier
from triolearn.course.worksheets.contents import Item, hint, on_paper
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import TICK_BOX, Blanks, Ruled, beside, boxed
from triolearn.paper.ink import Figure
from triolearn.paper.pagination import Group
from triolearn.paper.prose import BODY, CENTRED, SMALL, Label, heading, labelled, markdown, words
from triolearn.paper.puzzles import panel
from triolearn.paper.sizes import MM, WIDTH
from triolearn.puzzles.goals import write_goal
from triolearn.puzzles.words import task
from triolearn.text import _

INDENT = 9 * MM
_LETTERS_IN_A_LINE = 85


class Room(NamedTuple):
    side: float  # Of a tile in a picture.
    picture_height: float
    board_height: float


ROOMS = (Room(20 * MM, 62 * MM, 94 * MM), Room(17 * MM, 50 * MM, 76 * MM), Room(14 * MM, 36 * MM, 58 * MM))


def groups(lesson: Lesson, tier: Tier, part: Sequence[Item], room: Room) -> Iterator[Group]:
    """A heading, and the prose before a picture or a question, stay on the page of what they lead to."""
    waiting: list[Flowable] = []
    for (title, block), after in zip(part, [*part[1:], None], strict=True):
        waiting += [heading(title)] if title else []
        waiting += markdown(block) if isinstance(block, str) else _printed(lesson, tier, block, room)
        if not isinstance(block, str) or not after or after.heading or isinstance(after.block, str):
            yield Group(waiting)
            waiting = []


def with_lines(label: str, prompt: str, count: int = 1, last: str = "", clue: str = "") -> list[Flowable]:
    told = [words(_("Hint: {hint}").format(hint=clue), SMALL, leftIndent=INDENT, spaceBefore=2, spaceAfter=0)]
    return [labelled(label, prompt, INDENT, spaceAfter=0), *(told if clue else []), Ruled(count, INDENT, last)]


def dashed_line(told: str) -> list[Flowable]:
    line = HRFlowable("100%", 0.5, color="black", spaceBefore=0, spaceAfter=6, dash=(4, 3))
    return [words(told, SMALL, alignment=CENTRED), line]


def _printed(
    lesson: Lesson, tier: Tier, block: Picture | Toy | Task | Question | Invitation, room: Room
) -> list[Flowable]:
    paper = on_paper(lesson)
    if isinstance(block, Invitation):
        return markdown(block.in_words())
    if isinstance(block, Picture):
        return [Figure(block.draw(), room.side, room.picture_height)]
    example = paper.worked.get(block.name) if tier is Tier.SUPPORT else None
    printed: list[Flowable] = [boxed(markdown(f"**{_('Worked example.')}** {_(example)}"))] if example else []
    if isinstance(block, Toy):
        return [*printed, *paper.toys[block.name](block)]
    label = lesson.label_of(block)
    if isinstance(block, Task):
        puzzle = block.puzzle()
        top = [words(f"{label} {task(write_goal(puzzle.goal))}", font=BOLD), Label(puzzle.id, 7.5, align=1)]
        printed += [beside(top, [WIDTH - 40 * MM, 40 * MM]), *panel(puzzle, room.board_height)]
        return [*printed, Spacer(0, 2 * MM)]
    printed += _question(block, label, hint(lesson, block) if tier is Tier.SUPPORT else "")
    printed += paper.room_after.get(block.name, list)()
    if block.name in paper.folds_a_page:
        printed += dashed_line(
            _("Fold the page back along this line until you have answered {label}.").format(label=label)
        )
    return printed


def _question(question: Question, label: str, clue: str) -> list[Flowable]:
    prompt, gap = labelled(label, question.prompt, INDENT), Spacer(0, 2.2 * MM)
    if isinstance(question, Choice):
        options = [f"{TICK_BOX} {option}  " for option in question.lettered().values()]
        if sum(len(option) + 2 for option in options) < _LETTERS_IN_A_LINE:
            return [prompt, Blanks(*options, shares=[0] * len(options), indent=INDENT, height=1.5 * BODY), gap]
        return [prompt, *(words(option, leftIndent=INDENT, spaceAfter=2) for option in options), gap]
    if isinstance(question, Guess):
        return [beside([prompt, Blanks(_("My guess:"))], [WIDTH - 45 * MM, 45 * MM], "BOTTOM"), gap]
    last = "" if isinstance(question, Sentence | Tiles) else _("Answer:")
    return with_lines(label, question.prompt, 2 if isinstance(question, Sentence) else 1, last, clue)
