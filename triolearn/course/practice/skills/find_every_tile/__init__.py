"""The skills of “Find every tile”."""
