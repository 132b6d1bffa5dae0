"""Replies and pictures as HTML, the same in a notebook and on a page. Every text is escaped."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from triolearn.course.answers import Reply, Tone
from triolearn.course.stage import Stage
from triolearn.course.toy import Control, Display, Gallery, Part
from triolearn.drawing.look import INK
from triolearn.drawing.shapes import Scene, described
from triolearn.drawing.svg import to_svg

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
# Ems to a cell's side, so that pictures grow with the type on a projector.
_ALONE, _LARGE, _SMALL = 6.5, 5.0, 3.0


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


def card_html(displays: Iterable[Display | Stage], pips: bool = False) -> str:
    style = f"{_CARD};background:#fff;display:grid;gap:.5em;text-align:center;max-width:46em"
    return f'<div class="tl-card" style="{style}">{"".join(_html(each, pips) for each in displays)}</div>'


def laid_out(parts: Iterable[Part], pips: bool = False) -> Iterator[Control | str]:
    """A toy's controls, with each run of displays between them as one card of HTML."""
    for is_control, run in groupby(parts, key=lambda part: isinstance(part, Control)):
        found = list(run)
        if is_control:
            yield from (part for part in found if isinstance(part, Control))
        else:
            yield card_html((part for part in found if not isinstance(part, Control)), pips)


def _html(display: Display | Stage, pips: bool) -> str:
    if isinstance(display, Stage):
        return f"<div>{escape(display.description)}</div>"
    if isinstance(display, Reply):
        return reply_html(display)
    if isinstance(display, Scene):
        return f"<div>{_image(display, _LARGE if display.bounds()[2] > 2 else _ALONE, pips)}</div>"
    if isinstance(display, Gallery):
        images = "".join(_image(scene, _SMALL, pips) for scene in display.scenes)
        return f"<div><div><b>{escape(display.title)}</b></div>{images}</div>"
    return f"<div>{escape(unbroken(display))}</div>"


def _image(scene: Scene, ems: float, pips: bool) -> str:
    # As an image, because Streamlit removes inline SVG.
    source = f"data:image/svg+xml;base64,{b64encode(to_svg(scene, pips=pips).encode()).decode()}"
    style = f"width:{scene.bounds()[2] * ems:.2f}em;max-width:100%;height:auto;vertical-align:middle"
    return f'<img alt="{escape(described(scene))}" style="{style}" src="{source}">'
