"""The interactive board in a notebook."""

from triolearn.widgets.board import game, puzzle

__all__ = ["game", "puzzle"]
