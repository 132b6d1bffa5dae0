"""The Class page, as a student sees it."""
