"""Why a roster is refused."""

ROSTER: dict[str, str] = {}
