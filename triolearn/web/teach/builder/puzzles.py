"""Adding puzzles: a ready set, any from the stock, or her own."""

import streamlit as st

from triolearn.classroom.assignments import describe, ready_sets
from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.drawing.scene import puzzle_scene
from triolearn.files import parse_json
from triolearn.play.puzzle.packs import Packs
from triolearn.play.puzzle.progress import LEVELS
from triolearn.puzzles.goals import KINDS, ShapeGoal
from triolearn.puzzles.pack import on_offer, read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import entered, literal, page_start, picture, showing_errors
from triolearn.web.teach.builder.binding import doing, tick

_LISTED = 24


def show(bench: Bench, draft: Draft) -> None:
    places = {"ready": _("A ready set"), "pick": _("Pick puzzles"), "own": _("My own")}
    place = st.radio(
        _("Puzzles"), list(places), 0, places.__getitem__, "puzzles_from", horizontal=True, label_visibility="collapsed"
    )
    with st.container(horizontal=place != "own", vertical_alignment="bottom", gap="xsmall"):
        offered = _ready(bench, draft) if place == "ready" else _picked() if place == "pick" else _own()
    start = page_start(len(offered), _LISTED)
    with st.container(horizontal=True, key="previews", gap="xsmall"):
        for number, puzzle in enumerate(offered[start : start + _LISTED], start + 1):
            with st.container(border=True, width=204):
                tick(bench, draft, _("Number {number}").format(number=number), f"puzzle_{puzzle.id}", puzzle)
                small_picture(puzzle)
                st.caption(literal(describe(puzzle)))


def small_picture(puzzle: Puzzle) -> None:
    scene = puzzle_scene(puzzle.board, puzzle.goal.cells if isinstance(puzzle.goal, ShapeGoal) else ())
    _left, _top, width, height = scene.bounds()
    picture(scene, round(min(170, 130 * width / height)))


def _ready(bench: Bench, draft: Draft) -> list[Puzzle]:
    sets = ready_sets()
    title = st.selectbox(_("Set"), list(sets), key="ready_set")
    add = doing(bench, lambda now: now.added(sets.get(entered("ready_set"), sets[title])))
    st.button(_("Add the set"), type="secondary" if draft.items else "primary", on_click=add)
    return sets[title]


def _picked() -> list[Puzzle]:
    kind = st.selectbox(_("Kind"), KINDS, format_func=kind_name)
    alike = [puzzle for puzzle in on_offer().values() if puzzle.goal.type == kind]
    level = st.selectbox(_("Level"), [level for level in LEVELS if any(p.level == level for p in alike)])
    return [puzzle for puzzle in alike if puzzle.level == level]


def _own() -> list[Puzzle]:
    puzzles = Packs(visitor.saved_puzzles(), visitor.today()).own_puzzles()
    if upload := st.file_uploader(_("A pack file, in place of the puzzles that you saved on the Make page")):
        with showing_errors():
            puzzles = read_pack(parse_json(upload.getvalue()))
    if not puzzles:
        st.info(_("Puzzles that you save on the Make page appear here."))
    return puzzles
