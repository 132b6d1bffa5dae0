"""Find every tile."""
