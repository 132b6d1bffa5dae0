"""Hebrew or Arabic inside a line that runs from left to right."""

import re

_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]")
# Marks, embeddings, overrides and isolates: one that is left open turns round all that follows it.
STEERING = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    """As `<bdi>` does, in plain text: a name keeps its own direction, and draws no number or neighbour into it."""
    if not _RIGHT_TO_LEFT.search(text):
        return text
    return "\N{FIRST STRONG ISOLATE}" + text + "\N{POP DIRECTIONAL ISOLATE}"


class _RightToLeft(str):
    __slots__ = ()

    def __format__(self, spec: str) -> str:
        # The mark keeps a sentence that starts with the name from being taken for Hebrew or Arabic as a whole.
        return "\N{LEFT-TO-RIGHT MARK}" + isolated(super().__format__(spec))


def as_name(text: str) -> str:
    """Equal to the text, and stored as it is. `format` and f-strings isolate it, so no sentence has to remember to."""
    return _RightToLeft(text) if _RIGHT_TO_LEFT.search(text) else text
