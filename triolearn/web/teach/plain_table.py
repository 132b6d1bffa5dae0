"""A table whose cells stay text."""

from collections.abc import Iterable, Sequence
from html import escape


def plain_table(headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    """HTML, because Streamlit's own table reads its cells as Markdown."""

    def line(tag: str, cells: Sequence[object]) -> str:
        texts = ("" if cell is None else escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f"<{tag}><bdi>{text}</bdi></{tag}>" for text in texts) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f'<div class="plain-table" tabindex="0"><table>{line("th", headings)}{body}</table></div>'
