"""Callbacks that may run twice, late, or only in part.

A double click is heard twice. A run that is stuck in a callback is overtaken by the next, and stopped at its next use
of `st.session_state` or `st.query_params`. So a callback reads with `entered`, stores, and then moves the page.
"""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock
from typing import Any, TypeVar

import streamlit as st

from triolearn.text.names import MAX_NAME
from triolearn.web.elements import acting, entered

T = TypeVar("T")


class Deed:
    """Does one thing, however often it is asked. Each asker gets the result, and can go on to move the page."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._results: list[Any] = []

    @property
    def is_done(self) -> bool:
        return bool(self._results)

    def do(self, action: Callable[[], T]) -> T:
        with self._lock:
            if not self._results:
                self._results.append(action())
        result: T = self._results[0]
        return result


def next_deed(name: str) -> Deed:
    """For the button that is being drawn. The second half of a double click belongs to the one before."""
    deeds: dict[str, Deed] = st.session_state.setdefault("deeds", {})
    if name not in deeds or deeds[name].is_done:
        deeds[name] = Deed()
    return deeds[name]


@dataclass
class _Box:
    holds: str
    number: int = 0


def name_box(
    label: str, owner_id: str, stored: str, rename: Callable[[str], object], longest: int = MAX_NAME, **options: Any
) -> None:
    """Only text that is new to the box is stored, so it never puts back a name that another device has changed."""
    box = st.session_state.setdefault("name_boxes", {}).setdefault(owner_id, _Box(stored))
    if box.holds != stored:  # Changed elsewhere, tidied or refused. A new key is a new box, and the old is not heard.
        box.holds, box.number = stored, box.number + 1
    number, key = box.number, f"name_{owner_id}_{box.number}"

    def changed() -> None:
        typed = entered(key)
        if box.number == number and typed not in (None, box.holds):
            box.holds = typed
            rename(typed)

    st.text_input(label, stored, longest, key=key, on_change=acting(changed), autocomplete="off", **options)
