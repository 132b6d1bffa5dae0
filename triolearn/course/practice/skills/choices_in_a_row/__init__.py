"""The skills of “Choices in a row”."""
