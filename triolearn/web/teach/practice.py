"""Practice at the desk: choosing skills, watching them in Live, and showing them on the projector."""

from html import escape
from typing import Any

import streamlit as st

from triolearn import course
from triolearn.classroom.assignments import Assignment
from triolearn.classroom.practice import MOST_SKILLS, Practice
from triolearn.classroom.progress import Sheet
from triolearn.classroom.skill_results import SkillResult, skill_results
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.goal import Goal, standing_name
from triolearn.course.mastery.record import Record, Turn
from triolearn.course.practice import LEVELS, Question, Skill, all_skills, generate, skill_called
from triolearn.engine.errors import TriolearnError
from triolearn.pages.practice.asking import rule_of_the_run
from triolearn.text import _, pgettext
from triolearn.web.elements import entered, literal
from triolearn.web.teach.plain_table import plain_table

_GOALS = 0, 3, 5, 10  # Right at the first try. With 0, until secure.


def chosen() -> tuple[str, Practice]:
    """A title, and what to assign."""
    practice = Practice.of(entered("skills") or (), Goal(entered("goal") or None))
    return practice.goals[0].skill.title if len(practice) == 1 else _("Practice"), practice


def choose() -> None:
    def named(name: str) -> str:
        skill = skill_called(name)
        return f"{skill.title} · {course.lesson(skill.lesson).listed_title}"

    names = st.multiselect(
        _("Skills"),
        [skill.id for skill in all_skills()],
        format_func=named,
        key="skills",
        select_all=False,
        placeholder=_("Choose up to {limit} skills").format(limit=MOST_SKILLS),
    )
    st.radio(_("Goal"), _GOALS, format_func=lambda count: str(Goal(count or None)), key="goal", horizontal=True)
    st.caption(
        f"{_('Each student gets their own questions, and the level follows their answers.')} {rule_of_the_run()}"
    )
    for skill in map(skill_called, names):
        with st.container(border=True, gap="xsmall"):
            st.markdown(f"**{literal(skill.title)}**")
            for level in LEVELS:
                example = generate(skill.id, "example", level).text
                st.caption(literal(_("Level {level}. {task}").format(level=level, task=example)))
            st.link_button(_("Show it on the projector"), f"practice?skill={skill.id}&projector=1")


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
