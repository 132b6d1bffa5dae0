"""The Puzzles and Make pages."""
