"""Counted twice."""
