"""How an answer was read, as MathML. It is made from the reader's own terms, so it holds none of the typed text."""

import re
from html import escape

from triolearn.answer_reader.calculation import Term
from triolearn.answer_reader.queries import Unreadable
from triolearn.answer_reader.signs import plain
from triolearn.answer_reader.statement import Wanted, workings
from triolearn.text import _, written_number

_MINUS, _TIMES = "\N{MINUS SIGN}", "\N{MULTIPLICATION SIGN}"
_SIGNS = {"+": "+", "-": _MINUS, "*": _TIMES}
_PRODUCTS = "*", "by"
_ONE_PIECE = "numeral", "n", "()", "choose", "counter"


def typeset(typed: str, wanted: Wanted, n: int | None = None) -> str:
    """Nothing if the text cannot be read yet, or is a plain number. Text with two meanings shows both."""
    if not typed.strip():
        return ""
    try:
        found = workings(typed.strip(), wanted, n)
    except Unreadable:
        return ""
    chains = list(found.values())
    if re.fullmatch(r"[-+]?[\d.,' ]+%?", plain(typed.strip())) and _is_a_number(chains[0][0]):
        return ""
    ways = dict.fromkeys(_sign("=").join(map(_unbracketed, sides)) for sides in chains)
    either = f'<mtext style="padding:0 .7em">{escape(_("or"))}</mtext>'
    return f'<math displaystyle="true">{either.join(ways)}</math>'


def _is_a_number(term: Term) -> bool:
    return _is_a_number(term.parts[0]) if term.form in ("negative", "%") else term.form == "numeral"


def _written(term: Term) -> str:
    match term.form, term.parts:
        case "numeral", _parts:
            return f"<mn>{term.name.replace('.', written_number(0.5, 1)[1]).replace('-', _MINUS)}</mn>"
        case "n", _parts:
            return "<mi>n</mi>"
        case "()", [inner]:
            return _bracketed(_unbracketed(inner))
        case "mixed", [whole, over, under]:
            return _row(_written(whole), _stacked(over, under))
        case "e", [digits, exponent]:
            return _row(_written(digits), _sign(_TIMES), f"<msup><mn>10</mn>{_written(exponent)}</msup>")
        case "choose", [among, taken]:
            return _bracketed(_stacked(among, taken, ' linethickness="0"'))
        case "counter", [among, taken]:
            arguments = _row(_unbracketed(among), _sign(","), _unbracketed(taken))
            return _row(f'<mi mathvariant="normal">{term.name}</mi>', _bracketed(arguments))
        case "!" | "%", [inner]:
            return _row(_as_one_piece(inner), _sign(term.form))
        case "^", [base, exponent]:
            return f"<msup>{_as_one_piece(base)}{_unbracketed(exponent)}</msup>"
        case "negative", [inner]:
            return _row(_sign(_MINUS), _written(inner))
        case "/", [over, under]:
            return _fraction(over, under)
        case "by", [left, right]:
            return _product(_written(left), _written(right), is_signed=not _starts_as_a_factor(right))
        case _:
            left, right = term.parts
            return _row(_written(left), _sign(_SIGNS[term.form]), _written(right))


def _fraction(over: Term, under: Term) -> str:
    """Over the line go the factors since the last fraction, so that 6/56*5/55 is two fractions."""
    before, factors = over, []
    while before.form in _PRODUCTS:
        factors.append(before)
        before = before.parts[0]
    if before.form != "/" or not factors:
        return _stacked(over, under)
    top = factors.pop().parts[1]
    for factor in reversed(factors):
        top = factor._replace(parts=(top, factor.parts[1]))
    return _product(_written(before), _stacked(top, under), is_signed=True)


def _product(left: str, right: str, *, is_signed: bool) -> str:
    return _row(left, _sign(_TIMES if is_signed else "\N{INVISIBLE TIMES}"), right)


def _starts_as_a_factor(term: Term) -> bool:
    return _starts_as_a_factor(term.parts[0]) if term.form in ("^", "!") else term.form in ("n", "()", "choose")


def _stacked(over: Term, under: Term, attributes: str = "") -> str:
    return f"<mfrac{attributes}>{_unbracketed(over)}{_unbracketed(under)}</mfrac>"


def _unbracketed(term: Term) -> str:
    return _unbracketed(term.parts[0]) if term.form == "()" else _written(term)


def _as_one_piece(term: Term) -> str:
    return _written(term) if term.form in _ONE_PIECE else _bracketed(_written(term))


def _bracketed(inner: str) -> str:
    # Brackets stretch by themselves only with a mathematics font, which many phones lack.
    style = ' style="transform:scaleY(2.1)"' if "<mfrac" in inner else ""
    opening, closing = (f'<mo stretchy="false"{style}>{bracket}</mo>' for bracket in "()")
    room = ' displaystyle="true" style="padding:.2em 0"' if style else ""
    return f"<mrow{room}>{opening}{inner}{closing}</mrow>"


def _sign(sign: str) -> str:
    return f"<mo>{sign}</mo>"


def _row(*pieces: str) -> str:
    return f"<mrow>{''.join(pieces)}</mrow>"
