"""Marks, comments and solutions, as a student sees them."""

from html import escape

from triolearn.course.answers import Choice, Marked, Sentence, Tone
from triolearn.course.markup import unbroken
from triolearn.coursework import Item, Mark, Marks, OwnQuestion
from triolearn.coursework.marks import reply_to
from triolearn.pages.page import Part
from triolearn.pages.parts import group, heading, notice, picture, text
from triolearn.pages.practice.asking import worked_solution
from triolearn.pages.visitor import Visitor
from triolearn.text import _, ngettext, written_number


def as_html(words: str) -> str:
    """A teacher's text stays text, and keeps its lines."""
    return "".join(f"<p>{escape(unbroken(line))}</p>" for line in words.splitlines() if line.strip())


def own_picture(item: Item, visitor: Visitor) -> Part | None:
    scene = item.scene() if isinstance(item, OwnQuestion) else None
    return picture(scene, visitor.preferences.pips) if scene else None


def out_of(points: float, most: int) -> str:
    return _("{points} out of {count}").format(points=written_number(points, int(points % 1 != 0)), count=most)


def mark_line(marks: Marks) -> str:
    return _("Mark: {mark}").format(mark=out_of(marks.final, marks.out_of))


def total_part(marks: Marks, *, with_first: bool) -> Part | None:
    waiting = sum(own.needs_teacher for own in marks.values())
    unread = ngettext(
        "Your teacher has still to mark {count} answer.", "Your teacher has still to mark {count} answers.", waiting
    )
    first = _("At the first try: {mark}").format(mark=out_of(marks.first, marks.out_of))
    lines = (
        text(first, "quiet") if with_first else None,
        text(unread.format(count=waiting), "quiet") if waiting else None,
    )
    return group("total", text(mark_line(marks), "strong"), *lines, key="total") if marks.out_of else None


def remark_part(own: Mark, *, is_labelled: bool = False, with_mark: bool = True) -> Part | None:
    if not own.remark or not (own.remark.comment or with_mark):
        return None
    title = _("Your teacher, on {label}").format(label=own.task.label) if is_labelled else _("Your teacher")
    if with_mark and own.remark.points is not None:
        title = f"{title} · {out_of(own.final, own.task.out_of)}"
    return group(
        "remark", text(title, "strong"), *map(text, own.remark.comment.splitlines()), key=f"on {own.task.part}"
    )


def _her_answer(item: OwnQuestion) -> str:
    value = item.worked_out()
    return item.answer if value in item.answer.replace(",", "").split() else f"{item.answer} = {value}"


def feedback_part(own: Mark, item: Item, visitor: Visitor) -> Part:
    """One question of a test, once its feedback is out."""
    task, question = own.task, own.question
    earned = _("To be marked") if own.needs_teacher and not task.is_marked else out_of(own.final, task.out_of)
    top = group("row verdict", heading(_("Question {number}").format(number=task.label), 2), text(earned, "strong"))
    if question is None:
        return group("box feedback", top, key=task.part)
    shown = question.lettered().get if isinstance(question, Choice) else lambda typed, _same: typed
    given = _("Your answer: {answer}").format(answer=shown(own.answer, own.answer)) if own.answer else _("Not answered")
    tone: Tone = "right" if own.final == task.out_of else "close" if own.final else "wrong"
    parts = [notice(given, tone if own.answer and task.is_marked else "kept" if own.answer else "waiting")]
    if isinstance(question, Marked) and not own.is_right:
        reply = reply_to(task, own.answer, own.dealt)
        foreseen = [error.question for error in own.dealt.model.errors] if own.dealt else task.replies
        if reply.is_query or reply.text in foreseen:
            parts.append(text(unbroken(reply.text)))
        right = _her_answer(item) if isinstance(item, OwnQuestion) else question.model_answer()
        parts.append(text(_("The right answer: {answer}").format(answer=right), "strong"))
    if own.dealt:
        solution = own.dealt.working
    else:
        told = question.model if isinstance(question, Sentence) else getattr(question, "because", "")
        solution = tuple(filter(str.strip, told.splitlines()))
    asked = {"type": "prose", "html": as_html(question.prompt)}
    # Or a tick beside an answer that is not the right one would look like a fault.
    remark = remark_part(own, with_mark=task.is_marked and own.final != own.automatic)
    return group(
        "box feedback", top, asked, own_picture(item, visitor), *parts, remark, worked_solution(solution), key=task.part
    )
