"""One step of a lesson with the way to the others, for Learn and for a class alike."""

from collections.abc import Callable, Collection
from functools import cache

from triolearn.course.answers import Question
from triolearn.course.markup import unbroken
from triolearn.course.outline import Invitation, Lesson, Picture, Shown, Task
from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.pages.controls import board, button
from triolearn.pages.lessons.question import Asking
from triolearn.pages.lessons.toy import toy_part
from triolearn.pages.page import Part
from triolearn.pages.parts import group, heading, link, picture, prose, text
from triolearn.pages.sandbox.cards import invitation_card
from triolearn.pages.visitor import Visitor
from triolearn.text import _, pgettext, spoken
from triolearn.text.languages import Language


class LessonStep:
    """Make it when the page opens. `number` is as `Page.number` gives it, and `finish` is an address.

    `label` stands for the step's number, in work that mixes it with other things.
    """

    def __init__(
        self,
        visitor: Visitor,
        lesson: Lesson,
        work: Work,
        number: int | str,
        address_of: Callable[[int], str],
        finish: str,
        finish_label: str = "",
        label: str = "",
    ) -> None:
        numbers = range(1, len(lesson.steps) + 1)
        if not isinstance(number, int) or number not in numbers:
            raise TriolearnError("unknown_part", value=number, choices=tuple(numbers))
        self._visitor, self._lesson, self._work = visitor, lesson, work
        self._address_of, self._finish, self._finish_label = address_of, finish, finish_label
        self.number, self._step = number, lesson.steps[number - 1]
        self._blocks = self._step.blocks
        self._asking = {
            block.name: Asking(block, f"{label or number}{lesson.label_of(block)[-1]}", work)
            for block in self._blocks
            if isinstance(block, Question)
        }
        self._opened: set[int] = visitor.remembered("opened_steps", work, set)

    def title(self) -> str:
        return f"{self._step.title} · {self._lesson.title}"

    def part(self, done: Collection[str], *, is_projected: bool = False) -> Part:
        """`done` names the lesson's questions and puzzles that have been answered or solved."""
        *parts, more = self.flow(done)
        shown, is_done = self._blocks[: len(parts)], all(name in done for name in self._step.to_do())
        titles, dots, onward = self._titles(), self._dots(done), self._onward(is_done)
        if not is_projected:
            return group("lesson", group("lesson-top", titles, dots), group("flow", *parts, more), onward, key="lesson")
        asked = [part for block, part in zip(shown, parts, strict=True) if not _is_looked_at(block)]
        seen = [part for block, part in zip(shown, parts, strict=True) if _is_looked_at(block)]
        pane = {"type": "pane", "label": format(self._step.title), "parts": seen} if seen else None
        sides = group("sides", group("flow asked", *asked, more), pane)
        return group("lesson", titles, sides, group("lesson-top", dots, onward), key="lesson")

    def flow(self, done: Collection[str]) -> list[Part | None]:
        """A part for each block that is in reach, and then the way to the rest, if there is any."""
        shown = self._blocks if self.number in self._opened else self._work.in_reach(self._step)
        to_do = [name for name in self._step.to_do() if name not in done]
        more = self._more() if len(shown) < len(self._blocks) else None
        return [*(self._block(block, to_do[:1]) for block in shown), more]

    def _titles(self) -> Part:
        return group("lesson-titles", text(self._lesson.title, "quiet"), heading(self._step.title))

    def _dots(self, done: Collection[str]) -> Part:
        dots = []
        for number, step in enumerate(self._lesson.steps, 1):
            is_done = bool(step.to_do()) and all(name in done for name in step.to_do())
            words = _("Step {number}: {title}, done") if is_done else _("Step {number}: {title}")
            name = words.format(number=number, title=step.title)
            dot = link(str(number), self._address_of(number), is_current=number == self.number, name=name)
            dots.append(group("dot dot-done" if is_done else "dot", dot))
        return group("dots", *dots, label=_("Steps"))

    def _block(self, block: Shown, comes_next: list[str]) -> Part:
        if isinstance(block, str):
            return prose(unbroken(block))
        if isinstance(block, Picture):
            return _picture(block, self._visitor.preferences.pips, spoken())
        if isinstance(block, Question):
            return self._asking[block.name].part(block.name in comes_next)
        if isinstance(block, Toy):
            return toy_part(block, self._work, self._visitor)
        if isinstance(block, Invitation):
            return invitation_card(self._visitor, block, self._address_of(self.number))
        return board(f"task_{block.name}", self._work.attempt(block), self._visitor)

    def _more(self) -> Part:
        waits = text(_("There is more in this step, once you have had a go."), "quiet")
        show = button("show_all", _("Show it now"), lambda: self._opened.add(self.number))
        return group("row held-back", waits, show, key="held_back")

    def _onward(self, is_done: bool) -> Part:
        number, steps = self.number, self._lesson.steps
        back = link(pgettext("step", "Back"), self._address_of(number - 1)) if number > 1 else None
        if number < len(steps):
            label, to = _("Next: {title}").format(title=steps[number].title), self._address_of(number + 1)
        else:
            label, to = self._finish_label or _("Finish"), self._finish
        return group("row end onward", back, link(label, to, primary=is_done) | {"key": "next_step"}, key="onward")


def _is_looked_at(block: Shown) -> bool:
    return isinstance(block, Picture | Toy | Task | Invitation)


@cache
def _picture(block: Picture, pips: bool, _language: Language) -> Part:
    scene = block.draw()
    return picture(scene, pips, 5 if scene.bounds()[2] > 2 else 6.5)
