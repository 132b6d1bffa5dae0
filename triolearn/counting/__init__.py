"""The mathematics of the set, exact. Throughout, `n` is how many numbers a set uses: 0 to n - 1."""

from triolearn.counting.listings import arrangements, necklaces, selections
from triolearn.engine.rules import DEFAULT_RULES

__all__ = ["arrangements", "necklaces", "selections"]

BOX = DEFAULT_RULES.max_number + 1  # The n of the boxed game.
