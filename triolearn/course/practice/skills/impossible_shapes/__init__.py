"""The skills of “Impossible shapes”."""
