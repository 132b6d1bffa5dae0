"""Lesson 7: Impossible shapes."""
