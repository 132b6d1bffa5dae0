"""A lesson on the real server: a class at work, its teacher's grid, and games against `expert`."""
