"""The skills of “Why that many”."""
