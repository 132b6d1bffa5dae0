"""The teacher's Homework tab."""
