"""The skills of “Counted twice”."""
