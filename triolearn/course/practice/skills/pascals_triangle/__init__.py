"""The skills of “Pascal's triangle”."""
