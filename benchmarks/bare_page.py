"""Streamlit's socket without a browser. It sends the frames that Chromium sends, so the server does the same work."""

import asyncio
import json
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed
from websockets.typing import Origin, Subprotocol

Json = dict[str, Any]

PATIENCE = 60  # Seconds, after which an action counts as lost.


async def connected(port: int, path: str, cookies: dict[str, str], locale: str, *offered: str) -> ClientConnection:
    cookie = "; ".join(f"{name}={value}" for name, value in cookies.items())
    return await connect(
        f"ws://127.0.0.1:{port}/{path}",
        origin=Origin(f"http://127.0.0.1:{port}"),
        subprotocols=list(map(Subprotocol, offered)) or None,
        additional_headers={"Cookie": cookie, "Accept-Language": locale},
        proxy=None,
        open_timeout=PATIENCE,
        ping_interval=None,
        max_size=None,
    )


class Shown(NamedTuple):
    kind: str
    element: Any
    fragment: str
    run: int
    cached_as: str

    @property
    def key(self) -> str:
        return str(self.element.id.split("-", 2)[-1])

    @property
    def data(self) -> Any:
        return json.loads(self.element.json)


class BarePage:
    def __init__(self, port: int, path: str, cookies: dict[str, str], locale: str = "en-US") -> None:
        self.port, self._cookies, self._locale = port, cookies, locale
        self._name, _, self.query = path.partition("?")
        self.bytes_received = 0
        self.faults: list[str] = []  # Whatever went wrong on the page, as a person would have seen it.
        self.runs = self.full_runs = 0
        self._redrawn: set[str] = set()
        self._changed = asyncio.Event()
        self._timers: dict[str, asyncio.Task[None]] = {}
        self._offers: deque[dict[str, Shown]] = deque(maxlen=50)  # What recent requests said need not be sent again.
        self._forget()

    def _forget(self) -> None:
        self._session = self._page_hash = ""
        self._run = 0
        self._fragments: list[str] = []
        self._shown: dict[tuple[int, ...], Shown] = {}
        self._values: dict[str, WidgetState] = {}

    async def open(self, *, afresh: bool = True) -> None:
        """Load the page, or else only connect again, as one does that lost the network for a moment."""
        if afresh:
            self._forget()
        # Streamlit carries the session to come back to in the third place.
        offered = filter(None, ["streamlit", "PLACEHOLDER_AUTH_TOKEN", self._session])
        self._socket = await connected(self.port, "_stcore/stream", self._cookies, self._locale, *offered)
        self._listening = asyncio.create_task(self._listen())
        before = self.full_runs
        await self._rerun("")
        await self.until(lambda: self.full_runs > before)

    def drop(self) -> None:
        """With no goodbye, like a phone that is locked."""
        self._stop_timers()
        self._listening.cancel()
        self._socket.transport.abort()

    @property
    def address(self) -> str:
        return f"{self._name}?{self.query}"

    def all(self, *kinds: str) -> Iterator[Shown]:
        return (shown for _, shown in sorted(self._shown.items()) if shown.kind in kinds)

    def get(self, key: str) -> Shown:
        for shown in self._shown.values():
            if hasattr(shown.element, "id") and shown.key == key:
                return shown
        raise LookupError(f"No {key} at {self.address}.")

    async def until(self, is_so: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                self._changed.clear()
                await self._changed.wait()

    async def press(self, button: Shown) -> None:
        """One in a fragment."""
        self._redrawn.clear()
        before = self.full_runs
        await self._rerun(button.fragment, WidgetState(id=button.element.id, trigger_value=True))
        await self.until(lambda: button.fragment in self._redrawn or self.full_runs > before)

    async def trigger(self, component: Shown, event: str, value: object) -> None:
        events = json.dumps([{"event": event, "value": value}])
        name = f"$$STREAMLIT_INTERNAL_KEY_{component.element.id}__events"
        await self._rerun(component.fragment, WidgetState(id=name, json_trigger_value=events))

    async def _rerun(self, fragment: str, *states: WidgetState, is_timed: bool = False) -> None:
        asked = BackMsg()
        page = asked.rerun_script
        page.query_string, page.fragment_id, page.is_auto_rerun = self.query, fragment, is_timed
        page.page_script_hash, page.page_name = self._page_hash, "" if self._page_hash else self._name
        page.widget_states.SetInParent()
        page.widget_states.widgets.extend((self._values | {state.id: state for state in states}).values())
        self._offers.append({shown.cached_as: shown for shown in self._shown.values() if shown.cached_as})
        page.cached_message_hashes.extend(self._offers[-1])
        about = page.context_info
        about.timezone, about.timezone_offset, about.locale, about.color_scheme = "UTC", 0, self._locale, "light"
        about.url, about.is_embedded = f"http://127.0.0.1:{self.port}/{self._name}", False
        await self._socket.send(asked.SerializeToString())

    async def _listen(self) -> None:
        try:
            while True:
                data = await self._socket.recv(decode=False)
                self.bytes_received += len(data)
                self._take(ForwardMsg.FromString(data))
        except ConnectionClosed:
            self.faults.append("The server closed the connection.")
            self._stop_timers()
        except Exception as error:  # Nothing awaits this task, so the page would only seem unanswered.
            self.faults.append(f"The driver could not read a message: {error!r}")

    def _take(self, message: ForwardMsg) -> None:
        path = tuple(message.metadata.delta_path)
        match message.WhichOneof("type"):
            case "new_session":
                self._session = message.new_session.initialize.session_id
                self._run, self._fragments = self._run + 1, list(message.metadata.run.fragment_ids)
                if not self._fragments:
                    self._stop_timers()
            case "navigation":
                self._page_hash = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
            case "auto_rerun":
                self._start_timer(message.auto_rerun.fragment_id, message.auto_rerun.interval)
            case "stop_auto_rerun":
                for fragment in self._timers.keys() & message.stop_auto_rerun.fragment_ids:
                    self._timers.pop(fragment).cancel()
            case "ref_hash":
                known = next(held[message.ref_hash] for held in self._offers if message.ref_hash in held)
                self._shown[path] = known._replace(run=self._run)
            case "delta" if message.delta.HasField("new_element"):
                self._show(path, message)
            case "script_finished" if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                self._finish_run(set(self._fragments) - set(message.metadata.delivery.dropped_fragment_ids))

    def _show(self, path: tuple[int, ...], message: ForwardMsg) -> None:
        kind = message.delta.new_element.WhichOneof("type") or ""
        element = getattr(message.delta.new_element, kind)
        cached_as = message.hash if message.metadata.cacheable else ""
        self._shown[path] = Shown(kind, element, message.delta.fragment_id, self._run, cached_as)
        if kind in ("exception", "toast") or (kind == "alert" and element.format == element.ERROR):
            self.faults.append(" ".join(str(element).split())[:300])
        if (value := _value_of(kind, element)) and (element.set_value or element.id not in self._values):
            self._values[element.id] = WidgetState(id=element.id, **value)

    def _finish_run(self, redrawn: set[str]) -> None:
        """A fragment whose output was dropped, because it is about to run again, stays as it was."""

        def is_stale(shown: Shown) -> bool:
            return shown.run != self._run and (not self._fragments or shown.fragment in redrawn)

        self._shown = {path: shown for path, shown in self._shown.items() if not is_stale(shown)}
        on_page = {getattr(shown.element, "id", None) for shown in self._shown.values()}
        self._values = {name: state for name, state in self._values.items() if name in on_page}
        self.runs += 1
        self.full_runs += not self._fragments
        self._redrawn |= redrawn
        self._changed.set()

    def _start_timer(self, fragment: str, interval: float) -> None:
        async def repeat() -> None:
            with suppress(ConnectionClosed):
                while True:
                    await asyncio.sleep(interval)
                    await self._rerun(fragment, is_timed=True)

        if fragment not in self._timers:
            self._timers[fragment] = asyncio.create_task(repeat())

    def _stop_timers(self) -> None:
        while self._timers:
            self._timers.popitem()[1].cancel()


def _value_of(kind: str, element: Any) -> Json | None:
    """A page sends the value of every box that it shows, with every request."""
    match kind:
        case "text_input" | "text_area":
            return {"string_value": element.value if element.set_value else element.default}
        case "button_group":
            return {"string_array_value": {"data": element.raw_values}}
        case "selectbox" if element.set_value:
            return {"string_value": element.raw_value}
    return None
