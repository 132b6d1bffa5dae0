"""Numbers in words, as digits. A library spells them, and only its spellings are read: its own parser guesses."""

import json
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from triolearn.answer_reader.signs import plain_character

SPELT = Path(__file__).with_name("spellings.json")  # Only in the browser edition, which has it in place of the library.

_LANGUAGES = "en", "es", "eu", "fr"
_JOINERS = "and", "y", "et", "eta"
_MOST_WORDS = 14
_SMALLEST_PART = 12  # The library is slow to spell the rest.
_RUN = re.compile(r"(?<![\w'])[a-z]+(?:[ -][a-z]+)*(?![\w'])")
_NOTHING = "none", "nought", "ninguna", "ninguno", "aucun", "aucune", "huts", "hutsa"
# Gender, plurals, and Basque's "and" inside a word.
_VARIANTS = (
    (r"(?:^|(?<=veinti))un[aeo]$", "un"),
    (r"(?<=ient)as$", "os"),
    (r"(?<=vingt)s$|(?<=cent)s$|(?<=million)s$|(?<=millon)es$", ""),
    (r"geita", "gei"),
)
_ARTICLES = (
    (r"\bmilioi bat\b", "milioi"),
    (r"\ban? (?=hundred|thousand|[mb]illion|half|third|quarter|[a-z]+th\b)", "one "),
    (r"\b(?:un|una|une) (?=(?:total|probabili\w+|chance|suma|somme|perimetr[eo]|m[ai][xn]im\w+) de\b|[\d.,]+ ?%)", ""),
)


class _Spellings(NamedTuple):
    small: dict[str, int]  # Below 1,000.
    scales: dict[str, int]
    parts: dict[str, int]  # Halves, thirds and so on.


def with_digits(text: str) -> str:
    """For plain text."""
    for pattern, replacement in _ARTICLES:
        text = re.sub(pattern, replacement, text)
    text = re.sub(r"(?<=\d)[ -]/(?=\d)", "/", _RUN.sub(_run_with_digits, text))
    text = re.sub(r"(\d+) (?:and|y|et|eta) (?:1/2|medio|media|demie?|erdi)\b", r"\1 1/2", text)
    text = re.sub(r"\b(?:erdi|heren|laurden|[a-z]+ren) 1\b", _basque_part, text)
    decimal = r"(?<![\d.,])(\d+) (?:point|punto|coma|virgule|koma) (\d+(?: \d\b)*)"
    return re.sub(decimal, lambda found: f"{found[1]}.{found[2].replace(' ', '')}", text)


def _run_with_digits(run: re.Match[str]) -> str:
    pieces = re.split("([ -])", run[0])
    words, gaps = pieces[::2], [*pieces[1::2], ""]
    written, at = "", 0
    follows_number = bool(re.search(r"\d $", run.string[: run.start()]))
    while at < len(words):
        length, digits = _longest(words[at : at + _MOST_WORDS], follows_number)
        if follows_number and re.fullmatch(r"\d{3,}", digits):
            length, digits = 1, ""  # "2 hundred" is not 2 100.
        if digits.startswith("/") and re.search(r"\d \d+ $|\d\d-$", written):
            length, digits = 1, ""  # And "three twenty-eighths" is not 3 20/8.
        written += (digits or words[at]) + gaps[at + length - 1]
        at, follows_number = at + length, bool(digits)
    return written


def _longest(words: Sequence[str], follows_number: bool) -> tuple[int, str]:
    """How many of the first words are one number, and its digits."""
    for length in range(len(words), 0, -1):
        *first, last = words[:length]
        if last in _JOINERS or words[0] in _JOINERS:
            continue
        if part := _spellings().parts.get(_key(words[:length]).removesuffix("s")):
            return (length, f"/{part}") if follows_number else (1, "")
        if (number := _whole([*first, last])) is not None:
            return length, str(number)
        for ending in "tik", "etik", "retik", "etatik":  # Basque for "out of".
            if last.endswith(ending) and (number := _whole([*first, last.removesuffix(ending)])):
                return length, f"{number}tik"
    return 1, ""


def _whole(words: Sequence[str]) -> int | None:
    small, scales, _parts = _spellings()
    found = [(scales[key], -at) for at, word in enumerate(words) if (key := _key([word])) in scales]
    if not found:
        return small.get(_key(words))
    scale, at = max(found)[0], -max(found)[1]
    times = small.get(_key(words[:at])) if at else 1
    rest = _whole(words[at + 1 :]) if words[at + 1 :] else 0
    return None if times is None or rest is None or rest >= scale else times * scale + rest


def _basque_part(found: re.Match[str]) -> str:
    part = _spellings().parts.get(found[0].split()[0])
    return f"1/{part}" if part else found[0]


def _key(words: Sequence[str]) -> str:
    return "".join(map(_bare, words))


@lru_cache(maxsize=4096)
def _bare(word: str) -> str:
    for pattern, replacement in _VARIANTS:
        word = re.sub(pattern, replacement, word)
    return "" if word in _JOINERS else word


@cache
def _spellings() -> _Spellings:
    return _Spellings(*json.loads(SPELT.read_bytes())) if SPELT.exists() else spelt_by_library()


def spelt_by_library() -> _Spellings:
    from ovos_number_parser import pronounce_fraction, pronounce_number  # Slow to load.

    def words(spelt: str) -> list[str]:
        return re.findall("[a-z]+", "".join(map(plain_character, spelt)))

    spellings = _Spellings(dict.fromkeys(_NOTHING, 0), {}, {})
    for language in _LANGUAGES:
        one = _key(words(pronounce_number(1, language)))
        for number in range(1000):
            key = _key(words(pronounce_number(number, language)))
            spellings.small[key] = spellings.small[key.replace("onehundred", "hundred")] = number
        for scale in 10**3, 10**6:
            spellings.scales[_key(words(pronounce_number(2 * scale, language))[-1:])] = scale
        for part in range(2, _SMALLEST_PART + 1):
            spelt = words(pronounce_fraction(f"1/{part}", language))
            spelt.remove(next(word for word in spelt if _bare(word) == one))
            spellings.parts[_key(spelt).removesuffix("s")] = part
    return spellings
