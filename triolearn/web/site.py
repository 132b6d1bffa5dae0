"""What Streamlit draws at every address: the renderer of `pages/`, and below its frame any page of Streamlit's own."""

from functools import cache
from importlib import import_module

import streamlit as st

from triolearn.drawing import interactive
from triolearn.drawing.scene import scene_of
from triolearn.drawing.svg import to_svg
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import Tile
from triolearn.pages import routes
from triolearn.pages.visit import own_words
from triolearn.text import N_, _
from triolearn.web import frame, preferences, visitor, warm_up
from triolearn.web.elements import show_error
from triolearn.web.live import rerun_on_reconnecting, try_again_soon

_HOSTED = {
    "teach": (N_("Teach"), "teach.teach_page"),
    "projector": (N_("Projector"), "teach.projector_page"),
}

_renderer = st.components.v2.component(
    "triolearn_page", js=interactive.script("page/main.js"), css=interactive.page_styles()
)


def main() -> None:
    preferences.adopt()
    paths = [*routes.PAGES, *routes.HOSTED]
    pages = [st.Page(lambda: None, title=path or "triolearn", url_path=path, default=not path) for path in paths]
    path = st.navigation(pages, position="hidden").url_path
    if path == "teach":
        warm_up.for_a_class()
    title = f"{_(_HOSTED[path][0])} · triolearn" if path in routes.HOSTED else "triolearn"
    st.set_page_config(page_title=title, page_icon=_icon(), layout="wide")
    st.html(_styles())
    frame.show(path in routes.HOSTED)
    base = f"/{st.get_option('server.baseUrlPath').strip('/')}/".replace("//", "/")
    _renderer(key="page", data={"base": base, "isHosted": path in routes.HOSTED, "words": own_words()})
    if path in routes.HOSTED:
        visitor.remember()
        with st.container(key="timer"):
            rerun_on_reconnecting()
        try:
            import_module(f"{__package__}.{_HOSTED[path][1]}").page()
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
