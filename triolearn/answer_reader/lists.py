"""Reading the answers that are not one value: a list of tiles, a guess, and the letter of a choice."""

import re
from collections.abc import Collection, Hashable, Mapping

from triolearn.answer_reader.notation import without_idioms
from triolearn.answer_reader.number_words import with_digits
from triolearn.answer_reader.queries import StrangeWord, Unreadable, several_answers, stuck_at
from triolearn.answer_reader.remarks import SO, trimmed, without_reason
from triolearn.answer_reader.signs import plain
from triolearn.answer_reader.statement import Wanted, as_typed, readings
from triolearn.answer_reader.vocabulary import AND, OR, WORD, check_words
from triolearn.text import _

Corners = tuple[int, ...]  # A tile's three numbers, smallest first.

_TILE = r"\d\W{0,3}\d\W{0,3}\d"
# How many there are, before the list or after it.
_COUNTS = (
    rf"^\D*?(\d\d?)(?: ?:| \((?=\d\d|\d-)|(?: (?!(?:{AND}|{OR})\b){WORD})+[ :,.(-]+)(?=\D*\d\D*\d\D*\d)",
    rf"(?:\(|=|{SO}|[,;.] |\btotal:?)[a-z ]*(\d\d?)(?: {WORD})+\)?\.?$",
    rf"(?:\(|=|{SO}|\btotal:?)[a-z ]*(\d\d?)\)?\.?$",
)


def listed(typed: str, named: Collection[Corners] = ()) -> list[Corners]:
    """The tiles of a list. A sentence may also mention those that the question named."""
    whole = without_reason(without_idioms(with_digits(plain(typed))))
    whole, faults = re.sub(rf"({_TILE}) \((?:[a-z' ]+|= ?)({_TILE})\)", _said_once, whole), []
    for text in trimmed(whole):
        if len(re.findall(_TILE, text)) < len(re.findall(_TILE, whole)):
            break  # What looked like a remark is part of the list.
        try:
            tiles = _listed(text)
        except Unreadable as fault:
            faults.append(as_typed(fault, typed) if isinstance(fault, StrangeWord) else fault)
            continue
        others = [tile for tile in tiles if tile not in named]
        return others if others and re.search(rf"->|\b(?!(?:{AND})\b)[a-z]", text) else tiles
    raise faults[-1]


def _said_once(pair: re.Match[str]) -> str:
    """As in "001 (same as 010)"."""
    return pair[1] if _in_threes(pair[1]) == _in_threes(pair[2]) else pair[0]


def _listed(text: str) -> list[Corners]:
    if re.search(rf"\d\)? (?:{OR}) \(?\d", text):
        raise several_answers()
    text = re.sub(r"(?:^|(?<= ))\(?(?:[a-z]|[ivx]+)[.)] ", "", text)
    if not re.search(r"\d", text):
        raise _not_tiles()
    check_words(text)
    if sign := re.search("[≠¬]|!=", text):
        raise StrangeWord(sign[0])
    if tiles := _numbered(text):
        return tiles
    for pattern in _COUNTS:
        count = re.search(pattern, text)
        rest = text[: count.start(1)] + text[count.end(1) :] if count else ""
        if count and (tiles := _numbered(rest) or _in_threes(rest)):
            if int(count[1]) != len(tiles):
                asked = _("You say {said}, but your list has {listed}. Which do you mean?")
                raise Unreadable(asked.format(said=count[1], listed=len(tiles)))
            return tiles
    if tiles := _in_threes(text):
        return tiles
    raise _not_tiles()


def _numbered(text: str) -> list[Corners]:
    """As in "1) 0-0-0 2) 0-0-1", or nothing if the list is not like that."""
    items = re.findall(
        r"(\d\d?)(?:\)|[.:]-? |- |\.(?=\d\d|\d-)| - | (?=\d\d|\d-))\D*(\d\D{0,2}\d\D{0,2}\d)(?!\d)", text
    )
    is_all = "".join(re.findall(r"\d", text)) == "".join(re.findall(r"\d", str(items)))
    if is_all and [int(number) for number, _tile in items] == list(range(1, len(items) + 1)):
        return _in_threes(" ".join(tile for _number, tile in items))
    return []


def _in_threes(text: str) -> list[Corners]:
    # Where every number stands alone, only the count of digits can say where a tile ends.
    if not re.fullmatch(r"\D*(?:(?:\d{3}|\d\D+\d\D+\d)(?:\D+|$))+", text):
        return []
    digits = [int(digit) for digit in re.findall(r"\d", text)]
    return [tuple(sorted(digits[at : at + 3])) for at in range(0, len(digits), 3)]


def _not_tiles() -> Unreadable:
    return Unreadable(_("Write each tile as three numbers, like 2-4-4, with commas between the tiles."))


def guessed(typed: str) -> Hashable:
    """A guess is not marked, so it only needs a number in it. Equal guesses give equal results."""
    text = with_digits(plain(typed))
    if not re.search(r"\d", text):
        raise stuck_at(typed.strip())
    if ends := re.fullmatch(rf"(?:between |entre |from |de )?(\d+) ?(?:-|to|a|{AND}|{OR}) ?(\d+)\.?", text):
        return ends.groups()
    try:
        return readings(typed, Wanted("count", totals=(100,)))[0].value
    except Unreadable:
        return text


def chosen(typed: str, options: Mapping[str, str]) -> str:
    """The letter of an option, from its letter, its words, or both."""
    text = plain(typed).strip("(). !")
    for letter, option in options.items():
        words = re.escape(plain(option).strip("(). "))
        if found := re.fullmatch(rf"{words}|(\D*?)\b{letter.lower()}(?:[).:, -]+{words})?", text):
            check_words(re.sub(r"\b(?:letter|letra|lettre)\b", "", found[1] or ""))
            if not re.search(rf"\b(?:{AND})\b|\b[a-h]\W*$", found[1] or ""):
                return letter
    raise Unreadable(_("Answer with one of the letters {letters}.").format(letters=", ".join(options)))
