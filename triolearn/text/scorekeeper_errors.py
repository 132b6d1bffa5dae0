"""Why the scorekeeper refuses an entry."""

SCOREKEEPER: dict[str, str] = {}
