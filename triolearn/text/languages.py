"""The languages that there are catalogues for, and choosing among them."""

import locale
import os
import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from threading import Lock

from triolearn.engine.errors import TriolearnError

ENGLISH = "en"
CATALOGUES = Path(__file__).with_name("locale")

_loading = Lock()


@dataclass(frozen=True)
class Language:
    code: str
    translations: NullTranslations

    @property
    def locale(self) -> str:
        return "en_GB" if self.code == ENGLISH else self.code


@cache
def codes() -> tuple[str, ...]:
    return ENGLISH, *sorted({path.stem for path in CATALOGUES.glob("*.[mp]o")})


@cache
def own_name(code: str) -> str:
    from babel import Locale

    return str(Locale.parse(code).get_display_name()).capitalize()


def language(code: object) -> Language:
    if code not in codes():
        raise TriolearnError("unknown_language", value=code, choices=codes())
    with _loading:  # Or every phone of a class would compile it at once.
        return _loaded(code)


def best_of(wishes: Iterable[str]) -> str:
    """The first that we have, of tags such as `fr-CA` or `eu_ES.UTF-8`."""
    stems = (re.split("[^a-z]", wish.strip().lower())[0] for wish in wishes)
    return next((stem for stem in stems if stem in codes()), ENGLISH)


@cache
def of_this_computer() -> Language:
    return language(best_of(_system_wishes()))


def _system_wishes() -> list[str]:
    for name in "TRIOLEARN_LANGUAGE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if os.environ.get(name):
            return os.environ[name].split(":")
    if sys.platform == "win32":
        import ctypes

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    return []


@cache
def _loaded(code: str) -> Language:
    return Language(code, NullTranslations() if code == ENGLISH else GNUTranslations(BytesIO(compiled(code))))


def compiled(code: str) -> bytes:
    """A wheel has its catalogues compiled. A clone compiles them here, so that a correction needs only a restart."""
    if (built := CATALOGUES / f"{code}.mo").exists():
        return built.read_bytes()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    written, catalogue = BytesIO(), read_po(BytesIO((CATALOGUES / f"{code}.po").read_bytes()))
    catalogue.creation_date = datetime.fromtimestamp(0, UTC)  # Or each site that is written would be a new version.
    write_mo(written, catalogue, use_fuzzy=False)
    return written.getvalue()
