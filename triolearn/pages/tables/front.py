"""Joining or opening a table whose players are each on their own device."""

from dataclasses import dataclass, replace
from functools import partial

from triolearn import bots
from triolearn.drawing.scene import tiles_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS
from triolearn.join_codes import tidy_code
from triolearn.pages.controls import button, choice, field, tick
from triolearn.pages.forms import Form
from triolearn.pages.page import Page, Part, Parts, address, go
from triolearn.pages.parts import card, group, heading, notice, picture, text
from triolearn.pages.rules.picker import RulesPicker
from triolearn.play.match.words import bot_with_level
from triolearn.tables import guests
from triolearn.tables.table import STAND_IN, TURN_LIMITS, Table, Terms
from triolearn.tables.words import turn_limit
from triolearn.text import _
from triolearn.text.scores import number

_TABLES_LISTED = 8


@dataclass
class _Wanted:
    """The form for a new table. It outlasts a look at the rules."""

    name: str = ""
    size: int = 4
    limit: int | None = None
    is_short: bool = False
    bot: str = STAND_IN


class Front(Page):
    place, layout = "", "wide"

    def open(self) -> None:
        self._tables = guests.Visitor(self.visitor.engine, self.visitor.token)
        self._wanted, self._picker = self.visitor.remembered("new_table", None, _Wanted), RulesPicker(self.visitor)
        wrong = tidy_code(self.query.get("code", ""))
        self._code = Form("code", self._join, wrong, TriolearnError("no_such_table", value=wrong) if wrong else None)
        self._refusal: TriolearnError | None = None

    def title(self) -> str:
        return _("Play with friends")

    def parts(self) -> Parts:
        yield heading(self.title())
        yield text(_("Everyone plays on their own phone or computer, and sees only their own tiles."))
        joining = group("box", heading(_("Join a table"), 2), self._code.part(_("Code"), _("Join")))
        yield group("halves", group("stack", joining, *self._own_tables()), group("box", *self._new_table()))

    def _own_tables(self) -> Parts:
        own = self._tables.own_tables(_TABLES_LISTED)
        yield heading(_("Your tables"), 2) if own else None
        for guest in own:
            try:
                yield self._card(guest.look())
            except TriolearnError as error:
                yield notice(error)

    def _card(self, table: Table) -> Part:
        scores, players = table.scores, [chair.seat.name for chair in table.people]
        if scores:
            players = [f"{seat.name} {number(total)}" for seat, total in zip(table.seats, scores.totals, strict=True)]
        onward = _("See the result") if scores and scores.winner is not None else _("Continue")
        tile = tiles_scene([sorted(ord(letter) % 6 for letter in table.id[:3])])  # Each table has a tile of its own.
        return group(
            "own-table",
            card(
                _("Table {code}").format(code=table.code),
                address("tables", code=table.code),
                text(" · ".join(players), "quiet"),
                text(onward, "strong"),
                image=picture(tile, self.visitor.preferences.pips),
            ),
        )

    def _new_table(self) -> Parts:
        wanted, rules = self._wanted, self._picker.rules()
        yield heading(_("Open a table"), 2)
        yield field("host_name", _("Your name"), wanted.name, self._name)
        yield self._picker.part()
        if rules is None:
            yield button("open_table", _("Open the table"), None, primary=True)
            return
        size, keep = min(wanted.size, rules.max_players), partial(partial, setattr, wanted)
        sizes = {each: str(each) for each in range(MIN_PLAYERS, rules.max_players + 1)}
        limits = {seconds: turn_limit(seconds) for seconds in (None, *TURN_LIMITS)}
        spares = {name: bot_with_level(name) for name in bots.names()}
        yield choice("size", _("Seats"), sizes, size, keep("size"))
        limit = choice("limit", _("Time for a move"), limits, wanted.limit, keep("limit"), "select")
        spare = choice("bot", _("Bot for any spare seats"), spares, wanted.bot, keep("bot"), "select")
        yield group("row filled", limit, spare, key="times_and_bots")
        if rules.rounds != 1:
            yield tick("short", _("Short game: one round"), wanted.is_short, keep("is_short"))
            rules = replace(rules, rounds=1) if wanted.is_short else rules
        yield (refused := self._picker.refusal(rules, range(MIN_PLAYERS, size + 1)))  # Seats may be left spare.
        yield notice(self._refusal) if self._refusal else None
        start = None if refused else partial(self._open_table, Terms(rules, wanted.limit, wanted.bot), size)
        yield button("open_table", _("Open the table"), start, primary=True)

    def _join(self, typed: str) -> None:
        if code := tidy_code(typed):
            go(address("tables", code=code))
        self._code.refusal = _("Type the table's code first.")

    def _name(self, typed: str) -> None:
        self._wanted.name, self._refusal = typed, None

    def _open_table(self, terms: Terms, size: int) -> None:
        try:
            go(address("tables", code=self._tables.open_table(self._wanted.name, terms, size).look().code))
        except TriolearnError as error:
            self._refusal = error
