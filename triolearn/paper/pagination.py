"""Sharing things out among pages, so that each page is full and none splits a question."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import cycle, islice

from reportlab.platypus import Flowable, PageBreak

from triolearn.paper.forms import LINE, Ruled, Working
from triolearn.paper.ink import Trial
from triolearn.paper.sizes import BOTTOM, MM, TOP, WIDTH, Paper

_LAST_WORD = 5 * MM
_MOST_LINES_ADDED = 4


class Group:
    """Things that stay on one page. One that sinks goes to the foot of it."""

    def __init__(self, flowables: Sequence[Flowable], *, sinks: bool = False) -> None:
        self.flowables, self.sinks = flowables, sinks
        self.ruled = [each for each in flowables if isinstance(each, Ruled)]
        height, after, canvas = 0.0, 0.0, Trial(BytesIO())
        for each in flowables:
            height += max(after, each.getSpaceBefore()) + each.wrapOn(canvas, WIDTH, Paper.A4.size[1])[1]
            after = each.getSpaceAfter()
        self._unruled = height + after - sum(lines.count for lines in self.ruled) * LINE

    @property
    def height(self) -> float:
        return self._unruled + sum(lines.count for lines in self.ruled) * LINE


def depth_of(paper: Paper) -> float:
    return paper.size[1] - TOP - BOTTOM - _LAST_WORD


def _packed(groups: Sequence[Group], depth: float) -> list[list[Group]]:
    pages: list[list[Group]] = []
    for group in groups:
        if not pages or sum(each.height for each in pages[-1]) + group.height > depth:
            pages.append([])
        pages[-1].append(group)
    return pages


def pages_needed(groups: Sequence[Group], paper: Paper) -> int:
    return len(_packed(groups, depth_of(paper)))


def loosen(groups: Sequence[Group], paper: Paper) -> None:
    """One more line to write on for each question for which that does not take another page."""
    pages = pages_needed(groups, paper)
    for lines in (lines for group in groups for lines in group.ruled):
        lines.count += 1
        if pages_needed(groups, paper) > pages:
            lines.count -= 1


def paged(groups: Sequence[Group], paper: Paper, last_word: str = "") -> Iterator[Flowable]:
    """As few pages as can be, equally full. What is spare becomes more lines to write on, and then dots to draw on."""
    count, depths = pages_needed(groups, paper), [depth_of(paper) * share / 50 for share in range(25, 51)]
    pages = _packed(groups, depths[bisect_left(depths, True, key=lambda depth: len(_packed(groups, depth)) <= count)])
    for page in pages:
        ruled = [lines for group in page for lines in group.ruled]
        spare = max(int((depth_of(paper) - sum(group.height for group in page)) / LINE), 0)
        for lines in islice(cycle(ruled), min(spare, _MOST_LINES_ADDED * len(ruled))):
            lines.count += 1
        sunk = [group for group in page if group.sinks]
        yield from (each for group in page if not group.sinks for each in group.flowables)
        yield Working(last_word if page is pages[-1] else "", leaves=sum(group.height for group in sunk))
        yield from (each for group in sunk for each in group.flowables)
        yield PageBreak()
