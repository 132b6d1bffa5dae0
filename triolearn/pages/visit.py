"""One tab's way from page to page. A host passes it messages in order, and sends its screens."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from urllib.parse import parse_qsl

from triolearn.engine.errors import TriolearnError
from triolearn.pages import routes
from triolearn.pages.controls import sendable
from triolearn.pages.frame import Frame
from triolearn.pages.page import File, Page, Parts, Redirect
from triolearn.pages.parts import group, heading, link, notice
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import Json
from triolearn.storage.watching import RETRY, Watch, look_again_in
from triolearn.text import _, speaking
from triolearn.text.errors.machine import is_outage
from triolearn.text.languages import language

_MOST_REDIRECTS = 8
_LONGEST_ADDRESS = 4000

_log = logging.getLogger(__name__)


class Visit:
    frame_kind = Frame

    def __init__(self, visitor: Visitor, address: str) -> None:
        self.visitor = visitor
        self.address = ""
        self.watch = Watch()  # When it is due, the host calls `poll`.
        self._frame = self.frame_kind(visitor, {})
        self._page: Page | None = None  # Made when it is next needed.
        self._left: tuple[str, Page] | None = None
        self._alert: str | None = None  # Why the last message was refused. It is on one screen only.
        self._was_dropped = False  # The last message's page had gone, so the browser must keep its text.
        self._shown: Json | None = None
        self._news: object = None
        self._edition: object = None
        self._go(address)

    def screen(self) -> Json:
        with self.speaking(), self.watch.looking():
            screen = self._page_screen()
            page = self._page or self._frame
            self._frame.place, self._frame.has_menu = page.place, page.has_menu
            alert, self._alert = self._alert, None
            return screen | {
                "address": self.address,
                "frame": self._frame.screen(),
                "hosted": routes.HOSTED,
                "alert": alert,
                "dropped": self._was_dropped,
                "preferences": dict(vars(self.visitor.preferences)),
                "edition": self._edition,
                "words": own_words(),
            }

    def handle(self, message: Json) -> File | None:
        """It asks to `go` to an address, or is for a control of the page `at` which it was made."""
        self.watch.stop()  # A screen follows, and needs no telling of this message's own writes.
        spoke, self._was_dropped = self.visitor.preferences.language, False
        self.visitor.message_id = sendable(str(message.get("id", ""))[:60])
        with self.speaking(), self._following():
            if isinstance(message.get("go"), str):
                self._go(message["go"])
            elif str(message.get("to")).startswith("frame"):
                self._frame.handle(message)
            elif message.get("at") == self.address and self._page:
                return self._page.handle(message)
            elif self._left and message.get("at") == self._left[0] and message.get("typed"):
                with suppress(Redirect):  # The page changed under a box, and its text must not be lost.
                    self._left[1].handle(message)
            else:
                self._was_dropped = True
        if self.visitor.preferences.language != spoke:
            self._start_again()
        return None

    def poll(self) -> bool:
        """True if the screen should be taken again."""
        page = self._page
        with self.speaking(), self.watch.looking(), self._following():
            if self._was_restored() or (isinstance(page, _Refused) and is_outage(page.error)):
                self._start_again()
            return self._page is None or (self._page.news(), self._frame.news()) != self._news
        return True

    def _page_screen(self) -> Json:
        with suppress(TriolearnError):
            if self._was_restored():
                self._start_again()
        for _redirect in range(_MOST_REDIRECTS):
            try:
                page = self._page = self._page or self._opened()
                screen = self._shown = page.screen()
                self._news = page.news(), self._frame.news()
                return screen
            except Redirect as redirect:
                self._go(redirect.to)
            except TriolearnError as error:
                if is_outage(error) and self._page and self._shown:  # A box that is being typed in stays.
                    self._refuse(error)
                    self._news = None
                    look_again_in(RETRY)
                    return self._shown
                self._page = _Refused(self.visitor, error)
            except Exception:
                _log.exception("The page at %r failed.", self.address.partition("?")[0])
                self._page = _Refused(self.visitor, TriolearnError("page_failed"))
        return _Refused(self.visitor, TriolearnError("page_failed")).screen()

    def _opened(self) -> Page:
        path, _mark, query = self.address.partition("?")
        return self.maker_at(path)(self.visitor, dict(parse_qsl(query, keep_blank_values=True)))

    def maker_at(self, path: str) -> routes.Maker:
        if path in routes.HOSTED:
            return _Projector if path == "projector" else _Hosted
        if path not in routes.PAGES:
            raise Redirect("")
        return routes.maker_at(path)

    def _go(self, address: str) -> None:
        if self._page:
            self._left = self.address, self._page
        self.address, self._page, self._shown = sendable(address[:_LONGEST_ADDRESS]), None, None
        self._frame.path = self.address.partition("?")[0]

    def _start_again(self) -> None:
        self.visitor.memory.clear()
        self._page = self._left = self._shown = None

    def _was_restored(self) -> bool:
        """After a backup is restored, all that a page shows may have changed."""
        known, self._edition = self._edition, self.visitor.saved.edition()
        return known not in (None, self._edition)

    def speaking(self) -> AbstractContextManager[None]:
        return speaking(language(self.visitor.preferences.language))

    @contextmanager
    def _following(self) -> Iterator[None]:
        try:
            yield
        except Redirect as redirect:
            self._go(redirect.to)
        except TriolearnError as error:
            self._refuse(error)
        except Exception:
            _log.exception("The page at %r failed.", self.address.partition("?")[0])
            self._refuse(TriolearnError("page_failed"))

    def _refuse(self, error: TriolearnError) -> None:
        self._alert = str(error)


def own_words() -> Json:
    """What the renderer says by itself."""
    return {
        "waiting": _("No answer yet. This will be sent again by itself."),
        "cookies": _(
            "triolearn needs a cookie to keep your work. Allow cookies for this site, and load the page again."
        ),
        "lost": _("The app cannot be reached just now. Your work is saved, and this page will carry on by itself."),
        "skip": _("Skip to main content"),
    }


class _Hosted(Page):
    def title(self) -> str:
        return ""

    def parts(self) -> Parts:
        return ()


class _Projector(_Hosted):
    has_menu = False


class _Refused(Page):
    def __init__(self, visitor: Visitor, error: TriolearnError) -> None:
        super().__init__(visitor, {})
        self.error = error

    def title(self) -> str:
        return _("This page cannot be shown")

    def news(self) -> None:
        if is_outage(self.error):
            look_again_in(RETRY)

    def parts(self) -> Parts:
        return heading(self.title()), notice(self.error), group("row", link(_("Back to the start"), "", primary=True))
