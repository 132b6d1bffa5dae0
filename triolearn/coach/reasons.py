"""Why a move is good: the first of a few facts about it that holds. `play/match/coach_words.py` words them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from triolearn.coach.gaps import Bonus, bonuses, draws_ahead, elsewhere, unseen
from triolearn.counting.chances import chance_of_drawing
from triolearn.engine.board import Board
from triolearn.engine.grid import touching
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.scoring import total
from triolearn.engine.view import View
from triolearn.text.scores import bonus_of, number


class Reason(NamedTuple):
    says: str
    facts: dict[str, Any]


def reason_for(view: View, action: Action) -> Reason:
    if isinstance(action, Placement):
        says, facts = next(_for_placing(view, action))
        return Reason(says, {"points": total(view.parts(action))} | facts)
    if not view.options():
        return Reason("must_draw" if action is DRAW else "must_pass", {})
    if not any(view.rules.scoring.bonuses.values()):  # The other reasons all speak of bonuses.
        return Reason("tried", {"points": number(total(view.parts(action)))})
    return _for_drawing(view) if action is DRAW else _for_passing(view)


def given_away(view: View, action: Action) -> Bonus | None:
    """The best bonus that this action opens for a tile that the player does not hold."""
    if not isinstance(action, Placement) or view.mask.bit_count() == 1:  # Nobody plays after a last tile.
        return None
    return next(iter(_opened(view.board, view.board.place(action), elsewhere(view))), None)


def _for_placing(view: View, move: Placement) -> Iterator[Reason]:
    """Reasons, the most telling first. Each may assume that none before it holds."""
    assert move.tile
    board, after = view.board, view.board.place(move)
    rest, others, options = view.mask ^ move.tile.bit, elsewhere(view), view.options()
    points, taken = total(view.parts(move)), bonus_of(view.parts(move))
    if not rest:
        yield Reason("goes_out", {})
    if not (view.pool_size or after.any_fits(rest | others)):
        yield Reason("ends_round", {})
    if not board:
        yield Reason("opens", {})
    if taken:
        yield Reason("takes", {"bonus": taken})
    if made := _opened(board, after, rest):
        yield Reason("sets_up", _of(made[0]))
    if kept := bonuses(after, rest):
        yield Reason("keeps", _of(kept[0]))
    if len(options) == 1:
        yield Reason("only", {})
    if plan := _two_steps(after, rest, move):
        yield Reason("prepares", {"first": plan[0].tile, **_of(plan[1])})
    room = {_room(board.place(Placement(cell, ways[0])), others) for _, _, cell, ways in options}
    if _room(after, others) == min(room) < max(room):
        yield Reason("blocks", {"count": min(room), "others": others.bit_count()})
    most, _, cell, ways = max(options, key=lambda option: option[0])
    if points == most:
        yield Reason("most", {})
    richest = Placement(cell, ways[0])
    if (risked := given_away(view, richest)) and not given_away(view, move):
        yield Reason("safe", {"richest": richest.tile, "most": most, "bonus": risked.kind})
    if followers := _room(after, rest):
        yield Reason("leaves_room", {"count": followers})
    yield Reason("tried", {})


def _for_drawing(view: View) -> Reason:
    if held := bonuses(view.board, view.mask):
        return Reason("draw_first", _of(held[0]))
    hidden = unseen(view)
    if wanted := bonuses(view.board, hidden):
        draws, tiles = draws_ahead(view), {bonus.move.tile for bonus in wanted}
        chance = chance_of_drawing(len(tiles), hidden.bit_count(), draws)
        return Reason("draw_for", {"count": draws, "chance": chance})
    return Reason("draw_to_build", {})


def _for_passing(view: View) -> Reason:
    if all(given_away(view, action) for action in view.actions() if isinstance(action, Placement)):
        return Reason("pass_safely", {})
    return Reason("pass_to_keep", {})


def _opened(before: Board, after: Board, mask: int) -> list[Bonus]:
    """The bonuses that these tiles have on the second board, and that are new or larger there."""
    old = {bonus.move: bonus.points for bonus in bonuses(before, mask)}
    return [bonus for bonus in bonuses(after, mask) if bonus.points > old.get(bonus.move, 0)]


def _room(board: Board, mask: int) -> int:
    """How many of these tiles fit somewhere."""
    return len({index for _, index, _, _ in board.options(mask)})


def _two_steps(board: Board, hand: int, laid: Placement) -> tuple[Placement, Bonus] | None:
    """One more tile from the hand, and the bonus that the hand then has, both beside the tile just laid."""
    near, plans = set(touching([laid.cell])), []
    for _, index, cell, ways in board.options(hand):
        if cell in near:
            step = Placement(cell, ways[0])
            plans += [(step, b) for b in bonuses(board.place(step), hand ^ 1 << index) if b.move.cell in near]
    return max(plans, key=lambda plan: plan[1].points, default=None)


def _of(bonus: Bonus) -> dict[str, Any]:
    return {"bonus": bonus.kind, "tile": bonus.move.tile, "cell": bonus.move.cell}
