"""The draft's items in their order, each of which opens to show what can be changed in it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape

import streamlit as st

from triolearn import course
from triolearn.classroom.assignments import describe
from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.course.mastery.goal import Goal
from triolearn.course.practice import LEVELS, generate
from triolearn.coursework import Generated, Item, OwnQuestion, SkillGoal, Step
from triolearn.coursework.own import MOST_MARKS
from triolearn.play.sandbox.challenges import Challenge
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _, ngettext
from triolearn.web.elements import acting, keep_place, literal
from triolearn.web.teach.builder import own_question
from triolearn.web.teach.builder.binding import CHANCE, doing, holding, numbers, select
from triolearn.web.teach.builder.puzzles import small_picture
from triolearn.web.teach.builder.words import form_names, goal_names, marks_told


def show(bench: Bench, draft: Draft) -> None:
    work, worth = draft.work(), Counter[int]()
    for task in work.tasks:
        worth[task.number] += task.out_of
    with st.container(key="draft_tally", horizontal=True, vertical_alignment="center", gap="xsmall"):
        count = ngettext("{count} item", "{count} items", len(draft.items)).format(count=len(draft.items))
        st.markdown(f"**{count} · {marks_told(work.out_of)}**" if draft.items else _("Nothing yet."), width="stretch")
        st.button(_("Undo"), "draft_undo", disabled=not bench.can_undo(draft), on_click=acting(bench.undo))
        empty = doing(bench, lambda now: replace(now.cleared(), kind=now.kind))
        st.button(_("Start again"), "draft_clear", disabled=not (draft.held or draft.title), on_click=empty)
    if draft.left_out:
        words = _("Left out of the test: {count}. Steps, puzzles and challenges come back with another kind of work.")
        st.caption(words.format(count=draft.left_out))
    else:
        keep_place()
    with st.container(key="draft_items", gap=None):
        for at, item in enumerate(draft.items):
            # After the item, so that the focus goes with it when it moves.
            name = f"{hash(item)}_{draft.items[:at].count(item)}"
            with st.container(key=f"item_{name}", gap="xxsmall"):
                _row(bench, draft, at, name, worth[at + 1])


def _row(bench: Bench, draft: Draft, at: int, name: str, worth: int) -> None:
    item, number = draft.items[at], at + 1
    opened = draft.being_edited if isinstance(item, OwnQuestion) else st.session_state.get("item_open")
    is_open = opened == item and draft.items.index(item) == at

    def tool(what: str, label: str, icon: str, act: Callable[[], None], *, disabled: bool = False) -> None:
        label, icon = label.format(number=number), f":material/{icon}:"
        st.button(label, f"tool_{what}_{name}", on_click=act, type="tertiary", icon=icon, disabled=disabled)

    def move(to: int) -> Callable[[], None]:
        return doing(bench, lambda now: now.moved(item, to))

    def edit() -> None:
        if isinstance(item, OwnQuestion):
            bench.put(writing=bench.draft().editing(None if is_open else item).writing)
        else:
            st.session_state["item_open"] = None if is_open else item

    with st.container(horizontal=True, vertical_alignment="center", gap=None, wrap=False):
        title, facts = _told(item)
        about = " · ".join([*facts, marks_told(worth) if worth else _("Outside the mark")])
        lines = f'<span class="{"whole" * is_open}">{escape(title)}</span><small>{escape(about)}</small>'
        st.html(f'<div class="draft-item"><b>{number}</b>{lines}</div>')
        tool("edit", _("Edit item {number}"), "close_fullscreen" if is_open else "edit", acting(edit))
        tool("up", _("Move item {number} up"), "arrow_upward", move(at - 1), disabled=not at)
        tool("down", _("Move item {number} down"), "arrow_downward", move(at + 1), disabled=number == len(draft.items))
        tool("remove", _("Remove item {number}"), "delete", doing(bench, lambda now: now.removed(item)))
    if is_open:
        _details(bench, draft, item, name)


def _told(item: Item) -> tuple[str, list[str]]:
    match item:
        case Step():
            lesson = course.lesson(item.lesson)
            return item.outline.title, [lesson.listed_title, _("Step {number}").format(number=item.number)]
        case Puzzle():
            return describe(item), [_("Puzzle")]
        case SkillGoal():
            return item.skill.title, [str(item.goal)]
        case Generated():
            return item.sample.text, [item.skill.title, _("Level {level}").format(level=item.sample.level)]
        case Challenge():
            return item.title, [_("Challenge")]
    answer = [_("The right answer: {answer}").format(answer=item.answer)] if item.answer else []
    return item.prompt, [form_names()[item.form], *answer]


def _details(bench: Bench, draft: Draft, item: Item, name: str) -> None:
    at = draft.items.index(item)

    def change(how: Callable[[Draft], Draft]) -> None:
        """It stays open, though it is another item now."""
        bench.change(how)
        st.session_state["item_open"] = next(iter(bench.draft().items[at:]), None)

    def become(new: Item) -> None:
        change(lambda now: now.changed(item, new))

    def move(to: int) -> None:
        bench.change(lambda now: now.moved(item, to))

    with st.container(gap="xsmall"):
        if isinstance(item, Step):
            _counting(item, name, become)
        elif isinstance(item, OwnQuestion):
            own_question.show(bench, draft)
        elif isinstance(item, Puzzle):
            small_picture(item)
        elif isinstance(item, Challenge):
            st.text(item.task)
        elif isinstance(item, SkillGoal):
            for level in LEVELS:
                example = generate(item.skill.id, "example", level).text
                st.caption(literal(_("Level {level}. {task}").format(level=level, task=example)))
        elif isinstance(item, Generated):
            answer = _("The right answer: {answer}").format(answer=item.sample.answer)
            sets = ngettext("{count} set of numbers", "{count} sets of numbers", len(item.variants))
            st.caption(literal(f"{answer} · {sets.format(count=len(item.variants))}"))
    with st.container(horizontal=True, vertical_alignment="bottom", gap="xsmall"):
        if isinstance(item, SkillGoal):
            _goal(item, name, become)
        elif isinstance(item, Generated):
            _dealing(item, name, change)
        places = {place: str(place + 1) for place in range(len(draft.items))}
        select(
            _("Move to"),
            places,
            f"place_{name}",
            at,
            move,
            width=100,
        )


def _counting(item: Step, name: str, become: Callable[[Item], None]) -> None:
    def count(counts: bool) -> None:
        become(replace(item, is_extension=not counts))

    st.checkbox(_("It counts in the mark"), **holding(f"counts_{name}", not item.is_extension, count))


def _goal(item: SkillGoal, name: str, become: Callable[[Item], None]) -> None:
    def aim(count: int) -> None:
        become(replace(item, goal=Goal(count or None)))

    select(_("Its goal"), goal_names(), f"goal_{name}", item.goal.right_first or 0, aim, width=230)
    st.link_button(_("Show it on the projector"), f"practice?skill={item.skill.id}&projector=1")


def _dealing(item: Generated, name: str, change: Callable[[Callable[[Draft], Draft]], None]) -> None:
    def deal(level: int) -> None:
        change(lambda now: now.with_another(item, level, CHANCE))

    def weigh(marks: int) -> None:
        change(lambda now: now.changed(item, replace(item, out_of=marks)))

    st.button(_("Another question"), "deal_again", on_click=acting(partial(deal, item.sample.level)))
    select(_("Its level"), numbers(LEVELS[0], LEVELS[-1]), f"level_{name}", item.sample.level, deal, width=100)
    select(_("Worth"), numbers(1, MOST_MARKS), f"marks_{name}", item.out_of, weigh, width=100)
