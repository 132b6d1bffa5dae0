"""The Class page: which of its pages a device is to see."""

from collections.abc import Mapping

from triolearn.classroom.member import Member, classes_joined
from triolearn.join_codes import tidy_code
from triolearn.pages.page import Page, address, go
from triolearn.pages.student.assigned import Assigned, ClassTable
from triolearn.pages.student.in_class import Student, kept_of
from triolearn.pages.student.joining import ChooseName, EnterCode, WaitForApproval, class_in
from triolearn.pages.student.work_list import WorkList
from triolearn.pages.tables.own_table import attendance
from triolearn.pages.visitor import Visitor


def class_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    joined, code = classes_joined(visitor.engine, visitor.token), tidy_code(query.get("code", ""))
    if joined and not code and "another" not in query:
        seat = attendance(visitor).table()
        go(address("class", **kept_of(query), code=seat.code if seat and seat.page == "class" else joined[0].code))
    info = next((each for each in joined if each.code == code), None) or class_in(visitor, code)
    if info is None:
        return EnterCode(visitor, query)
    member = Member(visitor.engine, info.id, visitor.token, visitor.today)
    standing = member.standing()
    if standing.ticket or not standing.student_id:
        return (WaitForApproval if standing.ticket else ChooseName)(visitor, query, member)
    student = Student(visitor, query, member)
    if student.news.table and "table" in query:
        return ClassTable(student)
    return Assigned(student, student.opened) if student.opened else WorkList(student)
