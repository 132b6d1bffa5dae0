"""Whose each marked notebook is, and the teacher's workbook."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from triolearn.classroom.spreadsheet import Row, Tab, as_xlsx
from triolearn.course import notebooks
from triolearn.marking.handed_in import Refused
from triolearn.marking.marks import Marked
from triolearn.marking.submission import prompts_of, student_in_moodle, title_of
from triolearn.text import _
from triolearn.text.names import tidy

_LONGEST_CELL = 16_000  # Excel takes 32,767, and counts an emoji twice.


class Problem(NamedTuple):
    student: str
    file: str
    what: str


class Results:
    def __init__(self, found: Sequence[Marked | Refused]) -> None:
        self.by_student: dict[str, list[Marked]] = {}
        self.problems = [_refusal(each) for each in found if isinstance(each, Refused)]
        self._notes: dict[int, list[str]] = {}
        marked = sorted((each for each in found if isinstance(each, Marked)), key=_place)
        students = [each.submission.student for each in marked]
        namesakes = Counter(name for name, _id in {(each.name.casefold(), each.moodle_id) for each in students})
        spelt: dict[str, str] = {}
        copies: Counter[tuple[str, str]] = Counter()
        for each, (name, moodle_id, is_guessed) in zip(marked, students, strict=True):
            notes = list(each.problems)
            if moodle_id and namesakes[name.casefold()] > 1:
                name = f"{name} ({moodle_id})"
            name = spelt.setdefault(name.casefold(), name)
            copies[name, each.submission.notebook] += 1
            # It may be another student's, so it gets a row and a page of its own.
            if (copy := copies[name, each.submission.notebook]) > 1:
                notes.append(_("This notebook was handed in more than once under this name. Each copy is marked."))
                name = f"{name} ({copy})"
            if is_guessed:
                notes.append(_("No name was typed in it, so the file's name is used."))
            self.by_student.setdefault(name, []).append(each)
            self._notes[id(each)] = notes
            self.problems += [Problem(name, tidy(str(each.submission.path)), tidy(note)) for note in notes]

    def workbook(self) -> bytes:
        handed_in = {each.submission.notebook for marked in self.by_student.values() for each in marked}
        names = [name for name in notebooks.handed_out() if name in handed_in]
        tabs = [Tab(_("Totals"), list(self._totals(names)))] if len(names) > 1 else []
        tabs += [Tab(name, list(self._rows(name))) for name in names]
        return as_xlsx([*tabs, Tab(_("Problems"), [[_("Student"), _("File"), _("Problem")], *self.problems])])

    def _totals(self, names: Sequence[str]) -> Iterator[Row]:
        yield [_("Student"), *(_out_of(title_of(name), name) for name in names)]
        for student, marked in self.by_student.items():
            totals = {each.submission.notebook: each.total for each in marked}
            yield [student, *map(totals.get, names)]

    def _rows(self, name: str) -> Iterator[Row]:
        tasks = (task_title(number, task.function) for number, task in enumerate(notebooks.tasks_of(name), 1))
        prompts = (as_words(prompt.source) for prompt in prompts_of(name))
        yield [_("Student"), _out_of(_("Total"), name), *tasks, *prompts, _("Problems"), _("File")]
        for student, marked in self.by_student.items():
            for each in (each for each in marked if each.submission.notebook == name):
                marks = (int(task.feedback.correct) for task in each.tasks)
                texts = *each.submission.answers, " ".join(self._notes[id(each)]), str(each.submission.path)
                yield [student, each.total, *marks, *map(_cut, texts)]


def _place(marked: Marked) -> tuple[str, int]:
    submission = marked.submission
    return normalize("NFD", submission.student.name.casefold()), list(notebooks.handed_out()).index(submission.notebook)


def _refusal(refused: Refused) -> Problem:
    student = student_in_moodle(refused.path)
    return Problem(
        student.name if student else "", tidy(str(refused.path)), _("Not marked. {why}").format(why=refused.why)
    )


def _out_of(title: str, notebook: str) -> str:
    return _("{title} (out of {count})").format(title=title, count=len(notebooks.tasks_of(notebook)))


def _cut(text: str) -> str:
    return text if len(text) <= _LONGEST_CELL else f"{text[:_LONGEST_CELL]}…"


def task_title(number: int, function: str) -> str:
    return _("Task {number}: {name}").format(number=number, name=function)


def as_words(prompt: str) -> str:
    """Without the marks of Markdown and LaTeX, which neither a spreadsheet nor a plain page would draw."""
    text = re.sub(r"\\t?binom\{([^{}]*)\}\{([^{}]*)\}", r"C(\1, \2)", prompt)
    text = re.sub(r"\\t?frac\{([^{}]*)\}\{([^{}]*)\}", r"(\1)/(\2)", text)
    signs = {
        "times": "×",
        "cdot": "·",
        "dots": "…",
        "le": "≤",
        "leq": "≤",
        "ge": "≥",
        "geq": "≥",
        "cup": "∪",
        "cap": "∩",
    }
    text = re.sub(r"\\([a-z]+)", lambda found: signs.get(found[1], found[1]), text)
    return " ".join(re.sub(r"\*\*|[`$]|\*(?=\w)|(?<=\w)\*", "", text).split())
