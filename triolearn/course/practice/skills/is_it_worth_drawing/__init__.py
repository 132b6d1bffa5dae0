"""The skills of “Is it worth drawing”."""
