"""Why a move is good: the first of a few facts about it that holds. `play/match/coach_words.py` words them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from triolearn.coach.gaps import Bonus, bonuses, elsewhere
from triolearn.coach.plans import Odds, can_close, empty_around, fitting_anywhere, plan_for
from triolearn.engine.board import Board
from triolearn.engine.grid import corners_of, touching
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.scoring import total
from triolearn.engine.tiles import tiles_in
from triolearn.engine.view import View
from triolearn.text.scores import bonus_of, number

_HALF_A_RING = 3
_CLEAR_BLOCK = 3  # Tiles. Shutting out fewer is not worth a sentence.
_MOST_NAMED = 3


class Reason(NamedTuple):
    says: str
    facts: dict[str, Any]


def reason_for(view: View, action: Action) -> Reason:
    if isinstance(action, Placement):
        says, facts = next(_for_placing(view, action))
        return Reason(says, {"points": total(view.parts(action))} | facts)
    if not view.options():
        if action is not DRAW:
            return Reason("must_pass", {})
        return Reason("must_draw", {"odds": Odds.of(view, fitting_anywhere(view.board, elsewhere(view)))})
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
    alternatives = [Placement(cell, ways[0]) for _, _, cell, ways in sorted(options, reverse=True)]
    room, widest = _room(after, others), max(_room(board.place(each), others) for each in alternatives)
    if widest and not room:
        yield Reason("shuts_out", {})
    if kept := bonuses(after, rest):
        yield Reason("keeps", _of(kept[0]))
    if plan := _two_steps(after, rest, move):
        yield Reason("prepares", {"first": plan[0].tile, "steps": plan[:1], **_of(plan[1])})
    gifts = [] if given_away(view, move) else [(each, given_away(view, each)) for each in alternatives]
    safe = [
        Reason("safe", {"other": each.tile, "most": total(view.parts(each)), "bonus": gift.kind})
        for each, gift in gifts
        if gift and each.tile != move.tile
    ]
    yield from (reason for reason in safe if reason.facts["most"] >= points)
    if widest - room >= _CLEAR_BLOCK:
        yield Reason("blocks", {"count": room, "worst": widest, "others": others.bit_count()})
    for centre in sorted(corners_of(move.cell), key=lambda point: -after.tiles_at(point)):
        count, ring = after.tiles_at(centre), empty_around(after, centre)
        is_worth_closing = view.rules.hexagon_bonuses[0] and ring and count >= _HALF_A_RING
        is_ours_to_go_on = any(cell in ring for _, _, cell, _ in after.options(rest))
        if is_worth_closing and is_ours_to_go_on and can_close(after, centre, rest | others):
            yield Reason("rings", {"count": count, "ring": ring})
    yield from safe
    if freed := fitting_anywhere(after, rest) & ~fitting_anywhere(board, rest):
        yield Reason("frees", {"tiles": tiles_in(freed)[:_MOST_NAMED]})
    if len(options) == 1:
        yield Reason("only", {})
    if followers := _room(after, rest):
        yield Reason("leaves_room", {"count": followers})
    if points == max(options)[0]:
        yield Reason("most", {})
    yield Reason("tried", {})


def _for_drawing(view: View) -> Reason:
    plan, held = plan_for(view), bonuses(view.board, view.mask)
    if held:
        return Reason("draw_first", _of(held[0]) | {"plan": plan})
    return Reason("draw_for" if plan else "draw_to_build", {"plan": plan})


def _for_passing(view: View) -> Reason:
    if all(given_away(view, action) for action in view.actions() if isinstance(action, Placement)):
        return Reason("pass_safely", {})
    if not view.board.any_fits(elsewhere(view)):
        return Reason("pass_while_stuck", {})
    return Reason("pass_to_keep", {})


def _opened(before: Board, after: Board, mask: int) -> list[Bonus]:
    """The bonuses that these tiles have on the second board, and that are new or larger there."""
    old = {bonus.move: bonus.points for bonus in bonuses(before, mask)}
    return [bonus for bonus in bonuses(after, mask) if bonus.points > old.get(bonus.move, 0)]


def _room(board: Board, mask: int) -> int:
    """How many of these tiles fit somewhere."""
    return fitting_anywhere(board, mask).bit_count()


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
