"""A lesson's question: its box or its options, how what is being typed reads, and the reply."""

from typing import Any, Protocol

from triolearn.course.answers import Choice, Formula, Question, Reply, Sentence
from triolearn.course.markup import unbroken
from triolearn.pages.controls import sendable
from triolearn.pages.page import Part
from triolearn.pages.parts import notice, prose
from triolearn.text import _


class Answers(Protocol):
    """Where answers are kept: a lesson's `Work`, or a skill's record."""

    def typed(self, question: Question) -> str: ...

    def answer(self, question: Question, typed: str) -> object: ...


class Asking:
    """One question in one tab. Only an answer is stored: asking how a text reads costs no try."""

    def __init__(self, question: Question, label: str, work: Answers) -> None:
        self._question, self._label, self._work = question, label, work
        self._marked: tuple[str, Reply] | None = None
        self._way: tuple[str, Part] | None = None
        self._is_checked = False
        self._typing: str | None = None

    def part(self, is_next: bool) -> Part:
        question, typed = self._question, self._work.typed(self._question)
        if not self._marked or self._marked[0] != typed:
            self._marked = typed, question.mark(typed)
        text = typed if self._typing is None else self._typing
        if not self._way or self._way[0] != text:
            self._way = text, way_to_answer(question, text)
        reply = self._marked[1]
        return {
            "type": "question",
            "key": f"question_{question.name}",
            "label": self._label,
            "html": prose(unbroken(question.prompt))["html"],
            "value": typed,
            "next": is_next,
            "parts": [notice(unbroken(reply.text), reply.tone) if typed or self._is_checked else None],
            "on": self._take,
        } | self._way[1]

    def _take(self, value: Any) -> None:
        """An answer, or `{"read": text}` as the student pauses."""
        question = self._question
        if isinstance(value, dict) and isinstance(value.get("read"), str):
            self._typing = sendable(value["read"][: question.longest + 1])
        elif isinstance(value, str) and (not isinstance(question, Choice) or value in question.lettered()):
            self._work.answer(question, sendable(value))
            self._is_checked, self._typing = True, None


def way_to_answer(question: Question, typed: str) -> Part:
    """The options or the box, and how the text in it reads. It tells nothing of what is right."""
    if isinstance(question, Choice):
        options = [{"value": letter, "label": format(words)} for letter, words in question.lettered().items()]
        return {"kind": "options", "options": options}
    submit = _("Check") if question.is_marked else _("Keep it")
    if isinstance(question, Sentence):
        return {"kind": "sentence", "submit": submit, "longest": question.longest}
    if not question.takes_calculations:
        return {"kind": "line", "submit": submit}
    mathml = question.as_read(typed)
    reading = {"words": _("Read as"), "mathml": mathml} if mathml else None
    keys = _keys(is_formula=isinstance(question, Formula))
    return {"kind": "mathematics", "submit": submit, "keys": keys, "reading": reading}


def _keys(*, is_formula: bool) -> list[Part]:
    """For signs that a phone hides. Each types `before` the caret, and perhaps `after` it."""
    names = {
        "(": _("Open bracket"),
        ")": _("Close bracket"),
        **({"n": ""} if is_formula else {"×": _("Times")}),
        "/": _("Divided by"),
        "^": _("To the power of"),
        "!": _("Factorial"),
    }
    counters = {"C": _("Combinations"), "P": _("Permutations")}
    return [
        *(
            {"label": f"{sign}( , )", "before": f"{sign}(", "after": ",)", "name": name}
            for sign, name in counters.items()
        ),
        *({"label": sign, "before": sign, "after": "", "name": name} for sign, name in names.items()),
    ]
