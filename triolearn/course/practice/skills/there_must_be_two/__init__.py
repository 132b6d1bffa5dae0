"""The skills of “There must be two”."""
