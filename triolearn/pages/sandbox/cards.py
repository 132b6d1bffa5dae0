"""The sandbox and its challenges as cards."""

from triolearn.drawing.scene import board_scene
from triolearn.engine.board import Board
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, picture, text
from triolearn.pages.visitor import Visitor
from triolearn.play.sandbox.challenges import CHALLENGES, Challenge
from triolearn.play.sandbox.layout import Layout
from triolearn.play.slot import Slot
from triolearn.text import _

# How much of each best known layout makes a picture of the idea.
_MOTIFS = {"hexagons": 13, "perimeter": 22, "strip": 7, "score": 6}


def table_slot(visitor: Visitor, name: str) -> Slot:
    return visitor.setting(f"sandbox {name}").slot


def sandbox_card(visitor: Visitor) -> Part:
    """For home and the puzzle map."""
    words = text(_("Build what you like with the whole box, or take on an open challenge."), "quiet")
    return card(_("Sandbox"), "sandbox", words, image=motif(visitor, CHALLENGES["hexagons"]))


def challenge_card(visitor: Visitor, challenge: Challenge, back: str | None = None) -> Part:
    """`back` is the address of a lesson's step, to return to."""
    best = challenge.best_in(table_slot(visitor, challenge.name).read()[1])
    return card(
        challenge.title,
        address("sandbox", challenge=challenge.name, back=back),
        text(challenge.task, "quiet"),
        text(challenge.standing(best), "strong"),
        image=layout_picture(visitor, best) if best else motif(visitor, challenge),
    )


def motif(visitor: Visitor, challenge: Challenge) -> Part:
    board = Board(challenge.best_known.board.placements[: _MOTIFS[challenge.name]])
    return picture(board_scene(board), visitor.preferences.pips)


def layout_picture(visitor: Visitor, layout: Layout) -> Part:
    return picture(board_scene(layout.board), visitor.preferences.pips)
