"""The frame of the app: its pages, its styles and its visitor."""

from functools import cache
from pathlib import Path

import streamlit as st

from triolearn.drawing.scene import scene_of
from triolearn.drawing.svg import to_svg
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.web import about, explore, make, play, projector, puzzles, rules, student, tables, teach, visitor
from triolearn.web.elements import showing_errors
from triolearn.web.server import stay_offline

# On a phone the pages are in a drawer, which Streamlit leaves open over the page that was chosen.
_CLOSE_DRAWER = """
function close(event) {
  if (!event.target.closest?.('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => document.querySelector('[data-testid="stSidebarCollapseButton"] button')?.click());
}
export default function () {
  document.addEventListener("click", close);
}
"""
_menu = st.components.v2.component("triolearn_menu", js=_CLOSE_DRAWER)


def main() -> None:
    stay_offline()
    st.set_page_config(page_title="triolearn", page_icon=_icon(), layout="wide")
    pages = [
        st.Page(play.page, title=_("Play"), default=True),
        st.Page(tables.page, title=_("Tables"), url_path="tables"),
        st.Page(puzzles.page, title=_("Puzzles"), url_path="puzzles"),
        st.Page(explore.page, title=_("Explore"), url_path="explore"),
        st.Page(make.page, title=_("Make"), url_path="make"),
        st.Page(student.page, title=_("Class"), url_path="class"),
        st.Page(teach.page, title=_("Teach"), url_path="teach"),
        st.Page(projector.page, title=_("Projector"), url_path="projector", visibility="hidden"),
        st.Page(rules.page, title=_("Rules"), url_path="rules"),
        st.Page(about.page, title=_("About"), url_path="about"),
    ]
    page = st.navigation(pages, position="top")
    st.html(_styles())
    _menu(key="menu")
    visitor.remember()
    with showing_errors():
        page.run()


@cache
def _icon() -> str:
    # Streamlit fetches its own icons from the internet.
    return to_svg(scene_of(Tile(1, 2, 3)))


@cache
def _styles() -> str:
    sheets = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("site.css", "class.css"))
    return f"<style>{''.join(sheets)}</style>"
