"""A reply as HTML for a notebook, and tiles' names that do not break."""

import re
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
_CARD = f"color:{INK};border-radius:.6em;padding:.6em .8em;line-height:1.4;overflow-wrap:anywhere"


def unbroken(text: str) -> str:
    """Keep each tile's name on one line."""
    return re.sub(r"(?<=\d)-(?=\d)", "-\N{WORD JOINER}", text)


def reply_html(reply: Reply) -> str:
    sign, colour = _TONES[reply.tone]
    return (
        f'<div class="tl-reply tl-{reply.tone}" role="status" style="{_CARD};background:{colour};'
        f'display:flex;gap:.6em;max-width:46em"><b aria-hidden="true">{sign}</b>'
        f"<span>{escape(unbroken(reply.text))}</span></div>"
    )
