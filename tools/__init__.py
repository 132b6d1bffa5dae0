"""Scripts for contributors. They are not installed."""
