"""One question of a printed test, whoever wrote it: its place on the sheet, and in the key."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

from reportlab.platypus import Flowable, Spacer

from triolearn.course.practice import Question
from triolearn.course.worksheets.blocks import INDENT, ROOMS
from triolearn.course.worksheets.drill import literal
from triolearn.drawing.shapes import Scene
from triolearn.paper.fonts import PLAIN, printable
from triolearn.paper.forms import TICK_BOX, Ruled
from triolearn.paper.ink import Figure
from triolearn.paper.prose import BODY, as_seen, labelled, words
from triolearn.paper.sizes import MM
from triolearn.text import _, ngettext, written_number

_FEWEST_LINES = 3


class Asked(NamedTuple):
    """All of it is plain text."""

    text: str
    answer: str  # Empty if it is to be written in words.
    about: str
    working: str
    out_of: int = 1
    options: tuple[str, ...] = ()
    scene: Scene | None = None

    @staticmethod
    def of(question: Question, out_of: int = 1) -> "Asked":
        answer = question.answer
        written = written_number(answer) if isinstance(answer, int) and answer < 10**24 else str(answer)
        about = f"{question.skill.title} · {_('Level {level}').format(level=question.level)}"
        return Asked(question.text, written, about, " ".join(question.working), out_of)

    def on_the_sheet(self, label: str, *, with_marks: bool) -> Iterator[Flowable]:
        first, *rest = [shown(line) for line in self.text.splitlines() if line.strip()]
        if with_marks:
            marks = ngettext("{count} mark", "{count} marks", self.out_of).format(count=self.out_of)
            first = f"[{marks}] {first}"
        yield labelled(label, literal(first), INDENT, spaceAfter=0)
        yield from (words(line, leftIndent=INDENT, spaceAfter=0) for line in rest)
        if self.scene:
            yield Figure(self.scene, ROOMS[1].side, ROOMS[1].picture_height)
        for letter, option in zip(ascii_uppercase, self.options, strict=False):
            yield words(f"{TICK_BOX} {letter}. {shown(option)}", leftIndent=INDENT, spaceBefore=4, spaceAfter=0)
        yield Spacer(0, 5 * MM) if self.options else Ruled(_FEWEST_LINES, INDENT, _("Answer:") if self.answer else "")

    def in_the_key(self, label: str, size: float = BODY) -> Flowable:
        return labelled(label, f"*{literal(shown(self.about))}.* {literal(shown(self.working))}", INDENT, size)


def shown(text: str) -> str:
    return as_seen(printable(text, PLAIN))
