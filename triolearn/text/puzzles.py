"""What a puzzle says."""

from triolearn.text import _, ngettext


def hexagon_task(count: int, moves: int) -> str:
    if count == 1:
        task = ngettext("Close a hexagon with one tile.", "Close a hexagon within {moves} tiles.", moves)
    else:
        task = ngettext(
            "Close {count} hexagons at once with one tile.",
            "Close {count} hexagons at once, within {moves} tiles.",
            moves,
        )
    return task.format(count=count, moves=moves)


def hexagon_reminder() -> str:
    return _("A hexagon is six tiles around one point: a full circle of one colour.")


def bridge_task(moves: int) -> str:
    return ngettext("Make a bridge with one tile.", "Make a bridge within {moves} tiles.", moves).format(moves=moves)


def bridge_reminder() -> str:
    return _("A bridge shares just one side, and its opposite corner touches a tile.")
