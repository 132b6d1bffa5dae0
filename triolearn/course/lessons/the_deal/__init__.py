"""Lesson 5: The deal."""
