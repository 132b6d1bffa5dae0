"""The websocket that carries a page's messages, in order and each once, and pushes its screens.

A page sends one numbered message, and waits for `ack`. After a break it says hello again, is told the last number that
was taken, and repeats what came after it. A browser also sends a `pulse`, alone or with a message, and its page is
woken only while that lasts. Streamlit guards only its own routes, so the checks are made here.
"""

import asyncio
import json
import math
from base64 import b64encode
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field
from functools import cache
from time import monotonic
from typing import Any, Final

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed

from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.files import MAX_MEGABYTES
from triolearn.pages.changes import changes
from triolearn.pages.visit import Visit
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import Json
from triolearn.storage.engines import database_url, file_of
from triolearn.storage.watching.other_processes import hear_now
from triolearn.web import cookies
from triolearn.web.alarm import Alarm
from triolearn.web.host import shared_host
from triolearn.web.page_threads import PageThreads

LONGEST: Final = MAX_MEGABYTES * 2**20 * 4 // 3 + 2**14  # An upload, in base 64.
MESSAGES_A_SECOND: Final = 20  # More are not lost, but wait.
MOST_TABS: Final = 30  # For one visitor.
_BURST: Final = 40
_BYTES_A_MESSAGE: Final = 2**16  # A longer one counts as several.
_MOST_TABS_IN_ALL: Final = 3000
_HELLO_WITHIN, _HEARTBEAT, _PULSE_WITHIN, _KEPT_FOR = 20, 15, 8, 120  # Seconds.
_REST: Final = 0.05  # Seconds from one look for news to the next, so that a burst of writes makes one screen.
REFUSED, TOO_LONG, BUSY, NO_COOKIE, REPLACED = 1008, 1009, 1013, 4001, 4002

_encode: Final = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class _Closing(Exception):
    pass


@dataclass
class _Tab:
    """It outlasts its connection for a while, so a phone that wakes finds its page as it left it."""

    visit: Visit
    socket: WebSocket | None = None
    taken: int = 0
    left_at: float = 0
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


_tabs: dict[tuple[str, str], _Tab] = {}


class _Connection:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._sent: Json | None = None
        self._sent_at = self._allowed_at = self._looked_at = 0.0
        self._pulse_due = math.inf

    async def serve(self, token: str) -> None:
        tab = _tab_for(self._socket, token, await asyncio.wait_for(self._receive(), _HELLO_WITHIN))
        tab.socket, self._alarm = self._socket, Alarm(tab.visit.watch)
        try:
            async with tab.lock:
                await self._reply(tab)
            async with asyncio.TaskGroup() as both:
                both.create_task(self._answer(tab))
                both.create_task(self._push(tab))
        except ExceptionGroup as group:
            raise group.exceptions[0] from None
        finally:
            if tab.socket is self._socket:
                tab.socket, tab.left_at = None, monotonic()
                tab.visit.watch.stop()
                tab.visit.watch.forget()

    async def _answer(self, tab: _Tab) -> None:
        while True:
            message = await self._receive()
            if "n" in message or not message.get("pulse"):
                if not is_int(number := message.get("n")):
                    raise _Closing(REFUSED)
                async with tab.lock:
                    self._check_holds(tab)
                    if number <= tab.taken:
                        await self._send(_encode({"ack": tab.taken}))
                    else:
                        tab.taken = number
                        await self._reply(tab, message)
            self._alarm.ring(if_set_after=self._look_due(tab))

    async def _push(self, tab: _Tab) -> None:
        while True:
            await self._alarm.wait(min(self._look_due(tab), self._sent_at + _HEARTBEAT))
            async with tab.lock:
                self._check_holds(tab)
                if monotonic() >= self._look_due(tab):
                    self._looked_at = monotonic()
                    await self._reply(tab, only_news=True)
                if monotonic() >= self._sent_at + _HEARTBEAT:
                    await self._send(_encode({"ack": tab.taken}))

    def _look_due(self, tab: _Tab) -> float:
        """A page whose browser has fallen silent does nothing, and so gives up its seat."""
        return max(tab.visit.watch.due, self._looked_at + _REST) if monotonic() < self._pulse_due else math.inf

    def _check_holds(self, tab: _Tab) -> None:
        if tab.socket is not self._socket:
            raise _Closing(REPLACED)

    async def _reply(self, tab: _Tab, message: Json | None = None, *, only_news: bool = False) -> None:
        def reply() -> str | None:
            visit, file, address = tab.visit, None, tab.visit.address
            if only_news and not visit.poll():
                return None
            is_current = hear_now()
            if message:
                with visit.watch.recalling() if is_current else nullcontext():
                    file = visit.handle(message)
            if visit.address != address and not is_current:
                visit.watch.forget()  # It may lead to what another process has only just stored.
            before, self._sent = self._sent, visit.screen()
            download = {"file": file._asdict() | {"data": b64encode(file.data).decode()}} if file else {}
            return _encode({"ack": tab.taken, "changes": changes(before, self._sent)} | download)

        made, visitor = await _threads().run(reply), tab.visit.visitor
        if visitor.delay:
            await asyncio.sleep(visitor.delay)
            visitor.delay = 0
        if made:
            await self._send(made)

    async def _send(self, reply: str) -> None:
        self._sent_at = monotonic()
        await self._socket.send_text(reply)

    async def _receive(self) -> Json:
        frame = await self._socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        text = frame.get("text") or ""
        if len(text) > LONGEST:
            raise _Closing(TOO_LONG)
        earliest = max(self._allowed_at, monotonic() - _BURST / MESSAGES_A_SECOND)
        self._allowed_at = earliest + (1 + len(text) // _BYTES_A_MESSAGE) / MESSAGES_A_SECOND
        if earliest > monotonic():
            await asyncio.sleep(earliest - monotonic())
        with suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(text), dict):
                if message.get("pulse"):
                    self._pulse_due = monotonic() + _PULSE_WITHIN
                return message
        raise _Closing(REFUSED)


def _tab_for(socket: WebSocket, token: str, hello: Json) -> _Tab:
    name, address, site, offset = (hello.get(key) for key in ("hello", "address", "site", "offset"))
    if not (isinstance(name, str) and isinstance(address, str) and isinstance(site, str) and is_int(offset)):
        raise _Closing(REFUSED)
    key = token, name[:40]
    if key not in _tabs:
        _make_room(token)
        preferences = cookies.preferences_of(socket.cookies, socket.headers.get("accept-language"))
        origin = socket.client.host if socket.client else ""
        behind = max(-1440, min(offset, 1440))
        visitor = Visitor(shared_host(), token, preferences, origin, site[:500], minutes_behind_utc=behind)
        _tabs[key] = _Tab(Visit(visitor, address))
    return _tabs[key]


def _make_room(token: str) -> None:
    def is_full() -> bool:
        return len(_tabs) >= _MOST_TABS_IN_ALL or sum(owner == token for owner, _name in _tabs) >= MOST_TABS

    had_no_room = is_full()
    for key, tab in list(_tabs.items()):
        if tab.socket is None and (monotonic() > tab.left_at + _KEPT_FOR or (had_no_room and key[0] == token)):
            del _tabs[key]
    if is_full():
        raise _Closing(BUSY)


@cache
def _threads() -> PageThreads:
    """With a database server, much of a page's time is spent waiting for it."""
    with suppress(TriolearnError):  # Pages tell of a bad address.
        if not file_of(database_url()):
            return PageThreads(at_once=4)
    return PageThreads(at_once=1)


async def _serve(socket: WebSocket) -> None:
    if not _is_origin_allowed(socket.headers.get("origin"), socket.headers.get("host")):
        return await socket.close(REFUSED)
    await socket.accept()
    code: Any = NO_COOKIE
    try:
        if token := cookies.valid(socket.cookies).get(cookies.VISITOR):
            await _Connection(socket).serve(token)
    except _Closing as closing:
        code = closing.args[0]
    except TimeoutError:
        code = REFUSED
    except WebSocketDisconnect:
        return None
    with suppress(WebSocketDisconnect, RuntimeError):  # It may have gone first.
        await socket.close(code)


route: Final = WebSocketRoute("/{folder:path}channel", _serve)
