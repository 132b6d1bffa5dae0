"""Impossible shapes."""
