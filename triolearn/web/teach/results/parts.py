"""The grid and the pile of answers, which several tabs draw."""

from collections.abc import Callable
from contextlib import suppress
from datetime import tzinfo
from typing import NamedTuple, NoReturn
from zoneinfo import ZoneInfo

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.people import Pupil
from triolearn.classroom.results import piles
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Task
from triolearn.drawing import interactive
from triolearn.play.screen import Json
from triolearn.web.elements import acting, entered, literal, sent


def _component(name: str) -> Callable[..., object]:
    script, styles = interactive.script(f"streamlit/{name}/{name}.js"), interactive.sheets(f"streamlit/{name}")
    return st.components.v2.component(f"triolearn_{name}", js=script, css=styles)


_grid, _pile = _component("grid"), _component("pile")


class Picked(NamedTuple):
    """A square of a grid; or with no student, a heading."""

    column: str = ""
    student: str = ""


def grid(key: str, data: Json) -> Picked:
    def pick() -> None:
        match sent(key, "picked"):
            case {"column": str(column), "student": str(student)}:
                st.session_state[f"picked_{key}"] = Picked(column, student)

    _grid(key=key, data=data, on_picked_change=pick)
    picked: Picked = st.session_state.get(f"picked_{key}", Picked())
    return picked


def unpick(key: str) -> None:
    st.session_state.pop(f"picked_{key}", None)


def pile(desk: Desk, assignment: Assignment, task: Task, only: Pupil | None = None) -> None:
    def receive() -> None:
        match sent("pile", "message"):
            case {"changes": list(changes), "receipt": {"id": str(), "number": int()} as receipt}:
                refusals = piles.apply(desk, piles.unheard(changes, receipt, entered("pile_receipt")))
                st.session_state["pile_receipt"] = receipt
                for refusal in dict.fromkeys(map(str, refusals)):
                    st.toast(literal(refusal), duration="long")

    data = piles.pile(desk, assignment, task, only) | {"receipt": st.session_state.get("pile_receipt")}
    _pile(key="pile", data=data, on_message_change=acting(receive))


def open_tab(name: str) -> NoReturn:
    """From inside a live piece, where a callback would draw only that piece again."""
    st.query_params["tab"] = name
    st.rerun()


def her_zone() -> tzinfo | None:
    """A school's server may keep another time than she does."""
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(st.context.timezone or "")
    return None
