"""The cards that lead to a match, a review or a table."""

from cmath import rect
from math import pi

from triolearn.drawing.scene import board_scene, face
from triolearn.drawing.shapes import Scene
from triolearn.engine.board import Board
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, picture, text
from triolearn.pages.play.current import FILE_REVIEW, NEW_MATCH, address_of
from triolearn.pages.play.reviews import uploaded_match
from triolearn.pages.visitor import Visitor
from triolearn.play.match.saved_match import SavedMatch
from triolearn.text import _
from triolearn.text.scores import number

_TILES_ON_A_CARD = 12  # With more, none could be read.


def match_card(saved: SavedMatch, pips: bool, title: str | None = None) -> Part:
    match = saved.match
    title = title or (_("Continue") if match.winner is None else _("See the result"))
    scores = " · ".join(f"{name} {number(total)}" for name, total in zip(match.players, match.totals, strict=True))
    return card(title, address_of(saved), text(scores, "quiet"), image=_beginning_of(match.round.board, pips))


def review_card(visitor: Visitor) -> Part | None:
    if review := uploaded_match(visitor).left_open():
        image = _beginning_of(review.board, visitor.preferences.pips)
        return card(_("Go on with your review"), FILE_REVIEW, image=image)
    return None


def table_card(visitor: Visitor) -> Part | None:
    if not visitor.has_server:
        return None
    from triolearn.classroom.attendance import Attendance

    if found := Attendance(visitor.engine, visitor.token).table():
        names = " · ".join(chair.seat.name for chair in found.table.people)
        image = picture(_ring_of_friends(), visitor.preferences.pips)
        return card(_("Back to the table"), address(found.page, code=found.code), text(names, "quiet"), image=image)
    return None


def friends_card(visitor: Visitor) -> Part:
    image = picture(_ring_of_friends(), visitor.preferences.pips)
    if not visitor.has_server:
        return card(_("Play with friends"), NEW_MATCH, text(_("Take turns on this device."), "quiet"), image=image)
    return card(_("Play with friends"), "tables", text(_("One table, each on their own device."), "quiet"), image=image)


def _beginning_of(board: Board, pips: bool) -> Part:
    shown = Board(board.placements[:_TILES_ON_A_CARD], board.rules)
    return picture(board_scene(shown), pips)


def _ring_of_friends() -> Scene:
    """A hexagon, with its tiles drawn apart like people round a table."""
    rim = [rect(1, step * pi / 3) for step in range(7)]
    numbers = 0, 1, 2, 3, 4, 5, 0
    shapes = []
    for step in range(6):
        corners = [each + 0.13 * (rim[step] + rim[step + 1]) for each in (0j, rim[step], rim[step + 1])]
        shapes += face([(each.real, each.imag) for each in corners], (2, numbers[step], numbers[step + 1]))
    return Scene(shapes, _("Play with friends"))
