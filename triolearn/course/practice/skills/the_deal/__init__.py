"""The skills of “The deal”."""
