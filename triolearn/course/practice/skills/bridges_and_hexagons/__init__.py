"""The skills of “Bridges and hexagons”."""
