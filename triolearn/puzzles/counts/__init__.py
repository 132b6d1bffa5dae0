"""Counts with too many ways to list: the method that counts them, its words, and how such puzzles are made."""
