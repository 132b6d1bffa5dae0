"""Gettext, and numbers, dates and lists as a language writes them. A feature's own sentences live with it.

The language belongs to the reader and not to the process. Babel is slow to load, so it is imported where it is used.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from string import Formatter
from typing import Any

from triolearn.text.languages import Language, codes, language, of_this_computer

_spoken: ContextVar[Language | None] = ContextVar("spoken", default=None)
_ask_reader: Callable[[], Language] = of_this_computer


def follow(ask_reader: Callable[[], Language]) -> None:
    """Say how to find the language of whoever is reading just now."""
    global _ask_reader
    _ask_reader = ask_reader


def set_language(code: str) -> None:
    """Word messages, widgets and PDFs in "en", "es", "eu" or "fr" from now on."""
    chosen = language(code)
    follow(lambda: chosen)


def spoken() -> Language:
    return _spoken.get() or _ask_reader()


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    token = _spoken.set(chosen)
    try:
        yield
    finally:
        _spoken.reset(token)


def in_every_language(word: Callable[[], str]) -> Iterator[str]:
    for code in codes():
        with speaking(language(code)):
            worded = word()
        yield worded


def _(message: str) -> str:
    return spoken().translations.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return spoken().translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For an English word that stands for several in other languages."""
    return spoken().translations.pgettext(context, message)


def N_(message: str) -> str:
    """Mark a message in a table for extraction. It is translated with `_` where it is used."""
    return message


def any_of(items: Iterable[object]) -> str:
    """Join as in: a, b or c."""
    return _listed(items, "or")


def all_of(items: Iterable[object]) -> str:
    """Join as in: a, b and c."""
    return _listed(items, "standard")


def _listed(items: Iterable[object], style: str) -> str:
    from babel.lists import format_list

    return format_list([format(item) for item in items], style, spoken().locale)  # type: ignore[arg-type]


def written_number(value: float, places: int = 0) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, f"#,##{0:.{places}f}", spoken().locale)


def written_percent(share: float, places: int = 0) -> str:
    from babel import Locale
    from babel.numbers import format_percent

    locale = Locale.parse(spoken().locale)
    return format_percent(share, locale.percent_formats[None].pattern.replace("0", f"{0:.{places}f}"), locale)


class _InLocale(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if found := re.fullmatch(r"\.(\d)([f%])", format_spec):
            return (written_number if found[2] == "f" else written_percent)(value, int(found[1]))
        return format(value, format_spec)


def filled(message: str, **facts: object) -> str:
    """As `str.format`, but `{x:.1f}` and `{x:.0%}` are written as the reader's language writes them."""
    return _InLocale().format(message, **facts)


def written_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", spoken().locale)


def date_pattern() -> str:
    """The order in which a date is typed, such as DD/MM/YYYY."""
    from babel.dates import get_date_format

    order = dict.fromkeys(re.findall("[yMd]", get_date_format("short", spoken().locale).pattern))
    return "/".join({"y": "YYYY", "M": "MM", "d": "DD"}[letter] for letter in order)
