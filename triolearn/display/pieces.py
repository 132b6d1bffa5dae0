"""The HTML that displays are made of. It takes its colours from the notebook, light or dark."""

from collections.abc import Iterable, Sequence
from html import escape

from triolearn.drawing.shapes import Scene
from triolearn.drawing.svg import to_svg
from triolearn.text import _, written_number


class Html(str):
    """Markup. Any other value is escaped."""

    __slots__ = ()


def _inside(tag: str, parts: Iterable[object], style: str = "") -> Html:
    inner = "".join(part if isinstance(part, Html) else escape(str(part)) for part in parts)
    return Html(f'<{tag} style="{style}">{inner}</{tag}>')


def headed(heading: str, *parts: object) -> Html:
    return _inside("div", [_inside("p", [heading], "font-weight:bold"), *parts])


def first_of(size: str, count: int, shown: int) -> str:
    """`size` is like "Moves: {count}"."""
    told = size.format(count=written_number(count))
    # Translators: {size} is "Selections: 120".
    return told if shown >= count else _("{size}. Here are the first {shown}.").format(size=told, shown=shown)


def picture(scene: Scene, pixels_a_side: int = 50) -> Html:
    width = f"width:{scene.bounds()[2] * pixels_a_side:.0f}px;max-width:100%"
    return _inside("div", [Html(to_svg(scene, stands_alone=True))], width)


def cards(captioned: Iterable[tuple[Scene, str]]) -> Html:
    shown = (_inside("div", [picture(scene, 44), caption], "text-align:center") for scene, caption in captioned)
    return _inside("div", shown, "display:flex;flex-wrap:wrap;gap:12px 24px;align-items:end")


def table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> Html:
    def row(tag: str, cells: Iterable[object]) -> Html:
        return _inside("tr", (_inside(tag, [cell], "text-align:left") for cell in cells))

    parts = _inside("thead", [row("th", headings)]), _inside("tbody", (row("td", cells) for cells in rows))
    return _inside("table", parts, "margin-left:0;table-layout:auto")
