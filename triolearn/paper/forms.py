"""Room to write: ruled lines, tables and dotted space; and things side by side."""

from collections.abc import Sequence
from typing import Any

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.platypus import Flowable, Table

from triolearn.drawing.scene import HEIGHT
from triolearn.paper.fonts import BOLD, PLAIN
from triolearn.paper.ink import GREY
from triolearn.paper.prose import BODY, CENTRED, SMALL, words
from triolearn.paper.sizes import MM, WIDTH
from triolearn.text import _

LINE = 8.5 * MM
TICK_BOX = "☐"
_DOT_SPACING = 15 * MM

Cell = Flowable | Sequence[Flowable] | str


class Blanks(Flowable):
    """One ruled line, shared among these labels. Each has its share of the line after it."""

    def __init__(self, *labels: str, shares: Sequence[float] = (), indent: float = 0, height: float = LINE) -> None:
        super().__init__()
        self.height = height
        self._labels, self._indent = labels or ("",), indent
        self._shares = shares or [1] * len(self._labels)

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.width = width
        return self.width, self.height

    def draw(self) -> None:
        canvas, left = self.canv, self._indent
        widths = [stringWidth(f"{label} ", PLAIN, BODY) if label else 0 for label in self._labels]
        gaps = BODY * (len(widths) - 1)
        unit = max(self.width - left - sum(widths) - gaps, 0) / (sum(self._shares) or 1)
        canvas.setFont(PLAIN, BODY)
        canvas.setStrokeGray(GREY)
        canvas.setLineWidth(0.4)
        for label, width, share in zip(self._labels, widths, self._shares, strict=True):
            canvas.drawString(left, 4, label)
            if share:
                canvas.line(left + width, 3, left + width + share * unit, 3)
            left += width + share * unit + BODY


class Ruled(Flowable):
    """Lines to write on, which a page with room to spare adds to. The last may end with a place for the answer."""

    def __init__(self, count: int, indent: float = 0, label: str = "") -> None:
        super().__init__()
        self.count, self._indent, self._label = count, indent, label
        self.spaceAfter = 2.2 * MM

    def wrap(self, width: float, _height: float) -> tuple[float, float]:
        self.width, self.height = width, self.count * LINE
        return self.width, self.height

    def draw(self) -> None:
        for row in range(self.count):
            labels, shares = (("", self._label), (3, 1)) if self._label and not row else ((), ())
            line = Blanks(*labels, shares=shares, indent=self._indent)
            line.wrap(self.width, LINE)
            line.drawOn(self.canv, 0, row * LINE)


class Working(Flowable):
    """Whatever is left of the page, as dots on which to draw triangles, over any last word."""

    def __init__(self, last_word: str = "", leaves: float = 0) -> None:
        super().__init__()
        self._last_word, self._leaves = last_word, leaves

    def wrap(self, width: float, height: float) -> tuple[float, float]:
        self.width, self.height = width, max(height - self._leaves - 1, 0)
        return self.width, self.height

    def draw(self) -> None:
        canvas, step = self.canv, _DOT_SPACING * HEIGHT
        top = self.height - 11 * MM
        canvas.setFont(PLAIN, SMALL)
        if self.height > SMALL:
            canvas.drawRightString(self.width, 0, self._last_word)
        if top < 2 * step:
            return
        canvas.drawString(0, top + 4 * MM, _("Room for working"))
        # A row of dots is one line of very short, round dashes.
        canvas.setLineWidth(1.2)
        canvas.setLineCap(1)
        canvas.setDash([0.01, _DOT_SPACING - 0.01])
        for row in range(int((top - 5 * MM) / step) + 1):
            canvas.line(row % 2 * _DOT_SPACING / 2, top - row * step, self.width + 1, top - row * step)


def _table(rows: Sequence[Sequence[Cell]], widths: Sequence[float], *look: Any, **options: Any) -> Table:
    # Without a font of its own, a table names one that is not embedded.
    return Table([list(row) for row in rows], widths, style=[("FONT", (0, 0), (-1, -1), PLAIN), *look], **options)


def beside(
    cells: Sequence[Cell], widths: Sequence[float] = (), align: str = "TOP", gap: float = 4 * MM, below: float = 0
) -> Table:
    """Columns with no lines, by default of equal width."""
    widths = list(widths or [WIDTH / len(cells)] * len(cells))
    look: list[Any] = [(f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP")]
    look += [("BOTTOMPADDING", (0, 0), (-1, -1), below), ("VALIGN", (0, 0), (-1, -1), align)]
    look += [("RIGHTPADDING", (at, 0), (at, 0), gap / 2) for at in range(len(cells) - 1)]
    look += [("LEFTPADDING", (at, 0), (at, 0), gap / 2) for at in range(1, len(cells))]
    return _table([cells], widths, *look, ("ALIGN", (0, 0), (-1, -1), "CENTER"))


def boxed(inside: Sequence[Flowable]) -> Table:
    look = [("BOX", (0, 0), (-1, -1), 0.8, "black"), ("ROUNDEDCORNERS", [5] * 4), ("TOPPADDING", (0, 0), (-1, -1), 5)]
    return _table([[inside]], [WIDTH], *look, spaceBefore=3, spaceAfter=7)


def grid(heads: Sequence[str], rows: Sequence[Sequence[Cell]], shares: Sequence[float]) -> Table:
    """A filled table, whose headings are repeated on each page."""
    top = [words(head, SMALL, BOLD) for head in heads]
    look: list[Any] = [("GRID", (0, 0), (-1, -1), 0.4, "black"), ("VALIGN", (0, 0), (-1, -1), "TOP")]
    look += [(f"{side}PADDING", (0, 0), (-1, -1), 4) for side in ("LEFT", "RIGHT")]
    widths = [WIDTH * share / sum(shares) for share in shares]
    return _table([top, *rows], widths, *look, repeatRows=1, spaceBefore=3, spaceAfter=7)


def in_rows(cells: Sequence[Cell], across: int, width: float = WIDTH) -> list[Flowable]:
    padded = [*cells, *[""] * (-len(cells) % across)]
    rows = (padded[start : start + across] for start in range(0, len(padded), across))
    return [beside(row, [width / across] * across, below=2 * MM) for row in rows]


def table(
    heads: Sequence[str], rows: Sequence[str], height: float = 7.5 * MM, first: float = 40 * MM, width: float = WIDTH
) -> Table:
    """An empty table with headings along its top, and down its first column."""
    top = [words(head, SMALL, BOLD, alignment=CENTRED) for head in heads]
    body: list[list[Cell]] = [[words(row, SMALL, alignment=CENTRED), *[""] * (len(heads) - 1)] for row in rows]
    widths = [first, *[(width - first) / (len(heads) - 1)] * (len(heads) - 1)]
    look: list[Any] = [("GRID", (0, 0), (-1, -1), 0.4, "black"), ("VALIGN", (0, 0), (-1, -1), "MIDDLE")]
    look += [(f"{side}PADDING", (0, 0), (-1, -1), 2) for side in ("LEFT", "RIGHT")]
    return _table([top, *body], widths, *look, rowHeights=[None, *[height] * len(rows)], spaceBefore=3, spaceAfter=7)
