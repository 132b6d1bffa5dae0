"""Hebrew or Arabic inside a line that runs from left to right."""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Embeddings, overrides and isolates: one that is left open turns round all that follows it.
STEERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """As `<bdi>` does, in plain text: a name keeps its own direction, and draws no number or neighbour into it."""
    return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}" if _RIGHT_TO_LEFT.search(text) else text
