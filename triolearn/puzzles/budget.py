"""A limit on a search. It counts steps and not seconds, so a result repeats."""

from triolearn.engine.errors import TriolearnError

PAGE_STEPS = 250_000  # A fraction of a second, so that a page stays responsive.
PATIENT_STEPS = 20_000_000


class OutOfBudget(TriolearnError):
    """The answer is unknown. It must never be reported as "impossible"."""


class Budget:
    def __init__(self, steps: int = PATIENT_STEPS) -> None:
        self._left = steps

    def spend(self, steps: int = 1) -> None:
        self._left -= steps
        if self._left < 0:
            raise OutOfBudget("solver_budget")
