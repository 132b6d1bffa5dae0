"""The renderer's end of the channel, without a browser."""

import json
import secrets
from contextlib import ExitStack

from websockets.sync.client import connect

from tests.pages.tab import flat
from triolearn.pages.changes import SAME


def changed(old, change):
    if change == SAME or isinstance(change, list):
        return change[0] if change else old
    if "dict" in change:
        return {name: changed(old.get(name), change["dict"].get(name, SAME)) for name in change.get("names", old)}
    return [changed(old[at] if at < len(old) else None, each) for at, each in enumerate(change["list"])]


class Wire:
    def __init__(self, server, address="", token=None, name="tab", **headers):
        self.token, self.screen = token or secrets.token_urlsafe(32), None
        headers = {"Cookie": f"triolearn_visitor={self.token}", "Origin": server.url} | headers
        self._exit = ExitStack()
        link = connect(f"ws://127.0.0.1:{server.port}/channel", additional_headers=headers, proxy=None)
        self.socket = self._exit.enter_context(link)
        self.hello = {"hello": name, "address": address, "site": f"{server.url}/", "offset": 0}

    def __enter__(self):
        self.ask(self.hello)
        return self

    def __exit__(self, *_):
        self._exit.close()

    def ask(self, message):
        self.socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        return self.hear()

    def hear(self):
        self.reply = json.loads(self.socket.recv(20))
        self.screen = changed(self.screen, self.reply.get("changes", SAME))
        return self.reply

    def all(self, kind):
        return [part for part in flat(self.screen["parts"]) if part["type"] == kind]
