"""The moves as a screen reader hears them. Each has its number, so a page tells it once, however its screens fall."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from itertools import groupby

from triolearn.drawing.in_words import Places
from triolearn.engine.board import Board
from triolearn.engine.placement import DRAW, Placement
from triolearn.engine.scoring import total
from triolearn.engine.tiles import Tile
from triolearn.engine.view import Move
from triolearn.play.match.words import Who, drew_more, move_made
from triolearn.play.screen import Json
from triolearn.text import _, spoken
from triolearn.text.languages import Language

_TURNS_KEPT = 12  # Twice round the largest table.
_DRAWS_TOLD_SINGLY = 3  # A bot can draw dozens in a second, so the rest are told together when its turn ends.


def match_log(
    board: Board, moves: Sequence[Move], who: Callable[[int], Who], people: Collection[int], drawn: Tile | None
) -> Json:
    """`people` are the seats on this device, and `drawn` is the tile that one of them has just drawn."""
    places, entries = Places(board), []
    turns = [list(turn) for _seat, turn in groupby(enumerate(moves, 1), key=lambda each: each[1].seat)]
    for turn in turns[-_TURNS_KEPT:]:
        draws: list[int] = []
        for number, move in turn:
            is_own, says = move.seat in people, []
            if move.action is DRAW:
                draws.append(total(move.parts))
                if len(draws) > _DRAWS_TOLD_SINGLY and not (is_own and number == len(moves)):
                    continue
            elif (untold := draws[_DRAWS_TOLD_SINGLY:]) and not is_own:
                says.append(drew_more(who(move.seat).name, untold))
            says.append(_told(who(move.seat), move, spoken()))
            if isinstance(move.action, Placement):
                says.append(places.where(move.action.cell))
            if drawn and number == len(moves):
                says.append(_("The new tile is {tile}.").format(tile=drawn))
            entries.append({"at": number, "says": says})
    return {"count": len(moves), "entries": entries}


@lru_cache(maxsize=1024)  # Each is on some dozens of screens.
def _told(mover: Who, move: Move, _language: Language) -> str:
    return move_made(mover, move)


def laying_log(board: Board, laid: Sequence[Placement]) -> Json:
    """For a puzzle or the editor, where the reader makes every move."""
    places = Places(board)
    entries = [
        {"at": number, "says": [_("You placed {tile}.").format(tile=move.tile), places.where(move.cell)]}
        for number, move in enumerate(laid, 1)
    ]
    return {"count": len(laid), "entries": entries[-1:]}
