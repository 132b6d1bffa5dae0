"""Which page is at each path."""

from collections.abc import Callable, Mapping
from importlib import import_module

from triolearn.pages.page import Page
from triolearn.pages.visitor import Visitor

Maker = Callable[[Visitor, Mapping[str, str]], Page]

# A module of this package, and a class or function in it. Each is imported when it is first visited.
PAGES = {
    "": "play.home.HomePage",
    "play": "play.match.play_page",
    "puzzles": "puzzles.solving.page",
    "make": "puzzles.making.page",
    "explore": "lessons.learn.page",
    "practice": "practice.page.practice_page",
    "tables": "tables.tables_page.tables_page",
    "class": "student.class_page.class_page",
    "preview": "student.preview.preview_page",
    "rules": "rules.rules_page.rules_page",
    "scores": "scorekeeper.scores_page.scores_page",
    "about": "about.AboutPage",
    "sandbox": "sandbox.page.sandbox_page",
}
# Drawn by Streamlit's own elements, inside the same frame.
HOSTED = "teach", "projector"


def maker_at(path: str) -> Maker:
    module, _dot, name = PAGES[path].rpartition(".")
    found: Maker = getattr(import_module(f"{__package__}.{module}"), name)
    return found
