"""The teacher's key in her browser: in a cookie, and never in an address."""

from functools import partial
from typing import Any

import streamlit as st

from triolearn.classroom.teacher import KEY, Teacher, key_in, new_key
from triolearn.drawing import interactive
from triolearn.pages.student.preview import end_preview
from triolearn.text import _, all_of
from triolearn.web import cookies, visitor
from triolearn.web.elements import acting, entered, go, literal, sent
from triolearn.web.sign_in.form import sign_out

_browser = st.components.v2.component("triolearn_teacher", js=interactive.script("streamlit/teacher_key.js"))


def _held() -> dict[str, Any]:
    held: dict[str, Any] = st.session_state.setdefault("teacher_keys", cookies.keys_in(st.context.cookies))
    return held


def key() -> str:
    return str(_held()["key"])


def teacher() -> Teacher:
    return Teacher(visitor.database(), key())


def remember() -> None:
    _browser(key="teacher", data={"held": _held(), "change": st.session_state.get("key_change")}, on_held_change=_adopt)


def _adopt() -> None:
    """The browser has the last word, since another tab may have changed the key."""
    match sent("teacher", "held"):
        case {"now": {"key": str(now), "others": list(others)}, "after": change}:
            if change == st.session_state.get("key_change"):
                told = {cookies.TEACHER: now, cookies.OTHER_KEYS: ".".join(map(str, others))}
                st.session_state.update(teacher_keys=cookies.keys_in(told), key_change=None)


def _hold(new: str, *, drops_old: bool = False) -> None:
    dropped = (st.session_state.get("key_change") or {}).get("dropped", [])
    if key() and (drops_old or not teacher().classes()):
        dropped = [*dropped, key()]
    change = {"key": new, "dropped": dropped}
    st.session_state.update(teacher_keys=cookies.with_key(_held(), new, dropped), key_change=change)


def ensure() -> None:
    if not key():
        _hold(new_key())


def _open(chosen: str) -> None:
    _hold(chosen)
    st.session_state["key_is_new"] = False
    go()


def other_keys() -> None:
    """The way back for whoever used this browser before another key was entered."""
    for place, other in enumerate(_held()["others"]):
        if names := [info.name for info in Teacher(visitor.database(), other).classes()]:
            label = _("Go back to the key of {classes}").format(classes=all_of(names[:3]))
            st.button(literal(label), key=f"other_key_{place}", on_click=acting(partial(_open, other)))


def return_form() -> None:
    def enter() -> None:
        typed = key_in(entered("typed_key") or "")
        if KEY.fullmatch(typed) and Teacher(visitor.database(), typed).classes():
            _open(typed)
        else:
            st.session_state["wrong_key"] = True

    with st.form("key", border=False):
        st.text_input(_("Your teacher's key"), type="password", key="typed_key", autocomplete="off")
        st.form_submit_button(_("Open my classes"), on_click=acting(enter))
    if st.session_state.pop("wrong_key", False):
        st.error(_("That key opens no class here. It has 32 letters and digits, in the file that you saved."))


def save_button(*, primary: bool = False) -> None:
    words = _("Your triolearn teacher's key. Keep it to yourself. On the Teach page, choose: I have a key.")
    text = f"{words}\r\n\r\n{key()}\r\n"
    st.download_button(
        _("Save my key"),
        lambda: text,
        "triolearn-key.txt",
        "text/plain",
        key=f"save_key_{primary}",
        on_click=st.session_state.update,
        kwargs={"key_is_new": False},
        type="primary" if primary else "secondary",
    )


def settings() -> None:
    st.subheader(_("Your key"))
    st.write(_("It opens all your classes from another device. Only this browser has it, and it cannot be recovered."))
    with st.container(horizontal=True):
        save_button()
        with st.popover(_("Show it"), on_change="rerun") as shown:
            if shown.open:
                st.code(key(), language=None)
        with st.popover(_("Replace it")):
            st.write(_("The old key will stop working, on every device."))
            st.button(_("Make a new key"), on_click=acting(_replace))
        with st.popover(_("Forget it here")):
            st.write(_("For a shared computer. Save your key first, or you will lose your classes."))
            st.button(_("Forget it on this device"), on_click=acting(_forget))


def _forget() -> None:
    sign_out()
    end_preview(visitor.database(), visitor.who()[0])
    _hold("", drops_old=True)


def _replace() -> None:
    fresh = new_key()
    teacher().replace_key(fresh)
    _hold(fresh, drops_old=True)
    st.session_state["key_is_new"] = True
