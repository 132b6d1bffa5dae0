"""What a student's pages share: they follow the teacher, who may pause the class, set work or seat it at tables."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from triolearn.classroom.assignments import Assignment, current_of
from triolearn.classroom.member import Member, News
from triolearn.classroom.open_tests import open_tests
from triolearn.engine.errors import TriolearnError
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import group, heading, link, notice
from triolearn.pages.student.binder import PLACES, Binder
from triolearn.pages.visitor import Visitor
from triolearn.text import _
from triolearn.text.errors.machine import is_outage


def kept_of(query: Mapping[str, str]) -> dict[str, str]:
    """Where a student is in their work, which they come back to after joining or after a table."""
    return {name: query[name] for name in ("work", *PLACES) if name in query}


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
        if news != self.news or self.is_in_a_test() != self.was_in_a_test:
            self._take_in(news)
            if news.table != self.news.table and "table" in self.query:
                go(self.address(**kept_of(self.query), table=1))
            self.news = news

    def is_in_a_test(self) -> bool:
        return bool(open_tests(self.visitor.engine, self.visitor.token))

    def address(self, **where: object) -> str:
        return address("class", code=self.news.info.code, **where)

    def binder(self, assignment: Assignment) -> Binder:
        member, work = self.member, assignment.work
        return Binder(
            work if work.title == assignment.title else replace(work, title=assignment.title),
            (self.news.student_id, assignment.id),
            member.slots(assignment),
            partial(member.marks, assignment),
            partial(self.address, work=assignment.id),
            member.place() if work.is_test else 0,
            tools=lambda: [link(_("My work"), self.address())],
            orders=partial(member.orders, assignment),
            finish=self.address(),
            is_paused=lambda: self.news.info.is_paused,
        )

    def _take_in(self, news: News) -> None:
        """A table has an address of its own, since it is on leaving an address that half-typed text is stored."""
        self.assignments = self.member.assignments()
        self.opened = next((given for given in self.assignments if given.id == self.query.get("work")), None)
        has_table, is_at_table = bool(news.table), "table" in self.query
        if self._keep_to_a_test():
            return
        if news.info.is_paused and self.opened and not is_at_table and {"step", "item"} & set(self.query):
            return  # What is being typed cannot be stored until the pause ends.
        if not has_table and (fresh := self._freshly_set()):
            go(self.binder(fresh).way_in(self.member.marks(fresh)))
        if has_table != is_at_table or ("work" in self.query and not self.opened):
            go(self.address(**(kept_of(self.query) if self.opened else {}), table=int(has_table)))

    def _keep_to_a_test(self) -> bool:
        """True if one is open. Then nothing else is: no other work, and no table."""
        tests = open_tests(self.visitor.engine, self.visitor.token)
        if tests and ("table" in self.query or self.query.get("work") not in [test.assignment_id for test in tests]):
            go(address("class", code=tests[0].code, work=tests[0].assignment_id))
        self.was_in_a_test = bool(tests)
        return bool(tests)

    def _freshly_set(self) -> Assignment | None:
        """What has just been set for now opens by itself, once."""
        current, followed = current_of(self.assignments), self.visitor.remembered("followed", None, set[str])
        if current is None or current.id in followed:
            return None
        is_fresh = current != self.opened and not self.member.marks(current).is_begun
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
        student = self.student
        latest, shown = (student.latest(), student.is_in_a_test()), (student.news, student.was_in_a_test)
        return super().news(), self.unless_shown(latest, shown)
