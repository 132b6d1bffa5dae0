"""The frame of the app: its pages, its styles and its visitor."""

from functools import cache
from pathlib import Path

import streamlit as st

from triolearn.drawing.scene import scene_of
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import Tile
from triolearn.text import _
from triolearn.web import about, play, puzzles, rules, visitor
from triolearn.web.elements import show_error
from triolearn.web.server import stay_offline


def main() -> None:
    stay_offline()
    st.set_page_config(page_title="triolearn", page_icon=_icon(), layout="wide")
    pages = [
        st.Page(play.page, title=_("Play"), url_path="play", default=True),
        st.Page(puzzles.page, title=_("Puzzles"), url_path="puzzles"),
        st.Page(rules.page, title=_("Rules"), url_path="rules"),
        st.Page(about.page, title=_("About"), url_path="about"),
    ]
    page = st.navigation(pages, position="top")
    st.html(_styles())
    visitor.remember()
    try:
        page.run()
    except TriolearnError as error:
        show_error(error)


@cache
def _icon() -> str:
    # Streamlit fetches its own icons from the internet.
    return to_svg(scene_of(Tile(1, 2, 3)))


@cache
def _styles() -> str:
    return f"<style>{Path(__file__).with_name('site.css').read_text(encoding='utf-8')}</style>"
