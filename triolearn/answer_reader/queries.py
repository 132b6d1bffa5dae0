"""What the reader says when it cannot be sure of an answer."""

from triolearn.text import _

LONGEST = 300


class Unreadable(ValueError):
    """Holds a sentence for the student."""


class StrangeWord(Unreadable):
    def __init__(self, word: str) -> None:
        asked = _("I cannot tell what “{word}” does to your answer. Can you type just the answer that you mean?")
        super().__init__(asked.format(word=_quoted(word)))
        self.word = word


def too_long(limit: int = LONGEST) -> Unreadable:
    return Unreadable(_("An answer can have up to {limit} characters.").format(limit=limit))


def several_answers() -> Unreadable:
    return Unreadable(_("That is more than one answer. Which one do you mean?"))


def stuck_at(rest: str, *, is_formula: bool = False) -> Unreadable:
    if is_formula:
        advice = _("I cannot read “{rest}”. Type a formula in n, such as n(n-1)/2 or C(n,2).")
    else:
        advice = _("I cannot read “{rest}”. Type one number, or a calculation such as 9*8/2 or C(9,2).")
    return Unreadable(advice.format(rest=_quoted(rest)))


def _quoted(text: str) -> str:
    return "".join(filter(str.isprintable, text[:20]))
