"""The teacher's Assign tab."""

from datetime import date, timedelta
from functools import partial

import streamlit as st

from triolearn import course
from triolearn.classroom import tables
from triolearn.classroom.assignments import MOST_PUZZLES, Assignment, What, describe, ready_sets
from triolearn.classroom.practice import Practice
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import due_on
from triolearn.drawing.scene import board_scene, puzzle_scene
from triolearn.engine.errors import TriolearnError
from triolearn.files import parse_json
from triolearn.pages.lessons.cards import builds_on
from triolearn.play.puzzle.packs import Packs
from triolearn.play.puzzle.progress import LEVELS
from triolearn.play.sandbox.challenges import CHALLENGES, Challenge
from triolearn.puzzles.goals import KINDS, ShapeGoal
from triolearn.puzzles.pack import on_offer, read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name
from triolearn.text import _, date_pattern
from triolearn.text.names import MAX_NAME
from triolearn.web import visitor
from triolearn.web.callbacks import next_deed
from triolearn.web.elements import acting, entered, keep_place, literal, page_start, picture, showing, showing_errors
from triolearn.web.teach import practice
from triolearn.web.teach import printing as paper

_LISTED = 24


def show(desk: Desk) -> None:
    choosing, giving = st.columns([3, 2], gap="large")
    with choosing:
        sources = {
            "ready": _("A ready set"),
            "lesson": _("A lesson"),
            "skills": _("Practice"),
            "pick": _("Pick puzzles"),
            "own": _("My own"),
            "challenge": _("An open challenge"),
        }
        source = st.radio(
            _("What to assign"), list(sources), format_func=sources.__getitem__, key="source", horizontal=True
        )
        pickers = {"ready": _ready, "lesson": _lesson, "skills": practice.choose, "pick": _picked, "own": _own}
        pickers.get(source, _challenge)()
    with giving:
        _give(desk)
        for assignment in reversed(desk.assignments()):
            _given(desk, assignment)


def _chosen() -> tuple[str, What]:
    """A title, and what to assign. Read from the boxes, since a click can overtake the page that follows a choice."""
    source = entered("source")
    if source == "lesson":
        number = entered("lesson_number") or course.NUMBERS[0]
        return course.lesson(number).listed_title, number
    if source == "skills":
        return practice.chosen()
    if source == "challenge":
        challenge = CHALLENGES[entered("challenge") or next(iter(CHALLENGES))]
        return challenge.title, challenge
    if source == "ready":
        sets = ready_sets()
        title = entered("ready_set") or next(iter(sets))
        return title, sets.get(title, [])
    return _("Puzzles"), list((entered("chosen") or {}).values())


def _ready() -> None:
    sets = ready_sets()
    title = st.selectbox(_("Set"), list(sets), key="ready_set")
    with st.container(horizontal=True, key="previews"):
        for puzzle in sets[title]:
            with st.container(border=True, width=210):
                _preview(puzzle)


def _lesson() -> None:
    lessons = {lesson.number: lesson for lesson in course.lessons()}
    number = st.selectbox(
        _("Lesson"), list(lessons), format_func=lambda n: lessons[n].listed_title, key="lesson_number"
    )
    lesson = lessons[number]
    if lesson.needs:
        st.caption(builds_on(lesson))
    st.markdown("\n".join(f"1. {step.title}" for step in lesson.steps))
    st.link_button(_("Show it on the projector"), f"explore?lesson={lesson.slug}&projector=1")
    paper.lesson_downloads(number, "assign")


def _challenge() -> None:
    name = st.selectbox(_("Challenge"), list(CHALLENGES), format_func=lambda n: CHALLENGES[n].title, key="challenge")
    st.text(CHALLENGES[name].task)
    st.caption(_("It has no mark. You see each student's best result, and the projector shows the class's best."))
    st.caption(CHALLENGES[name].record())
    scene = board_scene(CHALLENGES[name].best_known.board)
    picture(scene, round(min(640, 300 * scene.bounds()[2] / scene.bounds()[3])))


def _picked() -> None:
    with st.container(horizontal=True):
        kind = st.selectbox(_("Kind"), KINDS, format_func=kind_name)
        alike = [puzzle for puzzle in on_offer().values() if puzzle.goal.type == kind]
        level = st.selectbox(_("Level"), [level for level in LEVELS if any(p.level == level for p in alike)])
    _ticks([puzzle for puzzle in alike if puzzle.level == level])


def _own() -> None:
    puzzles = Packs(visitor.saved_puzzles(), visitor.today()).own_puzzles()
    with st.container():
        if upload := st.file_uploader(_("A pack file, in place of the puzzles that you saved on the Make page")):
            with showing_errors():
                puzzles = read_pack(parse_json(upload.getvalue()))
        if not puzzles:
            st.info(_("Puzzles that you save on the Make page appear here."))
    _ticks(puzzles)


def _ticks(offered: list[Puzzle]) -> None:
    """Ticks are kept from one kind, level or pack to the next, in the order in which they were made."""
    chosen: dict[str, Puzzle] = st.session_state.setdefault("chosen", {})

    def tick(puzzle: Puzzle, is_ticked: bool) -> None:
        chosen.pop(puzzle.id, None)
        if is_ticked:
            chosen[puzzle.id] = puzzle

    start = page_start(len(offered), _LISTED)
    with st.container(horizontal=True, key="previews"):
        for number, puzzle in enumerate(offered[start : start + _LISTED], start + 1):
            with st.container(border=True, width=210):
                binding = showing(f"tick_{puzzle.id}", chosen.get(puzzle.id) == puzzle, partial(tick, puzzle))
                st.checkbox(_("Number {number}").format(number=number), **binding)
                _preview(puzzle)


def _preview(puzzle: Puzzle) -> None:
    scene = puzzle_scene(puzzle.board, puzzle.goal.cells if isinstance(puzzle.goal, ShapeGoal) else ())
    _left, _top, width, height = scene.bounds()
    picture(scene, round(min(176, 130 * width / height)))
    st.caption(literal(describe(puzzle)))


def _give(desk: Desk) -> None:
    deed = next_deed("assign")

    def store(is_homework: bool) -> str:
        due = _checked(entered("due")) if is_homework else None
        suggested, what = _chosen()
        made = desk.assign((entered("title") or "").strip() or suggested, what, due)
        if not is_homework:
            tables.end_tables(desk)
        return made

    def assign(is_homework: bool) -> None:
        st.session_state.update(watching=deed.do(partial(store, is_homework)), chosen={}, title="")
        st.query_params["tab"] = "live"

    suggested, what = _chosen()
    with st.container(border=True):
        if isinstance(what, int | Challenge | Practice):
            keep_place()
        else:
            st.caption(_("Puzzles: {count}, of at most {limit}").format(count=len(what), limit=MOST_PUZZLES))
        st.text_input(_("Title"), key="title", max_chars=MAX_NAME, placeholder=suggested)
        if tables.standings(desk.saved()):
            st.warning(_("Assigning for now ends the class's tables, and their scores are not kept."))
        else:
            keep_place()
        now = acting(partial(assign, False))
        st.button(_("Assign for now"), type="primary", width="stretch", disabled=not what, on_click=now)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            # With no bounds, since the browser would keep back a day outside them, and the last one would be set.
            in_a_week = visitor.today() + timedelta(weeks=1)
            due = st.date_input(_("Due"), in_a_week, date.min, date.max, key="due", format=date_pattern())
            st.button(_("Set as homework"), disabled=not what, on_click=acting(partial(assign, True)))
        with showing_errors():
            _checked(due)


def _checked(due: date | None) -> date:
    if due is None or due < visitor.today():
        raise TriolearnError("due_in_the_past")
    return due


def _given(desk: Desk, assignment: Assignment) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        st.text(
            f"{assignment.title} · {due_on(assignment.due)}" if assignment.due else assignment.title, width="stretch"
        )
        has_no_sheet = bool(not assignment.damage and (assignment.challenge or assignment.skills))
        with st.popover(_("Print"), key=f"print_{assignment.id}", on_change="rerun", disabled=has_no_sheet) as printing:
            if printing.open and assignment.lesson:
                paper.lesson_downloads(assignment.lesson.number, assignment.id)
            elif printing.open:
                paper.puzzle_downloads(assignment.title, assignment.puzzles, assignment.id)
        with st.popover(_("Withdraw"), key=f"ask_{assignment.id}"):
            st.text(_("The students' work on {title} will be deleted, with its marks.").format(title=assignment.title))
            withdraw = acting(partial(desk.withdraw, assignment.id))
            st.button(_("Withdraw it for good"), key=f"withdraw_{assignment.id}", on_click=withdraw)
