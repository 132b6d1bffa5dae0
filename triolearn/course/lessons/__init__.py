"""The eight lessons, and a teacher's guide to each."""
