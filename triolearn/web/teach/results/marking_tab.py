"""The teacher's Marking tab: one task at a time, with the whole class's answers to it."""

from functools import partial
from typing import NoReturn

import streamlit as st

from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.results import exhibits, piles
from triolearn.classroom.results.piles import Waiting
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Generated, OwnQuestion, Task
from triolearn.text import _, ngettext, pgettext
from triolearn.web.elements import acting, literal, picture, showing
from triolearn.web.live import live
from triolearn.web.teach.results import parts

_PLACE = "place_in_marking"
_OTHERS_LISTED = 5


@live
def tab_button(desk: Desk, *, is_open: bool) -> None:
    """It counts what needs her, whichever tab she is on."""
    label = _counted(pgettext("tab", "Marking"), sum(each.answers for each in piles.waiting(desk)))
    if st.button(label, key="tab_marking", type="primary" if is_open else "secondary"):
        st.session_state.pop(_PLACE, None)
        parts.open_tab("marking")


def open_at(assignment: Assignment, task: Task) -> NoReturn:
    _go_to(assignment.id, task.part)
    parts.open_tab("marking")


@live
def show(desk: Desk) -> None:
    assignments = {each.id: each for each in reversed(undamaged(desk.assignments())) if not each.challenge}
    if not assignments:
        st.info(_("Assign something, and you can read and mark the answers here."))
        return
    waiting = piles.waiting(desk)
    about, answers = st.columns([1, 2], gap="medium")
    with about, st.container(key="beside_pile", gap="xsmall"):
        assignment, task = _choose(assignments, waiting)
        with st.container(gap="xsmall"):
            _question(assignment, task)
        with st.container(gap="xsmall"):
            _what_is_left(waiting, assignment, task)
        with st.container(gap="xsmall"):
            _projector(desk, assignment)
    with answers:
        parts.pile(desk, assignment, task)


def _choose(assignments: dict[str, Assignment], waiting: list[Waiting]) -> tuple[Assignment, Task]:
    """It opens at the first pile that needs her, and stays there when that is done."""
    chosen, part = st.session_state.get(_PLACE, ("", ""))
    if chosen not in assignments:
        chosen, part = waiting[0].assignment.id if waiting else next(iter(assignments)), ""
    assignment, tasks = assignments[chosen], assignments[chosen].tasks
    counts = {each.task.part: each.answers for each in waiting if each.assignment.id == chosen}
    likeliest = min(tasks, key=lambda task: (task.part not in counts, task.is_marked))
    task = next((task for task in tasks if task.part == part), likeliest)
    _go_to(chosen, task.part)
    titles = {name: each.title for name, each in assignments.items()}
    binding = showing("pile_assignment", chosen, _go_to)
    st.selectbox(_("Assignment"), list(titles), format_func=titles.__getitem__, label_visibility="collapsed", **binding)
    with st.container(horizontal=True, gap="xxsmall"):
        for each in tasks:
            label, choose = _counted(each.label, counts.get(each.part, 0)), partial(_go_to, chosen, each.part)
            st.button(label, f"pile_{each.part}", on_click=choose, type="primary" if each is task else "secondary")
    return assignment, task


def _go_to(assignment_id: str, part: str = "") -> None:
    st.session_state[_PLACE] = assignment_id, part


def _counted(label: str, count: int) -> str:
    return f"{label} **{count}**" if count else label


def _question(assignment: Assignment, task: Task) -> None:
    item = assignment.work.items[task.number - 1]
    st.text(
        f"{item.skill.title}. {_('Each student has their own numbers.')}"
        if isinstance(item, Generated)
        else task.prompt
    )
    if isinstance(item, OwnQuestion) and (scene := item.scene()):
        picture(scene, 180)
    worth = ngettext("{count} mark", "{count} marks", task.out_of).format(count=task.out_of)
    st.caption(worth if task.out_of else _("This is outside the mark. You can still comment."))
    if model := piles.model_answer(task):
        with st.container(border=True, gap=None):
            st.caption(_("Model answer"))
            st.text(model)


def _what_is_left(waiting: list[Waiting], assignment: Assignment, task: Task) -> None:
    others = [each for each in waiting if (each.assignment.id, each.task.part) != (assignment.id, task.part)]
    if not waiting:
        st.success(_("Nothing is waiting for your mark."))
    elif others:
        st.caption(_("Also waiting for your mark"))
    is_done = len(others) == len(waiting)
    for at, (given, other, count) in enumerate(others[:_OTHERS_LISTED]):
        st.button(
            _counted(literal(f"{given.title} · {other.label}"), count),
            f"pile_{given.id}_{other.part}",
            on_click=partial(_go_to, given.id, other.part),
            type="primary" if is_done and not at else "secondary",
        )


def _projector(desk: Desk, assignment: Assignment) -> None:
    if wall := exhibits.exhibition(desk.saved()):
        count = len(wall.answers)
        told = ngettext("{count} answer is on the projector.", "{count} answers are on the projector.", count)
        st.caption(told.format(count=count))
        st.button(_("Clear the projector"), on_click=acting(partial(exhibits.clear, desk)))
    elif exhibits.is_secret(desk.saved(), assignment):
        st.caption(_("A test's answers can go on the projector once it is over and its feedback is out."))
    else:
        st.caption(_("The screen beside an answer puts it on the projector, with no name and no mark."))
