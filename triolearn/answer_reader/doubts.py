"""Slips of notation: answers that are right in a way that their writer may have meant."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from triolearn.answer_reader.notation import with_points_as_products
from triolearn.answer_reader.queries import Unreadable
from triolearn.answer_reader.signs import plain
from triolearn.answer_reader.statement import Wanted
from triolearn.text import _


def doubt(typed: str, wanted: Wanted, is_right: Callable[[str], bool]) -> str | None:
    """The question to ask, if mending one slip would make the answer right."""
    text = plain(typed)
    for mended, question in _mended(text, wanted):
        with suppress(Unreadable):
            if mended != text and is_right(mended):
                return question
    return None


def not_a_chance() -> str:
    return _("A chance lies between 0 and 1. Did you mean a fraction, or a number with %?")


def _mended(text: str, wanted: Wanted) -> Iterator[tuple[str, str]]:
    yield (  # What 8*7*6/3*2*1 looks like on paper.
        re.sub(r"(^|= ?)([^/:=]+)[/:]([^/:=]+?)(?=\.?$| ?=)", r"\1(\2)/(\3)", text),
        _("A / divides only by what comes straight after it. Do you need brackets?"),
    )
    yield text.rstrip("!"), _("In mathematics, ! means factorial. Did you mean that?")
    yield with_points_as_products(text), _("Does that point multiply? If it does, can you type * in its place?")
    if wanted.kind == "chance":
        odds = re.sub(r"^(\d+) ?(?::|to|a|contra|contre) ?(\d+)$", r"\1/(\1+\2)", text)
        yield odds, _("Are those odds? Can you write the chance as a fraction?")
        yield f"{text.rstrip('.')}%", not_a_chance()
    yield (
        re.sub(r"\bc ?\( ?(\d+) ?[,;] ?([^(),;]+)\)", _larger_first, text),
        _("In C( , ), the number that you choose from comes first. Did you mean that?"),
    )


def _larger_first(binomial: re.Match[str]) -> str:
    first, second = binomial[1], binomial[2].strip()
    return binomial[0] if second.isdigit() and int(second) < int(first) else f"c({second},{first})"
