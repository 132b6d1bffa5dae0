"""A mend for Streamlit, which can throw away the output of a run that has finished.

A run hands its output to the server's event loop. If a poll from the same page is taken in first, a new runner starts,
and whatever is still queued from the last one is ignored as stale. On a busy server a phone then misses a reply, a
pause or a new assignment, and nothing would ever send it again.
"""

from functools import cache
from typing import Any
from weakref import WeakSet

from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent


@cache
def deliver() -> None:
    """These are private names. A Streamlit without them is left alone, and a test then fails."""
    create = getattr(AppSession, "_create_scriptrunner", None)
    handle = getattr(AppSession, "_handle_scriptrunner_event_on_event_loop", None)
    if not (create and handle):
        return
    finished: WeakSet[object] = WeakSet()

    def create_runner(session: Any, *arguments: Any, **options: Any) -> Any:
        if last := getattr(session, "_scriptrunner", None):  # One that was interrupted has been forgotten by now.
            finished.add(last)
        return create(session, *arguments, **options)

    def handle_event(session: Any, sender: Any, event: Any, *arguments: Any, **options: Any) -> Any:
        is_late = sender in finished and event != ScriptRunnerEvent.SHUTDOWN
        return handle(session, session._scriptrunner if is_late else sender, event, *arguments, **options)

    AppSession._create_scriptrunner = create_runner  # type: ignore[method-assign, assignment]
    AppSession._handle_scriptrunner_event_on_event_loop = handle_event  # type: ignore[method-assign, assignment]
