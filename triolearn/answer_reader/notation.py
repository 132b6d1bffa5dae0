"""The many ways in which people write a calculation, brought to the one that `expression` reads.

Every language's ways are read at once. A student may write in one that is not the page's, and a stored answer must
get the same mark from whoever looks at it.
"""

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
    | dict.fromkeys("\N{RIGHT SINGLE QUOTATION MARK}\N{LEFT SINGLE QUOTATION MARK}`", "'")
    | dict.fromkeys("¡¿\N{ZERO WIDTH SPACE}\N{WORD JOINER}", "")
)
_COUNTING = (
    "zero|none one two three four five six seven eight nine ten eleven",
    "cero|ninguna|ninguno uno|una dos tres cuatro cinco seis siete ocho nueve diez once",
    "zéro|aucun|aucune un|une deux trois quatre cinq six sept huit neuf dix onze",
    "zero|huts|hutsa bat bi hiru lau bost sei zazpi zortzi bederatzi hamar hamaika",
)
_NUMBER_WORDS = {
    word: number for row in _COUNTING for number, words in enumerate(row.split()) for word in words.split("|")
}
# What may follow a number in words. Any other word could be part of it, as in "dix huit" or "one eighth".
_COUNTED = (
    "(?:tile|hexagon|triangle|way|point|side|ficha|hexágono|triángulo|manera|forma|punto|lado|tuile|hexagone|façon|côté)s?"
    "|fitxa|hexagono|triangelu|modu|puntu|alde"
)
_IN_WORDS = re.compile(rf"({'|'.join(_NUMBER_WORDS)})(?: (?:{_COUNTED}))?[ .?]*")
_TERM = r"\d+|n(?: ?[+-] ?\d+)?|\([^()]+\)"
_DECIMAL = r"\d+(?:[.,']\d+)?"
_REWRITES = (
    (r"\b(?:math|sympy)\.", ""),
    (r"\*\*", "^"),
    (r"<=", "="),
    (r"(?<=[\d)%]),? (?:soit|donc|beraz|hau da|o sea|es decir|that is|which is),? (?:environ |about )?(?=[\d%])", "="),
    (r"([.,]\d+)\.\.\.$", r"\1"),  # A decimal that goes on.
    (r"(?<=[^\W\d]) (?:de 0 (?:à|a|al)|del 0 al|from 0 to) \d\b", ""),  # Names the set.
    (r"\b(?:al menos|por lo menos|au moins|au plus|más o menos|plus ou moins) ", ""),
    (r"\b(?:minus|negative|moins|menos|ken) ", "-"),
    (r"(?<=[\d)]) (?:plus|más|mas|gehi) (?=[\d(])", "+"),
    (r"(?<=[\d)]) (?:times|por|fois|bider) (?=[\d(])", "*"),
    (r"(?<=[\d)]) (?:divided by|entre|dividido (?:por|entre)|partido(?: por)?|divisé par|zati) (?=[\d(])", "/"),
    (r" ?(?:per ?cent|pour ?cent|por ?ciento)\b", "%"),
    # Basque puts the sign first, and may put an ending on the number.
    (rf"(?<![\d)])(?<![\d)] )(?:%|\behuneko) ?({_DECIMAL})(?:e?koa?|a)?\b", r"\1%"),
    (r"(?<=\d) (?:(?:chances?|fichas?|tuiles?|tiles?) )?(?:out of|over|in|de|de cada|sur) (?=\d)", "/"),
    (r"\b(\d+)-?e?(?:ta)?tik (\d+)", r"\2/\1"),
    (rf"(\d+) parmi ({_TERM})", r"c(\2,\1)"),
    (r"\b(cr|vr|c|v|a(?! )) ?_?(\d+) ?[,;] ?(\d+)(?![\d.,])", r"\1(\2,\3)"),
    (r"\bp_?(\d+)$", r"\1!"),
    (r"(?<=[)!n]) ?\. ?(?=[\d(n])|(?<=\d) ?\. ?(?=[(n]|c ?\()|(?<=\d) \. (?=\d)", "*"),
    (r"^(n ?[+-] ?\d+) ?(?:c|choose) ?(\d+)$", r"c(\1,\2)"),
    (r"^([\d+ -]+) choose (\d+)$", r"c(\1,\2)"),
    (r"\b(0)'(?=\d)|(\d)'(?!\d{3}\b)(?=\d)", r"\1\2,"),
    (r"^[a-z](?:\([^(),;]*\))? ?=", ""),  # A name for the answer: h =, P(-1) =.
)
# Words around the number, as in "about 56 tiles." A lone letter is mathematics, and so are these.
_NOT_FILLER = (
    "third thirds quarter quarters eighth eighths tercio tercios cuarto cuartos octavo octavos cientos "
    "tiers quart quarts huitième huitièmes cents heren laurden zortziren "
    "twice double half squared cubed factorial root times plus hundred thousand million not than over under "
    "doble triple mitad cuadrado cubo raíz raiz más mas menos cien mil millón millon millones no "
    "moitié carré cube factorielle racine moins cent mille millions pas "
    "bikoitza erdia karratu karratua kubo faktoriala erro ehun mila milioi ez baino"
)
_WORD = rf"(?!(?:{_NOT_FILLER.replace(' ', '|')})\b)"
_WORDS_BEFORE = re.compile(rf"^(?:{_WORD}[^\W\d_]+(?:'\w+)?[ /,]+){{1,5}}(?=[\d=-])")
_WORDS_AFTER = re.compile(rf"(?:(?:(?: |(?<=\d)){_WORD}[^\W\d_]{{2,}}){{1,5}}!*)?[ ?]*\.?$")


def tidied(typed: str, *, is_formula: bool) -> str:
    text = _SUPERSCRIPTS.sub(r"^(\g<0>)", typed)
    text = text.replace("\N{ACUTE ACCENT}", "'")  # Before it is taken apart.
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)
    text = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    if word := _IN_WORDS.fullmatch(text):
        return str(_NUMBER_WORDS[word[1]])
    if not is_formula and re.search(r"\d", text):
        text = _WORDS_AFTER.sub("", _WORDS_BEFORE.sub("", text))
    return text.strip(" =")


def meanings(text: str) -> list[str]:
    """Tidied text, and whatever else it is a proper way to write."""
    found = [
        # "8 sobre 3" is a binomial, and "7 sobre 56" a fraction.
        re.sub(rf"({_TERM}) (?:sobre|gain) (\d+)", r"c(\1,\2)", text),
        re.sub(r" (?:sobre|gain) ", "/", text),
        re.sub(r"^([^ ]+) \((.+)\)$", r"\1 = \2", text),  # "1/8 (12.5%)" is one value said twice.
        re.sub(r"(?<=\d)'(?=\d)", ",", text),
    ]
    if re.search(r"\d\.\d{1,2}\.\d", text):  # 8.7.6 is no number, so its points multiply.
        found.append(with_points_as_products(text))
    return list(dict.fromkeys(found))


def with_points_as_products(typed: str) -> str:
    return re.sub(r"(?<=\d)(?<!\b0)\.(?=[1-9])", "*", typed)


def bracketed(typed: str) -> str:
    """What 8*7*6/3*2*1 looks like on paper."""
    parts = re.split("[/:÷]", typed)
    return "({})/({})".format(*parts) if len(parts) == 2 else typed


def odds_as_chance(typed: str) -> str:
    """What 1:7 means at a racecourse."""
    return re.sub(r"^(\d+) ?(?::|to|a|à|contra|contre) ?(\d+)$", r"\1/(\1+\2)", typed)
