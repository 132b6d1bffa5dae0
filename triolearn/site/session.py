"""One tab of the browser edition. `frontend/site/worker.js` calls it, with JSON text each way."""

import json
from base64 import b64encode
from collections.abc import Mapping
from datetime import date
from math import inf
from time import monotonic
from typing import NoReturn

from triolearn.engine.errors import TriolearnError
from triolearn.pages import routes
from triolearn.pages.page import File, Page
from triolearn.pages.parts import notice
from triolearn.pages.visit import Visit
from triolearn.pages.visitor import Host, Preferences, Visitor
from triolearn.play.screen import Json
from triolearn.site.addresses import address_at, location_of
from triolearn.site.in_browser import InBrowser
from triolearn.site.pages import BrowserFrame, NeedsServer, SavedWorkPage, SharedFile
from triolearn.site.records import Records
from triolearn.text.languages import best_of


def _homework(visitor: Visitor, query: Mapping[str, str]) -> Page:
    from triolearn.site.homework.pages import homework_page  # It brings in every kind of work.

    return homework_page(visitor, query)


# These take the place of the app's own.
PAGES: dict[str, routes.Maker] = {
    "saved": SavedWorkPage,
    "homework": _homework,
    **dict.fromkeys(["tables", "class", "preview", *routes.HOSTED], NeedsServer),
}


class BrowserVisit(Visit):
    frame_kind = BrowserFrame

    def maker_at(self, path: str) -> routes.Maker:
        return PAGES.get(path) or super().maker_at(path)

    def _go(self, address: str) -> None:
        if self.address and address.partition("?")[0] != self.address.partition("?")[0]:
            self.visitor.fragment = ""
        super()._go(address)


class Session:
    def __init__(self, hello: str) -> None:
        given = json.loads(hello)
        chosen = given["preferences"]
        preferences = Preferences(best_of([chosen["language"]]), chosen["pips"], chosen["theme"])
        self._saved = InBrowser(Records(), self._today)
        host = Host(_no_database, in_browser=self._saved, locate=location_of)
        self.visitor = Visitor(host, "", preferences, site=given["site"], minutes_behind_utc=given["offset"])
        self._is_kept: bool = given["isKept"]
        self._was_warned = False
        self._open("", "")
        self._began_at = "", ""

    def answer(self, request: str) -> str:
        """One turn: a `message`, or else a poll. Its screen may be shown only once its `rows` have been stored.

        The request has the `rows` that other tabs have stored since the last turn, or with `isWhole` all that there
        are. With a `refusal`, nothing can be stored just now. The reply may ask for a poll after `wait` seconds.
        """
        asked = json.loads(request)
        self._began_at = self._visit.address, self.visitor.fragment
        if asked.get("isWhole"):
            self._saved.records = Records()
            self._start_again()
        records, message = self._saved.records, asked.get("message")
        records.begin(asked["rows"])
        records.refusal = asked.get("refusal")
        file = self._handle(message) if message else None
        reply = self._screen() if message or not self._is_on_show or self._has_news(asked["rows"]) else {}
        if (wait := self._visit.watch.due - monotonic()) < inf:
            reply["wait"] = max(wait, 0)
        if file:
            more = {"data": b64encode(file.data).decode(), "isShared": isinstance(file, SharedFile)}
            reply["file"] = file._asdict() | more
        return json.dumps(reply | self._report() | {"rows": records.changes()}, separators=(",", ":"))

    def take_back(self) -> None:
        """The last turn's rows could not be stored, so nothing may remember it."""
        self._saved.records.take_back()
        self._start_again()

    def _report(self) -> Json:
        """More for each reply."""
        return {}

    def _visit_to(self, address: str) -> Visit:
        return BrowserVisit(self.visitor, address)

    def _handle(self, message: Json) -> File | None:
        if "location" in message:
            self._open(address_at(message["location"]), message["fragment"])
            return None
        if not self._is_on_show and "go" not in message:
            self._visit.screen()  # Only a control on the last screen can be used.
        return self._visit.handle(message)

    def _has_news(self, rows: list[Json]) -> bool:
        return bool(rows or self._visit.watch.is_due) and self._visit.poll()

    def _screen(self) -> Json:
        screen, fragment = self._visit.screen(), self.visitor.fragment
        self._is_on_show = True
        if not self._is_kept:
            with self._visit.speaking():
                said = str(TriolearnError("browser_blocked"))
            if screen["layout"] != "board":
                screen["parts"] = [notice(said) | {"key": "blocked"}, *screen["parts"]]
            elif not self._was_warned:
                screen["alert"] = screen["alert"] or said
            self._was_warned = True
        location = location_of(screen["address"]) + (f"#{fragment}" if fragment else "")
        return {"screen": screen | {"location": location}}

    def _start_again(self) -> None:
        self.visitor.memory.clear()
        self._open(*self._began_at)

    def _open(self, address: str, fragment: str) -> None:
        self._visit, self._is_on_show = self._visit_to(address), False
        self.visitor.fragment = fragment

    def _today(self) -> date:
        return self.visitor.today()


def _no_database() -> NoReturn:
    raise TriolearnError("needs_server")
