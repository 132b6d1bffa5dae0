"""Practice at the desk: watching it in Live, and showing it on the projector."""

from html import escape
from typing import Any

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.progress import Sheet
from triolearn.classroom.skill_results import SkillResult, skill_results
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.goal import standing_name
from triolearn.course.mastery.record import Record, Turn
from triolearn.course.practice import Question, Skill
from triolearn.engine.errors import TriolearnError
from triolearn.text import _, pgettext
from triolearn.web.teach.plain_table import plain_table


def by_skill(assignment: Assignment, sheets: dict[str, Sheet]) -> None:
    headings = _("Skill"), _("Goal reached"), _("Right at the first try"), _("Commonest error")
    rows = [
        [f"{each.task.label}. {each.skill.title}", each.met, f"{each.right_first}/{each.tried}", _commonest(each)]
        for each in skill_results(assignment, sheets)
    ]
    st.html(plain_table(headings, rows))
    st.caption(_("Tap a square to see that student's questions, or a skill's number to see who made each error."))


def one_skill(result: SkillResult, labels: dict[str, str]) -> None:
    st.text(result.task.prompt)
    rows = [[name, len(made), ", ".join(labels.get(each, "") for each in made)] for name, made in result.errors]
    if rows:
        st.html(plain_table([_("Error"), _("Students"), _("Names")], rows))
    else:
        st.caption(_("No named error yet."))


def one_student(skill: Skill, record: Record) -> None:
    st.text(f"{skill.title} · {standing_name(record.standing)}")
    tries = _("First try"), _("Later tries, and help")
    headings = _("Questions, the latest first"), pgettext("heading", "Answer"), *tries
    st.html(plain_table(headings, [_turn_row(skill, turn) for turn in reversed(record.turns)]))


def told(record: Record) -> str:
    words = _("Right at the first try: {first}. Right later: {later}. Solution shown: {shown}.")
    return words.format(first=record.right_first, later=record.right_later, shown=record.given_up)


def skills_on_the_wall(assignment: Assignment, sheets: dict[str, Sheet], students: int) -> str:
    """As HTML. It says how many, and never who."""
    results = skill_results(assignment, sheets)
    rows = "".join(
        f'<span>{escape(each.skill.title)}</span><i style="--met:{each.met / max(students, len(sheets), 1):.2f}"></i>'
        f"<b>{each.met}</b>"
        for each in results
    )
    title = _("{title}: how many have reached each goal").format(title=assignment.title)
    errors = [error for each in results for error in each.errors]
    commonest = max(errors, key=lambda error: len(error.students), default=None)
    error = f"<p>{escape(_('Commonest error: {error}').format(error=commonest.name))}</p>" if commonest else ""
    return f'<p><bdi>{escape(title)}</bdi></p><div class="goals">{rows}</div>{error}'


def _commonest(result: SkillResult) -> str:
    return "".join(f"{name} ({len(students)})" for name, students in result.errors[:1])


def _turn_row(skill: Skill, turn: Turn) -> list[Any]:
    try:
        question = Question.from_json(turn.question)
    except TriolearnError as error:
        return [error, None, None, None]
    tries = [
        f"{typed} ✓" if is_right else f"{typed} ✗ {error_name(skill, error)}".strip()
        for typed, is_right, error in turn.tries
    ]
    if turn.steps_shown and not turn.is_right:
        tries.append(_("Solution shown"))
    elif turn.saw_smaller:
        tries.append(_("Tried a smaller one"))
    return [question.text, question.answer, "".join(tries[:1]), "; ".join(tries[1:])]
