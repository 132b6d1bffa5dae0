"""The skills of “Turning and flipping”."""
