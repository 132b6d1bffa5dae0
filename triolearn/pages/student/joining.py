"""Joining a class: its code, then a name, and the wait if the teacher must approve."""

from collections.abc import Mapping
from functools import partial

from triolearn.classroom.member import Member, class_with_code, classes_joined
from triolearn.classroom.people import ClassInfo, Pupil, in_alphabetical_order
from triolearn.drawing.scene import tiles_scene
from triolearn.join_codes import TABLE_CODE, tidy_code
from triolearn.pages.controls import button
from triolearn.pages.forms import Form
from triolearn.pages.page import Page, Part, Parts, address, go
from triolearn.pages.parts import fold, group, heading, link, picture, text
from triolearn.pages.student.in_class import kept_of
from triolearn.pages.visitor import Visitor
from triolearn.text import _
from triolearn.text.names import tidy


def class_in(visitor: Visitor, code: str) -> ClassInfo | None:
    return visitor.look_up(code, partial(class_with_code, visitor.engine)) if code else None


def no_such_class(code: str) -> str:
    return _("No class has the code {code}. Check it on the board, and try again.").format(code=code)


def class_links(visitor: Visitor, but_for: ClassInfo | None = None) -> Parts:
    for info in classes_joined(visitor.engine, visitor.token):
        if but_for is None or info.id != but_for.id:
            yield link(_("Go to {name}").format(name=info.name), address("class", code=info.code))


def welcome_picture(visitor: Visitor) -> Part:
    return picture(tiles_scene([(0, 1, 2), (1, 3, 4), (2, 4, 5)]), visitor.preferences.pips)


class EnterCode(Page):
    place = "class"

    def open(self) -> None:
        wrong = self._wrong = tidy_code(self.query.get("code", ""))
        refusal = no_such_class(wrong) if wrong and len(wrong) != TABLE_CODE else None
        self._form = Form("code", self._enter, wrong, refusal)

    def title(self) -> str:
        return _("Join a class")

    def parts(self) -> Parts:
        to_table = link(_("That looks like a table's code. Go to the table"), address("tables", code=self._wrong))
        yield group(
            "welcome",
            welcome_picture(self.visitor),
            heading(self.title()),
            self._form.part(_("The class code"), _("Continue")),
            to_table if len(self._wrong) == TABLE_CODE else None,
            *class_links(self.visitor),
            link(_("I am a teacher"), "teach"),
        )

    def _enter(self, typed: str) -> None:
        if code := tidy_code(typed):
            go(address("class", code=code))
        self._form.refusal = _("Type the class code first.")


class _Joining(Page):
    """Once the device's place in the class has changed, it makes way for another page at the same address."""

    place = "class"

    def __init__(self, visitor: Visitor, query: Mapping[str, str], member: Member) -> None:
        self.member, self.standing, self.info = member, member.standing(), member.info()
        super().__init__(visitor, query)

    def title(self) -> str:
        return self.info.name

    def follow(self) -> None:
        self.info = self.member.info()
        if self.member.standing() != self.standing:
            go(address("class", code=self.info.code, **kept_of(self.query)))

    def news(self) -> object:
        return self.unless_shown((self.member.info(), self.member.standing()), (self.info, self.standing))


class ChooseName(_Joining):
    def open(self) -> None:
        self._form = Form("name", self._join)
        self._confirm([])

    def news(self) -> object:
        """Not the names themselves, which would move under a finger as others join."""
        return super().news(), any(not pupil.has_joined for pupil in self.member.names())

    def parts(self) -> Parts:
        self.follow()
        listed = self.member.names()
        if shortlist := [pupil for pupil in listed if pupil.id in self._candidates]:
            yield group("welcome", heading(self.info.name), *self._confirming(shortlist), key="confirming")
            return
        yield heading(self.info.name)
        if free := [pupil for pupil in listed if not pupil.has_joined]:
            yield heading(_("Tap your name"), 2)
            yield self._names(free)
        if self.info.is_open:
            yield self._form.part(_("Not there? Type your name") if free else _("Your name"), _("Join"))
        if joined := [pupil for pupil in listed if pupil.has_joined]:
            how = text(_("Tap your name. Your teacher will be asked, and then you get your work back."), "quiet")
            yield fold(_("I have joined before, or somebody has picked my name"), how, self._names(joined))

    def _names(self, pupils: list[Pupil]) -> Part:
        ordered = in_alphabetical_order(pupils)
        return group(
            "row", *(button(f"pick_{each.id}", each.label, partial(self._confirm, [each])) for each in ordered)
        )

    def _join(self, typed: str) -> None:
        if namesakes := self.member.namesakes(typed):
            self._confirm(namesakes, typed)
        else:
            self.member.join_as_new(typed)

    def _confirm(self, pupils: list[Pupil], typed: str = "") -> None:
        self._candidates, self._typed = [pupil.id for pupil in pupils], typed

    def _confirming(self, shortlist: list[Pupil]) -> Parts:
        """A slip of the finger would otherwise credit a whole lesson to somebody else."""
        yield heading(_("Is this you?"), 2)
        for pupil in shortlist:
            words = _("I am {name}, on another device") if pupil.has_joined else _("I am {name}")
            yield button(
                f"am_{pupil.id}", words.format(name=pupil.label), partial(self.member.pick, pupil.id), primary=True
            )
        if self._typed:
            label = _("No, I am new here: {name}").format(name=tidy(self._typed))
            yield button("new_here", label, partial(self.member.join_as_new, self._typed))
        yield button("back", _("Back"), partial(self._confirm, []))


class WaitForApproval(_Joining):
    def parts(self) -> Parts:
        self.follow()
        yield group(
            "welcome",
            heading(_("Ask your teacher")),
            text(_("Your teacher must approve this device. Show or tell them this number.")),
            group("ticket", text(self.standing.ticket or "", "strong")),
            button("cancel", _("Cancel"), self.member.leave),
        )
