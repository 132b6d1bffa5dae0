"""Lesson 11: Choosing a hand."""
