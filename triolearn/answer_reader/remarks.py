"""What a student says beside an answer: its name, a reason, a description, or the steps that led to it."""

import re
from collections.abc import Collection, Iterator

from triolearn.answer_reader.vocabulary import (
    AND,
    NEGATION,
    OPERATION,
    OR,
    RELATION,
    WORD,
    changes_meaning,
    is_a_word,
    is_maths,
)

SO = r"->|\b(?:so|therefore|thus|hence|then|asi que|por (?:lo )?tanto|entonces|luego|donc|alors|d'ou|beraz|orduan)\b"
THAT_IS = r"\b(?:that is|that's|which is|which gives|i\.?e\b\.?|o sea|es decir|que es|soit|c'est-a-dire|hau da)"
_REASON = r"[ ,;:(.-]+(?:because|since|cos|porque|ya que|puesto que|pues|parce qu[e']|car|puisque|izan ere|zeren)\b.+"
_TILES = rf"(?:(?:\d-\d-\d|\d{{3}})\b(?:[ ,;.]|{AND}|etc|to)*+){{2,}}"
_RIVAL = (
    r"\b(?:maybe|perhaps|possibly|probably|about|actually|really|mean|think|rather|it is|it's|be|quizas?|mejor|digo|"
    rf"creo|plutot|agian)[ ,]+-?\d|{THAT_IS} \d|(?:{SO}) \d|"
    rf"^(?:{AND}|also|tambien|aussi)\b.*\d|\b(?:answer|respuesta|reponse|erantzun).*\d|\b(?:is|are|es|son|est) \d+\W*$"
)
_ABOUT_THE_THINGS = (
    r"(?:(?<=[a-z]) (?:with|for|con|para|avec|pour)|(?<=[\w)]) (?:that|which|where|when|ha(?:ve|s)|shows?|"
    r"que|donde|tienen?|llevan?|qui|ont|portent|for(?= n\b| all)|(?:para|pour)(?= n\b| to)))\b"
)
# As in "21 tiles have at least one 5". Its "or", "no" and "least" belong to the tiles, and not to the count.
_WHAT_THEY_SHOW = (
    r"(?<=\w) (?:(?:have|show|with|tienen|con|ont|portent|avec) (?:(?:at least|al menos|au moins) (?:1|un)|"
    rf"no|a|un|1)|without a|(?<=[a-z] )(?:sin|sans)) \d"
    rf"(?: (?:{OR}) (?:a|un|1) \d(?:,? (?:or|but not) both)?)?\.?$"
)
# As in "35 teams of 3" and "330 routes from A to B".
_WHICH_ONES = (
    r"\b(?:hands|teams|draws|manos|equipos|extracciones|mains|equipes|tirages) (?:of|de) \d"
    r"(?: (?:tiles|fichas|tuiles))?\.?$| (?:from|de) a (?:to|a) b\.?$"
)
# In "308 hands have at least one triple", the bound belongs to the triples.
_INNER_BOUND = (
    r"(?<=[a-z] )(?:at least|at most|al menos|por lo menos|como mucho|au moins|au plus|gutxienez|gehienez) "
    r"(?=\d+ [a-z\d]|[a-z]+ 1\b|un[ae]? [a-z\d]|a [a-z\d])"
)
# After one of these, a number is part of the answer or of another one.
_BEFORE_AN_OPERAND = (
    rf"(?:^(?!in |en |dans )\S+|\b(?:{AND}|out of|by|into|over|sur|sobre|entre|parmi|por|par|is|are|es|son|est|sont|"
    r"font|makes?|gives?|equals?|[b-xz])) \d"
)
_AMENDING = (
    rf"^(?:{AND}|to the)\b|\b(?:without|sans|gabe|exclu\w+|ignor\w+|apart|besides|salvo|hormis|extra|too|"
    r"demasiad\w+|trop)\b"
)
_TOPIC = (
    r"(?:the |la |el |le )?(?:exact )?(?:chance|probabili\w+|number|total|sum|numero|nombre|suma|somme) "
    r"(?:of|that|for|de|del|des|que|qu'|d')"
)


def without_label(text: str, *, is_formula: bool) -> str:
    """Such as h =, u_n = or P(no triple) =. In a formula, n(n + 1) = is no label."""
    of = r"\(n\)" if is_formula else r"\((?![\d +-]+[,;])[^()]*\)"
    label = rf"(?:[a-z]|tiles|fichas|tuiles|fitxak|total)(?:_?[n\d]| n|_?\(n\)|_[a-z]+| ?{of})?"
    return re.sub(rf"^(?:{label}) ?:?=|^(?!n)(?:{label}) ?: ", "= ", text)


def trimmed(text: str) -> Iterator[str]:
    """The text, and then with ever more of its remarks left out."""
    yield text
    for without in (
        without_reason,
        _without_asides,
        _without_topic,
        _without_numbers_shown,
        _last_step,
        _without_afterword,
    ):
        if (shorter := without(text).strip()) != text:
            yield (text := shorter)


def before_a_description(text: str, mentioned: Collection[str]) -> Iterator[str]:
    """The count in "150 routes pass the café", longest first. A description has no number but the question's own."""
    for end in reversed([*re.finditer(r"(?<=[\d)!]) (?=[a-z])", text)]):
        rest = re.sub(_INNER_BOUND, "", text[end.end() :]).rstrip(".!")
        words = re.findall(WORD, rest)
        is_a_clause = " " in rest and re.fullmatch(r"[\w' ,-]+", rest) and is_a_word(words[0])
        amends = re.search(f"{_BEFORE_AN_OPERAND}|{_AMENDING}", rest) or RELATION.search(rest)
        are_known = set(re.findall(r"\d+", rest)) <= {*mentioned, "1", "2", "3"}  # A question may spell these out.
        if is_a_clause and are_known and not amends and _is_remark(rest, text[: end.start()]):
            yield text[: end.start()]


def without_reason(text: str) -> str:
    return re.sub(f"(?<=.){_REASON}", "", text)


def _without_asides(text: str) -> str:
    def kept(aside: re.Match[str]) -> str:
        return "" if _is_remark(aside[1], text.replace(aside[0], " ")) else aside[0]

    return re.sub(r" ?\(((?:[^()]|\([^()]*\))*)\)", kept, text)


def _without_topic(text: str) -> str:
    """In "the chance of no triple is", a negation belongs to the topic unless it comes just before the verb."""
    if topic := re.match(rf"{_TOPIC}(.+?)(?: (?:is|es|est|vaut)\b| ?[=:])(?=\D*\d)", text):
        words = re.findall(
            WORD, re.sub(r"\b(?:or more|o mas|ou plus|at least|al menos|au moins|triple)\b", "", topic[1])
        )
        if not any(map(OPERATION.fullmatch, words)) and not any(map(NEGATION.fullmatch, topic[1].split()[-1:])):
            return text[topic.end() :]
    return text


def _without_numbers_shown(text: str) -> str:
    return re.sub(f"{_WHAT_THEY_SHOW}|{_WHICH_ONES}", "", text)


def _last_step(text: str) -> str:
    if found := re.fullmatch(rf".*(?:\d.*|, )(?:{SO}),?(.*(?:\d|\bn\b).*)", text):
        return found[1]
    *earlier, last = re.split(rf"[,;.] (?:(?:{AND}) )?| (?:{AND}) ", text)
    is_working = earlier and re.search(r"[-+*x/^!(].*=", earlier[-1]) and re.search(r"[-+*x/^!(a-z].*=", last)
    return last if is_working else text


def _without_afterword(text: str) -> str:
    for start in re.finditer(rf"(?:[,;:.]| (?:{AND})(?= (?:not?|non|pas) ))(?= )|{_ABOUT_THE_THINGS}", text):
        answer, rest = text[: start.start()], text[start.end() :].strip()
        is_open = answer.count("(") > answer.count(")")
        is_clause = start[0] not in ",;:." or len(rest.split()) > 1 or rest.startswith("n>=")
        if (
            re.search(r"\d|\bn\b", answer)
            and not is_open
            and is_clause
            and not re.match(THAT_IS, start[0][1:] + " " + rest)
        ):
            is_list = re.fullmatch(_TILES, rest)
            if (
                start[0] in ",;:."
                and re.match(r"(?!1 (?:for|per|por|para|pour|par) )\d", rest)
                and not (is_list and start[0] == ":")
            ):
                return text  # Perhaps another answer.
            return answer if _is_remark(f"{start[0].strip(',;:. ')} {rest}".strip(), answer) else text
    return text


def _is_remark(remark: str, answer: str) -> bool:
    """Whether it leaves the answer as it is."""
    if denied := re.fullmatch(rf"(?:(?:{AND}) )?(?:not?|non|pas|non pas|ez) (\d+)\.?", remark):
        return denied[1] not in re.findall(r"\d+", answer)
    if re.fullmatch(rf"{_TILES}|n ?>?= ?\d+\.?", remark):
        return True
    remark = re.sub(r"\b(?:a|un|el|le|the|each|cada|chaque|1) triple\b(?! de| of)", "tile", remark)
    words = [word[0] for word in re.finditer(WORD, remark) if not is_maths(word)]
    is_rival = re.search(_RIVAL, remark) or re.match(r"[-+*/^x] ?\d", remark)
    return bool(words) and not is_rival and not any(map(changes_meaning, words))
