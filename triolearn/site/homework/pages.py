"""The list of homework, the way in from a link or a file, and handing in."""

from collections.abc import Mapping
from functools import partial

from triolearn.coursework import Marks
from triolearn.coursework.document import FORMAT
from triolearn.coursework.homework.given import file_stem, homework_in, read_homework
from triolearn.engine.errors import TriolearnError
from triolearn.files import parse_json
from triolearn.pages.controls import button, field, upload
from triolearn.pages.page import File, Page, Part, Parts, address, go
from triolearn.pages.parts import fold, group, heading, link, notice, text
from triolearn.pages.student.binder import Binder
from triolearn.pages.student.cards import work_card
from triolearn.pages.student.doing import work_page
from triolearn.pages.student.overview import progress_part, so_far
from triolearn.pages.visitor import Visitor
from triolearn.site.homework.shelf import Copy, copies, shelved, stamp
from triolearn.site.pages import SharedFile, records_of
from triolearn.text import _, ngettext, written_date
from triolearn.text.names import checked_name

PATH = "homework"


def homework_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    if visitor.fragment:
        copy = shelved(visitor, homework_in(visitor.fragment))
        visitor.fragment = ""
        go(address(PATH, work=copy.key))
    if "work" not in query:
        return HomeworkList(visitor, query)
    return _OfCopy(visitor, query, Copy(visitor, query["work"]))


def _binder(copy: Copy) -> Binder:
    here, work = partial(address, PATH, work=copy.key), copy.homework.work

    def tools() -> Parts:
        return link(_("Homework"), PATH), None if work.is_test else link(_("Hand in"), here(hand_in=1))

    def ending() -> Parts:
        if work.is_test and not copy.last_file():
            yield notice(_("The test is over. Your teacher does not have it until you hand it in."), "waiting")
        is_ready = work.is_test or not binder.unfinished(copy.marks())
        yield group("row", link(_("Hand in"), here(hand_in=1), primary=is_ready), key="handing_in")

    key, finish = (copy.key, copy.own_id), here(hand_in=1)
    binder = Binder(work, key, copy.slot, copy.marks, here, copy.place, tools, ending, finish=finish, goes_as_file=True)
    return binder


class _OfCopy(Page):
    """Any page of one piece of homework. It is made anew if another tab erases or removes that."""

    place, has_menu = PATH, False

    def __init__(self, visitor: Visitor, query: Mapping[str, str], copy: Copy) -> None:
        super().__init__(visitor, query)
        binder = _binder(copy).at(query)
        self._copy, self._own_id = copy, copy.own_id
        self._page = HandingIn(visitor, copy, binder) if "hand_in" in query else work_page(visitor, query, binder)
        self.layout = self._page.layout

    def title(self) -> str:
        return self._page.title()

    def parts(self) -> Parts:
        self._check()
        return self._page.parts()

    def tools(self) -> Parts:
        return self._page.tools()

    def news(self) -> object:
        self._check()
        return super().news(), self._page.news(), stamp(self.visitor)

    def _check(self) -> None:
        if self._copy.own_id != self._own_id:
            go(address(PATH, work=self._copy.key))


class HomeworkList(Page):
    place, layout = PATH, "wide"

    def title(self) -> str:
        return _("Homework")

    def parts(self) -> Parts:
        cards = [self._card(copy) for copy in copies(self.visitor)]
        yield heading(self.title())
        if cards:
            yield group("cards assignments", *cards, key="work")
        else:
            yield text(_("Open your teacher's link, or scan its QR code. The work then stays here, even offline."))
        yield group("row", upload("open", _("Open a homework file"), self._open), key="opening")

    def news(self) -> object:
        return stamp(self.visitor)

    def _card(self, copy: Copy) -> Part:
        try:
            binder, marks, due = _binder(copy), copy.marks(), copy.homework.due
        except TriolearnError as error:
            remove = button(f"remove_{copy.key}", _("Remove it from this device"), copy.remove)
            return group("box", notice(error), group("row", remove), key=copy.key)
        lines = (
            text(_("Due {day}").format(day=written_date(due)), "quiet") if due else None,
            progress_part(marks),
            text(_standing(copy), "quiet") if marks.is_begun else None,
        )
        more = group("row", link(_("Hand in"), binder.address(hand_in=1)), label=binder.work.title)
        pips = self.visitor.preferences.pips
        return work_card(binder, marks, copy.key, *lines, pips=pips, more=more if marks.is_begun else None)

    def _open(self, data: bytes) -> None:
        if FORMAT.encode() not in data.replace(b"\0", b""):
            raise TriolearnError("not_homework")
        go(address(PATH, work=shelved(self.visitor, read_homework(parse_json(data))).key))


def _standing(copy: Copy) -> str:
    if not (last := copy.last_file()):
        return _("Not handed in yet")
    day, is_same = last
    words = _("You made the file to hand in on {day}.") if is_same else _("Changed since your file of {day}.")
    return words.format(day=written_date(day))


class HandingIn(Page):
    def __init__(self, visitor: Visitor, copy: Copy, binder: Binder) -> None:
        self._copy, self._binder, self._setting = copy, binder, visitor.setting("homework name")
        self._name = str(self._setting.read().get("name", ""))
        self._outcome: Part | None = None
        super().__init__(visitor, {})

    def title(self) -> str:
        return self._binder.work.title

    def tools(self) -> Parts:
        return link(_("Homework"), PATH), link(_("All tasks"), self._binder.address())

    def parts(self) -> Parts:
        marks, is_test = self._copy.marks(), self._binder.work.is_test
        yield heading(self.title())
        yield progress_part(marks)
        if is_test and self._binder.candidate().stage() != "over":
            yield notice(_("Finish the test before you hand it in."), "waiting")
            yield group("row", link(_("Continue"), self._binder.address(), primary=True))
        elif self._copy.answers():
            yield None if is_test else _still_to_do(marks)
            yield self._box()
        else:
            yield notice(_("There is nothing to hand in yet."), "waiting")
        yield fold(
            _("Sharing this device?"),
            text(_("Hand in first. Both of these erase your answers here, so that somebody else can start.")),
            group(
                "row",
                button("erase", _("Erase my answers"), self._erase),
                button("remove", _("Remove it from this device"), self._remove),
            ),
        )

    def _box(self) -> Part:
        has_file = self._copy.last_file() is not None
        standing = text(_standing(self._copy), "quiet") if has_file else None
        download = button("download", _("Download the file"), partial(self._hand_in, File, self._name))
        return group(
            "box",
            heading(_("Hand in"), 2),
            text(_("This makes a small file. Send it to your teacher, in the way that they have asked.")),
            field("name", _("Your full name"), self._name, partial(self._hand_in, SharedFile), submit=_("Hand in")),
            self._outcome or standing,
            group("row", download, key="downloading") if self._name else None,
            key="box",
        )

    def _hand_in(self, kind: type[File], typed: str) -> File | None:
        try:
            name = self._name = checked_name(typed)
        except TriolearnError:
            self._name, self._outcome = "", notice(_("Type your name first, as it is on your teacher's list."))
            return None
        if not records_of(self.visitor).refusal:
            self._setting.write({"name": name})
        # Text, since a phone's share sheet takes few other kinds.
        file = kind(f"{file_stem(name, self.title())}.txt", "text/plain", self._copy.hand_in(name))
        made = _("Your file is {file}. Your teacher has your work only once you have sent it.")
        self._outcome = notice(made.format(file=file.name), "kept")
        return file

    def _erase(self) -> None:
        self._copy.begin(self._copy.homework)
        self._setting.write({})
        go(self._binder.address())

    def _remove(self) -> None:
        self._copy.remove()
        self._setting.write({})
        go(PATH)


def _still_to_do(marks: Marks) -> Part | None:
    done, count = so_far(marks)
    left = ngettext(
        "{count} task is not done. You can hand in now, and again later.",
        "{count} tasks are not done. You can hand in now, and again later.",
        count - done,
    )
    return notice(left.format(count=count - done), "waiting") if done < count else None
