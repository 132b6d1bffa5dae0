"""The teacher's desk and the projector."""
