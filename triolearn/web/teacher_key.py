"""The teacher's key in her browser: in a cookie, and never in an address."""

import streamlit as st

from triolearn.classroom.teacher import KEY, Teacher, key_in, new_key
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import acting, go, sent

_COOKIE = "triolearn_teacher"

# The browser has the last word, as with the visitor's cookie: another tab may have made a key since this one opened.
_SCRIPT = """
export default function ({ data, setTriggerValue }) {
  const read = () => document.cookie.match(new RegExp(`(?:^|; )${data.name}=([^;]*)`))?.[1] ?? "";
  const key = data.order === "replace" ? data.key : read() || (data.order ? data.key : "");
  const secure = location.protocol === "https:" ? "; Secure" : "";
  document.cookie = `${data.name}=${key}; path=/; max-age=${key ? 34560000 : 0}; SameSite=Lax${secure}`;
  if (data.order || (key && key !== data.key)) setTriggerValue("held", { key });
  // Another tab may forget the key, on a shared computer.
  const watch = read() && setInterval(() => read() || setTriggerValue("held", { gone: true }), 2000);
  return () => clearInterval(watch);
}
"""
_cookie = st.components.v2.component("triolearn_teacher", js=_SCRIPT)


def key() -> str:
    if "teacher_key" not in st.session_state:
        st.session_state["teacher_key"] = st.context.cookies.get(_COOKIE, "")
    held: str = st.session_state["teacher_key"]
    return held if KEY.fullmatch(held) else ""


def teacher() -> Teacher:
    return Teacher(visitor.database(), key())


def remember() -> None:
    data = {"name": _COOKIE, "key": key(), "order": st.session_state.get("key_order")}
    _cookie(key="teacher", data=data, on_held_change=_adopt)


def _adopt() -> None:
    order, held = st.session_state.pop("key_order", None), sent("teacher", "held")
    found = str(held.get("key")) if isinstance(held, dict) else ""
    if isinstance(held, dict) and held.get("gone"):
        st.session_state["teacher_key"] = ""
    elif KEY.fullmatch(found) and found != key():
        if order == "offer":
            teacher().replace_key(found)  # The class just made joins her others.
        st.session_state["teacher_key"] = found


def _hold(new: str, order: str = "replace") -> None:
    st.session_state.update(teacher_key=new, key_order=order)


def ensure() -> None:
    if not key():
        _hold(new_key(), "offer")


def return_form() -> None:
    def enter() -> None:
        typed = key_in(st.session_state["typed_key"])
        if KEY.fullmatch(typed) and Teacher(visitor.database(), typed).classes():
            teacher().replace_key(typed)  # Any classes that were made in this browser come along.
            _hold(typed)
            go()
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
            st.button(_("Forget it on this device"), on_click=_hold, args=("",))


def _replace() -> None:
    fresh = new_key()
    teacher().replace_key(fresh)
    _hold(fresh)
    st.session_state["key_is_new"] = True
