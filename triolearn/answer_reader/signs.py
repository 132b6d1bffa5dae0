"""Every keyboard's characters, brought to plain small letters, digits and signs."""

import re
import unicodedata

from triolearn.answer_reader.queries import LONGEST, too_long

_RAISED, _LOWERED = "[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿ]+", "[₀-₉₊₋₍₎ₙ]+"
_BEFORE_NORMALISING = (
    (r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"((\1)/(\2))"),
    (r"\\binom ?\{([^{}]*)\} ?\{([^{}]*)\}", r"C(\1,\2)"),
    (r"\\(?:times|cdot)", "*"),
    (r"^\s*\$(.+)\$\s*$", r"\1"),
    (r"\b[nN]\.?[º°]", "numero"),
    (r"(?<=\d)\.?[ºª](?= \d)", ")"),  # Numbering a list.
    ("\N{ACUTE ACCENT}", "'"),
    (f"({_RAISED})[/\N{FRACTION SLASH}]({_LOWERED})", r" \1/\2"),
    (f"({_RAISED})([CP])({_LOWERED})", r"\2(\1,\3)"),
    (f"({_LOWERED})([CP])({_LOWERED})", r"\2(\1,\3)"),
    (f"([CAV])({_LOWERED})({_RAISED})", r"\1(\2,\3)"),
    (f"(?<=[\\dA-Za-z)\\]}}!])({_RAISED})", r"^(\1)"),
    (f"(?<=\\d) ({_RAISED})(?!/)", r"^(\1)"),
    (f"(?<=\\d)(?<!{_LOWERED[:-1]})({_LOWERED})", r"_\1"),  # Not to be taken for more digits.
    ("[¼-¾⅐-⅞]", r" \g<0>"),
)
_SIGNS = str.maketrans(
    dict.fromkeys("×·⋅∙•⨯⨉✕✖∗⁎\N{CYRILLIC SMALL LETTER HA}", "*")  # noqa: RUF001
    | dict.fromkeys("÷➗\N{FRACTION SLASH}\N{DIVISION SLASH}", "/")
    | dict.fromkeys("−➖˗⁃─", "-")  # noqa: RUF001
    | dict.fromkeys("[{", "(")
    | dict.fromkeys("]}", ")")
    | dict.fromkeys("≈≃≅~∼", "=")  # noqa: RUF001
    | dict.fromkeys("≤⩽≦", "<=")
    | dict.fromkeys("≥⩾≧", ">=")
    | dict.fromkeys("→⇒⟹⟶➡∴", "->")
    | dict.fromkeys("\N{RIGHT SINGLE QUOTATION MARK}\N{LEFT SINGLE QUOTATION MARK}`", "'")
    | dict.fromkeys("¡¿\N{VARIATION SELECTOR-16}", "")
    | dict.fromkeys('"“”«»✓✔👍', " ")
    | {"\N{HEAVY PLUS SIGN}": "+", "\N{RATIO}": ":", "\N{MODIFIER LETTER CIRCUMFLEX ACCENT}": "^"}
)


def plain(typed: str) -> str:
    """Without capitals or accents, which students leave out anyway."""
    if len(typed) > LONGEST:
        raise too_long()
    for pattern, replacement in _BEFORE_NORMALISING:
        typed = re.sub(pattern, replacement, typed)
    text = "".join(map(plain_character, unicodedata.normalize("NFKC", typed).lower())).translate(_SIGNS)
    if len(text) > 3 * LONGEST:  # One character can stand for many.
        raise too_long()
    text = re.sub(r"[:;]-?\)$|[😀-😊🙂🤔]", " ", text.replace("**", "^").replace("=>", "->"))
    return " ".join(re.sub(r"\n+(?=.)", "; ", text.strip()).split()).strip("'")


def plain_character(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Nd":
        return str(unicodedata.digit(character))
    if kind == "Ll":  # Only letters: without its stroke, ≠ would be =.
        return unicodedata.normalize("NFD", character)[0]
    return {"Pd": "-", "Cf": ""}.get(kind, character)
