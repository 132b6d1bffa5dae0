"""The Class page: a student's assignments, and the one that is open."""

from functools import partial

import streamlit as st

from triolearn.classroom.assignments import Assignment, current_of, undamaged
from triolearn.classroom.member import Member, classes_joined
from triolearn.classroom.people import ClassInfo
from triolearn.classroom.progress import Sheet
from triolearn.classroom.watched import WatchedAttempt
from triolearn.classroom.words import due_on
from triolearn.course.work import Work
from triolearn.engine.errors import TriolearnError
from triolearn.join_codes import tidy_code
from triolearn.play.puzzle.progress import is_last_unsolved, next_unsolved
from triolearn.text import _
from triolearn.text.errors.machine import is_outage
from triolearn.web import visitor
from triolearn.web.elements import (
    acting,
    board,
    fragment,
    go,
    kept,
    literal,
    number_in_address,
    rerun_on_change,
    show_error,
)
from triolearn.web.lessons import lesson_view
from triolearn.web.student import joining
from triolearn.web.tables import class_tables

_BLUR = """
export default function ({ setTriggerValue }) {
  document.activeElement?.blur();
  setTimeout(() => setTriggerValue("done", true), 300);
}
"""
_blur = st.components.v2.component("triolearn_blur", js=_BLUR)


def page() -> None:
    lesson_view.scroll_with_address()
    joined = classes_joined(visitor.database(), st.session_state["token"])
    info = _class_wanted(joined)
    if info is None:
        joining.code_box(_("Join a class"))
        _other_classes(joined)
        return
    st.query_params["code"] = info.code
    member = Member(visitor.database(), info.id, st.session_state["token"], visitor.today)
    try:
        standing = member.standing()
        if standing.ticket:
            joining.wait(member, standing.ticket)
        elif standing.student_id:
            _in_class(member, joined)
        else:
            joining.choose_name(member)
    except TriolearnError as error:
        if is_outage(error):
            raise  # The site says so, and tries again.
        show_error(error)
        st.button(_("Back"), on_click=go)


def _class_wanted(joined: list[ClassInfo]) -> ClassInfo | None:
    code = tidy_code(st.query_params.get("code", ""))
    if not code:
        return joined[0] if joined and "another" not in st.query_params else None
    return next((info for info in joined if info.code == code), None) or joining.class_in_address()


def _other_classes(others: list[ClassInfo]) -> None:
    for info in others:
        label = _("Go to {name}").format(name=info.name)
        st.button(literal(label), key=info.id, on_click=partial(go, code=info.code))


def _in_class(member: Member, joined: list[ClassInfo]) -> None:
    # One container, so that a pause does not move the lesson, which would empty a box that is being typed in.
    with st.container(key="poll"):
        news = member.news()
        info, table = news.info, news.table
        if info.is_paused or not table:  # A table has a poll of its own.
            rerun_on_change(member.news, news)
        assignments = member.assignments()
        opened = _opened(assignments)
        if info.is_paused:
            with st.container(key="paused"):
                st.title(_("Paused"))
                st.write(_("Eyes on your teacher. You will carry on from where you are."))
        fresh = _freshly_set(member, assignments)
        called_to = table or (fresh and fresh.id)
        may_go = bool(called_to) and not (opened and opened.lesson and (info.is_paused or not _has_saved(called_to)))
    if may_go and table:
        class_tables.student_table(member)
        return
    if may_go and fresh:
        st.session_state["followed"] = fresh.id
        _open(member, fresh)
        opened = fresh
    home = partial(go, code=info.code)
    if opened is None:
        _home(member, undamaged(assignments), [other for other in joined if other.id != info.id])
        return
    prefix = f"{news.student_id}_{opened.id}"
    with st.container(key="toolbar", horizontal=True, gap="small"):
        st.button(_("My work"), on_click=home)
        if not opened.lesson:
            st.button(_("Skip"), on_click=acting(partial(_open, member, opened, _puzzle_number(opened))))
    if opened.lesson:
        slots = member.slots(opened)
        work = kept("lesson", prefix, lambda: Work(slots, lambda puzzle, part: WatchedAttempt(puzzle, part, slots)))
        lesson_view.show(opened.lesson, work, prefix, home)
    else:
        puzzle = opened.puzzles[_puzzle_number(opened) - 1]
        start = partial(WatchedAttempt, puzzle, puzzle.id, member.slots(opened), has_next=True)
        _board(member, opened, kept("class_attempt", (prefix, puzzle.id), start))


def _puzzle_number(assignment: Assignment) -> int:
    number = number_in_address("puzzle")
    return number if isinstance(number, int) and 1 <= number <= len(assignment.puzzles) else 1


def _opened(assignments: list[Assignment]) -> Assignment | None:
    return next((given for given in assignments if given.id == st.query_params.get("work")), None)


def _freshly_set(member: Member, assignments: list[Assignment]) -> Assignment | None:
    """What has just been set for now opens by itself, once."""
    current = current_of(assignments)
    if current is None or st.session_state.get("followed") == current.id:
        return None
    if current.id == st.query_params.get("work") or member.sheet(current) is not None:
        st.session_state["followed"] = current.id
        return None
    return current


def _has_saved(before: object) -> bool:
    """Make the browser send what is being typed. It says so in a later run, and only then may the page change."""
    if st.session_state.get("saved_before") != before:
        _blur(key="blur", data=before, on_done_change=lambda: st.session_state.update(saved_before=before))
        return False
    return True


def _solved(sheet: Sheet | None) -> set[str]:
    return {part for part, cell in (sheet or {}).items() if cell.status == "solved"}


def _open(member: Member, assignment: Assignment, after: int | None = None) -> None:
    """Go to what is still to do. After the last puzzle, that is the list."""
    there, solved = partial(go, code=member.info().code), _solved(member.sheet(assignment))
    parts = [task.part for task in assignment.tasks]
    if assignment.lesson:
        there(work=assignment.id, step=assignment.lesson.first_unfinished_step(solved))
    elif after and is_last_unsolved(parts, solved, parts[after - 1]):
        there()
    else:
        part = next_unsolved(parts, solved, parts[after - 1] if after else None)
        there(work=assignment.id, puzzle=parts.index(part) + 1)


@fragment()
def _board(member: Member, assignment: Assignment, attempt: WatchedAttempt) -> None:
    board(attempt)
    if attempt.wants_next:
        attempt.wants_next = False
        acting(partial(_open, member, assignment, _puzzle_number(assignment)))()
        st.rerun()


def _home(member: Member, assignments: list[Assignment], others: list[ClassInfo]) -> None:
    info = member.info()
    st.title(literal(info.name))
    st.write(literal(_("You are {name}.").format(name=member.me().label)))
    if not assignments:
        st.info(_("You are in. Your work will open here when your teacher sets it."))
    for assignment in reversed(assignments):
        sheet, tasks = member.sheet(assignment), assignment.tasks
        solved = _solved(sheet)
        with st.container(border=True, gap="xsmall"):
            st.markdown(f"**{literal(assignment.title)}**")
            progress = _("Done: {done} of {count}").format(done=len(solved), count=len(tasks))
            st.caption(f"{due_on(assignment.due)} · {progress}" if assignment.due else progress)
            with st.container(horizontal=True, gap="xsmall"):
                label = _("Look again") if len(solved) == len(tasks) else _("Continue") if sheet else _("Start")
                st.button(label, key=assignment.id, type="primary", on_click=acting(partial(_open, member, assignment)))
                for number, task in enumerate([] if assignment.lesson else tasks, 1):
                    to_puzzle = partial(go, code=info.code, work=assignment.id, puzzle=number)
                    mark = " ✓" * (task.part in solved)
                    st.button(f"{number}{mark}", key=f"{assignment.id}_{number}", on_click=to_puzzle)
    with st.container(horizontal=True, gap="xsmall"):
        _other_classes(others)
        st.button(_("Join another class"), on_click=partial(go, another=1))
        with st.popover(_("That is not me")):
            st.write(_("Work is kept under its name. Coming back to it will need the teacher's approval."))
            st.button(_("Leave on this device"), on_click=acting(member.leave))
