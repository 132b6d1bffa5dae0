"""Practice: the list of skills, and one question after another."""
