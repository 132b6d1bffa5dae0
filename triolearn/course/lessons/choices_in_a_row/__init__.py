"""Lesson 9: Choices in a row."""
