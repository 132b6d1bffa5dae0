"""The few moves of a round that mattered, and the puzzle that a missed bonus makes."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from triolearn.coach.gaps import Bonus
from triolearn.coach.judging import Verdict, clear_loss
from triolearn.engine.round import Round
from triolearn.engine.scoring import BRIDGE, hexagons_closed, total
from triolearn.engine.view import Move, View
from triolearn.puzzles.goals import BridgeGoal, HexagonGoal
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.scores import bonus_of

_MOST_FAULTS = 3


class Moment(NamedTuple):
    at: int  # The move's place in the round.
    kind: str  # "risked", "missed", "slip" or "found".
    bonus: str | None = None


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


def moments(moves: Sequence[Move], verdicts: Mapping[int, Verdict]) -> list[Moment]:
    """The gravest mistakes, and the best bonus that was found. In the order of play."""
    faults: dict[object, Moment] = {}
    for at in sorted(verdicts, key=lambda at: (_gravity(verdicts[at]), -at), reverse=True):
        verdict = verdicts[at]
        if verdict.better:
            # The same advice on several turns, such as to draw, is one lesson.
            lesson = moves[at].seat, verdict.better.action
            kind = "risked" if verdict.risked_match else "missed" if verdict.missed else "slip"
            faults.setdefault(lesson, Moment(at, kind, verdict.missed.kind if verdict.missed else None))
    found = [
        Moment(at, "found", bonus)
        for at, verdict in verdicts.items()
        if not verdict.better and (bonus := bonus_of(moves[at].parts)) not in (None, "opening")
    ]
    found.sort(key=lambda moment: (-total(moves[moment.at].parts), moment.at))
    return sorted([*list(faults.values())[:_MOST_FAULTS], *found[:1]])


def _gravity(verdict: Verdict) -> tuple[bool, bool, float]:
    return verdict.risked_match, verdict.missed is not None, verdict.loss


def puzzle_from(view: View, missed: Bonus) -> Puzzle | None:
    """The position as the player had it. There is no goal for a bonus other than a bridge or hexagons."""
    closed = hexagons_closed(missed.kind)
    if not closed and missed.kind != BRIDGE:
        return None
    goal = HexagonGoal(closed, 1) if closed else BridgeGoal(1)
    return Puzzle(f"missed-{len(view.moves)}", 1, view.board, view.hand, goal)
