"""A reply as HTML for a notebook, and tiles' names and formulas that do not break."""

import re
from functools import lru_cache
from html import escape

from triolearn.course.answers import Reply, Tone
from triolearn.drawing.look import INK

# A sign as well as a colour, so that nothing depends on colour alone.
_TONES: dict[Tone, tuple[str, str]] = {
    "right": ("✓", "#d3f5e3"),
    "close": ("≈", "#fff3bf"),
    "wrong": ("?", "#ffe3d6"),
    "unread": ("!", "#ffe3d6"),
    "kept": ("✎", "#dceefb"),
    "waiting": ("…", "#eceef1"),
}
_SHORT_BRACKET = re.compile(r"\([^()]{1,14}\)(?: (?=[a-z][ⁿ²³]))?")  # With a power that it multiplies.
_CARD = f"color:{INK};border-radius:.6em;padding:.6em .8em;line-height:1.4;overflow-wrap:anywhere"


@lru_cache(maxsize=1024, typed=True)  # Every screen of a step has its prose and its prompts.
def unbroken(text: str) -> str:
    """Keep each tile's name on one line, and each short bracket such as C(8, 2) or (x + 3)."""
    text = _SHORT_BRACKET.sub(lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text)
    return re.sub(r"(?<=\d)-(?=\d)", "-\N{WORD JOINER}", text)


def reply_html(reply: Reply) -> str:
    sign, colour = _TONES[reply.tone]
    return (
        f'<div class="tl-reply tl-{reply.tone}" role="status" style="{_CARD};background:{colour};'
        f'display:flex;gap:.6em;max-width:46em"><b aria-hidden="true">{sign}</b>'
        f"<span>{escape(unbroken(reply.text))}</span></div>"
    )
