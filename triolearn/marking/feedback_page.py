"""A student's page of feedback: one HTML file with no script, which opens anywhere and prints. It holds no solution."""

import re
from collections.abc import Iterator, Mapping, Sequence
from html import escape

from triolearn.course import notebooks
from triolearn.drawing.look import INK, IVORY
from triolearn.marking.marks import Marked
from triolearn.marking.results import as_words, task_title
from triolearn.marking.submission import prompts_of, title_of
from triolearn.text import _, spoken

_STYLE = f"""
body {{ font: 1rem/1.5 system-ui, sans-serif; color: {INK}; max-width: 46em; margin: auto; padding: 1em }}
h1, li {{ overflow-wrap: anywhere }}
h3 {{ margin: 1.4em 0 .4em; break-after: avoid }}
pre, blockquote {{ background: {IVORY}; margin: .5em 0; padding: .6em .8em; border-radius: .6em }}
pre, blockquote {{ white-space: pre-wrap; overflow-wrap: anywhere }}
"""
_LONGEST_FILE_NAME = 60
_DEVICES = re.compile(r"(?i)con|prn|aux|nul|com\d|lpt\d")  # Windows allows no file of these names.


def pages(by_student: Mapping[str, Sequence[Marked]]) -> Iterator[tuple[str, bytes]]:
    """Each with a file name of its own."""
    taken: set[str] = set()
    for student, marked in by_student.items():
        stem = " ".join(re.sub(r"[^\w()'-]", " ", student).split())[:_LONGEST_FILE_NAME]
        while not stem or stem.casefold() in taken or _DEVICES.fullmatch(stem):
            stem += "_"
        taken.add(stem.casefold())
        yield f"{stem}.html", _page(student, marked).encode(errors="replace")


def _page(student: str, marked: Sequence[Marked]) -> str:
    parts = "".join(part for each in marked for part in _parts(each))
    return (
        f'<!doctype html><html lang="{spoken().code}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(student)}</title><style>{_STYLE}</style>"
        f'<main><h1 dir="auto">{escape(student)}</h1>{parts}</main></html>'
    )


def _parts(marked: Marked) -> Iterator[str]:
    submission = marked.submission
    tasks = notebooks.tasks_of(submission.notebook)
    yield _tag("h2", title_of(submission.notebook))
    if tasks:
        yield _tag("p", _("Tasks that are right: {right} of {count}.").format(right=marked.total, count=len(tasks)))
    for number, (task, mark) in enumerate(zip(tasks, marked.tasks, strict=True), 1):
        yield _tag("h3", task_title(number, task.function))
        defines = re.compile(rf"^\s*(def {task.function}\b|{task.function}\s*=)", re.MULTILINE)
        yield from [_tag("pre", cell.source) for cell in submission.code if defines.search(cell.source)][-1:]
        yield mark.feedback._repr_html_()
        if mark.is_carried:
            yield _tag("p", _("It needs an earlier task to be put right, and is marked as if that had been done."))
    for number, (prompt, answer) in enumerate(zip(prompts_of(submission.notebook), submission.answers, strict=True), 1):
        yield _tag("h3", _("Written answer {number}").format(number=number))
        yield _tag("p", as_words(prompt.source))
        yield _tag("blockquote", answer or _("Nothing was written."))
    if marked.problems:
        yield f"{_tag('h3', _('Problems'))}<ul>{''.join(_tag('li', problem) for problem in marked.problems)}</ul>"


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"
