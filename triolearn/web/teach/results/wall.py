"""The class's work on the projector, as HTML. It says how many, and never who."""

from collections import Counter
from html import escape
from math import ceil, sqrt
from string import ascii_uppercase

from triolearn.classroom import progress
from triolearn.classroom.assignments import Assignment
from triolearn.classroom.results.exhibits import Exhibition
from triolearn.classroom.results.topics import errors_made
from triolearn.coursework import Generated, OwnQuestion
from triolearn.storage.classes import SavedClass
from triolearn.text import _
from triolearn.web.teach.live_challenge import image_of

_A_LINE = 30  # Letters that a line break is worth.


def progress_of(saved: SavedClass, assignment: Assignment, joined: int) -> str:
    """Of a test it says only what has been answered."""
    marks, tasks = progress.marks(saved, assignment), assignment.tasks
    done = Counter(part for own in marks.values() for part, each in own.items() if each.is_done)
    students = max(len(assignment.only) if assignment.only else joined, len(marks), 1)
    if len(assignment.skills) < len(tasks):
        title = _("{title}: how many have done each task")
        if assignment.work.is_test:
            title = _("{title}: how many have answered each question")
        bars = "".join(
            f'<div><b>{done[task.part]}</b><i style="height:{4 * done[task.part] / students:.2f}em">'
            f"</i><span>{escape(task.label)}</span></div>"
            for task in tasks
        )
        shown = f'<div class="bars" style="--bars:{len(tasks)}">{bars}</div>'
    else:
        title = _("{title}: how many have reached each goal")
        rows = "".join(
            f'<span>{escape(given.skill.title)}</span><i style="--met:{done[given.part] / students:.2f}"></i>'
            f"<b>{done[given.part]}</b>"
            for given in assignment.skills
        )
        shown = f'<div class="goals">{rows}</div>'
        errors = {student: [error for each in own.values() for error in each.errors] for student, own in marks.items()}
        for error in errors_made(errors)[:1]:
            shown += f"<p>{escape(_('Commonest error: {error}').format(error=error.name))}</p>"
    return f"<p><bdi>{escape(title.format(title=assignment.title))}</bdi></p>{shown}"


def side_by_side(shown: Exhibition, *, pips: bool) -> str:
    item, answers = shown.assignment.work.items[shown.task.number - 1], shown.answers.values()
    prompt = item.skill.title if isinstance(item, Generated) else shown.task.prompt
    scene = item.scene() if isinstance(item, OwnQuestion) else None
    cards = "".join(
        f'<div class="card"><b>{letter}</b><div style="--root:{_root(answer)}">'
        f'<p dir="auto">{escape(answer)}</p></div></div>'
        for letter, answer in zip(ascii_uppercase, answers, strict=False)
    )
    columns = len(answers) if len(answers) < 4 else ceil(len(answers) / 2)
    return (
        f'<div class="exhibits"><div class="asked" style="--root:{_root(prompt)}"><p dir="auto">{escape(prompt)}</p>'
        f"{image_of(scene, pips) if scene else ''}</div>"
        f'<div class="cards" style="--columns:{columns}">{cards}</div></div>'
    )


def _root(text: str) -> float:
    """The side of the square that it would fill, in letters."""
    return round(sqrt(max(len(text) + _A_LINE * text.count("\n"), 1)), 1)
