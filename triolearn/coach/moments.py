"""The few moves of a round that mattered, and the puzzle that a missed bonus makes."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from triolearn.coach.gaps import Bonus, bonuses
from triolearn.coach.judging import Verdict, clear_loss
from triolearn.engine.placement import Placement
from triolearn.engine.round import Round
from triolearn.engine.scoring import BRIDGE, hexagons_closed, total
from triolearn.engine.view import Move, View
from triolearn.puzzles.goals import BridgeGoal, HexagonGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.scores import bonus_of

MOMENTS = 3


class Moment(NamedTuple):
    at: int  # The move's place in the round.
    kind: str  # The mistakes "risked", "missed" and "slip"; "found", "opened", "rival", "stuck", "ended", "scored".
    points: float  # What was at stake.
    bonus: str | None = None
    taken_at: int | None = None  # When a rival filled the gap that this move "opened".


def states_of(played: Round) -> list[Round]:
    """The round before each move, and after the last."""
    states = [Round(played.dealt, played.board.rules)]
    for move in played.moves:
        states.append(states[-1].apply(move.action))
    return states


def in_the_round(verdict: Verdict, view: View, moves: Sequence[Move]) -> Verdict:
    """A bonus that waited at little cost, and that its holder then took, was saved and not missed."""
    later = [move.action for move in moves[len(view.moves) + 1 :]]
    if verdict.missed and verdict.missed.move in later and verdict.loss < clear_loss(view.rules):
        return Verdict(verdict.played, loss=verdict.loss)
    return verdict


def moments(states: Sequence[Round], seats: Collection[int], verdicts: Mapping[int, Verdict]) -> list[Moment]:
    """The three that mattered most to these seats, the most first. Their choices come before what befell them."""
    moves = states[-1].moves
    choices = [*_mistakes(moves, verdicts), *_found(moves, seats, verdicts)]
    choices.sort(key=lambda moment: (moment.kind != "risked", -moment.points))
    events = sorted(_events(states, seats), key=lambda moment: (moment.kind == "scored", -moment.points))
    # One bridge stands for all, while there is something else to tell.
    told: dict[object, Moment] = {}
    for moment in [*choices, *events]:
        told.setdefault(moment if moment.kind in ("risked", "missed", "slip") else (moment.kind, moment.bonus), moment)
    telling = [moment for moment in told.values() if moment.kind != "scored"]
    chosen: dict[int, Moment] = {}
    for moment in [*telling, *choices, *events]:
        chosen.setdefault(moment.at, moment)
    return list(chosen.values())[:MOMENTS]


def _mistakes(moves: Sequence[Move], verdicts: Mapping[int, Verdict]) -> list[Moment]:
    faults: dict[object, Moment] = {}
    for at in sorted(verdicts, key=lambda at: (_gravity(verdicts[at]), -at), reverse=True):
        verdict, missed = verdicts[at], verdicts[at].missed
        if verdict.better:
            # The same advice on several turns, such as to draw, is one lesson.
            lesson = moves[at].seat, verdict.better.action
            kind = "risked" if verdict.risked_match else "missed" if missed else "slip"
            moment = Moment(at, kind, missed.points, missed.kind) if missed else Moment(at, kind, verdict.loss)
            faults.setdefault(lesson, moment)
    return list(faults.values())


def _gravity(verdict: Verdict) -> tuple[bool, bool, float]:
    return verdict.risked_match, verdict.missed is not None, verdict.loss


def _found(moves: Sequence[Move], seats: Collection[int], verdicts: Mapping[int, Verdict]) -> Iterator[Moment]:
    for at, move in enumerate(moves):
        if move.seat in seats and (bonus := _bonus(move)) and not (at in verdicts and verdicts[at].better):
            yield Moment(at, "found", total(move.parts), bonus)


def _events(states: Sequence[Round], seats: Collection[int]) -> Iterator[Moment]:
    moves = states[-1].moves
    for at, move in enumerate(moves):
        if move.seat not in seats:
            if bonus := _bonus(move):
                opener, points = _opener(states, at), total(move.parts)
                if moves[opener].seat in seats:
                    yield Moment(opener, "opened", points, bonus, at)
                else:
                    yield Moment(at, "rival", points, bonus)
        elif isinstance(move.action, Placement):
            yield Moment(at, "scored", total(move.parts))
        elif not states[at].view(move.seat).draws and not states[at].view(move.seat).options():
            _, turn = next(groupby(moves[at:], key=lambda each: each.seat))
            yield Moment(at, "stuck", -sum(min(0, total(each.parts)) for each in turn))
    if ending := states[-1].ending:
        yield Moment(len(moves) - 1, "ended", max((total(parts) for _, parts in ending.awards), default=0))


def _opener(states: Sequence[Round], taken_at: int) -> int:
    """The move that made the gap for a bonus."""
    taken = states[-1].moves[taken_at].action

    def is_open(at: int) -> bool:
        board = states[at].board
        return any(bonus.move == taken for bonus in bonuses(board, board.unused))

    return next(at for at in range(taken_at, -1, -1) if not is_open(at))


def _bonus(move: Move) -> str | None:
    return None if (bonus := bonus_of(move.parts)) == "opening" else bonus


def puzzle_from(view: View, missed: Bonus) -> Puzzle | None:
    """The position as the player had it. There is no goal for a bonus other than a bridge or hexagons."""
    closed = hexagons_closed(missed.kind)
    if not closed and missed.kind != BRIDGE:
        return None
    goal = HexagonGoal(closed, 1) if closed else BridgeGoal(1)
    return Puzzle(f"missed-{len(view.moves)}", 1, view.board, view.hand, goal)
