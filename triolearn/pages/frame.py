"""What is round every page: the four places, the other pages, and the visitor's preferences."""

from functools import partial

from triolearn.pages.controls import choice, tick
from triolearn.pages.page import Page, Part, Parts
from triolearn.pages.parts import group, link, menu
from triolearn.play.screen import Json
from triolearn.text import _, languages


class Frame(Page):
    """Its `place` is that of the page inside it, and its keys begin with "frame"."""

    path = ""  # Of the page inside it.
    _call: Part | None = None

    def title(self) -> str:
        return "triolearn"

    def news(self) -> object:
        # The browser edition has no classes and no tables.
        from triolearn.pages.student.lock import keep_to_test
        from triolearn.pages.tables.own_table import hold_seat

        keep_to_test(self.visitor, self.path)
        self._call = hold_seat(self.visitor, self.path)
        return self._call

    def screen(self) -> Json:
        shown = self, self.place, self.has_menu, self._call, [*vars(self.visitor.preferences).values()]
        return self.visitor.remembered("frame", shown, super().screen)

    def places(self) -> dict[str, str]:
        return {"": _("Play"), "puzzles?map=1": _("Puzzles"), "explore": _("Learn"), "class": _("Class")}

    def others(self) -> dict[str, str]:
        return {"teach": _("Teach"), "scores": _("Scores"), "make": _("Make"), "rules": _("Rules"), "about": _("About")}

    def parts(self) -> Parts:
        if not self.has_menu:
            return [self._call]
        places = self.places()
        links = (link(label, to, is_current=to.partition("?")[0] == self.place) for to, label in places.items())
        return [group("brand", link("triolearn", "")), group("places", *links, label=_("Places")), self._call]

    def tools(self) -> Parts:
        chosen, others = self.visitor.preferences, self.others()
        names = {code: languages.own_name(code) for code in languages.codes()}
        themes = {"device": _("As the device"), "light": _("Light"), "dark": _("Dark")}
        choose = partial(setattr, chosen)
        yield menu(
            _("More") if self.has_menu else chosen.language.upper(),
            group("others", *(link(label, to) for to, label in others.items())) if self.has_menu else None,
            choice("frame_language", _("Language"), names, chosen.language, partial(choose, "language")),
            choice("frame_theme", _("Light or dark"), themes, chosen.theme, partial(choose, "theme")),
            tick("frame_pips", _("Dots in place of numerals"), chosen.pips, partial(choose, "pips")),
            key="frame_menu",
        )
