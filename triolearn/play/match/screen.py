"""The screen of a match in play. The only hand that it reads is the viewer's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import groupby

from triolearn.drawing.in_words import Places
from triolearn.engine.grid import Cell
from triolearn.engine.placement import DRAW, PASS, Placement
from triolearn.engine.round import Round
from triolearn.engine.scoring import total
from triolearn.engine.tiles import Tile, turns
from triolearn.engine.view import Move, View
from triolearn.play.commentary import match_log
from triolearn.play.match import words
from triolearn.play.match.coach_screen import why_it_draws
from triolearn.play.match.first_game import tips
from triolearn.play.match.results import results_panel, who
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.screen import Json, board_screen, button, celebration, cell_id, rack_tile, seat_mark, turnable_tile
from triolearn.text import _
from triolearn.text.scores import bonus_of, cheered, number, signed

# Milliseconds before a bot acts, so that each move can be followed.
_BOT_PAUSE = 900
_BOT_PAUSE_AFTER_DRAW = 200  # A draw shows nothing, and the stronger bots make dozens.
_BOT_PAUSE_IN_A_LONG_DRAW = 40
_BOT_PAUSE_AFTER_BONUS = 1900


def game_screen(saved: SavedMatch, viewer: int | None, *, counting: bool = False) -> Json:
    match, state = saved.match, saved.match.round
    view = state.view(state.seat if viewer is None else viewer)
    moves = view.moves
    last_turns = {seat: list(turn) for seat, turn in groupby(moves, key=lambda move: move.seat)}
    opened_with = moves[0].action.tile if moves and isinstance(moves[0].action, Placement) else None
    has_drawn = viewer == state.seat and view.draws and not state.over
    drawn = state.dealt.pool[-view.pool_size - 1] if has_drawn else None
    screen = board_screen(state.board, _marks(last_turns, viewer)) | {
        "scene": f"{saved.id}:{len(match.rounds)}",
        "seats": [
            {
                "name": seat.name,
                **seat_mark(place),
                "score": number(match.totals[place]),
                "detail": words.tile_count(view.hand_sizes[place]),
                "sum": words.turn_summary(last_turns[place]) if place in last_turns else "",
                "turn": place == state.seat and not state.over,
            }
            for place, seat in enumerate(saved.seats)
        ],
        "facts": words.table_facts(match.rules, len(match.rounds), view.pool_size),
        "note": words.why_opens(who(saved, state.opening.seat), state.opening, opened_with),
        "event": _event(saved, moves[-1]) if moves else None,
        "log": match_log(state.board, moves, partial(who, saved), saved.people, drawn),
        "underway": len(state.board) > len(saved.seats),
    }
    if state.over:
        return screen | {"panel": results_panel(saved)}
    if match.is_last_round and match.rules.rounds is None:
        screen["facts"] = _("Last round · Pool {pool}").format(pool=view.pool_size)
    mover, is_here = saved.seats[state.seat], state.seat in saved.people
    if viewer is not None:
        screen |= {"tools": _tools(saved, is_here, counting), "why": why_it_draws(view, saved.seats, moves)}
    if not is_here:
        rack = [] if viewer is None else [rack_tile(tile) for tile in view.hand]
        return screen | {
            "rack": rack,
            "lead": words.whose_turn(who(saved, state.seat)),
            "auto": bot_pause(state) if mover.bot else None,
        }
    if viewer is None:
        return screen | {"panel": _hand_over(mover.name)}
    return screen | {"lead": words.whose_turn(who(saved, viewer))} | _own_turn(view, drawn)


def _tools(saved: SavedMatch, is_own_turn: bool, counting: bool) -> list[Json]:
    """Always the same ones, so that none moves from under a finger."""
    tools = [
        button("hint", _("Hint"), key="h") | {"disabled": not is_own_turn},
        button("uncount" if counting else "count", _("Count"), key="c") | {"pressed": counting},
    ]
    if saved.is_practice:
        tools.append(button("undo", _("Undo"), key="u") | {"disabled": not saved.can_undo})
    return tools


def _own_turn(view: View, drawn: Tile | None) -> Json:
    actions = view.actions()
    ways: defaultdict[Tile | None, dict[Cell, list[Placement]]] = defaultdict(dict)
    for action in actions:
        if isinstance(action, Placement):
            ways[action.tile].setdefault(action.cell, []).append(action)
    can_place, opening = bool(ways), not view.board
    places = Places(view.board)
    rack = [
        (turnable_tile if opening else rack_tile)(tile)
        | {
            "label": words.tile_label(tile, len(ways[tile])),
            "fresh": tile == drawn,
            "places": [_place(view, places, tile, found) for found in _best_first(view, ways[tile].values())],
            "prompt": _("{tile} cannot open this round.").format(tile=tile)
            if opening and not ways[tile]
            else words.where_it_fits(tile, len(ways[tile])),
        }
        for tile in view.hand
    ]
    return {
        "rack": rack,
        "active": True,
        "tips": tips(view),
        "prompt": words.what_to_do(
            opening=opening, can_place=can_place, can_draw=DRAW in actions, can_pass=PASS in actions
        ),
        "buttons": [
            button(
                call,
                words.call_label(call is DRAW, total(view.parts(call))),
                primary=not can_place,
                key=call[0],
            )
            for call in (DRAW, PASS)
            if call in actions
        ],
    }


def _best_first(view: View, places: Iterable[list[Placement]]) -> list[list[Placement]]:
    """A small screen may have room for only the first."""
    return sorted(places, key=lambda ways: -total(view.parts(ways[0])))


def _place(view: View, places: Places, tile: Tile, ways: Sequence[Placement]) -> Json:
    parts, cell = view.parts(ways[0]), ways[0].cell
    return {
        "cell": cell_id(cell),
        "turns": [turns(tile.numbers).index(way.numbers) for way in ways],
        "text": signed(total(parts)),
        "label": cheered(parts, f"{places.offer(cell, total(parts))} {places.position(cell)}"),
        "title": words.place_label(tile, parts),
        "bonus": bonus_of(parts) is not None,
    }


def _marks(last_turns: dict[int, list[Move]], viewer: int | None) -> dict[Cell, Json]:
    """Outline the tile of each other seat's last turn."""
    return {
        turn[-1].action.cell: seat_mark(seat)
        for seat, turn in last_turns.items()
        if seat != viewer and isinstance(turn[-1].action, Placement)
    }


def _event(saved: SavedMatch, move: Move) -> Json:
    event: Json = {"text": words.move_made(who(saved, move.seat), move), "logged": True}
    if isinstance(move.action, Placement):
        event["cheer"] = celebration(saved.match.round.board, move.action, move.parts)
    return event


def bot_pause(state: Round) -> int:
    moves, draws = state.moves, state.view(state.seat).draws
    if draws:
        return _BOT_PAUSE_AFTER_DRAW if draws <= 3 else _BOT_PAUSE_IN_A_LONG_DRAW
    return _BOT_PAUSE_AFTER_BONUS if moves and bonus_of(moves[-1].parts) not in (None, "opening") else _BOT_PAUSE


def _hand_over(name: str) -> Json:
    return {
        "kind": "handover",
        "title": _("Pass the device to {name}.").format(name=name),
        "lines": [_("The tiles stay hidden until they are ready.")],
        "buttons": [button("reveal", _("I am {name}: show my tiles").format(name=name), primary=True)],
    }
