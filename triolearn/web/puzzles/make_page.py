"""The Make page: the puzzle editor, and the visitor's own pack."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

import streamlit as st

from triolearn.classroom.assignments import describe
from triolearn.drawing.scene import board_scene
from triolearn.files import parse_json
from triolearn.play.puzzle.editor import Editor
from triolearn.puzzles.goals import KINDS, MOST_MOVES
from triolearn.puzzles.pack import read_pack, write_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.elements import POLL_SECONDS, acting, board, fragment, page_start, picture, showing, showing_errors
from triolearn.web.puzzles import packs, puzzle_map

_LISTED = 30


def page() -> None:
    if "editor" not in st.session_state:
        st.session_state["editor"] = Editor(visitor.saved_puzzles().slot(*packs.DRAFT))
    editor = st.session_state["editor"]
    with st.container(key="toolbar", horizontal=True, gap="small"):
        st.button(_("Clear"), on_click=acting(partial(editor.start_from, None)))
        st.button(_("Save to my pack"), type="primary", on_click=acting(partial(_save, editor)))
    with st.container(key="editor_page"):
        with st.container(horizontal=True, gap="xsmall"):
            _goal(editor)
        _board(editor, _goal_of(editor))
        _own_pack(editor)


@fragment(run_every=POLL_SECONDS)
def _board(editor: Editor, in_widgets: list[object]) -> None:
    board(editor)
    if _goal_of(editor) != in_widgets:  # An undo, or another tab.
        st.rerun()


def _goal_of(editor: Editor) -> list[object]:
    return [editor.draft[name] for name in ("type", "count", "moves")]


def _goal(editor: Editor) -> None:
    def field(label: str, name: str, options: Sequence[Any], shown: Callable[[Any], str] = str, width: int = 88) -> Any:
        def change(chosen: Any) -> None:
            if chosen in options:
                editor.set_goal(**{name: chosen})

        binding = showing(f"goal_{name}", editor.draft[name], change)
        return st.selectbox(label, options, format_func=shown, width=width, **binding)

    kind = field(_("Goal"), "type", KINDS, kind_name, width=132)
    if kind == "hexagon":
        field(_("Hexagons"), "count", [1, 2, 3])
    if kind not in ("fill", "count"):
        field(_("Moves"), "moves", range(1, MOST_MOVES + 1))


def _own_puzzles() -> list[Puzzle]:
    pack = visitor.saved_puzzles().own_pack_id()
    return list(packs.puzzles_in(pack).values()) if pack else []


def _keep(puzzles: Iterable[Puzzle]) -> None:
    document = write_pack(dict.fromkeys(puzzles))
    read_pack(document)
    visitor.saved_puzzles().save_own_pack(document)


def _save(editor: Editor) -> None:
    _keep([*_own_puzzles(), editor.finished()])
    st.toast(_("Saved to your pack, below the board."))


def _edit(editor: Editor, puzzle: Puzzle) -> None:
    editor.start_from(puzzle)
    st.toast(_("A copy is on the board, at the top of the page."))


def _remove(name: str) -> None:
    _keep(puzzle for puzzle in _own_puzzles() if puzzle.id != name)


def _own_pack(editor: Editor) -> None:
    st.subheader(_("Your pack"))
    with st.expander(_("Add the puzzles from a pack file")):
        upload = st.file_uploader(_("A pack that you or somebody else made"), key="own_upload")
        if upload and st.button(_("Add them")):
            with showing_errors():
                _keep([*_own_puzzles(), *read_pack(parse_json(upload.getvalue()))])
    pack, puzzles = visitor.saved_puzzles().own_pack_id(), _own_puzzles()
    if not (pack and puzzles):
        st.caption(_("Puzzles that you save appear here, with a link to share."))
        return
    puzzle_map.share(pack)
    start = page_start(len(puzzles), _LISTED)
    for puzzle in puzzles[::-1][start : start + _LISTED]:
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            picture(board_scene(puzzle.board), 110)
            st.text(describe(puzzle), width="stretch")
            st.link_button(_("Solve"), packs.link(pack, puzzle=puzzle.id))
            st.button(_("Edit a copy"), key=f"edit_{puzzle.id}", on_click=acting(partial(_edit, editor, puzzle)))
            with st.popover(_("Remove")):
                remove = acting(partial(_remove, puzzle.id))
                st.button(_("Remove it for good"), key=f"remove_{puzzle.id}", on_click=remove)
