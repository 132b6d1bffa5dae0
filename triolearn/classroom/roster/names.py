"""From the text of a cell to "Given Surname"."""

import re
from collections.abc import Sequence
from enum import Enum
from itertools import dropwhile

from triolearn.classroom.roster.cells import Row, has_letter
from triolearn.text import N_

_EMAIL = re.compile(r"[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]++@[\w-]+(?:\.[\w-]+)*[>)\]]?")
_MARKER = re.compile(
    r"(?:[•◦▪▫■□●○‣·∙►▶➢➤→✓✔☐☑\u2043\uf000-\uf0ff\u2013—-]+ ?|[*+>] |\[[ xX]?\] "
    r"|[(#]?\d{1,3} ?(?:[.):º°\u2013-]+ ?(?=\D)|[.)]$)|#\d{1,3} |\(?[a-zA-Z]\) )+"
)
BARE_NUMBER = re.compile(r"^\d+ (?=\D)")
SUFFIX = re.compile(r"(?:[JS]n?r|[JS]R|[js]r)\.?|II|III|IV")
_COMMA_BEFORE_SUFFIX = re.compile(rf" ?, ?(?=(?:{SUFFIX.pattern}) ?(?:,|$))")
_CODE = re.compile(r"[A-Z]{0,2}\d")
_PLACEHOLDERS = ("-", "--", ".", "?", "\u2013", "—", "N/A", "n/a", "NULL")
_AND = re.compile(r"(?:^| )(?:and|&|y|et|eta) ")


class Layout(Enum):
    """Where the surname is in a cell that holds a whole name, or how one line holds several students."""

    BEFORE_COMMA = N_('As "Ana Ruiz" or "Ruiz, Ana"')
    AS_WRITTEN = N_("As written, even with a comma")
    LEADING = N_("The surname comes first")
    TWO_LEADING = N_("Two surnames come first")
    COMMAS = N_("Commas separate the students")
    EACH_COLUMN = N_("One student in each column")
    EACH_PAIR = N_("One student in each pair of columns")


def bare(cell: str) -> str:
    """Without a bullet, a list number, an e-mail address or a separator left at either end."""
    text = " ".join((_EMAIL.sub(" ", cell) if "@" in cell else cell).split())
    if marker := _MARKER.match(text):
        text = text[marker.end() :]
    text = text.strip(" ,;")
    if "@" in cell:
        text = re.sub(r'^"([^"]*)"$', r"\1", text.strip(" ,;:|-\u2013"))
    return "" if text in _PLACEHOLDERS else text


def name_cells(row: Row, columns: Sequence[int]) -> list[str]:
    return [text for column in columns if row[column] and (text := bare(row[column]))]


def looks_like_name(cell: str) -> bool:
    text = bare(cell)
    first = BARE_NUMBER.sub("", re.sub(r"^\d+, ", "", text)).partition(",")[0]
    return has_letter(first) and not re.search(r"\d", first) and "://" not in text


def comma_parts(text: str) -> list[str]:
    """The pieces between commas, where a suffix such as "Jr." stays with the piece before it."""
    pieces = re.split(r"[,،、\uff0c](?![^()]{0,60}\))", _COMMA_BEFORE_SUFFIX.sub(" ", text))
    return [part for piece in pieces if (part := piece.strip())]


def name_parts(text: str) -> list[str]:
    """The pieces between commas, less any that are marks, dates or class codes."""
    parts = list(dropwhile(str.isdigit, comma_parts(text)))
    if not parts or not has_letter(parts[0]):
        return parts
    return [parts[0], *(part for part in parts[1:] if has_letter(part) and not _CODE.match(part))]


def listed(text: str) -> list[str]:
    """The names in "Ana, Luis and Marta"."""
    parts = comma_parts(text)
    if len(parts) < 2:
        return parts
    last = _AND.split(parts[-1].removesuffix(".") if re.search(r"\w{4}\.$", text) else parts[-1], maxsplit=1)
    # "José Ortega y Gasset" is one person.
    is_two = len(last) == 2 and (not last[0] or len(last[0].split()) <= len(last[1].split()))
    return parts[:-1] + (list(filter(None, last)) if is_two or len(last) == 1 else parts[-1:])


def joined(parts: list[str]) -> str:
    """Parts that are in speaking order already, with any suffix moved to the end."""
    words, suffixes = [], []
    for part in filter(None, parts):
        *rest, last = _COMMA_BEFORE_SUFFIX.sub(" ", part).split()
        is_suffix = bool(rest) and SUFFIX.fullmatch(last)
        words += rest if is_suffix else [*rest, last]
        suffixes += [last] if is_suffix else []
    return " ".join(words + suffixes)


def whole_name(text: str, layout: Layout = Layout.BEFORE_COMMA) -> str:
    parts = name_parts(text)
    if len(parts) != 1:
        return joined(parts if layout is Layout.AS_WRITTEN else parts[-1:] + parts[:-1])
    if layout not in (Layout.LEADING, Layout.TWO_LEADING):
        return parts[0]
    words = parts[0].split()
    count = leading_capitals(parts[0]) or min(1 if layout is Layout.LEADING else 2, len(words) - 1)
    return joined([" ".join(words[count:]), " ".join(words[:count])])


def leading_capitals(text: str) -> int:
    """How many words make the surname of "LE GALL Marie", or zero if it is not written that way."""
    words = text.split()
    count = next((place for place, word in enumerate(words) if not word.isupper() or "." in word), 0)
    return count if len("".join(words[:count])) > 1 else 0


def could_name_somebody(text: str) -> bool:
    """Letters or an emoji, and not only digits and punctuation."""
    return has_letter(text) or any(letter >= "\U0001f000" for letter in text)
