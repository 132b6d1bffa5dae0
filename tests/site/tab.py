"""The browser edition with no browser: the real session, with a dict in place of IndexedDB."""

import json
import secrets
from base64 import b64decode, b64encode

from tests.pages import tab
from triolearn.pages.page import File
from triolearn.site.session import Session

SITE = "https://school.example/maths/triolearn/"


class Device:
    def __init__(self):
        self.rows, self.turn, self.refusal = {}, 0, None

    def tab(self, link="", language="en", is_kept=True):
        return Tab(self, link, language, is_kept)

    def store(self, rows):
        self.turn += 1
        self.rows |= {tuple(row["key"]): row | {"turn": self.turn} for row in rows}


class Tab(tab.Tab):
    def __init__(self, device, link, language, is_kept):
        preferences = {"language": language, "pips": False, "theme": "device"}
        self.session = Session(json.dumps({"preferences": preferences, "site": SITE, "offset": 0, "isKept": is_kept}))
        self.device, self.visitor, self._seen = device, self.session.visitor, 0
        self.open(link)

    def open(self, link):
        location, _mark, fragment = link.partition("#")
        return self.send({"location": location, "fragment": fragment})

    def send(self, message):
        """As `frontend/site/worker.js` does."""
        device = self.device
        reply = self._answer(message, rows=[row for row in device.rows.values() if row["turn"] > self._seen])
        if reply["rows"] and device.refusal:
            self.session.take_back()
            reply = self._answer(message, rows=[], refusal=device.refusal)
        device.store(reply["rows"])
        self._seen, self.reply = device.turn, reply
        self.file = (file := reply.get("file")) and File(file["name"], file["mime"], b64decode(file["data"]))
        return self.show(reply["screen"]) if "screen" in reply else self

    def _answer(self, message, **more):
        return json.loads(self.session.answer(json.dumps({"message": message} | more)))

    def reloaded(self):
        return self.device.tab(self.screen["location"], self.visitor.preferences.language)

    def poll(self):
        return self.send(None)

    def go(self, address):
        return self.send({"go": address})

    def use(self, name, value=None, **extra):
        part = self.part(name)
        if "to" in part:
            return self.go(part["to"])
        value = b64encode(value).decode() if isinstance(value, bytes) else value
        return self.send({"to": part["key"], "value": value, "at": self.address, "id": secrets.token_hex(4)} | extra)
