"""A mend for Streamlit, which sweeps away unused files after every run of every visitor.

A click on a download is then lost if its page reruns meanwhile. While a desk follows its class, a file that has
just been made is gone before a slow network can fetch it.

This uses its private names.
"""

from functools import cache
from time import monotonic
from typing import Any, Final

from streamlit.runtime.media_file_manager import MediaFileManager

SWEEP_SECONDS: Final = 30
_SPARED: Final = "spared"  # Passes for a session, whose files are in use.


@cache
def keep() -> None:
    """A download outlives its last use by one sweep, so by at least `SWEEP_SECONDS`."""
    sweep = MediaFileManager.remove_orphaned_files

    def sweep_seldom(files: Any) -> None:
        with files._lock:
            if monotonic() < getattr(files, "next_sweep", 0):
                return
            files.next_sweep = monotonic() + SWEEP_SECONDS
            _spare_withdrawn_buttons(files)
        sweep(files)

    MediaFileManager.remove_orphaned_files = sweep_seldom  # type: ignore[method-assign, assignment]


def _spare_withdrawn_buttons(files: Any) -> None:
    """Streamlit itself spares a finished file once, but not the function that would make one."""
    sessions = files._files_by_session_and_coord
    in_use_or_spared = {name for held in sessions.values() for name in held.values()}
    sessions[_SPARED] = {name: name for name in files._deferred_callables.keys() - in_use_or_spared}
