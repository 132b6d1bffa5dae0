"""Turning and flipping."""
