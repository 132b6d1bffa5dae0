"""Solving puzzles, choosing among them, and making them."""
