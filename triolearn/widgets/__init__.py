"""The interactive board and the lessons, in a notebook."""

from triolearn.widgets.board import game, puzzle, sandbox
from triolearn.widgets.lessons import lesson

__all__ = ["game", "lesson", "puzzle", "sandbox"]
