"""Lesson 12: Pascal's triangle."""
