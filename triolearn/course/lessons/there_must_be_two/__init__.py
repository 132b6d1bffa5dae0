"""There must be two."""
