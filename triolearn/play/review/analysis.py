"""One round under review: its positions, and the coach's verdicts as they come in."""

import time
from collections.abc import Collection
from functools import partial

from triolearn.coach.judging import Verdict, verdict
from triolearn.coach.moments import Moment, in_the_round, moments, states_of
from triolearn.coach.outlook import Standing
from triolearn.engine.round import Round
from triolearn.engine.view import View
from triolearn.play.thinking import PATIENCE, Job, Thinker

_AT_ONCE = 2  # More would make another table's bot queue behind a whole review.


class Analysis:
    def __init__(self, played: Round, standing: Standing, seats: Collection[int], thinker: Thinker) -> None:
        self.states, self.moves = states_of(played), played.moves
        self.choices = [at for at, move in enumerate(self.moves) if move.seat in seats and _has_choice(self.view(at))]
        self.verdicts: dict[int, Verdict] = {}
        self.standing, self._thinker = standing, thinker
        self._seats, self._moments = seats, list[Moment]()
        self._jobs: dict[int, Job[Verdict]] = {}

    @property
    def done(self) -> bool:
        return len(self.verdicts) == len(self.choices)

    def view(self, at: int) -> View:
        """What the player knew before this move."""
        return self.states[at].view(self.moves[at].seat)

    def moments(self) -> list[Moment]:
        if self.done and not self._moments:
            self._moments = moments(self.states, self._seats, self.verdicts)
        return self._moments

    def work(self) -> None:
        """Judge moves for a short while. The page asks for more, so the work stops when nobody is waiting."""
        deadline = time.monotonic() + PATIENCE
        self._start_jobs()
        while self._jobs and (left := deadline - time.monotonic()) > 0:
            at, job = next(iter(self._jobs.items()))
            if found := job.result(left):
                self.verdicts[at] = in_the_round(found, self.view(at), self.moves)
                del self._jobs[at]
                self._start_jobs()

    def _start_jobs(self) -> None:
        for at in self.choices[len(self.verdicts) :][:_AT_ONCE]:
            if at not in self._jobs:
                standing = self.standing.at(self.states[at])
                self._jobs[at] = self._thinker.start(partial(verdict, self.view(at), standing, self.moves[at].action))


def _has_choice(view: View) -> bool:
    """The opening is not judged: a file may lay it anywhere, and most rules leave no choice of tile."""
    return bool(view.board) and len(view.actions()) > 1
