"""Runs each page's requests one at a time and in order, and only a few pages at once.

Left alone, Streamlit starts a thread for every request and lets the next one interrupt it. On a busy server no run then
finishes, taps are lost, and finished output is thrown away. Nor has it a way for the server to ask for a run.
This uses its private names.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from time import monotonic
from typing import Final
from weakref import WeakKeyDictionary, WeakValueDictionary

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.proto.WidgetStates_pb2 import WidgetState
from streamlit.runtime import get_instance
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState, get_script_run_ctx

from triolearn.storage.watching import Watch
from triolearn.web.alarm import Alarm

AT_ONCE: Final = 2  # Threads share one core, so more would only make each slower.
MOST_WAITING: Final = 20  # For one page.
# In seconds.
_NEWS_YIELDS: Final = 4  # How long a run that nobody asked for lets other people's actions go first.
_SLOW_RUN: Final = 1  # After this, a run no longer holds up other pages,
_STUCK_RUN: Final = 30  # and after this, not even its own.
_STILL_THERE: Final = 60  # How often a fragment that waits for news checks that its page has not gone.

_sessions: WeakValueDictionary[str, AppSession] = WeakValueDictionary()


@cache
def install() -> "_Queue":
    queue, start = _Queue(AppSession.request_rerun), AppSession.request_rerun

    def request_rerun(session: AppSession, request: ClientState | None) -> None:
        queue.add(session, request) if request else start(session, None)

    AppSession.request_rerun = request_rerun  # type: ignore[method-assign, assignment]
    return queue


def rerun_when_due(watch: Watch, rest: float) -> None:
    """From inside a fragment: run it again when the watch is due, but not within so many seconds."""
    run, fragment = get_script_run_ctx(), ThreadState.get().fragment_id
    if run and fragment and run.session_id in _sessions:
        install().loop.call_soon_threadsafe(install().follow, run.session_id, fragment, watch, rest)


@dataclass
class _Page:
    waiting: list[tuple[float, ClientState]] = field(default_factory=list)  # By when each is due.
    running: ClientState | None = None
    values: dict[str, WidgetState] = field(default_factory=dict)  # As the browser last sent them.

    def add(self, request: ClientState) -> None:
        if request.is_auto_rerun:
            # They can be out of date, or include a tap that is about to be sent by itself.
            request.ClearField("widget_states")
        if len(self.waiting) < MOST_WAITING and not self._is_repeat(request):
            self.waiting.append((monotonic() + _NEWS_YIELDS * request.is_auto_rerun, request))
            self.waiting.sort(key=lambda each: each[0])

    def _is_repeat(self, request: ClientState) -> bool:
        """A second tap on a toy is meant. One on Next, or a board's message sent again, is not."""
        taps = [state for state in request.widget_states.widgets if _is_tap(state)]
        if request.fragment_id and any(tap.trigger_value for tap in taps):
            return False
        unanswered = [each for _, each in self.waiting[-1 if not taps and not request.is_auto_rerun else 0 :]]
        if self.running and taps:
            unanswered.append(self.running)
        return _gist(request) in map(_gist, unanswered)

    def take(self, session: AppSession) -> ClientState:
        _, request = self.waiting.pop(0)
        self.running = request
        to_run = ClientState()
        to_run.CopyFrom(request)
        if request.fragment_id and session.has_fragment(request.fragment_id):
            _copy_address(session._client_state, to_run)
        if request.fragment_id and self._reaches_outside(request, session):
            to_run.ClearField("fragment_id")
        if not request.is_auto_rerun:
            self.values = {state.id: state for state in request.widget_states.widgets}
        return to_run

    def _reaches_outside(self, request: ClientState, session: AppSession) -> bool:
        """Leaving a box by tapping Next sends both as one request, which would redraw only the box's fragment."""
        states = request.widget_states.widgets
        widgets = session.session_state._new_widget_state.widget_metadata
        has_tap = any(map(_is_tap, states))

        def was_used(state: WidgetState) -> bool:
            return _is_tap(state) or (state != self.values[state.id] if state.id in self.values else not has_tap)

        return any(
            was_used(state) and widgets[state.id].fragment_id != request.fragment_id
            for state in states
            if state.id in widgets
        )

    def follow(self, old: ClientState, new: ClientState) -> None:
        """What was asked before the browser heard of a new address must not lead back to the old one."""
        for _, request in self.waiting:
            if _address(request) == _address(old) and not request.is_history_navigation:
                _copy_address(new, request)


class _Queue:
    loop: asyncio.AbstractEventLoop

    def __init__(self, start: Callable[[AppSession, ClientState], None]) -> None:
        self._start, self._free = start, AT_ONCE
        self._pages: WeakKeyDictionary[AppSession, _Page] = WeakKeyDictionary()
        self._ready: dict[AppSession, _Page] = {}  # Those with something waiting and nothing running.
        self._tasks: set[asyncio.Task[None]] = set()
        self._following: dict[tuple[str, str], asyncio.Task[None]] = {}  # By session and fragment.

    def add(self, session: AppSession, request: ClientState) -> None:
        self.loop, _sessions[session.id] = asyncio.get_running_loop(), session
        page = self._pages.setdefault(session, _Page())
        page.add(request)
        self._advance(session, page)

    def follow(self, session_id: str, fragment: str, watch: Watch, rest: float) -> None:
        if earlier := self._following.get((session_id, fragment)):
            earlier.cancel()
        self._following[session_id, fragment] = asyncio.create_task(self._wait(session_id, fragment, watch, rest))

    async def _wait(self, session_id: str, fragment: str, watch: Watch, rest: float) -> None:
        await asyncio.sleep(rest)
        alarm = Alarm(watch)
        while not watch.is_due and get_instance().is_active_session(session_id):
            await alarm.wait(min(watch.due, monotonic() + _STILL_THERE))
        del self._following[session_id, fragment]
        if (session := _sessions.get(session_id)) and _is_connected(session) and session.has_fragment(fragment):
            request = ClientState(fragment_id=fragment, is_auto_rerun=True)
            _copy_address(session._client_state, request)
            request.context_info.CopyFrom(session._client_state.context_info)
            self.add(session, request)

    def _advance(self, session: AppSession, page: _Page) -> None:
        if page.waiting and not page.running:
            self._ready[session] = page
        while self._free and self._ready:
            session = min(self._ready, key=lambda each: self._ready[each].waiting[0][0])
            page = self._ready.pop(session)
            self._free -= 1
            task = asyncio.create_task(self._run(session, page, page.take(session)))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _run(self, session: AppSession, page: _Page, request: ClientState) -> None:
        try:
            try:
                session.track_settling()
                # A tap counts though the phone was locked just after it.
                if _is_connected(session) or request.widget_states.widgets:
                    self._start(session, request)
                is_done = await _finishes_soon(session)
            finally:
                self._free += 1
            give_up = monotonic() + _STUCK_RUN
            while not is_done and monotonic() < give_up:
                self._advance(session, page)
                is_done = await _finishes_soon(session)
            if is_done and not request.is_history_navigation:
                page.follow(request, session._client_state)
        finally:
            page.running = None
            self._advance(session, page)


async def _finishes_soon(session: AppSession) -> bool:
    """True once its output has been sent, or has nowhere to go."""
    if session._scriptrunner or _is_connected(session):
        with suppress(TimeoutError):
            async with asyncio.timeout(_SLOW_RUN):
                await session.wait_until_settled()
    return session.is_settled or not (session._scriptrunner or _is_connected(session))


def _is_connected(session: AppSession) -> bool:
    return get_instance().is_active_session(session.id)


def _is_tap(state: WidgetState) -> bool:
    return state.trigger_value or bool(state.json_trigger_value)


def _address(request: ClientState) -> tuple[str, str]:
    return request.page_script_hash, request.query_string


def _copy_address(source: ClientState, target: ClientState) -> None:
    target.page_script_hash, target.query_string = _address(source)


def _gist(request: ClientState) -> object:
    return _address(request), request.page_name, request.fragment_id, request.is_auto_rerun, request.widget_states
