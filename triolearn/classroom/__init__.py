"""Classes, rosters, assignments and results."""

from triolearn.classroom.roster import read_roster

__all__ = ["read_roster"]
