"""The skills of “Choosing a hand”."""
