"""The many ways in which people write a calculation, brought to the one that `expression` reads."""

import re
import unicodedata

_SUPERSCRIPTS = re.compile("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
_SIGNS = str.maketrans(
    dict.fromkeys("×·⋅∙\N{ASTERISK OPERATOR}", "*")
    | dict.fromkeys("÷:\N{FRACTION SLASH}\N{DIVISION SLASH}", "/")
    | dict.fromkeys("−\N{EN DASH}\N{EM DASH}", "-")
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("≈~≤", "=")
    | {"\N{RIGHT SINGLE QUOTATION MARK}": "'"}
)
_SMALL = "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"
_NUMBER_WORDS = {"none": 0} | {word: number for number, word in enumerate(_SMALL)}
_REWRITES = (
    (r"\b(?:math|sympy)\.", ""),
    (r"\*\*", "^"),
    (r"<=", "="),
    (r"\b(?:minus|negative|moins|menos) ", "-"),
    (r" ?(?:per ?cent|pour ?cent|por ?ciento)\b", "%"),
    (r"(?<=\d) (?:out of|over|in|de|sur) (?=\d)", "/"),
    (r"(\d+) parmi (\d+)", r"c(\2,\1)"),
    (r"^(n ?[+-] ?\d+) ?(?:c|choose) ?(\d+)$", r"c(\1,\2)"),
    (r"^([\d+ -]+) choose (\d+)$", r"c(\1,\2)"),
    (r"\b0'(?=\d)", "0,"),
    (r"^[a-z](?:\([^(),;]*\))? ?=", ""),  # A name for the answer: h =, P(-1) =.
)
# Words around the number, as in "about 56 tiles." A lone letter is mathematics, and so are these.
_WORD = (
    r"(?!(?:twice|double|half|squared|cubed|factorial|root|times|plus|hundred|thousand|million|not|than|over|under)\b)"
)
_WORDS_BEFORE = re.compile(rf"^(?:{_WORD}[^\W\d_]+(?:'\w+)?[ /,]+){{1,5}}(?=[\d=-])")
_WORDS_AFTER = re.compile(rf"(?:(?:(?: |(?<=\d)){_WORD}[^\W\d_]{{2,}}){{1,5}}!*)?[ ?]*\.?$")


def tidied(typed: str, *, is_formula: bool) -> str:
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", typed)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if not is_formula:
        text = _WORDS_AFTER.sub("", _WORDS_BEFORE.sub("", text))
    first, _space, rest = text.partition(" ")
    return str(_NUMBER_WORDS[first]) if first in _NUMBER_WORDS and rest in ("", "tiles") else text.strip(" =")


def restated(text: str) -> str:
    """Another reading of "1/8 (12.5%)": one value said twice, and not a product."""
    return re.sub(r"^([^ ]+) \((.+)\)$", r"\1 = \2", text)


def bracketed(typed: str) -> str:
    """What 8*7*6/3*2*1 looks like on paper."""
    return "({})/({})".format(*typed.split("/")) if typed.count("/") == 1 else typed
