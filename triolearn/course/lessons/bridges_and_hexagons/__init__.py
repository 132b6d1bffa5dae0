"""Lesson 6: Bridges and hexagons."""
