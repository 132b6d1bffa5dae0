"""The kind of work, and what can be added to it: a lesson's steps, skills, a challenge or a colleague's file."""

from functools import partial

import streamlit as st

from triolearn import course
from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import LEVELS, Skill, skills_of
from triolearn.coursework import read_coursework, steps_of
from triolearn.coursework.piece import MOST_ITEMS, Kind
from triolearn.drawing.scene import board_scene
from triolearn.engine.errors import TriolearnError
from triolearn.files import parse_json
from triolearn.pages.lessons.cards import builds_on
from triolearn.pages.practice.asking import rule_of_the_run
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.text import _
from triolearn.web.elements import acting, entered, keep_place, literal, picture, show_error
from triolearn.web.teach import printing
from triolearn.web.teach.builder import own_question, puzzles
from triolearn.web.teach.builder.binding import CHANCE, doing, holding, numbers, select, show_source, switch, tick
from triolearn.web.teach.builder.words import goal_names, kind_names, kind_told


def show(bench: Bench, draft: Draft) -> None:
    def as_kind(kind: Kind) -> None:
        bench.change(lambda now: now.as_kind(kind, CHANCE))
        show_source(None)

    with st.container(key="kinds", gap="xsmall"):
        switch(st.segmented_control, _("Kind of work"), kind_names(), "kind", draft.kind, as_kind)
        st.caption(kind_told(draft.kind))
    sources = {
        "lesson": (_("A lesson"), _lesson),
        "skills": (_("Skills"), _skills),
        "puzzles": (_("Puzzles"), puzzles.show),
        "own": (_("My own question"), _own),
        "challenge": (_("Challenge"), _challenge),
        "file": (_("A file"), _file),
    }
    offered = ("skills", "own", "file") if draft.is_test else sources
    if st.session_state.get("source") not in offered:
        is_writing = draft.writing.is_unsaved and not draft.being_edited
        show_source("own" if is_writing else "lesson" if draft.kind == "explore" else "skills")
    source = st.session_state["source"]
    switch(st.pills, _("What to add"), {name: sources[name][0] for name in offered}, "source", source, show_source)
    with st.container(key=f"source_{source}", gap="xsmall"):
        sources[source][1](bench, draft)


def _lesson(bench: Bench, draft: Draft) -> None:
    titles, usual = {each.number: each.listed_title for each in course.lessons()}, bench.next_lesson().number
    key = f"lesson_after_{usual}"
    lesson = course.lesson(st.selectbox(_("Lesson"), list(titles), list(titles).index(usual), titles.__getitem__, key))

    def chosen() -> int:
        """Read from the box, since a click can overtake the page that follows a choice."""
        return int(entered(key) or lesson.number)

    with st.container(horizontal=True, gap="xsmall"):
        whole = doing(bench, lambda now: now.added(steps_of(chosen())))
        st.button(_("Add the whole lesson"), type="secondary" if draft.items else "primary", on_click=whole)
        skills = doing(bench, lambda now: now.with_more_skills(skills_of(course.NAMES[chosen()]), CHANCE))
        st.button(_("Add its skills"), disabled=not skills_of(lesson.slug), on_click=skills)
    with st.container(gap="xxsmall"):
        st.caption(_("Or tick the steps that you want:"))
        for step in steps_of(lesson.number):
            label = f"{step.number}. {step.outline.title}"
            label = _("{step} (extension)").format(step=label) if step.is_extension else label
            tick(bench, draft, literal(label), f"step_{step.lesson}_{step.number}", step)
    st.caption(builds_on(lesson) if lesson.needs else "")
    with st.container(horizontal=True, gap="xsmall"):
        st.link_button(_("Show it on the projector"), f"explore?lesson={lesson.slug}&projector=1")
        with st.popover(_("Worksheets and guide"), key="print_lesson", on_change="rerun") as opened:
            if opened.open:
                printing.lesson_downloads(lesson.number, "assign")


def _skills(bench: Bench, draft: Draft) -> None:
    def store(skill: Skill, is_in: bool) -> None:
        def without(now: Draft) -> Draft:
            return now.with_skills([other for other in now.skills if other is not skill], CHANCE)

        bench.change((lambda now: now.with_more_skills([skill], CHANCE)) if is_in else without)

    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        (_test_terms if draft.is_test else _practice_terms)(bench, draft)
    with st.container(key="skill_list", gap=None):
        for lesson in (each for each in course.lessons() if skills_of(each.slug)):
            with st.container(horizontal=True, vertical_alignment="top", gap="xsmall"):
                st.caption(literal(lesson.listed_title), width=170)
                with st.container(horizontal=True, gap="small", width="stretch"):
                    for skill in skills_of(lesson.slug):
                        is_in = holding(f"skill_{skill.id}", skill in draft.skills, partial(store, skill))
                        st.checkbox(literal(skill.title), **is_in)
    if draft.is_test:
        st.caption(_("The skills share the questions. A change here shares them out and orders them again."))
    else:
        st.caption(
            f"{_('Each student gets their own questions, and the level follows their answers.')} {rule_of_the_run()}"
        )


def _practice_terms(bench: Bench, draft: Draft) -> None:
    def store(count: int) -> None:
        bench.change(lambda now: now.with_goal(Goal(count or None)))

    select(_("Goal"), goal_names(), "goal", draft.goal.right_first or 0, store, width=260)
    if (last := bench.last_lesson()) and (skills := skills_of(last.slug)):
        _add_skills(bench, draft, _("Add the skills of “{lesson}”").format(lesson=last.listed_title), skills)


def _test_terms(bench: Bench, draft: Draft) -> None:
    def lengthen(length: int) -> None:
        bench.change(lambda now: now.with_length(length, CHANCE))

    def harden(level: int) -> None:
        bench.change(lambda now: now.with_level(level or None, CHANCE))

    lengths = numbers(max(len(draft.skills), 1), MOST_ITEMS)
    select(_("Questions"), lengths, "length", draft.questions_on_skills, lengthen, width=100)
    levels = {0: _("Growing harder")} | numbers(LEVELS[0], LEVELS[-1])
    select(_("Level"), levels, "level", draft.level or 0, harden, width=210)
    if skills := bench.skills_so_far():
        _add_skills(bench, draft, _("Add all the skills taught so far"), skills)


def _add_skills(bench: Bench, draft: Draft, label: str, skills: list[Skill]) -> None:
    add = doing(bench, lambda now: now.with_more_skills(skills, CHANCE))
    st.button(literal(label), type="secondary" if draft.items else "primary", on_click=add)


def _own(bench: Bench, draft: Draft) -> None:
    if draft.being_edited:
        words = _("Item {number} is open. Keep its changes or cancel, and you can write another.")
        st.caption(words.format(number=draft.items.index(draft.being_edited) + 1))
    else:
        own_question.show(bench, draft)


def _challenge(bench: Bench, draft: Draft) -> None:
    name = st.selectbox(_("Challenge"), list(CHALLENGES), format_func=lambda n: CHALLENGES[n].title, key="challenge")
    add = doing(bench, lambda now: now.added([CHALLENGES[entered("challenge") or name]]))
    st.button(_("Add the challenge"), type="secondary" if draft.items else "primary", on_click=add)
    st.text(CHALLENGES[name].task)
    st.caption(_("It has no mark. You see each student's best result, and the projector shows the class's best."))
    st.caption(CHALLENGES[name].record())
    scene = board_scene(CHALLENGES[name].best_known.board)
    picture(scene, round(min(560, 300 * scene.bounds()[2] / scene.bounds()[3])))


def _file(bench: Bench, _draft: Draft) -> None:
    turn = st.session_state.get("files_opened", 0)  # A new key empties the box.
    key = f"work_file_{turn}"

    def open_it() -> None:
        st.session_state["file_refused"] = None
        if upload := entered(key):
            try:
                work = read_coursework(parse_json(upload.getvalue()))
            except TriolearnError as error:
                st.session_state["file_refused"] = error
                return
            bench.change(lambda now: now.opened(work))
            st.session_state["files_opened"] = turn + 1

    upload = st.file_uploader(_("Open work that was saved as a file"), key=key, on_change=acting(open_it))
    if upload and (refused := st.session_state.get("file_refused")):
        show_error(refused)
    else:
        keep_place()
    st.caption(_("It takes the place of what you are building. Undo brings that back."))
