"""Why something is refused at a table shared between devices."""

TABLES: dict[str, str] = {}
