"""A tab with no browser: it sees only screens, as JSON, and sends only what the renderer would."""

import json
import math
import secrets
from base64 import b64encode

from triolearn.pages.visit import Visit
from triolearn.pages.visitor import Host, Preferences, Visitor


def flat(parts):
    for part in parts:
        yield part
        yield from flat(part.get("parts", ()))


def words_of(part):
    return " ".join(str(part[name]) for name in ("text", "html", "title", "label", "name") if name in part)


class Tab:
    def __init__(self, engine, address="", token=None, language="en", **host):
        self.token = token or secrets.token_urlsafe(32)
        self.visitor = Visitor(Host(lambda: engine, **host), self.token, Preferences(language))
        self.visit = Visit(self.visitor, address)
        self.look()

    def look(self):
        return self.show(json.loads(json.dumps(self.visit.screen())))

    def show(self, screen):
        self.screen = screen
        self.address, self.alert = self.screen["address"], self.screen["alert"]
        self.parts = list(flat([*self.screen["parts"], *self.screen["tools"], *self.screen["frame"]["parts"]]))
        self.text = "\n".join(filter(None, map(words_of, self.parts)))
        assert "Something went wrong" not in f"{self.text} {self.alert}"
        return self

    def reloaded(self):
        return Tab(self.visitor.engine, self.address, self.token, self.visitor.preferences.language)

    def poll(self):
        """As a host does when the page is woken. A timer counts as having run out."""
        return self.look() if self.visit.watch.due < math.inf and self.visit.poll() else self

    def go(self, address):
        self.visit.handle({"go": address})
        return self.look()

    def all(self, kind):
        return [part for part in self.parts if part["type"] == kind]

    def part(self, name):
        """By its key, its label, or a card's title."""
        for part in [*self.parts, *flat(self.screen["frame"]["tools"])]:
            titles = [each["text"] for each in part["parts"] if "level" in each] if part["type"] == "card" else []
            if name in (part.get("key"), part.get("label"), part.get("name"), *titles):
                return part
        raise LookupError(f"No {name!r} at {self.address!r} in:\n{self.text}")

    def use(self, name, value=None, **extra):
        """Follow a link, press a button, or give a control a value. A download is kept in `file`."""
        part = self.part(name)
        if "to" in part:
            return self.go(part["to"])
        value = b64encode(value).decode() if isinstance(value, bytes) else value
        message = {"to": part["key"], "value": value, "at": self.address, "id": secrets.token_hex(4)}
        self.file = self.visit.handle(message | extra)
        return self.look()

    @property
    def board(self):
        return self.all("board")[0]["screen"]

    def move(self, action, **details):
        message = {"action": action, "revision": self.board["revision"], "nonce": secrets.token_hex(4)}
        return self.use(self.all("board")[0]["key"], message | details)
