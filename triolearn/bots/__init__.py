"""Players that see a view and an rng, and nothing else."""

from triolearn.bots.contest import tournament
from triolearn.bots.ladder import get, names

__all__ = ["get", "names", "tournament"]
