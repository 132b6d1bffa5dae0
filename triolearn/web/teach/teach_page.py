"""The Teach page: making a class, and the teacher's desk."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

import streamlit as st

from triolearn.classroom.people import ClassInfo, Pupil
from triolearn.classroom.teacher import Desk, Request
from triolearn.text import _, pgettext
from triolearn.text.names import MAX_NAME
from triolearn.web import sharing, visitor
from triolearn.web.callbacks import name_box, next_deed
from triolearn.web.elements import acting, entered, go, keep_place, literal, showing
from triolearn.web.live import live, rerun_on_change
from triolearn.web.sign_in import form as sign_in
from triolearn.web.teach import assign_tab, live_tab, printing, students_tab, tables_tab, teacher_key
from triolearn.web.teach.homework import tab as homework_tab
from triolearn.web.teach.results import marking_tab, results_tab, skills_tab

_BEGINS_A_GROUP = "plan", "live", "settings"  # The tabs are who, what to give them, and how they did.


class _News(NamedTuple):
    """What students and the teacher's other devices can change, of all that a tab draws only once."""

    info: ClassInfo
    requests: list[Request]
    pupils: list[Pupil]
    assignments: list[str]


def page() -> None:
    teacher_key.remember()
    classes = teacher_key.teacher().classes()
    if not classes or "new" in st.query_params:
        _welcome(classes)
        return
    info = next((info for info in classes if info.code == st.query_params.get("class")), classes[0])
    desk = teacher_key.teacher().desk(info.id)
    tabs: dict[str, tuple[str, Callable[[Desk], None]]] = {
        "invite": (_("Invite"), _invite),
        "students": (_("Students"), students_tab.show),
        "plan": (_("Unit plan"), lambda _desk: printing.plan("plan")),
        "assign": (_("Assign"), assign_tab.show),
        "homework": (_("Homework"), homework_tab.show),
        "tables": (_("Tables"), tables_tab.show),
        "print": (_("Print"), lambda _desk: printing.section()),
        "live": (_("Live"), live_tab.show),
        "marking": (pgettext("tab", "Marking"), marking_tab.show),
        "skills": (_("Skills"), skills_tab.show),
        "results": (_("Results"), results_tab.show),
        "settings": (_("Settings"), _settings),
    }
    tab = st.query_params.get("tab", "")
    tab = tab if tab in tabs else "live" if desk.assignments() else "invite"
    st.query_params.from_dict({"class": info.code, "tab": tab})
    with st.container(key="desk"):
        news = partial(_news, desk, tab)
        known = news()  # Before anything is drawn from it.
        with st.container(key="poll"):
            rerun_on_change(news, known)
        _heading(desk, known.info, classes)
        with st.container(key="requests"):
            _requests(desk, known.requests)
        with st.container(key="tabs", horizontal=True, gap="xxsmall"):
            for name, (label, _show) in tabs.items():
                if name in _BEGINS_A_GROUP:
                    st.space("xsmall")
                if name == "marking":
                    with st.container(width="content"):
                        marking_tab.tab_button(desk, is_open=name == tab)
                    continue
                choose = partial(st.query_params.update, tab=name)
                st.button(label, key=f"tab_{name}", type="primary" if name == tab else "secondary", on_click=choose)
        tabs[tab][1](desk)


def _news(desk: Desk, tab: str) -> _News:
    pupils = desk.pupils() if tab == "students" else []
    assignments = desk.assignments() if tab in ("assign", "live", "homework") else []
    return _News(desk.info(), desk.requests(), pupils, [assignment.id for assignment in assignments])


def _welcome(classes: list[ClassInfo]) -> None:
    deed = next_deed("class")

    def make() -> tuple[ClassInfo, bool]:
        name = (entered("class_name") or "").strip() or _("My class")
        sign_in.insist()
        visitor.may_start("class")
        is_first = not teacher_key.key()
        teacher_key.ensure()
        return teacher_key.teacher().make_class(name), is_first

    def make_and_open() -> None:
        info, is_first = deed.do(make)
        st.session_state["key_is_new"] = is_first or st.session_state.get("key_is_new", False)
        go(**{"class": info.code})

    st.title(_("Teach"))
    with st.container():
        if is_teacher := sign_in.admits("welcome"):
            st.write(_("Students join with a code, on any phone. Nobody needs an account."))
            with st.form("class", border=False, width=420):
                st.text_input(_("The name of the class"), "", MAX_NAME, "class_name", placeholder=_("My class"))
                st.form_submit_button(_("Make a class"), type="primary", on_click=acting(make_and_open))
    if classes:
        st.button(_("Back"), on_click=go)
    with st.expander(_("I have a key"), st.query_params.get("new") == "key", width=420):
        teacher_key.return_form()
    teacher_key.other_keys()
    if not is_teacher:
        with st.expander(_("Tiles and rules")):
            printing.tiles_and_rules()
        return
    with st.expander(_("Unit plan")):
        printing.plan("plan")
    with st.expander(_("Print tiles, worksheets and guides")):
        printing.section()
    sign_in.sign_out_button()


def _heading(desk: Desk, info: ClassInfo, classes: list[ClassInfo]) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.subheader(literal(f"{info.name} · {info.code}"), width="stretch")
        if info.is_paused:
            st.button(_("Resume"), type="primary", on_click=acting(partial(desk.pause, False)))
        else:
            st.button(_("Pause everyone"), on_click=acting(partial(desk.pause, True)))
        chosen = {"at": st.session_state["address"]} if "address" in st.session_state else {}
        st.link_button(_("Projector"), f"projector?{urlencode({'code': info.code} | chosen)}")
        with st.popover(_("Classes")):
            for other in classes:
                st.button(literal(other.name), key=other.id, on_click=partial(go, **{"class": other.code}))
            st.button(_("New class"), on_click=partial(go, new=1))
            st.button(_("I have another key"), on_click=partial(go, new="key"))
    if st.session_state.get("key_is_new"):
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.markdown(_("Your key opens your classes from another device. Save it now."), width="stretch")
            teacher_key.save_button(primary=True)
    else:
        keep_place()


def _requests(desk: Desk, requests: list[Request]) -> None:
    for request in requests:
        if request.pupil:
            asks = _("A device with the number {ticket} asks to be {name}.")
        else:
            asks = _("A device with the number {ticket} asks to be the projector.")
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            st.text(asks.format(ticket=request.ticket, name=request.pupil and request.pupil.label), width="stretch")
            key = f"{request.device[:12]}_{request.ticket}"
            st.button(_("Approve"), f"yes_{key}", type="primary", on_click=acting(partial(desk.approve, request)))
            st.button(_("Refuse"), f"no_{key}", on_click=acting(partial(desk.refuse, request)))


def _invite(desk: Desk) -> None:
    left, right = st.columns([3, 2], gap="large")
    with left:
        sharing.invitation("class", desk.info().code)
    with right:
        _arrivals(desk)


@live
def _arrivals(desk: Desk) -> None:
    here = [pupil.label for pupil in desk.pupils() if pupil.has_joined]
    st.subheader(_("Joined: {count}").format(count=len(here)))
    st.text(
        ", ".join(map(format, here)) or _("Students type their names, or pick them if you add a list under Students.")
    )
    st.checkbox(_("Hide names on the projector"), **showing("hide_names", desk.info().hides_names, desk.hide_names))


def _settings(desk: Desk) -> None:
    info = desk.info()
    deed = next_deed(f"delete_{info.id}")

    def delete() -> None:
        deed.do(desk.delete_class)
        go()

    st.subheader(_("This class"))
    name_box(_("The name of the class"), info.id, info.name, desk.rename_class, width=420)
    with st.container(horizontal=True):
        st.button(_("Disconnect other projectors"), on_click=acting(desk.forget_projectors))
        with st.popover(_("Delete this class"), key=f"ask_{info.id}"):
            st.text(_("The names, work and tables of {name} will be deleted.").format(name=info.name))
            st.button(_("Delete it for good"), key=f"delete_{info.id}", on_click=acting(delete))
    teacher_key.settings()
    st.subheader(_("Backups"))
    st.write(_("To copy every class to a file, run `python start.py backup FILE` (or `triolearn backup FILE`)."))
