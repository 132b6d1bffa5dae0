"""A pile is the class's answers to one task. The teacher goes down it, and gives marks and comments."""

from collections import Counter
from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.people import Pupil
from triolearn.classroom.progress import as_read
from triolearn.classroom.results import exhibits
from triolearn.classroom.results.summary import is_hers, summary_of
from triolearn.classroom.results.words import written_mark
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.course.answers.question import Marked, Sentence
from triolearn.coursework import Mark, Task
from triolearn.coursework.own import LONGEST_TEXT
from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json
from triolearn.storage.classes.assignment import SavedAssignment
from triolearn.text import _
from triolearn.text.errors.machine import is_outage

_TRIES_LISTED = 8


class Waiting(NamedTuple):
    assignment: Assignment
    task: Task
    answers: int


def waiting(desk: Desk) -> list[Waiting]:
    """The piles that need her, the latest work first. A test that is still being answered does not, yet."""
    found = []
    for assignment in reversed(undamaged(desk.assignments())):
        if _may_need_her(desk, assignment):
            totals = summary_of(desk, assignment).totals
            busy = _answering(desk, assignment) if any(total.to_mark for total in totals.values()) else set()
            counts = Counter(part for student in totals.keys() - busy for part in totals[student].to_mark)
            found += [Waiting(assignment, task, counts[task.part]) for task in assignment.tasks if counts[task.part]]
    return found


def _may_need_her(desk: Desk, assignment: Assignment) -> bool:
    """So that the count does not follow every move in every puzzle."""
    is_written = any(task.out_of and not task.is_marked for task in assignment.tasks)
    is_due = "over" in desk.register(assignment).stages().values() if assignment.work.is_test else is_written
    return is_due or bool(SavedAssignment(desk.saved(), assignment.id).remarks())


def _answering(desk: Desk, assignment: Assignment) -> set[str]:
    stages = desk.register(assignment).stages() if assignment.work.is_test else {}
    return {student for student, stage in stages.items() if stage == "open"}


def model_answer(task: Task) -> str:
    """If it is the same for everybody."""
    asked = task.subject
    if isinstance(asked, Marked):
        return f"{as_read(asked, asked.model_answer())}\n{asked.because.replace('**', '')}".strip()
    return asked.model if isinstance(asked, Sentence) else ""


def pile(desk: Desk, assignment: Assignment, task: Task, only: Pupil | None = None) -> Json:
    """What the page draws. For `only` one student there are just the controls, to go below their work."""
    marks, busy, wall = desk.marks(assignment), _answering(desk, assignment), exhibits.exhibition(desk.saved())
    shown = wall.answers if wall and (wall.assignment.id, wall.task.part) == (assignment.id, task.part) else {}
    letters, may_show = (
        dict(zip(shown, ascii_uppercase, strict=False)),
        not exhibits.is_secret(desk.saved(), assignment),
    )
    pupils = [only] if only else [pupil for pupil in desk.pupils() if assignment.is_for(pupil.id)]
    found = [(pupil, marks[pupil.id][task.part] if pupil.id in marks else Mark(task)) for pupil in pupils]
    comments = Counter(remark.comment for own in marks.values() if (remark := own[task.part].remark) and remark.comment)
    return {
        "assignment": assignment.id,
        "part": task.part,
        "outOf": task.out_of,
        "isBrief": only is not None,
        "longest": LONGEST_TEXT,
        "comments": [comment for comment, _count in comments.most_common()],
        "rows": [
            _row(pupil, own, is_answering=pupil.id in busy)
            | {"exhibit": _exhibit(own, assignment) if may_show else "", "letter": letters.get(pupil.id, "")}
            for pupil, own in sorted(found, key=lambda each: _turn(each[1], each[0].id in busy))
        ],
        "words": _words(),
    }


def _turn(own: Mark, is_answering: bool) -> tuple[bool, bool, bool, str]:
    """What needs her, then the wrong, the right and the missing. Equal answers come together, to be marked alike."""
    is_missing = not (own.answer or own.tries or own.is_done)
    return is_answering or not own.needs_teacher, is_missing, own.is_right, own.answer.casefold()


def _row(pupil: Pupil, own: Mark, *, is_answering: bool) -> Json:
    said = [as_read(own.question, typed) for typed in own.said] if own.question else []
    notes = [_("Still answering")] * is_answering
    if own.dealt:
        notes.append(_("Right answer: {answer}").format(answer=own.dealt.answer))
    if own.task.is_marked and said[:-1]:
        before = "; ".join(said[:-1][:_TRIES_LISTED]) + "…" * (len(said) > _TRIES_LISTED + 1)
        notes.append(_("Earlier tries: {answers}").format(answers=before))
    if own.is_doubtful:
        notes.append(_("The check was not sure what was meant, and marked it wrong."))
    if own.remark and is_hers(own) and own.needs_teacher:
        notes.append(_("Changed since you marked it. It was: {answer}").format(answer=own.remark.answer))
    return {
        "student": pupil.id,
        "name": pupil.label,
        "question": own.dealt.text if own.dealt else "",
        "answer": said[-1] if said else "",
        "instead": _instead_of_an_answer(own),
        "read": own.answer,
        "notes": notes,
        "verdict": "" if not (own.task.is_marked and own.tries) else "right" if own.is_right else "wrong",
        "automatic": own.automatic if own.task.is_marked else None,
        "points": own.remark.points if own.remark else None,
        "comment": own.remark.comment if own.remark else "",
        "waits": own.needs_teacher and not is_answering,
    }


def _instead_of_an_answer(own: Mark) -> str:
    if own.question or not own.is_begun:
        return _("No answer")
    status = status_name("solved" if own.is_done else "working")
    if own.record:
        return f"{status} · {first_tries_told(own.right_first, own.asked)}"
    return _("{status}. Tries: {tries}. Hints: {hints}.").format(status=status, tries=own.tries, hints=own.hints)


def first_tries_told(right: float, asked: int) -> str:
    return _("Right at the first try: {done} of {count}").format(done=written_mark(round(right, 1)), count=asked)


def _exhibit(own: Mark, assignment: Assignment) -> str:
    """Outside a test, everybody ends with the right answer. It is the first that is worth discussing."""
    if not (own.question and own.said):
        return ""
    answer = as_read(own.question, own.said[0 if own.task.is_marked and not assignment.work.is_test else -1])
    return f"{own.dealt.text}\n→ {answer}" if own.dealt else answer


def unheard(changes: Sequence[Json], receipt: Json, last: Json | None) -> list[Json]:
    """A message repeats all that was not yet confirmed when it left. `last` is the receipt of the one before."""
    heard = last["number"] if last and last["id"] == receipt["id"] else 0
    return [change for change in changes if change["number"] > heard]


def apply(desk: Desk, changes: Sequence[Json]) -> list[TriolearnError]:
    """What she has done on the page. It may come twice. An outage is raised, so that the page sends it all again."""
    assignments, refusals = {assignment.id: assignment for assignment in desk.assignments()}, []
    for change in changes:
        try:
            match change:
                case {"assignment": str(name)} if name not in assignments:
                    raise TriolearnError("no_such_assignment")
                case {"assignment": str(name), "part": str(part), "student": str(student)}:
                    _apply(desk, assignments[name], part, student, change)
                case _:
                    raise TriolearnError("bad_message")
        except TriolearnError as error:
            if is_outage(error):
                raise
            refusals.append(error)
    return refusals


def _apply(desk: Desk, assignment: Assignment, part: str, student: str, change: Json) -> None:
    match change:
        case {"exhibit": ""}:
            exhibits.clear(desk, student)
        case {"exhibit": str(answer)}:
            exhibits.put_up(desk, assignment, part, student, answer)
        case {"points": int() | float() | None as points, "comment": str(comment), "read": str(read)}:
            desk.register(assignment).remark(student, part, points, comment, read)
        case _:
            raise TriolearnError("bad_message")


def _words() -> Json:
    return {
        "mark": _("Mark for {name}"),
        "half": _("And a half"),
        "automatic": _("The automatic mark"),
        "undo": _("Take back your mark"),
        "comment": _("Comment"),
        "commentFor": _("Comment for {name}"),
        "show": _("Show it on the projector"),
        "right": _("Right"),
        "wrong": _("Wrong"),
        "waits": _("To mark"),
        "saving": _("Saving…"),
        "saved": _("All saved"),
        "late": _("Not saved yet. Keep this page open."),
        "keys": _("Tap a mark, or type it and go on to the next. C writes a comment."),
    }
