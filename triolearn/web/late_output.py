"""Two mends for Streamlit, which on a busy server can throw away the output of a run that has finished.

They use private names. A Streamlit without them is left alone, and a test then fails.
"""

from functools import cache
from typing import Any
from weakref import WeakSet

from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner import ScriptRunnerEvent


@cache
def deliver() -> None:
    _hear_finished_runners()
    _keep_unsent_fragments()


def _hear_finished_runners() -> None:
    """If a poll is taken in before the last run's output, that output is ignored as stale.

    A phone then misses a reply, a pause or a new assignment, and nothing would ever send it again.
    """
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


def _keep_unsent_fragments() -> None:
    """When a fragment starts, what the last whole run drew for it is dropped if it has not been sent yet.

    The browser closes up the gap, and then goes blank when it is sent something for a place further down.
    """
    clear = getattr(AppSession, "_clear_queue", None)
    if not clear:
        return

    def clear_queue(session: Any, fragment_ids_this_run: list[str] | None = None) -> None:
        clear(session, None if fragment_ids_this_run is None else [])

    AppSession._clear_queue = clear_queue  # type: ignore[method-assign, assignment]
