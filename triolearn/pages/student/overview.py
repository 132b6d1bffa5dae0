"""A piece of work at a glance: each item, the marks so far, and the teacher's comments."""

from collections.abc import Mapping

from triolearn.coursework import Mark, Marks, OwnQuestion, Step
from triolearn.pages.page import Page, Part, Parts
from triolearn.pages.parts import card, group, heading, link, progress, text
from triolearn.pages.student.binder import Binder, item_title
from triolearn.pages.student.results import out_of, remark_part, total_part
from triolearn.pages.visitor import Visitor
from triolearn.text import _

_LONGEST_GLIMPSE = 120


def so_far(marks: Marks) -> tuple[int, int]:
    """How many tasks are done, and how many there are."""
    return sum(own.is_done for own in marks.values()), len(marks)


def progress_part(marks: Marks) -> Part:
    done, count = so_far(marks)
    return progress(done, count, _("Done: {done} of {count}").format(done=done, count=count))


def onward_words(marks: Marks) -> str:
    done, count = so_far(marks)
    return _("Look again") if done == count else _("Continue") if marks.is_begun else _("Start")


class Overview(Page):
    place, has_menu = "class", False

    def __init__(self, visitor: Visitor, query: Mapping[str, str], binder: Binder) -> None:
        self._binder, self._work = binder, binder.work
        super().__init__(visitor, query)

    def title(self) -> str:
        return self._work.title

    def tools(self) -> Parts:
        return self._binder.tools()

    def parts(self) -> Parts:
        marks = self._binder.marks()
        is_marked = marks.is_begun or any(own.remark for own in marks.values())
        yield heading(self.title())
        yield progress_part(marks)
        yield total_part(marks, with_first=True) if is_marked else None
        if self._binder.unfinished(marks):
            yield group("row", link(onward_words(marks), self._binder.way_in(marks), primary=True), key="way_in")
        numbers = range(1, len(self._work.items) + 1)
        yield group("items", *(self._item(n, [own for own in marks.values() if own.task.number == n]) for n in numbers))
        yield from self._binder.ending()

    def _item(self, number: int, marks: list[Mark]) -> Part:
        item, most = self._work.items[number - 1], sum(own.task.out_of for own in marks)
        is_done, notes = bool(marks) and all(own.is_done for own in marks), []
        if isinstance(item, OwnQuestion):
            notes.append(item.prompt[:_LONGEST_GLIMPSE] + "…" * (len(item.prompt) > _LONGEST_GLIMPSE))
        if isinstance(item, Step) and item.is_extension:
            notes.append(_("An extension, outside the mark"))
        for own in (each for each in marks if each.record and each.asked):
            notes.append(_("Right at the first try: {done} of {count}").format(done=own.right_first, count=own.asked))
        if any(own.needs_teacher for own in marks):
            notes.append(_("To be marked"))
        elif most and any(own.is_begun or own.remark for own in marks):
            notes.append(out_of(sum(own.final for own in marks), most))
        title, lines = item_title(self._work, number) + " ✓" * is_done, (text(note, "quiet") for note in notes)
        remarks = (remark_part(own, is_labelled=len(marks) > 1, with_mark=len(marks) > 1) for own in marks)
        return group("item", card(title, self._binder.address_of(number), *lines), *remarks)
