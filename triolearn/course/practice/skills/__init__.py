"""A folder for each lesson, and in it a file for each skill."""
