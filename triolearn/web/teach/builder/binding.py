"""Widgets that show the stored draft, and change it."""

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, TypeVar

import streamlit as st

from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.teacher import Desk
from triolearn.coursework import Item
from triolearn.web.elements import acting, bound

T = TypeVar("T")

CHANCE = Random()


def bench_of(desk: Desk) -> Bench:
    return Bench(desk, st.session_state.setdefault("changes", {}).setdefault(desk.info().id, []))


def doing(bench: Bench, how: Callable[[Draft], Draft]) -> Callable[[], None]:
    """A button's callback."""
    return acting(partial(bench.change, how))


def holding(name: str, stored: T, store: Callable[[T], object]) -> dict[str, Any]:
    """The value is only where a box starts, so what is being typed is never written over."""
    return {"value": stored, **bound(f"draft_{name}", stored, store)}


def select(
    label: str, names: Mapping[T, str], name: str, stored: T, store: Callable[[T], object], **options: Any
) -> None:
    """One of some options. What a file has brought is among them, even if it is not usually offered."""
    offered = list(dict.fromkeys([*names, stored]))
    binding = bound(f"draft_{name}", stored, store)
    st.selectbox(label, offered, offered.index(stored), lambda each: names.get(each, str(each)), **binding, **options)


def switch(
    draw: Callable[..., object], label: str, names: Mapping[T, str], name: str, stored: T, store: Callable[[T], object]
) -> None:
    """One of a few options, all in sight."""
    draw(
        label,
        list(names),
        default=stored,
        required=True,
        format_func=names.__getitem__,
        label_visibility="collapsed",
        wrap=True,
        **bound(f"draft_{name}", stored, store),
    )


def tick(bench: Bench, draft: Draft, label: str, name: str, item: Item) -> None:
    def store(is_in: bool) -> None:
        bench.change(lambda now: now.added([item]) if is_in else now.removed(item))

    st.checkbox(label, **holding(name, draft.has(item), store))


def numbers(low: int, high: int) -> dict[int, str]:
    return {number: str(number) for number in range(low, high + 1)}


def show_source(name: str | None) -> None:
    """With None, the one that suits the kind of work."""
    st.session_state["source"] = name
