"""Words on paper: plain sentences, the course's Markdown, and lines of anybody's text."""

import re
from bisect import bisect_right
from html import escape

from arabic_reshaper import ArabicReshaper
from bidi.algorithm import get_display  # bidi.get_display does not mirror brackets.
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Paragraph

from triolearn.paper.fonts import BOLD, MONO, PLAIN, printable

BODY, SMALL = 10.0, 8.5
CENTRED = 1
_TAGS = {"strong": "b", "em": "i"}
_MARKDOWN = MarkdownIt("commonmark", {"html": False})
_MARKDOWN.parse("a")  # Its first use builds its rules, and another thread must not find half of them.
_ARABIC = ArabicReshaper({"delete_harakat": False, "ARABIC LIGATURE ALLAH": False})  # The font lacks that one.
_LONGEST_LINE = 1000


def style(size: float = BODY, font: str = PLAIN, **changes: object) -> ParagraphStyle:
    usual = {"fontSize": size, "leading": 1.28 * size, "spaceAfter": 0.4 * size, "bulletFontSize": size}
    return ParagraphStyle("", None, fontName=font, **{"bulletFontName": PLAIN, **usual, **changes})  # type: ignore[arg-type]


def words(text: str, size: float = BODY, font: str = PLAIN, **changes: object) -> Paragraph:
    return Paragraph(escape(text), style(size, font, **changes))


def heading(text: str, size: float = BODY) -> Paragraph:
    return words(text, 1.2 * size, BOLD, spaceBefore=0.8 * size, spaceAfter=0.3 * size, keepWithNext=True)


def labelled(label: str, source: str, indent: float, size: float = BODY, **changes: object) -> Paragraph:
    """One paragraph of Markdown, with a bold label hanging beside it."""
    markup = _inline(SyntaxTreeNode(_MARKDOWN.parseInline(source)))
    return Paragraph(markup, style(size, PLAIN, leftIndent=indent, bulletFontName=BOLD, **changes), bulletText=label)


def markdown(source: str, size: float = BODY) -> list[Flowable]:
    return _blocks(SyntaxTreeNode(_MARKDOWN.parse(source)), size, 0, None)


def _blocks(parent: SyntaxTreeNode, size: float, indent: float, bullet: str | None) -> list[Flowable]:
    found: list[Flowable] = []
    for node in parent.children:
        if node.type == "heading":
            found.append(heading(node.children[0].content, size))
        elif node.type in ("bullet_list", "ordered_list"):
            for number, item in enumerate(node.children, 1):
                mark, width = ("•", 1.25 * size) if node.type == "bullet_list" else (f"{number}.", 1.7 * size)
                found += _blocks(item, size, indent + width, mark)
        elif node.type in ("fence", "code_block"):
            found += [_code(line, 0.8 * size, indent) for line in node.content.splitlines()]
        else:
            spacing = (0.25 if indent else 0.4) * size
            look = style(size, leftIndent=indent, spaceAfter=spacing, allowWidows=0)
            found.append(Paragraph(_inline(node), look, bulletText=None if found else bullet))
    return found


def _code(line: str, size: float, indent: float) -> Paragraph:
    """A line that is too long goes on further in, as Python is wrapped by hand."""
    space = stringWidth(" ", MONO, size)
    depth = len(line) - len(line.lstrip())
    return words(line, size, MONO, leftIndent=indent + (depth + 4) * space, firstLineIndent=-4 * space, spaceAfter=0)


def _inline(node: SyntaxTreeNode) -> str:
    if node.type in ("softbreak", "hardbreak"):
        return " "
    if node.type == "code_inline":
        return f'<font name="{MONO}">{escape(node.content)}</font>'
    inner = "".join(map(_inline, node.children)) if node.children else _unbroken(node.content if node.token else "")
    return f"<{_TAGS[node.type]}>{inner}</{_TAGS[node.type]}>" if node.type in _TAGS else inner


def _unbroken(text: str) -> str:
    """Escaped, with each short bracket such as C(n + 2, 3) kept on one line."""
    return escape(re.sub(r"\([^()]{1,14}\)", lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), text))


def as_seen(text: str) -> str:
    """Hebrew and Arabic in the order of the page, since a PDF sets each letter as it is given, from the left."""
    return str(get_display(_ARABIC.reshape(text)))


def one_line(text: str, font: str, size: float, width: float) -> tuple[str, float]:
    """Anybody's text, and a size at which it fits. What is still too long at half the size is cut short."""
    kept = printable(text, font)[:_LONGEST_LINE]
    shown = as_seen(kept)
    size = max(min(size, width / (stringWidth(shown, font, 1) or 1)), min(size, max(size / 2, 6)))
    if stringWidth(shown, font, size) <= width + 0.01:
        return shown, size

    def cut(length: int) -> str:
        return as_seen(kept[:length] + "…")

    fitting = bisect_right(range(1, len(kept)), width, key=lambda length: stringWidth(cut(length), font, size))
    return cut(fitting), size


class Label(Flowable):
    """One line of anybody's text, which is never read as markup. `align` runs from 0, the left, to 1, the right."""

    def __init__(self, text: str, size: float, font: str = PLAIN, align: float = 0) -> None:
        super().__init__()
        self._text, self._size, self._font, self._align = text, size, font, align

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.width, self.height = width, 1.3 * self._size
        return self.width, self.height

    def draw(self) -> None:
        shown, size = one_line(self._text, self._font, self._size, self.width)
        self.canv.setFont(self._font, size)
        left = self._align * (self.width - stringWidth(shown, self._font, size))
        self.canv.drawString(left, 0.3 * self._size, shown)
