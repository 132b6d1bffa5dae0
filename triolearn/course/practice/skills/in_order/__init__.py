"""The skills of “In order”."""
