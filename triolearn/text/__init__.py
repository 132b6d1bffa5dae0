"""Every sentence that a person reads, through gettext.

The language belongs to the visitor and not to the process, so it is kept in a context variable.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import date
from gettext import NullTranslations

_ENGLISH = NullTranslations()
_translations: ContextVar[NullTranslations] = ContextVar("translations", default=_ENGLISH)


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    token = _translations.set(translations)
    try:
        yield
    finally:
        _translations.reset(token)


def _(message: str) -> str:
    return _translations.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.get().ngettext(singular, plural, count)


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
    from babel.lists import format_list  # Slow to load, and most programs never get here.

    return format_list([str(item) for item in items], style, _language())  # type: ignore[arg-type]


def written_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "medium", _language())


def _language() -> str:
    return _translations.get().info().get("language", "en_GB")
