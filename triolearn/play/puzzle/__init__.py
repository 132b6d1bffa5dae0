"""Solving a puzzle, making one, and which comes next."""
