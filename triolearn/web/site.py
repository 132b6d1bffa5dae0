"""The frame of the app: its pages, its styles and its visitor."""

from functools import cache

import streamlit as st

from triolearn.drawing import interactive
from triolearn.drawing.scene import scene_of
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.web import about_page, frame, preferences, restores, visitor
from triolearn.web.elements import show_error, try_again_soon
from triolearn.web.lessons import explore_page
from triolearn.web.play import play_page
from triolearn.web.puzzles import make_page, puzzles_page
from triolearn.web.rules import rules_page
from triolearn.web.scorekeeper import scores_page
from triolearn.web.student import class_page
from triolearn.web.tables import own_table, tables_page
from triolearn.web.teach import projector_page, teach_page


def main() -> None:
    preferences.adopt()
    pages = [
        st.Page(play_page.page, title=_("Play"), default=True),
        st.Page(tables_page.page, title=_("Tables"), url_path="tables"),
        st.Page(puzzles_page.page, title=_("Puzzles"), url_path="puzzles"),
        st.Page(explore_page.page, title=_("Explore"), url_path="explore"),
        st.Page(make_page.page, title=_("Make"), url_path="make"),
        st.Page(class_page.page, title=_("Class"), url_path="class"),
        st.Page(teach_page.page, title=_("Teach"), url_path="teach"),
        st.Page(projector_page.page, title=_("Projector"), url_path="projector", visibility="hidden"),
        st.Page(scores_page.page, title=_("Scores"), url_path="scores"),
        st.Page(rules_page.page, title=_("Rules"), url_path="rules"),
        st.Page(about_page.page, title=_("About"), url_path="about"),
    ]
    page = st.navigation(pages, position="top")
    st.set_page_config(page_title=f"{page.title} · triolearn", page_icon=_icon(), layout="wide")
    st.html(_styles())
    frame.show()
    preferences.menu()
    visitor.remember()
    restores.follow()
    own_table.follow(page.url_path)
    try:
        page.run()
    except TriolearnError as error:
        show_error(error)
        try_again_soon()


@cache
def _icon() -> str:
    # Streamlit fetches its own icons from the internet.
    return to_svg(scene_of(Tile(1, 2, 3)))


def _styles() -> str:
    # Streamlit would keep a bare style among the toasts, where a toast from a fragment takes its place.
    return f'<i id="styles"></i><style>{interactive.sheets("streamlit")}</style>'
