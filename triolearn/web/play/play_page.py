"""A shared table's download."""

import streamlit as st

from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import check_length
from triolearn.files import dump_json
from triolearn.play.match.saved_match import SavedMatch
from triolearn.text import _, ngettext


def _warn_if_too_long(saved: SavedMatch) -> None:
    finished = [played for played in saved.match.rounds if played.over]
    try:
        check_length(len(finished), sum(len(played.moves) for played in finished))
    except TriolearnError as error:
        st.warning(_("This file could not be opened again. {reason}").format(reason=error))


def download(saved: SavedMatch) -> None:
    # Taken now, since an undo in another tab could reopen the round before the click.
    record = saved.finished_record()
    finished = len(record["rounds"]) if record else 0
    label = ngettext("Download {count} finished round", "Download {count} finished rounds", finished)
    if finished:
        st.download_button(
            label.format(count=finished),
            lambda: dump_json(record, depth=4),
            file_name="triolearn-match.json",
            mime="application/json",
            on_click="ignore",
        )
        _warn_if_too_long(saved)
    if not saved.match.round.over:
        st.caption(
            _(
                "A match file shows every hand, so a round can be downloaded once it is over. "
                "Until then, each move is saved here for you."
            )
        )
