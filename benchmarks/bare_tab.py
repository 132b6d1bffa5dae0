"""A student's or a player's tab without a browser. It uses the channel as `frontend/page/channel.js` does."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress

from websockets.exceptions import ConnectionClosed

from benchmarks.bare_page import PATIENCE, BarePage, Json, connected
from tests.pages.tab import flat
from tests.pages.wire import changed
from triolearn.pages.changes import SAME

_PULSE = 3  # Seconds.


class BareTab:
    def __init__(self, port: int, address: str, cookies: dict[str, str], locale: str = "en-US") -> None:
        self._port, self.address, self._locale = port, address, locale
        self._cookies = {"triolearn_visitor": secrets.token_urlsafe(32)} | cookies
        self.faults: list[str] = []  # Whatever went wrong on the page, as a person would have seen it.
        self.bytes_received = 0
        self._changed = asyncio.Event()

    async def open(self, *, afresh: bool = True) -> None:
        """Load the page, or else only connect again. Streamlit delivers the renderer, so its socket opens first."""
        if afresh:
            self._name, self._sent = secrets.token_hex(8), 0
            self._host = BarePage(self._port, self.address, self._cookies, self._locale)
            self._host.faults = self.faults
        await self._host.open(afresh=afresh)
        self._socket = await connected(self._port, "channel", self._cookies, self._locale)
        self._screen: Json = {}
        self._has_spoken = False
        self._listening = asyncio.create_task(self._listen())
        site = f"http://127.0.0.1:{self._port}/"
        await self._socket.send(json.dumps({"hello": self._name, "address": self.address, "site": site, "offset": 0}))
        self._pulsing = asyncio.create_task(self._pulse())
        await self.until(lambda: self._screen)

    def drop(self) -> None:
        """With no goodbye, like a phone that is locked."""
        self._host.drop()
        self._listening.cancel()
        self._pulsing.cancel()
        self._socket.transport.abort()

    def all(self, *kinds: str) -> list[Json]:
        return [part for part in flat(self._screen["parts"]) if part["type"] in kinds]

    def find(self, key: str) -> Json | None:
        return next((part for part in flat(self._screen["parts"]) if part.get("key") == key), None)

    def get(self, key: str) -> Json:
        if (part := self.find(key)) is None:
            raise LookupError(f"No {key} at {self.address}.")
        return part

    async def until(self, is_so: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                await self.next_reply()

    async def next_reply(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def go(self, address: str) -> None:
        await self._ask({"go": address})

    async def use(self, key: str, value: object = None) -> None:
        await self._ask({"to": self.get(key)["key"], "value": value, "at": self.address})

    async def tell_board(self, key: str, message: Json) -> Json:
        """Gives the board's next screen, which is empty if the page has moved on from boards."""
        await self.use(key, message | {"revision": self.get(key)["screen"]["revision"], "nonce": secrets.token_hex(6)})
        return dict((self.find(key) or {}).get("screen", {}))

    async def _ask(self, message: Json) -> None:
        number = self._sent = self._sent + 1
        self._has_spoken = True
        await self._socket.send(json.dumps(message | {"n": number, "id": f"{self._name}-{number}", "pulse": True}))
        await self.until(lambda: self._taken >= number)

    async def _pulse(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                had_spoken, self._has_spoken = self._has_spoken, False
                if not had_spoken:
                    await self._socket.send('{"pulse":true}')
                await asyncio.sleep(_PULSE)

    async def _listen(self) -> None:
        try:
            while True:
                data = await self._socket.recv(decode=False)
                self.bytes_received += len(data)
                self._take(json.loads(data))
        except ConnectionClosed:
            self.faults.append("The server closed the channel.")
        except Exception as error:  # Nothing awaits this task, so the page would only seem unanswered.
            self.faults.append(f"The driver could not read a message: {error!r}")

    def _take(self, reply: Json) -> None:
        self._taken: int = reply["ack"]
        if reply.get("changes", SAME) != SAME:
            self._screen = changed(self._screen, reply["changes"])
            self.address = self._screen["address"]
            if self._screen["alert"] or self._screen["title"] == "This page cannot be shown":
                self.faults.append(f"{self.address}: {self._screen['alert'] or self.all('notice')}")
        self._changed.set()
