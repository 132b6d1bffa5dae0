"""The sandbox's screen. Tap a gap to see the tiles that fit it, or a tile to see its places."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

from triolearn.drawing.in_words import Places
from triolearn.drawing.scene import Plane
from triolearn.engine.board import Option
from triolearn.engine.grid import Cell
from triolearn.engine.tiles import Tile, tiles_in, turns
from triolearn.play.commentary import laying_log
from triolearn.play.match.words import tile_label, where_it_fits
from triolearn.play.sandbox.challenges import Challenge
from triolearn.play.sandbox.layout import Layout
from triolearn.play.screen import Json, area, board_screen, button, celebration, cell_id, rack_tile
from triolearn.text import _, ngettext
from triolearn.text.scores import cheered, signed


class Position(NamedTuple):
    layout: Layout
    picked: Cell | None
    last: int | None  # Which of the tiles has just been laid.
    challenge: Challenge | None
    best: Layout | None
    start: Layout


def table_screen(now: Position, *, can_undo: bool) -> Json:
    board, challenge = now.layout.board, now.challenge
    options = [] if challenge and challenge.is_full(now.layout) else board.options(board.unused)
    gaps, fillable = board.bordering_cells(), {cell for _points, _index, cell, _ways in options}
    screen = board_screen(board, {}, [*gaps, *board.cells], free=True)
    for cell, shown in zip(gaps, screen["cells"], strict=False):
        shown |= {"action": "gap", "barren": cell not in fillable, "pressed": cell == now.picked}
    for reading, shown in zip(screen["readings"], screen["cells"][len(gaps) :], strict=True):
        shown |= {"action": "lift", "label": reading, "pressed": shown["id"] == str(now.picked)}
    rack = _rack(now, options)
    return screen | {
        "scene": "sandbox",
        "free": False,
        "active": True,
        "task": challenge and challenge.task,
        "counters": counters(now.layout, challenge),
        "facts": challenge and challenge.standing(now.best),
        "note": _why_it_does_not_count(now),
        "event": _event(now),
        "log": laying_log(board, board.placements),
        "areas": [] if now.picked is None else [area(Plane(board), now.picked, "look")],
        "rack": rack,
        "prompt": _prompt(now, len(rack), bool(options)),
        "buttons": _buttons(now, can_undo),
    }


def counters(layout: Layout, challenge: Challenge | None) -> list[Json]:
    board, name = layout.board, challenge and challenge.name
    counted = {
        "tiles": (_("Tiles"), f"{len(board)}/{challenge.most_tiles if challenge else len(layout.tiles)}"),
        "hexagons": (_("Hexagons"), board.hexagons),
        "bridges": (_("Bridges"), layout.bridges),
        "perimeter": (_("Perimeter"), board.perimeter),
        **({"strip": (_("Strip"), layout.strip)} if name == "strip" else {}),
        **({"score": (_("Score"), layout.score)} if name == "score" else {}),
    }
    return [{"label": label, "value": str(value), "main": key == name} for key, (label, value) in counted.items()]


def _rack(now: Position, options: list[Option]) -> list[Json]:
    board = now.layout.board
    by_tile: defaultdict[int, list[Option]] = defaultdict(list)
    for option in options:
        if now.picked in (option[2], None) or now.picked in board.cells:
            by_tile[option[1]].append(option)
    spare = sorted(tiles_in(board.unused), key=lambda tile: tile.index not in by_tile)
    offer, shows_points = cache(Places(board).offer), bool(now.challenge and now.challenge.name == "score")

    def place(tile: Tile, option: Option) -> Json:
        points, _index, cell, ways = option
        return {
            "cell": cell_id(cell),
            "turns": [turns(tile.numbers).index(way) for way in ways],
            "text": signed(points) if shows_points else "+",
            "label": offer(cell, points),
            "bonus": points > sum(tile),
        }

    if not board or not (now.picked is None or now.picked in board.cells):
        fitting = (tile for tile in spare if tile.index in by_tile)
        return [rack_tile(t) | {"action": "fill", "places": [place(t, by_tile[t.index][0])]} for t in fitting]
    return [
        rack_tile(tile)
        | {
            "label": tile_label(tile, len(by_tile[tile.index])),
            "prompt": where_it_fits(tile, len(by_tile[tile.index])),
            "places": [place(tile, option) for option in by_tile[tile.index]],
        }
        for tile in spare
    ]


def _prompt(now: Position, offered: int, can_lay: bool) -> str:
    board = now.layout.board
    if not board:
        return _("Tap any tile to begin.")
    if now.picked in board.cells:
        return _("Turn this tile, or take it back.")
    if not board.unused or (now.challenge and now.challenge.is_full(now.layout)):
        return _("You may lay no more. Tap a tile on the table to take it back.")
    if now.picked is not None and offered:
        fit = ngettext("{count} tile fits here. Tap it.", "{count} tiles fit here. Tap one.", offered)
        return fit.format(count=offered)
    if now.picked is not None:
        return _("No tile that is left fits here.")
    return _("Tap a gap, or a tile.") if can_lay else _("No more tiles fit. Tap a tile on the table to take it back.")


def _why_it_does_not_count(now: Position) -> str | None:
    if now.challenge and now.start.board:
        return _("This layout came from a link, so it does not count as your best.")
    if now.challenge and now.layout.pieces > 1:
        return _("Join the pieces, and the layout will count.")
    return None


def _event(now: Position) -> Json | None:
    if now.last is None:
        return None
    board, parts = now.layout.board, now.layout.verdicts[now.last].parts
    cheer = celebration(board, board.placements[now.last], parts)
    # Each of the first tiles of a strip or a score is a new best, which is no news.
    is_news = now.best and now.best.code == now.layout.code and (cheer or not board.unused)
    told = cheered(parts, _("Your best so far.") if is_news else "").strip()
    return {"text": told, "cheer": cheer} if told else None


def _buttons(now: Position, can_undo: bool) -> list[Json]:
    """Undo keeps its place, so that pressing it again and again never presses another."""
    undo = button("undo", _("Undo"), key="u") | {"disabled": not can_undo}
    if now.picked in now.layout.board.cells:
        cancel = button("cancel", _("Cancel"), key="x")
        return [button("turn", _("Turn"), key="r"), button("remove", _("Take back"), primary=True), cancel]
    if now.picked is not None:
        return [button("cancel", _("All tiles"), key="x")]
    restart = button("restart", _("Start again")) | {"disabled": now.layout.code == now.start.code}
    best = button("best", _("My best")) | {"disabled": not now.best or now.best.code == now.layout.code}
    return [undo, restart, *([best] if now.challenge and not now.start.board else [])]
