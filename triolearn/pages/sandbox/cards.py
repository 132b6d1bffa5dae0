"""The sandbox and its challenges as cards."""

from triolearn.course.outline import Invitation
from triolearn.drawing.scene import board_scene
from triolearn.drawing.shapes import Scene
from triolearn.engine.board import Board
from triolearn.engine.grid import corners_of
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, picture, text
from triolearn.pages.visitor import Visitor
from triolearn.play.sandbox.challenges import CHALLENGES, Challenge, challenge_called
from triolearn.play.sandbox.layout import Layout
from triolearn.play.slot import Slot
from triolearn.text import _


def table_slot(visitor: Visitor, name: str) -> Slot:
    return visitor.setting(f"sandbox {name}").slot


def sandbox_card(visitor: Visitor) -> Part:
    """For home and the puzzle map."""
    words = text(_("Build what you like with the whole box, or take on an open challenge."), "quiet")
    return card(_("Sandbox"), "sandbox", words, image=picture(motif(CHALLENGES["hexagons"]), visitor.preferences.pips))


def challenge_card(
    visitor: Visitor,
    challenge: Challenge,
    to: str,
    best: Layout | None = None,
    *,
    title: str = "",
    note: str | None = None,
) -> Part:
    return card(
        title or challenge.title,
        to,
        text(note, "quiet") if note else None,
        text(challenge.task, "quiet"),
        text(challenge.standing(best), "strong"),
        image=layout_picture(visitor, best) if best else picture(motif(challenge), visitor.preferences.pips),
    )


def invitation_card(visitor: Visitor, invitation: Invitation, step: str) -> Part:
    """From the lesson's step at this address. Assigned work stays on the class's page, which the teacher can pause."""
    challenge = challenge_called(invitation.name)
    if not step.startswith("explore?"):
        return challenge_card(visitor, challenge, f"{step}&challenge={challenge.name}")
    return challenge_card(visitor, challenge, address("sandbox", challenge=challenge.name, back=step))


def motif(challenge: Challenge) -> Scene:
    """Enough of the best known layout to show the idea."""
    board = challenge.best_known.board
    if challenge.name == "hexagons":
        centres = sorted({at for cell in board.cells for at in corners_of(cell) if board.tiles_at(at) == 6})[:2]
        return board_scene(Board(each for each in board if set(corners_of(each.cell)) & set(centres)))
    return board_scene(board if challenge.is_least else Board(board.placements[:7]))


def layout_picture(visitor: Visitor, layout: Layout) -> Part:
    return picture(board_scene(layout.board), visitor.preferences.pips)
