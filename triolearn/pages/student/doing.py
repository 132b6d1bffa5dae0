"""Which page of a piece of work an address names, and the pages of its steps, puzzles, questions and challenges."""

from collections.abc import Mapping
from functools import partial

from triolearn import course
from triolearn.course.answers import Question
from triolearn.course.outline import Invitation
from triolearn.course.work import Work
from triolearn.coursework import Marks, OwnQuestion, SkillGoal, Step
from triolearn.coursework.watched import WatchedAttempt
from triolearn.pages.controls import board, button
from triolearn.pages.lessons.question import Asking
from triolearn.pages.lessons.step import LessonStep
from triolearn.pages.page import Page, Part, Parts, go
from triolearn.pages.parts import group, heading, link, text
from triolearn.pages.sandbox.sharing import share_menu
from triolearn.pages.student.binder import Binder, ItemPage, item_title
from triolearn.pages.student.overview import Overview
from triolearn.pages.student.practice import SkillPage
from triolearn.pages.student.results import as_html, own_picture, remark_part
from triolearn.pages.student.sitting import TestOverview, TestQuestion
from triolearn.pages.visitor import Visitor
from triolearn.play.sandbox.challenges import Challenge, challenge_called
from triolearn.play.sandbox.table import Sandbox
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, pgettext


def work_page(visitor: Visitor, query: Mapping[str, str], binder: Binder) -> Page:
    number = binder.number_in(query)
    if binder.work.is_test:
        return TestQuestion(visitor, query, binder, number) if number else TestOverview(visitor, query, binder)
    if number is None:
        return Overview(visitor, query, binder)
    item = binder.work.items[number - 1]
    if isinstance(item, Step):
        invited = [block.name for block in item.outline.blocks if isinstance(block, Invitation)]
        return (ChallengePage if query.get("challenge") in invited else StepPage)(visitor, query, binder, number)
    pages: dict[type, type[ItemPage]] = {Puzzle: PuzzlePage, SkillGoal: SkillPage, OwnQuestion: QuestionPage}
    return pages.get(type(item), ChallengePage)(visitor, query, binder, number)


class _InTurn(ItemPage):
    """With a title, the dots, and the way back and on."""

    def framed(self, above: str, marks: Marks, body: Part) -> Part:
        titles = group("lesson-titles", text(above, "quiet"), heading(item_title(self.work, self.at)))
        at, address_of = self.at, self.binder.address_of
        back = link(pgettext("step", "Back"), address_of(at - 1)) if at > 1 else None
        following = at + 1 if at < len(self.work.items) else None
        label = _("Next: {title}").format(title=item_title(self.work, following)) if following else _("Finish")
        on = link(label, address_of(following), primary=at not in self.binder.unfinished(marks)) | {"key": "next_step"}
        onward = group("row end onward", back, on, key="onward")
        return group("lesson", group("lesson-top", titles, self.dots(marks)), body, onward, key="lesson")


class StepPage(_InTurn):
    def open(self) -> None:
        step, slot = self.work.items[self.at - 1], self.binder.slot
        assert isinstance(step, Step)
        self._item, self._lesson, self._prefix = step, course.lesson(step.lesson), self.work.prefix(step)
        prefix, here = self._prefix, self.binder.address_of(self.at)

        def begin() -> Work:
            return Work(
                lambda name: slot(prefix + name), lambda puzzle, name: WatchedAttempt(puzzle, prefix + name, slot)
            )

        work = self.visitor.remembered("class_work", (self.binder.key, step.lesson), begin)
        label = self.work.label(self.at)
        self._step = LessonStep(self.visitor, self._lesson, work, step.number, lambda _step: here, here, label=label)

    def title(self) -> str:
        return self._step.title()

    def parts(self) -> Parts:
        marks = self.binder.marks()
        own = [each for each in marks.values() if each.task.number == self.at]
        done = [each.task.part.removeprefix(self._prefix) for each in own if each.is_done]
        remarks = [remark_part(each, is_labelled=True) for each in own]
        above = self._lesson.title
        if self._item.is_extension:
            above = _("{title} · An extension, outside the mark").format(title=above)
        return [self.framed(above, marks, group("flow", *remarks, *self._step.flow(done)))]


class QuestionPage(_InTurn):
    """One of the teacher's own."""

    def open(self) -> None:
        self._task = next(task for task in self.work.tasks if task.number == self.at)
        assert isinstance(self._task.subject, Question)
        self._asking = Asking(self._task.subject, "", Work(self.binder.slot))

    def parts(self) -> Parts:
        marks, task = self.binder.marks(), self._task
        asked = self._asking.part(is_next=not marks[task.part].is_done)
        asked |= {"html": as_html(task.prompt), "counted": task.is_marked, "autosaves": not task.is_marked}
        shown = own_picture(self.work.items[self.at - 1], self.visitor)
        return [self.framed(self.work.title, marks, group("flow alone", shown, asked, remark_part(marks[task.part])))]


class PuzzlePage(ItemPage):
    layout = "board"

    def open(self) -> None:
        puzzle = self.work.items[self.at - 1]
        assert isinstance(puzzle, Puzzle)
        self._attempt = WatchedAttempt(puzzle, puzzle.id, self.binder.slot, has_next=True)

    def parts(self) -> Parts:
        return [board("board", self._attempt, self.visitor, after=self._go_on_if_asked)]

    def tools(self) -> Parts:
        return *super().tools(), button("skip", _("Skip"), partial(_go_on, self))

    def _go_on_if_asked(self) -> None:
        if self._attempt.wants_next:
            self._attempt.wants_next = False
            _go_on(self)


class ChallengePage(ItemPage):
    """An item, or reached from a step. Its table is kept with the work, so it follows the student."""

    layout = "board"

    def open(self) -> None:
        item = self.work.items[self.at - 1]
        challenge = item if isinstance(item, Challenge) else challenge_called(self.query["challenge"])
        self._table = Sandbox(self.binder.slot(challenge.part), challenge=challenge)

    def parts(self) -> Parts:
        return [board("board", self._table, self.visitor)]

    def tools(self) -> Parts:
        if isinstance(self.work.items[self.at - 1], Step):
            yield link(_("Back to the lesson"), self.binder.address_of(self.at))
        else:
            yield from super().tools()
            yield button("skip", _("Continue"), partial(_go_on, self)) if len(self.work.items) > 1 else None
        yield share_menu(self.visitor, self._table, may_leave=False)


def _go_on(page: ItemPage) -> None:
    go(page.binder.address_of(page.binder.onward(page.at)))
