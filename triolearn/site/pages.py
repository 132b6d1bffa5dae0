"""The pages and the frame that only the browser edition has."""

from triolearn.engine.errors import TriolearnError
from triolearn.files import MAX_MEGABYTES
from triolearn.pages.controls import button, upload
from triolearn.pages.frame import Frame
from triolearn.pages.page import File, Page, Parts
from triolearn.pages.parts import group, heading, link, notice, text
from triolearn.pages.visitor import Visitor
from triolearn.site.in_browser import InBrowser
from triolearn.site.records import Records
from triolearn.text import _, pgettext


class SharedFile(File):
    """A phone offers it in its share sheet. Elsewhere, or if the sheet will not take it, it is downloaded."""


def records_of(visitor: Visitor) -> Records:
    assert isinstance(visitor.saved, InBrowser)
    return visitor.saved.records


class BrowserFrame(Frame):
    def news(self) -> object:
        return None

    def places(self) -> dict[str, str]:
        # Translators: under an icon, so one short word.
        homework = pgettext("place", "Homework")
        return {to: label for to, label in super().places().items() if to != "class"} | {"homework": homework}

    def others(self) -> dict[str, str]:
        return {"saved": _("Saved work")} | {to: label for to, label in super().others().items() if to != "teach"}


class NeedsServer(Page):
    def title(self) -> str:
        return _("Not in this edition")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield text(str(TriolearnError("needs_server")))
        yield group("row", link(_("Back to the start"), "", primary=True))


class SavedWorkPage(Page):
    _outcome: tuple[str, bool] | None = None  # What to say, and whether it went well.

    def title(self) -> str:
        return _("Saved work")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield text(_("Your matches, puzzles, lessons, practice and score sheets are saved in this browser alone."))
        yield group(
            "box",
            heading(_("Keep a copy, or move to another device"), 2),
            text(_("Importing a file adds its work to what is here.")),
            group(
                "row",
                button("export", _("Export my work"), self._export, primary=True),
                upload("import", _("Import a file"), self._import),
            ),
            notice(self._outcome[0], "right" if self._outcome[1] else "unread") if self._outcome else None,
        )
        yield group(
            "box",
            heading(_("Put it on your home screen"), 2),
            text(_("In the browser's menu, choose Install, or Share and then Add to Home Screen.")),
            text(
                _(
                    "On an iPhone or iPad, do this first: Safari clears a site's work after a week without a visit, "
                    "but not on the home screen. The two do not share their work, so export here and import there."
                ),
                "quiet",
            ),
        )

    def _export(self) -> File:
        from triolearn.site.work_file import exported

        data, self._outcome = exported(records_of(self.visitor)), None
        if len(data) > MAX_MEGABYTES * 2**20:
            reason = TriolearnError("file_too_large", limit=MAX_MEGABYTES)
            self._outcome = _("This file could not be opened again. {reason}").format(reason=reason), False
        return SharedFile(f"triolearn-work-{self.visitor.today()}.json", "application/json", data)

    def _import(self, data: bytes) -> None:
        from triolearn.site.work_file import take_in

        try:
            has_added = take_in(records_of(self.visitor), data)
        except TriolearnError as error:
            self._outcome = str(error), False
            return
        self.visitor.memory.clear()
        said = _("The file's work has been added.") if has_added else _("All the work in that file is here already.")
        self._outcome = said, True
