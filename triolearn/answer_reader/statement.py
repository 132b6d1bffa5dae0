"""Reading a whole answer to a question that wants a number or a formula: its words, its = signs and its total."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, product
from typing import Literal, NamedTuple

from triolearn.answer_reader.calculation import Reading, Term, calculated
from triolearn.answer_reader.notation import meanings, with_signs, without_idioms
from triolearn.answer_reader.number_words import with_digits
from triolearn.answer_reader.queries import StrangeWord, Unreadable, several_answers, stuck_at
from triolearn.answer_reader.remarks import SO, THAT_IS, before_a_description, trimmed, without_label
from triolearn.answer_reader.signs import plain
from triolearn.answer_reader.vocabulary import AND, OR, RELATION, WORD, check_words, is_maths
from triolearn.text import _

Qualifier = Literal["at least", "at most", "more"]

_MOST_MEANINGS = 4
_QUALIFIERS: dict[Qualifier, str] = {
    "at least": r"\b(?:at least|al menos|por lo menos|(?:como |un )?minimo|au moins|(?:au )?minimum|min|gutxienez|"
    r"or more|o mas|ou plus|edo gehiago|no (?:fewer|less) than)\b|>=(?= ?[\d(])",
    "at most": r"\b(?:at most|up to|como mucho|a lo sumo|(?:como |un )?maximo|hasta|au plus|(?:au )?maximum|max|"
    r"gehienez|or (?:fewer|less)|o menos|ou moins|edo gutxiago|no more than|jusqu'a)\b|<=(?= ?[\d(])",
    "more": r"(?<!and )(?<!y )(?<!or )(?<!o )(?<!edo )(?<=.)\b(?:more|extra|mas|(?:de|en) plus|gehiago)\b(?! ?[\d(])|"
    r"(?<![\d)] )\b(?:add|anadir|agregar|ajouter)\b|\b(?:added|gehitu)\b(?!.*\d)",
}
_ALMOST = r"\b(?:almost|nearly|casi|presque|pres de|ia)\b"
_SHARE = re.compile(
    r"(?P<part>.*[\d)%].*?) (?P<link>out of|of|in|from|among|de cada|de|des|en|over|sur|sobre|entre|parmi) "
    r"(?:(?:the|all|every|those|l[aoe]s|ces|a total of|(?:un )?total de) )?(?P<total>[\d(].*|c ?\(.*)"
)
_DIVIDING = "over", "sur", "sobre", "entre", "parmi"  # These have a meaning in a calculation too.


class Wanted(NamedTuple):
    """What a question asks for."""

    kind: Literal["count", "chance", "value", "formula"]
    totals: tuple[int, ...] = ()  # What a count may be said to be out of.
    qualifier: Qualifier | None = None  # Words that change a number's meaning, except where the question has them.
    mentioned: tuple[str, ...] = ()  # The question's own numerals, which an answer may say back.
    term: str = ""  # Such as x², which may come with its coefficient.


def readings(typed: str, wanted: Wanted, n: int | None = None) -> list[Reading]:
    """What the text may mean, most likely first: 4,446 is two numbers, by the writer's country."""
    return list(workings(typed, wanted, n))


@lru_cache(maxsize=1024)  # An answer is read as it is typed, when it is marked, and for the teacher.
def workings(typed: str, wanted: Wanted, n: int | None = None) -> dict[Reading, list[Term]]:
    """Each reading, with the sides of the equation that gave it."""
    fault: Unreadable = stuck_at(typed.strip(), is_formula=n is not None)
    for text in _ever_shorter(typed, wanted):
        try:
            found = _read(text, wanted, n)
        except StrangeWord as strange:
            fault = as_typed(strange, typed)
        except Unreadable as other:
            fault = other
        else:
            if wanted.term and (alone := _before_a_flat_term(text, plain(wanted.term))):
                found |= _read(alone, wanted, n)
            likeliest = sorted(found, key=lambda reading: wanted.kind == "count" and reading.value.denominator != 1)
            return {reading: found[reading] for reading in likeliest}
    raise fault


def as_typed(strange: StrangeWord, typed: str) -> StrangeWord:
    """With the student's own capitals and accents."""
    spelt = (word for word in re.findall(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)*", typed) if plain(word) == strange.word)
    return StrangeWord(next(spelt, strange.word))


@lru_cache(maxsize=64)  # A formula is read once for each n.
def _ever_shorter(typed: str, wanted: Wanted) -> list[str]:
    is_formula = wanted.kind == "formula"
    text = without_idioms(with_digits(without_label(plain(typed), is_formula=is_formula)))
    if wanted.term:
        text = _without_term(text, plain(wanted.term))
    if not re.search(r"\d|\bn\b" if is_formula else r"\d", text):
        return []
    shorter = list(trimmed(text))
    return [*shorter, *before_a_description(shorter[-1], wanted.mentioned)] if wanted.kind == "count" else shorter


def _without_term(text: str, term: str) -> str:
    """Any other power stays, and is asked about. A lone x between two numbers multiplies them."""
    power = r" ?\*? ?".join(
        rf"{letter} ?\^ ?(?:{exponent}|\({exponent}\))(?![\d^])" if exponent else rf"{letter}\b(?! ?[\d(^]| c ?\()"
        for letter, exponent in re.findall(r"([a-z])(?:\^\((\d+)\))?", term)
    )
    text = re.sub(rf"(?<=[\d)]) ?\*? ?(?:{power}|\({power}\)) ?\*? ?(?=[\d(])", "*", text, count=1)
    return " ".join(re.sub(rf"(?:\* ?)?(?<![a-z/])(?<!/ ){power}", " ", text).split())


def _before_a_flat_term(text: str, term: str) -> str | None:
    """On a phone, 270x2 may be 270x² as well as a product."""
    found = re.fullmatch(r"(-?\d+) ?" + re.escape(re.sub(r"[()^]", "", term)), text)
    return found[1] if found else None


def _read(text: str, wanted: Wanted, n: int | None) -> dict[Reading, list[Term]]:
    found: dict[Reading, list[Term]] = {}
    faults = []
    for sides in _chains(text, wanted):
        try:
            ways = [_calculations(side, wanted) for side in sides]
        except Unreadable as fault:
            faults.append(fault)
            continue
        for chain, point in product(islice(product(*filter(None, ways)), _MOST_MEANINGS), ".,"):
            try:
                found.setdefault(*_followed(chain, point, n))
            except Unreadable as fault:
                faults.append(fault)
    if not found:
        is_a_choice = not isinstance(faults[0], StrangeWord) and re.search(
            rf"[\d)%n] ?(?:[a-z]+ )?\(?\b(?:{OR}|{AND}) ", text
        )
        raise several_answers() if is_a_choice else faults[0]
    return found


def _chains(text: str, wanted: Wanted) -> Iterator[list[str]]:
    """The things that the text says are equal."""
    text = re.sub(r"(?:(?<=[.,]\d)|(?<=\d\d))(?<![-+*]\d\d)\.\.\.(?=$| ?[=%)])|(?<=[a-z]{2})\.\.\.", "", text)
    if "..." in text:
        raise Unreadable(_("Can you write that without the dots?"))
    for qualifier, pattern in _QUALIFIERS.items():
        if qualifier == wanted.qualifier:
            text = re.sub(pattern, " = ", text)
        elif qualifier != "more" and (found := re.search(pattern, text)):
            raise StrangeWord(found[0])
    if relation := RELATION.search(text):
        raise StrangeWord(relation[0])
    if wanted.kind != "count":
        text = re.sub(_ALMOST, "about", text)
    if re.search(rf"\b(?:between|entre) \d+ (?:{AND}) \d|\d (?:to|a) \d", text):
        raise several_answers()
    text = re.sub(r"(?<=[a-z]{2})!+|[ ?.,;:]+$", "", text)
    text = re.sub(rf"{SO}|{THAT_IS}|(?<=[\w)%] )(?:{OR})(?= \D*\d)|, (?=(?:in |en |au )?total\b|guztira)", " = ", text)
    text = with_signs(text)
    if shown := re.fullmatch(r"(\d+[a-z ]*?)(?:[,;:]| from| using) (.*\d.*[-+*/^!xc,].*)", text):
        yield [shown[1], *shown[2].split("=")]  # The answer, and then its working.
    # "1/8 (12.5%)" is one value said twice, and "8 (7)" a product.
    if twice := re.fullmatch(r"(.*[\w)%!]) \(((?:[^()]|\([^()]*\))+)\)", text):
        is_a_share = wanted.kind == "count" and twice[2].endswith("%")
        yield twice[1].split("=") + ([] if is_a_share else twice[2].split("="))
    if not (twice and re.search(r"%$|[a-z]{3}", twice[2])):
        yield text.split("=")


def _calculations(side: str, wanted: Wanted) -> list[str]:
    """What one side may mean. It is nothing if the side only names the answer."""
    side = re.sub(r"^[ ;?]*(?:, )?", "", side).strip().rstrip(" ,;?")
    if re.fullmatch(r"[a-mo-z](?:_?n|\(n\))?" if wanted.kind == "formula" else r"[a-z]|[pe] ?\((?:x|-?1)\)", side):
        return []
    if share := _SHARE.fullmatch(side) or (
        wanted.totals and re.fullmatch(r"(?P<part>\d+) ?(?P<link>/) ?(?P<total>\d+\D*)", side)
    ):
        side = _shared(_bare(share["part"]), share["link"], _bare(share["total"]), wanted)
    found, faults = [], []
    for meaning in meanings(side):
        try:
            found.append(_bare(meaning))
        except StrangeWord as fault:
            faults.append(fault)
    if not found:
        raise faults[0]
    return [calculation for calculation in found if calculation]


def _shared(part: str, link: str, total: str, wanted: Wanted) -> str:
    """40 out of 76 is a count where a count is wanted, and elsewhere a fraction."""
    digits = re.sub(r"[ ,.'](?=\d{3})", "", total)
    is_named = digits.isdigit() and int(digits) in wanted.totals
    if is_named and not (int(part) > int(digits) if part.isdigit() else re.fullmatch(r"\d+/\d+|.*%", part)):
        return part
    if link in ("of", "de") and re.search(r"\d/\d+$|%$", part):
        return f"({part})*({total})"
    is_proper = part.isdigit() and digits.isdigit() and int(part) < int(digits)
    if link == "/" or (link in _DIVIDING and not (wanted.kind == "count" and is_proper and link != "parmi")):
        return f"{part} {link} {total}"
    if wanted.kind == "count":
        asked = _("This asks how many, so just the count will do. Is it really out of {total}?")
        raise Unreadable(asked.format(total=total[:20]))
    return f"{part}/{total}" if is_proper else f"({part})/({total})"


def _bare(side: str) -> str:
    """Without its harmless words. Those between two numbers stay, so that the numbers do not run together."""
    marked = re.sub(WORD, lambda word: word[0] if is_maths(word) else f"«{word[0]}»", side)

    def kept(run: re.Match[str]) -> str:
        before, after = marked[: run.start()].strip(), marked[run.end() :].strip()
        words = re.sub("[«»]", "", run[0])
        check_words(words, follows_number=before[-1:].isdigit())
        is_between = re.search(r"[^\Wx]$|[)!%]$", before) and re.match(r"[^\Wx]|\(|[.,]\d", after)
        return words if is_between else " "

    return " ".join(re.sub(r"(?:[,;.?]+ )?(?:«[^»]*»(?:[ ,;?]|\.(?!\d)|/(?=«))*)+", kept, marked).split())


def _followed(sides: tuple[str, ...], point: str, n: int | None) -> tuple[Reading, list[Term]]:
    """The value that a chain of working comes to, as exactly as any of its sides gives it."""
    best, first = calculated(sides[0] if sides else "", point, n)
    terms = [first]
    for at, side in enumerate(sides[1:], 1):
        other, term = calculated(side, point, n)
        terms.append(term)
        as_percent = Reading(best.value / 100, best.unit / 100)
        if side.endswith("%") and any(re.search(r"[*x] ?100\b|\b100 ?[*x]", each) for each in sides[:at]):
            best = best if _agree(best, other) else as_percent
        start = re.match(r"(-?\d[\d.,]*) ?[-+*x/]", side)
        if _agree(best, other):
            best = min(best, other, key=lambda reading: reading.unit)
        elif start and n is None and _agree(best, calculated(start[1], point)[0]):
            best = other  # As on a calculator: 8*7 = 56*6 = 336.
        else:
            raise Unreadable(_("The two sides of your = are not equal. Which one do you mean?"))
    return best, terms


def _agree(one: Reading, other: Reading) -> bool:
    return one.value == other.value or abs(one.value - other.value) < max(one.unit, other.unit)
