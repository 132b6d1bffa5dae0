"""Lesson 10: In order."""
