"""Things to print, for the teacher's page. A PDF is made, and its library loaded, only when its button is pressed."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

import streamlit as st

from triolearn import course, paper
from triolearn.course import unit_plan
from triolearn.course.outline import Lesson, Task
from triolearn.course.practice import LEVELS, all_skills
from triolearn.course.unit_plan.periods import PLANS
from triolearn.course.worksheets import Tier
from triolearn.course.worksheets.versions import MOST_QUESTIONS, MOST_VERSIONS, usual_length
from triolearn.coursework import Coursework
from triolearn.engine.tiles import LARGEST_NUMBER
from triolearn.paper.boards import too_large
from triolearn.paper.sizes import TILE_MM, Paper
from triolearn.puzzles.goals import KINDS, FillGoal
from triolearn.puzzles.pack import on_offer
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name
from triolearn.text import _
from triolearn.web import preferences
from triolearn.web.elements import in_this_language, showing
from triolearn.web.sign_in.form import admits
from triolearn.web.teach.rules_choice import chosen_rules, rules_picker

_Option = TypeVar("_Option")
_USUAL_COUNT = 6


def section() -> None:
    """The whole print corner."""
    size = tiles_and_rules()
    if not admits("corner"):
        return
    st.subheader(_("Tests"))
    _test(size)
    st.subheader(_("Lessons"))
    tier = _tier_picker("corner")
    for lesson in course.lessons():
        with st.container(horizontal=True, vertical_alignment="center"):
            st.text(lesson.listed_title, width=300)
            _lesson_buttons(lesson, size, tier, f"corner_{lesson.number}")
    st.subheader(_("Puzzles"))
    _stock(size)


def plan(key: str) -> None:
    """A unit plan, to read and to print."""
    with st.container(horizontal=True, vertical_alignment="bottom", gap="medium"):
        length = _picker(_("Periods"), {length: str(length) for length in PLANS}, max(PLANS), key, "periods")
        size, title = _paper_picker(key), unit_plan.title(length)
        _download(_("Print this plan"), title, lambda: _lesson_pdfs().plan_pdf(length, size), f"{key}_pdf")
    st.container(key="unit_plan").markdown(unit_plan.as_markdown(length))


def puzzle_downloads(title: str, puzzles: Sequence[Puzzle], key: str) -> None:
    """A sheet, its answer key, and its fills at true size."""
    if puzzles and admits(key):
        _puzzle_buttons(title, tuple(puzzles), _paper_picker(key), key)


def lesson_downloads(number: int, key: str) -> None:
    """A lesson's worksheets, their keys and its guide."""
    if not admits(key):
        return
    with st.container(horizontal=True, gap="medium"):
        size, tier = _paper_picker(key), _tier_picker(key)
    with st.container(horizontal=True):
        _lesson_buttons(course.lesson(number), size, tier, key)


def built_test_downloads(work: Coursework, key: str) -> None:
    """A test that she has built, in numbered versions, and their key."""
    if not admits(key):
        return
    with st.container(horizontal=True, gap="medium"):
        count = st.selectbox(_("Versions"), range(1, MOST_VERSIONS + 1), 1, key=f"paper_{key}_versions", width=110)
        size = _paper_picker(key)

    def make() -> bytes:
        made: bytes = import_module("triolearn.coursework.on_paper").printed(work, count, size).pdf()
        return made

    _download(_("Test and key"), work.title, make, f"{key}_test")
    st.caption(_("Versions differ only in their numbers. The key is at the end."))


def _picker(label: str, names: Mapping[_Option, str], usual: _Option, key: str, what: str) -> _Option:
    """Every picker of one thing shows the one choice."""
    stored = f"paper_{what}"  # Not a widget's key, so it outlives the page that set it.

    def keep(option: _Option) -> None:
        if option in names:
            st.session_state[stored] = option

    chosen: _Option = st.session_state.get(stored, usual)
    binding = showing(f"paper_{key}_{what}", chosen, keep)
    st.radio(label, list(names), format_func=names.__getitem__, horizontal=True, **binding)
    return chosen


def _paper_picker(key: str) -> Paper:
    usual = Paper.LETTER if (st.context.locale or "").endswith(("-US", "-CA", "-MX")) else Paper.A4
    return Paper(_picker(_("Paper"), {Paper.A4: _("A4"), Paper.LETTER: _("Letter")}, usual, key, "size"))


def _tier_picker(key: str) -> Tier:
    return Tier(_picker(_("Worksheet"), {tier: tier.called for tier in Tier}, Tier.CORE, key, "tier"))


def _lesson_pdfs() -> Any:
    return import_module("triolearn.course.printing")


def _download(label: str, name: str, make: Callable[[], bytes], key: str, *, disabled: bool = False) -> None:
    stem = re.sub(r"[\W_]+", "-", name.lower())[:80].strip("-")
    st.download_button(
        label,
        in_this_language(make),
        f"{stem}.pdf",
        "application/pdf",
        key=f"paper_{key}",
        on_click="ignore",
        icon=":material/download:",
        disabled=disabled,
    )


def tiles_and_rules() -> Paper:
    """What anyone may print, and the paper that they chose for it."""
    size = _paper_picker("corner")
    st.subheader(_("Tiles and rules"))
    usual = chosen_rules().max_number
    with st.container(horizontal=True, vertical_alignment="bottom"):
        largest = st.selectbox(
            _("Largest number"),
            range(2, LARGEST_NUMBER + 1),
            usual - 2,
            key=f"paper_largest_{usual}",
            width=150,
        )
        pips = preferences.current().pips
        _download(_("Tiles to cut out"), _("Tiles"), lambda: paper.tiles_pdf(size, largest, pips=pips), "corner_tiles")
        _download(_("Blank tiles"), _("Blank tiles"), lambda: paper.blanks_pdf(size), "corner_blanks")
    st.caption(_("Print at 100%, on card if you can. Each side is then {size} mm.").format(size=TILE_MM))
    with st.container(width=480):
        if rules := rules_picker("paper"):
            name = _("Rules: {preset}").format(preset=rules.based_on)
            _download(_("Rules on one page"), name, partial(paper.rules_pdf, rules, size), "corner_rules")
    return size


def _test(size: Paper) -> None:
    titles = {skill.id: skill.title for skill in all_skills()}
    skills = st.multiselect(
        _("Skills"),
        list(titles),
        format_func=titles.__getitem__,
        key="paper_skills",
        max_selections=MOST_QUESTIONS,
        placeholder=_("Choose the skills to test"),
        width=640,
    )
    levels = {0: _("Growing harder")} | {level: str(level) for level in LEVELS}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        count = st.selectbox(_("Versions"), range(1, MOST_VERSIONS + 1), 1, key="paper_versions", width=110)
        lengths = range(max(len(skills), 1), MOST_QUESTIONS + 1)
        usual = lengths.index(usual_length(len(skills)))
        length = st.selectbox(_("Questions"), lengths, usual, key=f"paper_length_{len(skills)}", width=110)
        level = st.selectbox(_("Level"), list(levels), format_func=levels.__getitem__, key="paper_hard", width=220)

        def make() -> bytes:
            made: bytes = _lesson_pdfs().printed_test(skills, count, size, length, level or None).pdf()
            return made

        _download(_("Test and key"), _("Test and key"), make, "corner_test", disabled=not skills)
    st.caption(_("Versions differ only in their numbers. Each download is a new test, with its key at the end."))


def _lesson_buttons(lesson: Lesson, size: Paper, tier: Tier, key: str) -> None:
    for label, version, make, suffix in (
        (_("Worksheet"), tier.called, lambda: _lesson_pdfs().worksheet_pdf(lesson, size, tier), "worksheet"),
        (_("Answer key"), tier.called, lambda: _lesson_pdfs().key_pdf(lesson, size, tier), "key"),
        (_("Guide"), "", lambda: _lesson_pdfs().guide_pdf(lesson, size), "guide"),
    ):
        _download(label, f"{lesson.listed_title} {label} {version}", make, f"{key}_{suffix}")
    # A key words the solutions to puzzles, and this draws them.
    if puzzles := [block.puzzle() for block in lesson.blocks() if isinstance(block, Task)]:
        title = _("Puzzles: {title}").format(title=lesson.listed_title)
        _download(_("Puzzle answers"), title, lambda: paper.answers_pdf(title, puzzles, size), f"{key}_answers")


def _stock(size: Paper) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom"):
        kinds = {"": _("All kinds")} | {kind: kind_name(kind) for kind in KINDS}
        kind = st.selectbox(_("Kind"), list(kinds), format_func=kinds.__getitem__, key="paper_kind", width=150)
        of_kind = [puzzle for puzzle in on_offer().values() if kind in ("", puzzle.goal.type)]
        level = st.selectbox(_("Level"), sorted({puzzle.level for puzzle in of_kind}), key="paper_level", width=100)
        found = [puzzle for puzzle in of_kind if puzzle.level == level]
        first, last = st.select_slider(
            _("Which ones"),
            range(1, len(found) + 1),
            (1, min(_USUAL_COUNT, len(found))),
            key=f"paper_range_{kind}_{level}",
            width=300,
        )
    title = _("Puzzles: {kind}, level {level}") if kind else _("Puzzles, level {level}")
    _puzzle_buttons(title.format(kind=kinds[kind], level=level), found[first - 1 : last], size, "corner")


def _puzzle_buttons(title: str, puzzles: Sequence[Puzzle], size: Paper, key: str) -> None:
    with st.container(horizontal=True):
        name = _("{title} sheet").format(title=title[:60])
        _download(_("Puzzle sheet"), name, lambda: paper.puzzles_pdf(title, puzzles, size), f"{key}_sheet")
        name = _("{title} answers").format(title=title[:60])
        _download(_("Answer key"), name, lambda: paper.answers_pdf(title, puzzles, size), f"{key}_answers")
        if any(isinstance(puzzle.goal, FillGoal) for puzzle in puzzles):
            name = _("{title} true size").format(title=title[:60])
            _download(_("Fills at true size"), name, lambda: paper.true_size_pdf(title, puzzles, size), f"{key}_true")
    if warning := too_large(puzzles):
        st.caption(warning)
