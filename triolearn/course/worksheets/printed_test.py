"""A test on paper: its numbered versions, each laid out alike, and one key to them all."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, islice, pairwise

from reportlab.platypus import Flowable, PageBreak, Spacer

from triolearn.course.worksheets.asked import Asked, shown
from triolearn.paper.document import Report, page_count, pdf, titled, unreported
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import LINE, Blanks, grid
from triolearn.paper.pagination import Group, depth_of
from triolearn.paper.prose import SMALL, heading, words
from triolearn.paper.sizes import MM, WIDTH, Paper
from triolearn.text import _, pgettext

_WIDEST_ANSWER = 32  # In digits. A longer one is wrapped.
_KEY_SIZES = 13, 12, 11, 10, 9, 8.5, 8, 7.5
_DIGIT, _PADDING, _VERSION_WIDTH = 0.64, 9, 20 * MM  # The first is a share of the type's size.


class PrintedTest:
    def __init__(self, versions: Sequence[Sequence[Asked]], title: str, paper: Paper, seed: str = "") -> None:
        self._versions, self._title, self._paper, self._seed = versions, title, paper, seed
        self._length, self._out_of = len(versions[0]), sum(question.out_of for question in versions[0])

    def pdf(self, report: Report = unreported, *, with_key: bool = True) -> bytes:
        story = [each for page in self._pages() for each in (*_filled(page, self._paper), PageBreak())]
        return pdf(self._title, story + (self._key() if with_key else []), self._paper, report=report)

    def key_pdf(self, report: Report = unreported) -> bytes:
        return pdf(self._title, self._key(), self._paper, report=report)

    def _pages(self) -> list[list[Group]]:
        """As few as leave room to work, with the same questions on a page in every version."""
        asked = [
            [
                Group(list(question.on_the_sheet(str(label), with_marks=self._out_of > self._length)))
                for label, question in enumerate(version, 1)
            ]
            for version in self._versions
        ]
        heights = [max(group.height for group in alike) for alike in zip(*asked, strict=True)]

        def fits(start: int, end: int) -> bool:
            return self._head(1, start).height + sum(heights[start:end]) <= depth_of(self._paper)

        spans = _even_spans(self._length, fits)
        return [
            [self._head(number, start), *groups[start:end]]
            for number, groups in enumerate(asked, 1)
            for start, end in spans
        ]

    def _head(self, number: int, start: int) -> Group:
        version = _("Version {number}").format(number=number)
        if start:
            return Group([Blanks(version, _("Name"), shares=(0, 1)), Spacer(0, 4 * MM)])
        mark = _("Mark, out of {count}").format(count=self._out_of)
        blanks = Blanks(_("Name"), _("Date"), mark, shares=(6, 2, 1))
        told = words(_("Show your working."), SMALL, spaceBefore=2 * MM, spaceAfter=3 * MM)
        return Group([*titled(f"{self._title} · {version}"), blanks, told])

    def _key(self) -> list[Flowable]:
        """In the largest type that takes no more pages than the smallest."""
        fewest = page_count(self._key_at(_KEY_SIZES[-1]), self._paper)
        sizes = (size for size in _KEY_SIZES if page_count(self._key_at(size), self._paper) <= fewest)
        return self._key_at(next(sizes))

    def _key_at(self, size: float) -> list[Flowable]:
        story = titled(_("Key: {title}").format(title=self._title))
        if self._seed:
            story.append(words(_("Keep this from the class. Its seed is {seed}.").format(seed=self._seed), size))
        story += self._answers(size)
        story.append(heading(_("Working, with the numbers of version 1"), size))
        return story + [question.in_the_key(str(label), size) for label, question in enumerate(self._versions[0], 1)]

    def _answers(self, size: float) -> Iterator[Flowable]:
        """A row for each version, in as many tables as the answers need."""
        answers = [[shown(question.answer) or "—" for question in version] for version in self._versions]
        longest = [max(3, *map(len, alike)) for alike in zip(*answers, strict=True)]
        widths = [_DIGIT * size * min(digits, _WIDEST_ANSWER) + _PADDING for digits in longest]
        for start, end in _even_spans(len(widths), lambda a, b: _VERSION_WIDTH + sum(widths[a:b]) <= WIDTH):
            heads = [pgettext("heading", "Version"), *map(str, range(start + 1, end + 1))]
            rows = [
                [words(str(number), size, BOLD), *(words(answer, size) for answer in row[start:end])]
                for number, row in enumerate(answers, 1)
            ]
            yield grid(heads, rows, [_VERSION_WIDTH, *widths[start:end]])


def _even_spans(length: int, fits: Callable[[int, int], bool]) -> list[tuple[int, int]]:
    """The fewest equal parts that each fit, or hold only one thing."""
    ways = (list(pairwise(length * part // parts for part in range(parts + 1))) for parts in count(1))
    return next(way for way in ways if all(end - start == 1 or fits(start, end) for start, end in way))


def _filled(page: list[Group], paper: Paper) -> list[Flowable]:
    """All that is spare becomes lines to write on."""
    spare = int((depth_of(paper) - sum(group.height for group in page)) / LINE)
    for lines in islice(cycle([lines for group in reversed(page) for lines in group.ruled]), max(spare, 0)):
        lines.count += 1
    return [each for group in page for each in group.flowables]
