"""Pages: their margins, titles and feet, and the search for the largest type that fits on one."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from io import BytesIO
from threading import Lock

from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, HRFlowable, PageTemplate, Spacer

from triolearn.paper.fonts import BOLD, PLAIN
from triolearn.paper.forms import Blanks
from triolearn.paper.ink import Trial
from triolearn.paper.prose import Label, one_line
from triolearn.paper.sizes import BOTTOM, MM, TOP, WIDTH, Paper
from triolearn.text import _

Report = Callable[[float], None]  # Takes the share of the work that is done.

_TITLE, _FOOT, _GUTTER = 16, 7.5, 7 * MM
_TYPE_SIZES = [tenths / 10 for tenths in range(130, 66, -1)]

# A font is shared by every document, and keeps its place in its file while it is being embedded.
_writing = Lock()


def rule(thickness: float = 0.5, before: float = 0, after: float = 5) -> Flowable:
    return HRFlowable("100%", thickness, color="black", spaceBefore=before, spaceAfter=after)


def titled(title: str) -> list[Flowable]:
    return [Label(title, _TITLE, BOLD), rule(1, 1)]


def for_a_student(title: str) -> list[Flowable]:
    return [Label(title, _TITLE, BOLD), Blanks(_("Name"), _("Date"), shares=(3, 1)), Spacer(0, 2 * MM)]


def unreported(_share: float) -> None:
    """For a caller who shows no progress."""


def pdf(title: str, story: Sequence[Flowable], paper: Paper, columns: int = 1, report: Report = unreported) -> bytes:
    file = BytesIO()
    document = _document(file, title, paper, columns)
    document.setProgressCallBack(lambda event, done: report(max(done, 0) / len(story)) if event == "PROGRESS" else None)
    with _writing:
        document.build(list(story))
    return file.getvalue()


def page_count(story: Sequence[Flowable], paper: Paper, columns: int = 1) -> int:
    """It uses the story up, as making a PDF does."""
    document = _document(BytesIO(), "", paper, columns)
    with _writing:
        document.build(list(story), canvasmaker=Trial)
    return document.page


def one_page(
    title: str, story: Callable[[float], Sequence[Flowable]], paper: Paper, columns: int = 1, largest: float = 13
) -> bytes:
    """A story under its title, at the largest size of type at which it needs no second page."""

    def fits(size: float) -> bool:
        return page_count([*titled(title), *story(size)], paper, columns) == 1

    sizes = [size for size in _TYPE_SIZES if size <= largest]
    chosen = sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=fits)]
    return pdf(title, [*titled(title), *story(chosen)], paper, columns)


def _document(file: BytesIO, title: str, paper: Paper, columns: int) -> BaseDocTemplate:
    left = (paper.size[0] - WIDTH) / 2

    def foot(canvas: Canvas, document: BaseDocTemplate) -> None:
        shown, size = one_line(title, PLAIN, _FOOT, 0.75 * WIDTH)
        canvas.setViewerPreference("PrintScaling", "None")  # Or a viewer may shrink the tiles to fit.
        canvas.saveState()
        canvas.setFont(PLAIN, size)
        canvas.drawString(left, 10 * MM, shown)
        canvas.setFont(PLAIN, _FOOT)
        canvas.drawRightString(left + WIDTH, 10 * MM, _("triolearn · page {number}").format(number=document.page))
        canvas.restoreState()

    return BaseDocTemplate(
        file,
        pagesize=paper.size,
        pageTemplates=[
            PageTemplate("first", _frames(paper, columns), foot, autoNextPageTemplate="later"),
            PageTemplate("later", _frames(paper, 1), foot),
        ],
        title=" ".join(title.split()).encode(errors="replace").decode(),
        author="",
        subject="",
        creator="triolearn",
        initialFontName=PLAIN,
        invariant=True,
    )


def _frames(paper: Paper, columns: int) -> list[Frame]:
    left, height = (paper.size[0] - WIDTH) / 2, paper.size[1] - TOP - BOTTOM
    if columns == 1:
        return [Frame(left, BOTTOM, WIDTH, height, 0, 0, 0, 0)]
    # The title and its rule fill a frame of their own, across the columns.
    head, width = 1.3 * _TITLE + 7, (WIDTH + _GUTTER) / columns - _GUTTER
    below = [Frame(left + at * (width + _GUTTER), BOTTOM, width, height - head, 0, 0, 0, 0) for at in range(columns)]
    return [Frame(left, BOTTOM + height - head, WIDTH, head, 0, 0, 0, 0), *below]
