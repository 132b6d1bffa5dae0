"""Bridges and hexagons."""
