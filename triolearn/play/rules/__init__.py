"""Explaining the rules and choosing house rules. The rules themselves are in `engine/`."""
