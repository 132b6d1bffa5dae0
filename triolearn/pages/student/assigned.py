"""What a student has been set: a piece of work, or a seat at a table."""

from triolearn.classroom import tables
from triolearn.classroom.assignments import Assignment
from triolearn.pages.controls import board
from triolearn.pages.page import Parts
from triolearn.pages.student.doing import work_page
from triolearn.pages.student.in_class import InClass, Student
from triolearn.pages.tables.table_parts import house_rules_menu, sit_at
from triolearn.text import _


class Assigned(InClass):
    has_menu = False

    def __init__(self, student: Student, assignment: Assignment) -> None:
        super().__init__(student)
        self._page = work_page(student.visitor, student.query, student.binder(assignment))
        self.layout = self._page.layout

    def title(self) -> str:
        return self._page.title()

    def own_parts(self) -> Parts:
        return self._page.parts()

    def tools(self) -> Parts:
        return self._page.tools()

    def news(self) -> object:
        return super().news(), self._page.news()


class ClassTable(InClass):
    layout = "board"

    def open(self) -> None:
        self._game = sit_at(self.visitor, tables.game_of(self.student.member, self.visitor.host.thinker))

    def title(self) -> str:
        return _("Table {number}").format(number=self._game.table.number)

    def own_parts(self) -> Parts:
        return [board("board", self._game, self.visitor)]

    def tools(self) -> Parts:
        return [house_rules_menu(self._game.table.terms)]
