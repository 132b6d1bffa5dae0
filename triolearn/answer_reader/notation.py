"""The many ways in which people write a calculation, brought to the one that `calculation` reads."""

import re

from triolearn.answer_reader.vocabulary import AND

_TERM = r"\d+|\bn(?: ?[+-] ?\d+)?|\([^()]+\)"
_DECIMAL = r"\d+(?:[.,']\d+)?"
_OPERAND = r"(?=[\d(-]|n\b|c ?\()"
_IDIOMS = (
    (r"\b(?:math|sympy)\.", ""),
    (r"\btri-om", "triom"),
    (r"\b(fitxa|letra|zenbaki)-(?=[a-z]{4})", r"\1 "),  # A Basque compound, such as fitxa-talde.
    (r"^(?:\d?[a-z]\)|r/) ", ""),  # The question's label, or a mark for "answer".
    (r"\b(?:more or less|mas o menos|plus ou moins|gutxi gora-?behera|a peu pres|en torno a|tal vez)\b", "about"),
    (r"\bpeut[- ]etre\b|\b(?:or so|o asi|(?:but )?not sure)\b|-ish\b|\bapprox\.|\baprox\.", " about "),
    (r"\b(?:a mon avis|selon moi|in my opinion|en mi opinion|por (?:lo )?tanto,? (?=hay|son|es))", "i think "),
    (r"\b(?:adds?|sums?|totals?|comes?|works?) (?:up|out) (?:to|at|as)\b|\bgrand total\b", "total"),
    (r"\bof course\b|\bpor supuesto\b|\bbien sur\b|\bdesde luego\b", "surely"),
    (r"(?<=[\d%]),? (?:to |a |con )?\d ?(?:d\.?p|s\.?f|decimal places?|decimales?|sig[a-z]* fig[a-z]*)\b\.?", " about"),
    (r"\b(?:arrondie? au (?:dix|cent|mill)ieme|in (?:its )?(?:simplest form|lowest terms))\b", "about"),
    (r"\b(?:simplifies|reduces|cancels|rounds)(?: down)? to\b|\bse simplifi(?:ca a|e en)\b", "="),
    (r"^(?:when|for|if|cuando|para|quand|pour|si|from|a partir de) n ?=(?= ?\d+\.?$)", "n ="),
    (r"\bn (?:must be|has to be|should be|tiene que ser|debe ser|doit etre|doit valoir)(?= \d)", "n ="),
    (r"\b(?:loss of|loses?|perdida de|pierdes?|perte de|perds?) (?=\d)", "-"),
    (r"\b(?:out of|of) a possible\b", "out of"),
    (r"(?<=/\d)th\b|(?<=/\d\d)th\b", ""),
    # What a question says of the things that it counts.
    (r"\bup to (?=turn|rot|flip|refl|sym)[a-z]+|\bsalvo giros\b|\ba rotation pres\b|\bbiraketak gorabehera\b", "left"),
    (r"\b(?:can never|cannot|can't|can not) be filled|\bno se pueden rellenar(?: nunca)?|\bleft over\b", "left"),
    (r"\bne peuvent (?:jamais|pas) etre (?:combl|rempl)\w+|\bezin dira (?:inoiz )?bete\b|\bsquare (?=tiles)", "left "),
    (r"\b(?:gaps|huecos|trous) (?:are |son |sont )?imposs?ibles?\b|\bimpossible gaps\b", "left"),
    (r"\b(?:with no|without a) neighbou?r\b|\bsin vecino\b|\bsans voisin\b|\bondokorik gabe\b", "left"),
    (r"(?<=[a-z] )0 (?:to|a|al) \d\b(?![.,]\d)|\b0tik \de?ra(?:ko)?\b", "numbers"),
    (rf"\b(?:with|using|con|avec) (?:[a-z]+ ){{0,2}}0 (?:{AND}) (?:el )?1\b(?![-.\d])", "with numbers"),
    (r"\bfrom numbers\b", "numbers"),
)
_REWRITES = (
    (r"\b(?:(?:is )?equal to|(?:es )?igual a|(?:est )?egale? a|equals?|egale?|berdin)\b", "="),
    (r"(?<=[\d)%!]) (?:is|are|makes?|gives?|es|son|dan?|est|font|fait|donne|vaut) (?=.*\d)", " = "),
    (r"(?<=[a-z]{2}) ?:", " = "),
    (rf"\b(?:minus|negative|take away|moins|menos|ken) {_OPERAND}", "-"),
    (rf"(?<=.) (?:plus|mas|gehi) {_OPERAND}", "+"),
    (rf"(?<=.) (?:divided by|dividido (?:por|entre)|partido(?: por)?|divise par|zati) {_OPERAND}", "/"),
    (rf"(?<=.) (?:times|multiplied by|lots of|(?:multiplicado )?por|veces|fois|multiplie par|bider) {_OPERAND}", "*"),
    (rf" (?:to the power(?: of)?|elevado a(?: la)?|(?:a la )?puissance|exposant|ber) {_OPERAND}", "^"),
    (r"(?<=[\dn)]) (?:squared|al cuadrado|au carre)\b", "^2"),
    (r"(?<=[\dn)]) (?:cubed|al cubo|au cube)\b", "^3"),
    (r"(?<=[\dn)]) (?:factorial|factorielle|faktoriala?)\b(?! ?\()", "!"),
    (r" ?(?:per ?cent|pour ?cent|por ?ciento|(?:per|pour|por) 100)\b", "%"),
    # Basque puts the sign first, and may put an ending on the number.
    (rf"(?<![\d)])(?<![\d)] )(?:%|\behuneko) ?({_DECIMAL})(?:e?koa?|a)?\b", r"\1%"),
    (r"\b(\d+)(?:-?e?(?:ta)?tik| [a-z]+tik),? (\d+)", r"\2 out of \1"),
    (r"^(?:out of|of|de|des|sur|parmi)(?: the| l[aoe]s)? (\d+)(?: [a-z]+)?,(?: [a-z]+){0,3} (\d+)", r"\2 out of \1"),
    # Parts that are added up to a stated total: 3 stars and 5 bars make 8.
    (rf"(?<=\d)((?: [a-z]+){{1,3}}?)(?:,? (?:{AND})|,) (?=\d[^=]*(?:=|\b(?:makes?|is|son|font)\b))", r"\1+"),
    (rf"(?<=\d) (?:{AND}) (?=\d[^=]*=)", "+"),
    (r"(?<=[a-z]) (?:makes?|is|are|son|font) (?=\d)", " = "),
    (r"\b([cav])_(\d+|n|\([^()]+\))\^(\d+|\([^()]+\))", r"\1(\2,\3)"),
    (r"\b(cr|vr|c|v|a(?! )) ?_?(\d+) ?[,;] ?(\d+)(?![\d.,])", r"\1(\2,\3)"),
    (r"(?<!\))(?<![\d)] )(?<!\bn )\bp_?(\d+)$", r"\1!"),  # Spanish P5, unless it is the end of (n-1)P2.
    (r"(?<=[)!n]) ?\. ?(?=[\d(]|n\b)|(?<=\d) ?\. ?(?=\(|n\b|c ?\(|10\^)|(?<=\d) \. (?=\d)", "*"),
    (r"\b(0)'(?=\d)|(\d)'(?!\d{3}\b)(?=\d)", r"\1\2,"),
)
_SIDE_REWRITES = (
    (r"(?<=[\d)n]) ?:", "/"),
    (rf"(\d+|\([^()]+\)) parmi ({_TERM})", r"c(\2,\1)"),
    (r" (?:over|sur|entre) ", "/"),
    (r"^(n ?[+-] ?\d+) ?(?:c|choose) ?(\d+|n ?- ?\d+)$", r"c(\1,\2)"),
    (r"\((n ?[+-] ?\d+) choose (\d+|n ?- ?\d+)\)", r"c(\1,\2)"),
    (r"^([\d+ -]+) choose (\d+)$", r"c(\1,\2)"),
    (r"\b(?:combinaciones|combinations|combinaisons) (?=\(\d+[,;])", "c"),
)


def without_idioms(text: str) -> str:
    """Phrases that say nothing new, though their words might, become one harmless word."""
    return _rewritten(text, _IDIOMS)


def with_signs(text: str) -> str:
    return _rewritten(text, _REWRITES)


def meanings(side: str) -> list[str]:
    """Whatever one side of an equation is a proper way to write."""
    text = _rewritten(side, _SIDE_REWRITES)
    found = [
        # "8 sobre 3" is a binomial, and "7 sobre 56" a fraction.
        re.sub(rf"({_TERM}) (?:sobre|gain) (\d+)", r"c(\1,\2)", text),
        re.sub(r" (?:sobre|gain) ", "/", text),
        re.sub(r"(?<=\d)'(?=\d)", ",", text),
    ]
    if re.search(r"\d\.\d{1,2}\.\d", text):  # 8.7.6 is no number, so its points multiply.
        found.append(with_points_as_products(text))
    return list(dict.fromkeys(found))


def with_points_as_products(text: str) -> str:
    return re.sub(r"(?<=\d)(?<!\b0)\.(?=[1-9])", "*", text)


def _rewritten(text: str, rewrites: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split())
