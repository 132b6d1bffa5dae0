"""The skills of “Sums”."""
