"""The map of progress, the puzzles of the day, and fresh puzzles."""

from collections.abc import Sequence
from functools import partial
from html import escape
from urllib.parse import urlencode

import streamlit as st

from triolearn.files import parse_json
from triolearn.play.puzzle.progress import LEVELS, daily_pack_id, streak
from triolearn.puzzles.goals import KINDS
from triolearn.puzzles.pack import pack_file, read_pack
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.words import kind_name
from triolearn.text import _, ngettext
from triolearn.web import sharing, visitor
from triolearn.web.elements import acting, showing_errors
from triolearn.web.puzzles import packs


def show(pack: str) -> None:
    puzzles, progress = packs.puzzles_in(pack), visitor.saved_puzzles().progress()
    st.title(_("Puzzles") if pack == packs.STOCK else _("A pack of puzzles"))
    if pack == packs.STOCK:
        _today_and_fresh(progress)
    solved = packs.solved_in(pack, progress) & set(puzzles)
    st.subheader(_("Solved: {solved} of {count}").format(solved=len(solved), count=len(puzzles)))
    if puzzles and len(solved) == len(puzzles):
        st.success(_("You have solved every puzzle in this pack."))
    st.html(_grid(pack, list(puzzles.values()), progress))
    if pack == packs.STOCK:
        with st.expander(_("Open a pack file")):
            _open_file()
    else:
        share(pack)
        st.button(_("Back to the usual puzzles"), on_click=packs.go_to_map, args=(packs.STOCK,))


def share(pack: str) -> None:
    here = next(iter(sharing.addresses("puzzles")), None)  # One that phones can reach, if there is any.
    if here:
        st.caption(_("Anyone who can reach this app can solve the pack at this link."))
    else:
        st.caption(_("This link works only on this computer. To pass the pack on, download it and send the file."))
    st.code(packs.link(pack, here, map="1"), language=None, wrap_lines=True)
    if not here:
        st.caption(sharing.how_to_let_phones_in())
    document = visitor.saved_puzzles().pack(pack)
    st.download_button(
        _("Download the pack"),
        lambda: pack_file(document),
        "triolearn-puzzles.json",
        "application/json",
        on_click="ignore",
    )


def _today_and_fresh(progress: packs.Progress) -> None:
    today = visitor.today()
    solved_on = {pack: day for (pack, _name), day in progress.items() if day}
    days = streak(solved_on, today)
    daily, endless = st.columns(2, border=True)
    with daily:
        st.subheader(_("Today's puzzles"))
        st.caption(ngettext("Your streak: {days} day", "Your streak: {days} days", days).format(days=days))
        with st.container(horizontal=True, gap="xsmall"):
            for level in LEVELS:
                label = _("Level {level} ✓") if daily_pack_id(today, level) in solved_on else _("Level {level}")
                st.button(
                    label.format(level=level), key=f"daily_{level}", on_click=acting(partial(packs.go_to_daily, level))
                )
    with endless:
        st.subheader(_("A fresh puzzle"))
        st.caption(_("Made for you on the spot, as many as you like."))
        with st.container(horizontal=True, gap="xsmall"):
            for level in LEVELS:
                label = _("Level {level}").format(level=level)
                st.button(label, key=f"fresh_{level}", on_click=acting(partial(packs.go_to_fresh, level)))


def _grid(pack: str, puzzles: Sequence[Puzzle], progress: packs.Progress) -> str:
    """Plain links, because hundreds of Streamlit buttons would take seconds to appear."""
    sections = []
    for kind in KINDS:
        groups = ""
        for level in LEVELS:
            alike = [puzzle for puzzle in puzzles if (puzzle.goal.type, puzzle.level) == (kind, level)]
            links = "".join(_link(pack, puzzle, number, progress) for number, puzzle in enumerate(alike, 1))
            heading = escape(_("Level {level}").format(level=level))
            groups += f"<div><h5>{heading}</h5>{links}</div>" if alike else "<div></div>"
        if any(puzzle.goal.type == kind for puzzle in puzzles):
            sections.append(f"<h4>{escape(kind_name(kind))}</h4><section>{groups}</section>")
    return f'<div class="puzzle-map">{"".join(sections)}</div>'


def _link(pack: str, puzzle: Puzzle, number: int, progress: packs.Progress) -> str:
    key = pack, puzzle.id
    if progress.get(key):
        state, shown, label = "solved", "✓", _("{kind}, level {level}, number {number}: solved")
    elif key in progress:
        state, shown, label = "started", str(number), _("{kind}, level {level}, number {number}: started")
    else:
        state, shown, label = "new", str(number), _("{kind}, level {level}, number {number}")
    label = escape(label.format(kind=kind_name(puzzle.goal.type), level=puzzle.level, number=number))
    address = escape("?" + urlencode(packs.query(pack, puzzle=puzzle.id)))
    return f'<a class="{state}" href="{address}" title="{label}" aria-label="{label}">{shown}</a>'


def _open_file() -> None:
    if upload := st.file_uploader(_("A pack that you or somebody else made"), key="pack_upload"):
        with showing_errors():
            document = parse_json(upload.getvalue())
            read_pack(document)
            visitor.may_start("pack")
            packs.go_to_map(visitor.saved_puzzles().add_pack(document))
            st.rerun()
