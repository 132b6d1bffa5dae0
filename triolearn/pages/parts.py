"""The parts of a screen that only show something, or hold other parts. All text stays text, but for `prose`."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import Literal

from triolearn.course.answers import Tone
from triolearn.drawing.shapes import Scene
from triolearn.drawing.svg import to_svg
from triolearn.pages.page import Part


def heading(words: str, level: int = 1) -> Part:
    return {"type": "heading", "text": format(words), "level": level}


def text(words: str, style: Literal["plain", "quiet", "strong", "code"] = "plain") -> Part:
    return {"type": "text", "text": format(words), "style": style}


def prose(markdown: str) -> Part:
    """Our own Markdown, and never anything that a user typed."""
    return {"type": "prose", "html": _rendered(markdown)}


@lru_cache(maxsize=1024)
def _rendered(markdown: str) -> str:
    return str(_renderer()(markdown))


@cache
def _renderer() -> Callable[[str], object]:
    from markdown_it import MarkdownIt  # Slow to load in a browser, and a first move does not need it.

    render = MarkdownIt("commonmark", {"html": False}).enable("table").render
    render("a")  # Its first use builds its rules, and another thread must not find half of them.
    return render


def picture(scene: Scene, pips: bool = False, ems: float = 5) -> Part:
    """With `ems` to a tile's side, so that it grows with the type on a projector."""
    return {"type": "picture", "svg": to_svg(scene, pips=pips), "ems": round(scene.bounds()[2] * ems, 2)}


def notice(words: object, tone: Tone = "unread") -> Part:
    return {"type": "notice", "text": str(words), "tone": tone}


def progress(done: int, count: int, words: str) -> Part:
    return {"type": "progress", "done": done, "count": count, "text": words}


def link(label: str, to: str, *, primary: bool = False, is_current: bool = False, name: str | None = None) -> Part:
    """`name` is for a screen reader, where the label alone says too little."""
    return {"type": "link", "label": format(label), "to": to, "primary": primary, "current": is_current, "name": name}


def card(title: str, to: str, *parts: Part | None, image: Part | None = None, level: int = 2) -> Part:
    """All of it is one link, so it holds no control."""
    return {"type": "card", "to": to, "parts": [image, heading(title, level), *parts]}


def group(style: str, *parts: Part | None, key: str | None = None, label: str | None = None) -> Part:
    """Styles, one or several: row, end, column, box, cards, halves, or a page's own. Each is the CSS class `pg-style`.

    Give a key to one that holds a text box and can change its place, so that the box keeps the focus.
    """
    return {"type": "group", "style": style, "parts": parts, "key": key, "label": label}


def fold(title: str, *parts: Part | None, is_open: bool = False) -> Part:
    return {"type": "fold", "key": title, "title": title, "parts": parts, "open": is_open}


def menu(title: str, *parts: Part | None, key: str | None = None) -> Part:
    """A fold that opens over the page, for the bar at the top."""
    return fold(title, *parts) | {"key": key or title, "menu": True}
