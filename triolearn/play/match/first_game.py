"""The tips that explain a first game. Each is offered whenever it matters, and the browser shows it only once."""

from collections.abc import Iterator
from itertools import takewhile

from triolearn.coach.gaps import bonuses
from triolearn.drawing.scene import Plane
from triolearn.engine.grid import Cell, corners_of, xy_of
from triolearn.engine.placement import Placement
from triolearn.engine.scoring import BRIDGE, HEXAGONS, PLAIN
from triolearn.engine.tiles import TILE_BY_INDEX
from triolearn.engine.view import View
from triolearn.play.screen import Json
from triolearn.text import _, ngettext
from triolearn.text.scores import bonus_of

_ROOM_FOR = 16  # Tiles. Beside a larger hand, a tip would leave a phone too little of the board.


def tips(view: View) -> Json:
    """For the player whose turn it is, the most pressing first. The opening needs none."""
    has_room = bool(view.board) and view.mask.bit_count() <= _ROOM_FOR
    offered = [*_basics(view), *_bonus(view, BRIDGE), *_bonus(view, HEXAGONS[0])] if has_room else []
    return {"offered": offered, "skip": _("Skip tips")}


def _basics(view: View) -> Iterator[Json]:
    board, cost = view.board, view.rules.draw_penalty
    for fits, _ways, _pattern, kind, cell in reversed(list(board.spots)):  # The newest is nearest to the play.
        if kind == PLAIN and (own := fits & view.mask):
            first, second = (found for point in corners_of(cell) if (found := board.number_at(point)) is not None)
            says = _("Tiles join side to side. Your {tile} fits the marked corners, {first} and {second}.")
            says = says.format(tile=TILE_BY_INDEX[own.bit_length() - 1], first=first, second=second)
            yield _tip(view, "match", _("Match two corners."), says, cell)
            return
    if view.may_draw and not board.any_fits(view.mask):
        said = [_("You take a tile from the pool, and may lay it at once if it fits.")]
        if cost:
            words = ngettext("Each draw costs {count} point.", "Each draw costs {count} points.", cost)
            said.append(words.format(count=cost))
        yield _tip(view, "draw", _("Stuck? Draw."), " ".join(said))


def _bonus(view: View, kind: str) -> Iterator[Json]:
    """When the player can take one, a rival has just taken one, or a gap for one is open."""
    board, points = view.board, view.rules.scoring.bonuses[kind]
    gaps = [bonus for bonus in bonuses(board, board.unused) if bonus.kind == kind]
    since = takewhile(lambda move: move.seat != view.seat, view.moves[::-1][view.draws :])
    laid = [move.action for move in since if isinstance(move.action, Placement) and bonus_of(move.parts) == kind]
    if own := [bonus.move for bonus in gaps if bonus.tile.bit & view.mask]:
        move, here = own[0], _("Your {tile} makes one in the marked gap.")
    elif laid:
        move, here = laid[0], _("The marked {tile} has just made one.")
    elif gaps:
        move, here = gaps[0].move, _("The marked gap would make one, but you lack its tile.")
    else:
        return
    if kind == BRIDGE:
        title, says = _("A bridge earns {points} more."), _("It shares one side, and its far corner matches too.")
    else:
        title, says = _("A hexagon earns {points} more."), _("It is six tiles round one point.")
    yield _tip(view, kind, title.format(points=points), f"{says} {here.format(tile=move.tile)}", move.cell)


def _tip(view: View, name: str, title: str, says: str, cell: Cell | None = None) -> Json:
    tip: Json = {"id": name, "title": title, "says": says}
    if cell is None:
        return tip
    board, plane = view.board, Plane(view.board)
    # The corners that meet other tiles. Of a hexagon's, only the centre.
    others = {point: board.tiles_at(point) - (cell in board.cells) for point in corners_of(cell)}
    meeting = [point for point, count in others.items() if (count == 5 if name in HEXAGONS else count)]
    return tip | {"points": plane.triangle(cell), "corners": [plane.spot(xy_of(point)) for point in meeting]}
