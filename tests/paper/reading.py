"""Reading a PDF back: its words, where its numerals stand, and its lines. Lengths are in millimetres, y upwards."""

from io import BytesIO
from math import atan2, degrees
from typing import NamedTuple

from pypdf import PdfReader

MM = 72 / 25.4
SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}


class Mark(NamedTuple):
    text: str
    at: complex  # The origin that it was set about.
    turn: float
    size: float


def pages_of(data, paper):
    """The pages, once each is known to be the right size, with embedded fonts and no image."""
    pages = PdfReader(BytesIO(data)).pages
    for page in pages:
        assert (round(page.mediabox.width / MM, 1), round(page.mediabox.height / MM, 1)) == SIZES[paper]
        assert "/XObject" not in page["/Resources"]
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())
    return pages


def words_on(*pages):
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def _operations(page):
    if not hasattr(page, "parsed"):  # Parsing is most of the time that these tests take.
        page.parsed = page.get_contents().operations
    return page.parsed


def _placed(page):
    """Each operation, with the origin and the turn that are in force."""
    stack, origin, turn = [], 0j, 1 + 0j
    for operands, operator in _operations(page):
        if operator == b"q":
            stack.append((origin, turn))
        elif operator == b"Q":
            origin, turn = stack.pop()
        elif operator == b"cm":
            a, b, _c, _d, x, y = map(float, operands)
            origin, turn = origin + turn * complex(x, y) / MM, turn * complex(a, b)
        yield operator, operands, origin, turn


def marks_on(page):
    found, size = [], 0.0
    for operator, operands, origin, turn in _placed(page):
        if operator == b"Tf":
            size = float(operands[1])
        elif operator == b"Tj":
            text = operands[0].original_bytes.decode("latin-1")
            found.append(Mark(text, origin, degrees(atan2(turn.imag, turn.real)), size))
    return found


def segments_on(page):
    found, last = [], None
    for operator, operands, origin, turn in _placed(page):
        if operator in (b"m", b"l"):
            point = origin + turn * complex(*map(float, operands)) / MM
            found += [(last, point)] if operator == b"l" else []
            last = point
    return found


def operators_on(page):
    return [operator for _operands, operator in _operations(page)]
