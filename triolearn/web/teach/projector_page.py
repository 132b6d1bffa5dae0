"""The class on the wall: how to join, who has, how far they are, or chosen answers. It is never sent the key."""

from html import escape
from math import ceil

import streamlit as st

from triolearn.classroom import tables
from triolearn.classroom.assignments import assignments_of, current_of, undamaged
from triolearn.classroom.member import Member
from triolearn.classroom.people import ClassInfo, pupils_of
from triolearn.classroom.results.exhibits import exhibition
from triolearn.engine.errors import TriolearnError
from triolearn.storage.classes import SavedClass
from triolearn.tables.table import Table
from triolearn.text import _, ngettext
from triolearn.web import preferences, sharing, visitor
from triolearn.web.elements import acting, literal
from triolearn.web.live import live, rerun_on_change
from triolearn.web.teach import projector_joining, teacher_key
from triolearn.web.teach.live_challenge import on_the_wall
from triolearn.web.teach.results import wall
from triolearn.web.teach.standings import standings_html

_MOST_LETTERS = 36  # Of a name, before it may be cut short.
_ROOM = 40, 20  # Ems across and down, on a usual screen.


def page() -> None:
    info = projector_joining.class_in_address()
    if info is None:
        projector_joining.code_box()
        return
    member = Member(visitor.database(), info.id, st.session_state["token"])
    info = member.info()  # What the code led to is kept, and may be out of date.
    if _rows(member, info) is not None:
        with st.container(key="wall"):
            st.title(literal(info.name), anchor=False)
            joining_side, class_side = st.columns(2, gap="large")
            with joining_side:
                sharing.invitation("class", info.code, large=True)
            with class_side:
                _class(member, info)
    elif ticket := member.standing().ticket:
        projector_joining.wait(member, ticket)
    else:
        st.title(literal(info.name))
        if member.standing().student_id:
            st.write(_("This device is a student of the class, so it cannot be its projector."))
        else:
            st.button(_("Ask to be the projector"), type="primary", on_click=acting(member.ask_to_project))
        rerun_on_change(member.info, info)


def _rows(member: Member, info: ClassInfo) -> SavedClass | None:
    """For the teacher's own browser, or one that she has approved."""
    for way in teacher_key.teacher().desk(info.id).saved, member.projected:
        try:
            return way()
        except TriolearnError:
            continue
    return None


@live
def _class(member: Member, drawn: ClassInfo) -> None:
    """One piece of HTML, so that the names or the tables can take the height that is left."""
    saved = _rows(member, drawn)
    if saved is None or (info := member.info()).name != drawn.name:
        st.rerun()
    if shown := exhibition(saved):
        st.html(wall.side_by_side(shown, pips=preferences.current().pips))
        return
    pupils = pupils_of(saved)
    here = [pupil.label for pupil in pupils if pupil.has_joined]
    count = ngettext("{count} has joined", "{count} have joined", len(here)).format(count=len(here))
    paused = f'<mark role="alert">{escape(_("Paused"))}</mark>' if info.is_paused else ""
    labels = None if info.hides_names else {pupil.id: pupil.label for pupil in pupils}
    found, assignments = tables.standings(saved), undamaged(assignments_of(saved))
    current, bars, best = current_of(assignments), "", ""
    latest = current or (assignments[-1] if assignments else None)  # A challenge may have been homework.
    if latest and latest.challenge:
        if not found:
            bars, best = on_the_wall(saved, latest, labels or {}, pips=preferences.current().pips)
    elif current:
        bars = wall.progress_of(saved, current, len(here))
    people = _tables(found, labels) if found else best or _names([] if info.hides_names else here)
    top = f'<div class="count"><h2>{escape(count)}</h2>{paused}</div>'
    st.html(f'<div class="room">{top}{bars}<div class="rest">{people}</div></div>')


def _names(labels: list[str]) -> str:
    letters = min(max(map(len, labels), default=0), _MOST_LETTERS)
    names = "".join(f"<bdi>{escape(label)}</bdi>" for label in labels)
    return _fitted(f'<div class="names">{names}</div>', len(labels), 0.53 * letters + 1.3, 1.55) if labels else ""


def _tables(found: list[Table], labels: dict[str, str] | None) -> str:
    seats = max(len(table.chairs) for table in found)
    return _fitted(standings_html(found, labels), len(found), 14, 3 + 1.6 * seats)


def _fitted(grid: str, cells: int, width: float, height: float) -> str:
    """Nobody scrolls a projector, so the type shrinks until the cells fit. Each needs so many ems."""

    def scale(columns: int) -> float:
        return min(_ROOM[0] / (columns * width), _ROOM[1] / (ceil(cells / columns) * height), 1)

    columns = max(range(max(cells, 4), 0, -1), key=scale)
    size = f"--columns:{columns};--wide:{columns * width:.1f};--high:{ceil(cells / columns) * height:.1f}"
    return f'<div class="fitted" style="{size}">{grid}</div>'
