"""Hints, counting and reviews. The coach sees one player's view, and nothing else."""
