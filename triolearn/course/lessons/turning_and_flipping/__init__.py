"""Lesson 3: Turning and flipping."""
