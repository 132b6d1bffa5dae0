"""Lesson 4: Sums."""
