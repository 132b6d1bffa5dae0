"""One piece of work in a SCORM 1.2 package. `frontend/site/platform.js` talks to the learning platform."""

import json
from collections.abc import Mapping
from functools import partial

from triolearn.coursework import Marks
from triolearn.coursework.homework.bookmark import read_bookmark
from triolearn.coursework.homework.given import homework_in
from triolearn.coursework.homework.packing import digest_of
from triolearn.pages import routes
from triolearn.pages.page import Page, Parts, address, go
from triolearn.pages.parts import notice, text
from triolearn.pages.student.binder import Binder
from triolearn.pages.student.doing import work_page
from triolearn.pages.visit import Visit
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import Json
from triolearn.site.session import BrowserVisit, Session
from triolearn.text import _

_PATH = _SHEET = "homework"


class _OnlyPage(BrowserVisit):
    maker: routes.Maker

    def maker_at(self, path: str) -> routes.Maker:
        return self.maker


class PlatformSession(Session):
    """Nothing is stored in the browser. Each reply reports what has changed, by SCORM's own names."""

    def __init__(self, hello: str) -> None:
        super().__init__(hello)
        given, self._lessons = json.loads(hello)["platform"], self.visitor.lessons()
        homework = homework_in(given["homework"])
        # A tab keeps half-typed text under the page's address, so that names the pupil.
        key = digest_of([homework.id, given["pupil"]])
        self._bookmark = read_bookmark(homework, given["saved"], int(key, 16))
        for part, state in self._bookmark.answers.items():
            self._lessons.slot(_SHEET, part).write(0, state, part in self._bookmark.solved)
        slot, here = partial(self._lessons.slot, _SHEET), partial(address, _PATH, work=key)
        self._binder = Binder(homework.work, key, slot, self._marks, here, self._bookmark.place, ending=self._ending)
        self._reported: dict[str, str] = {}

    def _visit_to(self, address: str) -> Visit:
        visit = _OnlyPage(self.visitor, address)
        visit.maker = self._page
        return visit

    def _page(self, visitor: Visitor, query: Mapping[str, str]) -> Page:
        if query.get("work") != self._binder.key:
            go(self._binder.address())
        return work_page(visitor, query, self._binder.at(query))

    def _marks(self) -> Marks:
        return self._bookmark.marks(self._lessons.states(_SHEET), self._lessons.done(_SHEET))

    def _ending(self) -> Parts:
        if not self._bookmark.is_whole:
            yield notice(_("There was no room to keep your longest answers. Your marks are all kept."), "kept")
        yield text(_("Your mark goes to your teacher by itself."), "quiet")

    def _report(self) -> Json:
        with self._visit.speaking():
            values = self._values()
        changed = {name: value for name, value in values.items() if self._reported.get(name) != value}
        self._reported = values
        return {"report": changed} if changed else {}

    def _values(self) -> dict[str, str]:
        """A test has no score until it is over, or the platform's own page would tell what was right."""
        marks, is_test = self._marks(), self._binder.work.is_test
        counted = [own for own in marks.values() if own.task.out_of] or list(marks.values())
        is_over = self._binder.candidate().stage() == "over" if is_test else all(own.is_done for own in counted)
        values = {"cmi.core.exit": "suspend", "cmi.core.lesson_status": "completed" if is_over else "incomplete"}
        if self._lessons.is_begun(_SHEET):
            values["cmi.suspend_data"] = self._bookmark.text(self._lessons.states(_SHEET), self._lessons.done(_SHEET))
        if marks.out_of and (is_over if is_test else marks.is_begun):
            score = f"{round(100 * marks.final / marks.out_of, 2):g}"
            values |= {"cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": score}
        return values
