"""What the Live tab shows beside its grid: the commonest mistakes, one task, or one student's work on it."""

from collections.abc import Mapping

import streamlit as st

from triolearn.classroom.assignments import Assignment
from triolearn.classroom.people import Pupil
from triolearn.classroom.progress import Cell, Sheet, as_read, commonest
from triolearn.classroom.results.grids import square_of
from triolearn.classroom.results.piles import first_tries_told
from triolearn.classroom.results.topics import MadeError, errors_made
from triolearn.classroom.results.words import written_moment
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import mistake_name
from triolearn.course.answers import Reply
from triolearn.course.mastery.errors import error_name
from triolearn.course.mastery.goal import standing_name
from triolearn.course.mastery.record import Record, Turn
from triolearn.course.practice import Question, Skill
from triolearn.coursework import Generated, Mark, SkillGoal, Task
from triolearn.coursework.marks import reply_to
from triolearn.engine.errors import TriolearnError
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, pgettext
from triolearn.web.elements import board
from triolearn.web.teach.plain_table import plain_table
from triolearn.web.teach.results import marking_tab, parts

_MISTAKES_LISTED = 8


def mistakes(assignment: Assignment, sheets: Mapping[str, Sheet]) -> None:
    st.markdown(_("**The most common mistakes**"))
    found = [row for task in assignment.tasks if task.is_marked for row in _common(task, sheets) if row[-1] != "✓"]
    _counted(sorted(found, key=lambda row: -row[1])[:_MISTAKES_LISTED])
    st.caption(_("Tap a square to see that student's work, or a task's heading to see the whole class's answers."))


def one_task(assignment: Assignment, task: Task, sheets: Mapping[str, Sheet], labels: Mapping[str, str]) -> None:
    st.text(task.subject.skill.title if isinstance(task.subject, Generated) else task.prompt)
    marks = _marks(task, sheets).values()
    if asked := sum(own.asked for own in marks):
        st.caption(first_tries_told(sum(own.right_first for own in marks), asked))
    if st.button(_("Read and mark the answers")):
        marking_tab.open_at(assignment, task)
    if not _has_own_numbers(task):
        _counted(_common(task, sheets))
    elif errors := _errors(task, sheets):
        rows = [[name, len(made), ", ".join(labels.get(each, "") for each in made)] for name, made in errors]
        st.html(plain_table([_("Error"), _("Students"), _("Names")], rows))
    else:
        st.caption(_("No named error yet."))


def one_student(desk: Desk, assignment: Assignment, pupil: Pupil, task: Task, cell: Cell) -> None:
    own = cell.mark or Mark(task)
    st.caption(square_of(task, cell, is_test=assignment.work.is_test).told)
    with st.container(gap="xsmall"):
        if isinstance(task.subject, SkillGoal):
            practised(task.subject.skill, own.record or Record())
        elif isinstance(task.subject, Puzzle):
            board(desk.board_of(assignment, pupil.id, task), f"task_{pupil.id}")
            if own.said:
                st.caption(_("Latest mistake: {mistake}").format(mistake=mistake_name(own.said[-1])))
        else:
            _answers(own)
    parts.pile(desk, assignment, task, pupil)
    if hand_ins := desk.register(assignment).hand_ins().get(pupil.id):
        zone = parts.her_zone()
        rows = [[*(written_moment(at, zone) for at in moments), how] for how, *moments in reversed(hand_ins)]
        st.html(plain_table([_("Handed in"), _("Taken in"), _("How")], rows))


def _has_own_numbers(task: Task) -> bool:
    """Then answers cannot be compared, but named errors can."""
    return isinstance(task.subject, SkillGoal | Generated)


def _marks(task: Task, sheets: Mapping[str, Sheet]) -> dict[str, Mark]:
    return {student: own for student, sheet in sheets.items() if (own := sheet[task.part].mark)}


def _errors(task: Task, sheets: Mapping[str, Sheet]) -> list[MadeError]:
    return errors_made({student: own.errors for student, own in _marks(task, sheets).items()})


def _common(task: Task, sheets: Mapping[str, Sheet]) -> list[tuple[str, int, str, str]]:
    if _has_own_numbers(task):
        return [(task.label, len(students), name, "") for name, students in _errors(task, sheets)]
    return [(task.label, each.students, each.text, _verdict(each.reply)) for each in commonest(task, sheets.values())]


def _counted(rows: list[tuple[str, int, str, str]]) -> None:
    headings = [_("Task"), _("Students"), pgettext("heading", "Answer"), _("Reply")]
    if rows:
        shown = len(headings) - (not any(row[-1] for row in rows))
        st.html(plain_table(headings[:shown], [row[:shown] for row in rows]))
    else:
        st.caption(_("None yet."))


def _verdict(reply: Reply | None) -> str:
    """For a wrong answer, the question that the student was asked: it names the thought."""
    return "" if reply is None or reply.tone == "kept" else "✓" if reply.tone == "right" else reply.text


def _answers(own: Mark) -> None:
    st.text(own.dealt.text if own.dealt else own.task.prompt)
    if own.dealt:
        st.caption(_("Right answer: {answer}").format(answer=own.dealt.answer))
    if (asked := own.question) and own.said:
        rows = [[as_read(asked, typed), _verdict(reply_to(own.task, typed, own.dealt))] for typed in reversed(own.said)]
        st.html(plain_table([_("Answers, the latest first"), _("Reply")], rows))


def practised(skill: Skill, record: Record) -> None:
    st.text(f"{skill.title} · {standing_name(record.standing)}")
    tries = _("First try"), _("Later tries, and help")
    headings = _("Questions, the latest first"), pgettext("heading", "Answer"), *tries
    st.html(plain_table(headings, [_turn_row(skill, turn) for turn in reversed(record.turns)]))


def _turn_row(skill: Skill, turn: Turn) -> list[object]:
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
