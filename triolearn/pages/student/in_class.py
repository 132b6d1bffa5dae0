"""What a student's pages share: they follow the teacher, who may pause the class, set work or seat it at tables."""

from abc import abstractmethod
from collections.abc import Mapping

from triolearn.classroom.assignments import Assignment, current_of
from triolearn.classroom.member import Member, News
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import group, heading, link, notice
from triolearn.pages.visitor import Visitor
from triolearn.play.puzzle.progress import is_last_unsolved, next_unsolved
from triolearn.text import _
from triolearn.text.errors.machine import is_outage


def kept_of(query: Mapping[str, str]) -> dict[str, str]:
    """Where a student is in their work, which they come back to after joining or after a table."""
    return {name: query[name] for name in ("work", "puzzle", "step", "skill") if name in query}


class Student:
    """A member of a class at one address. Making it, or `follow`, leaves for another if that is where they belong."""

    def __init__(self, visitor: Visitor, query: Mapping[str, str], member: Member) -> None:
        self.visitor, self.query, self.member = visitor, query, member
        self.news = member.news()
        self._take_in(self.news)

    def latest(self) -> News | None:
        """None once the class or the student has gone, or the name is another device's."""
        try:
            return self.member.news()
        except TriolearnError as error:
            if is_outage(error):
                raise
            return None

    def follow(self) -> None:
        news = self.latest()
        if news is None or news.student_id != self.news.student_id:
            self.member.info()  # It says so, if the class has been deleted.
            go(self.address())
        if news != self.news:
            self._take_in(news)
            if news.table != self.news.table and "table" in self.query:
                go(self.address(**kept_of(self.query), table=1))
            self.news = news

    def address(self, **where: object) -> str:
        return address("class", code=self.news.info.code, **where)

    def solved(self, assignment: Assignment) -> set[str] | None:
        """None if it has not been touched."""
        sheet = self.member.sheet(assignment)
        return None if sheet is None else {part for part, cell in sheet.items() if cell.status == "solved"}

    def way_into(self, assignment: Assignment, solved: set[str] | None, after: str | None = None) -> str:
        """To what is still to do. After the last puzzle or skill, that is the list."""
        parts, solved = [task.part for task in assignment.tasks], solved or set()
        if assignment.lesson:
            return self.address(work=assignment.id, step=assignment.lesson.first_unfinished_step(solved))
        if assignment.challenge:
            return self.address(work=assignment.id)
        if after and is_last_unsolved(parts, solved, after):
            return self.address()
        at = parts.index(next_unsolved(parts, solved, after))
        if assignment.skills:
            return self.address(work=assignment.id, skill=assignment.skills[at].skill.id)
        return self.address(work=assignment.id, puzzle=at + 1)

    def _take_in(self, news: News) -> None:
        """A table has an address of its own, since it is on leaving an address that half-typed text is stored."""
        self.assignments = self.member.assignments()
        self.opened = next((given for given in self.assignments if given.id == self.query.get("work")), None)
        has_table, is_at_table = bool(news.table), "table" in self.query
        if news.info.is_paused and self.opened and self.opened.lesson and not is_at_table:
            return  # What is being typed cannot be stored until the pause ends.
        if not has_table and (fresh := self._freshly_set()):
            go(self.way_into(fresh, None))
        if has_table != is_at_table or ("work" in self.query and not self.opened):
            go(self.address(**(kept_of(self.query) if self.opened else {}), table=int(has_table)))

    def _freshly_set(self) -> Assignment | None:
        """What has just been set for now opens by itself, once."""
        current, followed = current_of(self.assignments), self.visitor.remembered("followed", None, set[str])
        if current is None or current.id in followed:
            return None
        is_fresh = current != self.opened and self.solved(current) is None
        followed.add(current.id)
        return current if is_fresh else None


class InClass(Page):
    place = "class"

    def __init__(self, student: Student) -> None:
        self.student = student
        super().__init__(student.visitor, student.query)

    @abstractmethod
    def own_parts(self) -> Parts: ...

    def parts(self) -> Parts:
        self.student.follow()
        yield from self.own_parts()
        if self.student.news.info.is_paused:  # Over the work, which stays, with whatever is being typed.
            why = notice(_("Eyes on your teacher. You will carry on from where you are."), "waiting")
            yield group("paused", heading(_("Paused")), why, key="paused")

    def news(self) -> object:
        return super().news(), self.unless_shown(self.student.latest(), self.student.news)


class Assigned(InClass):
    has_menu = False

    def __init__(self, student: Student, assignment: Assignment) -> None:
        self.assignment = assignment
        super().__init__(student)

    def title(self) -> str:
        return self.assignment.title

    def tools(self) -> Parts:
        return [link(_("My work"), self.student.address())]
