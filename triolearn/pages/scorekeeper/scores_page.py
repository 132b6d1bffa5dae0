"""The Scores page: the pad, and the forms that start or change its sheet."""

from abc import abstractmethod
from collections.abc import Mapping
from datetime import timedelta
from functools import partial
from hashlib import sha256
from typing import Any

from triolearn.drawing import look
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from triolearn.pages.controls import button, choice, field, tick
from triolearn.pages.page import Page, Part, Parts, address, go
from triolearn.pages.parts import group, heading, link, menu, notice, text
from triolearn.pages.rules.picker import RulesPicker
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import LOOK
from triolearn.scorekeeper.keeper import Scorekeeper
from triolearn.scorekeeper.sheets import SheetStore, begin, blank_sheet, shown_names
from triolearn.scorekeeper.words import standings
from triolearn.text import _, written_date
from triolearn.text.errors.machine import is_outage

_OWN_SHEET = "scorekeeper"  # In the visitor's memory, so that each tab stays at its own.


def scores_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    store = visitor.saved.sheets()
    if query.get("change") in [row.name for row in store.recent()]:
        return _Amending(visitor, store, Scorekeeper(store, query["change"]))
    keeper = visitor.memory[_OWN_SHEET] = visitor.memory.get(_OWN_SHEET) or _last_sheet(store)
    return _Pad(visitor, keeper) if keeper and "new" not in query else _Starting(visitor, store, keeper)


def _last_sheet(store: SheetStore) -> Scorekeeper | None:
    try:
        return next((Scorekeeper(store, row.name) for row in store.recent()), None)
    except TriolearnError as error:
        if is_outage(error):
            raise
        return None  # It says why in the list of sheets.


class _Pad(Page):
    """It takes taps in the browser, and sends whole entries."""

    layout = "board"

    def __init__(self, visitor: Visitor, keeper: Scorekeeper) -> None:
        super().__init__(visitor, {})
        self._keeper = keeper

    def title(self) -> str:
        return _("Scores")

    def tools(self) -> Parts:
        yield menu(
            _("Sheets"),
            link(_("New or earlier sheet"), address("scores", new=1)),
            link(_("Change names or rules"), address("scores", change=self._keeper.name)),
            key="sheets",
        )

    def parts(self) -> Parts:
        keeper, tiles = self._keeper, LOOK | {"ivory": look.IVORY, "ink": look.INK}
        screen = keeper.screen() | {"look": tiles | {"pips": self.visitor.preferences.pips}}
        yield group("unseen", heading(self.title()))
        yield {"type": "scorepad", "key": "pad", "screen": screen, "on": keeper.handle, "loop": keeper}


class _Form(Page):
    """Names are stored as they are typed, so that a reload or another language loses none."""

    def __init__(self, visitor: Visitor, store: SheetStore, keeper: Scorekeeper | None) -> None:
        super().__init__(visitor, {})
        self._store, self._keeper, self._picker = store, keeper, RulesPicker(visitor)
        self._setting = visitor.setting("sheet_form")
        self._refusal: TriolearnError | None = None
        names = keeper.tally.sheet.players if keeper else ("",) * MIN_PLAYERS
        blank = {"for": [type(self).__name__, keeper and keeper.name, *names], "players": len(names)}
        stored = self._setting.read()
        self._typed: dict[str, Any] = stored if stored.get("for") == blank["for"] else blank
        self._usual = [*names, *[""] * MAX_PLAYERS]

    def tools(self) -> Parts:
        yield link(_("Back to the sheet"), "scores") if self._keeper else None

    def _names(self, players: int) -> list[str]:
        return [self._typed.get(str(seat), self._usual[seat]) for seat in range(players)]

    def _name_boxes(self, players: int) -> Part:
        boxes = (
            field(f"name_{seat}", _("Player {number}").format(number=seat + 1), name, partial(self._keep, str(seat)))
            for seat, name in enumerate(self._names(players))
        )
        order = text(_("Give the names in the order of play."), "quiet")
        return group("column", order, group("sheet-names", *boxes), key="names")

    def _keep(self, name: str, value: object) -> None:
        self._setting.write(self._typed | {name: value})
        self._typed[name], self._refusal = value, None

    def _submit(self, label: str, rules: Rules | None, players: int) -> Parts:
        yield notice(self._refusal) if self._refusal else None
        yield button("submit", label, partial(self._try, rules, players) if rules else None, primary=True)

    def _try(self, rules: Rules, players: int) -> None:
        try:
            keeper = self._save(self._names(players), rules)
        except TriolearnError as error:
            self._refusal = error
        else:
            self._show(keeper)

    @abstractmethod
    def _save(self, names: list[str], rules: Rules) -> Scorekeeper: ...

    def _show(self, keeper: Scorekeeper) -> None:
        self.visitor.memory[_OWN_SHEET] = keeper
        go("scores")


class _Starting(_Form):
    def title(self) -> str:
        return _("Keep score")

    def parts(self) -> Parts:
        rules = self._picker.rules()
        most = MIN_PLAYERS + len(self._picker.choice().values["hand_sizes"]) - 1
        counts, players = range(MIN_PLAYERS, most + 1), min(self._typed["players"], most)
        refused = self._picker.refusal(rules, [players]) if rules else None
        yield heading(self.title())
        yield text(_("For a game with real tiles. Tap in each turn, and this page does the sums."))
        yield group(
            "box",
            choice("players", _("Players"), {n: str(n) for n in counts}, players, partial(self._keep, "players")),
            self._name_boxes(players),
            self._picker.part(),
            refused,
            *self._submit(_("Start keeping score"), None if refused else rules, players),
            key="form",
        )
        if recent := self._store.recent():
            yield heading(_("Your score sheets"), 2)
            yield from map(self._earlier, recent)

    def _save(self, names: list[str], rules: Rules) -> Scorekeeper:
        sheet, asked = blank_sheet(names, rules), self.visitor.message_id
        self.visitor.may_start("match")
        # Named after the message, which is sent again after a restart.
        return Scorekeeper(self._store, begin(self._store, sheet, asked and sha256(asked.encode()).hexdigest()[:32]))

    def _earlier(self, row: Any) -> Part:
        try:
            tally = Scorekeeper(self._store, row.name).tally
        except TriolearnError as error:
            return notice(error)
        day = (row.written_at - timedelta(minutes=self.visitor.minutes_behind_utc)).date()
        label = _("Continue") if tally.winner is None else _("See the result")
        return group(
            "box row sheet",
            group("column", text(standings(shown_names(tally.sheet), tally.totals)), text(written_date(day), "quiet")),
            button(f"sheet_{row.name}", label, partial(self._resume, row.name)),
            key=f"row_{row.name}",
        )

    def _resume(self, name: str) -> None:
        keeper = Scorekeeper(self._store, name)
        keeper.bring_forward()
        self._show(keeper)


class _Amending(_Form):
    _keeper: Scorekeeper
    _changes_rules = False  # The picker holds the visitor's latest choice, which a new name must not bring with it.

    def title(self) -> str:
        return _("Change names or rules")

    def parts(self) -> Parts:
        sheet = self._keeper.tally.sheet
        yield heading(self.title())
        yield text(_("Every entry is kept, and scored again under the rules that are chosen here."))
        yield group(
            "box",
            self._name_boxes(len(sheet.players)),
            tick("too", _("Change the rules too"), self._changes_rules, self._change_rules),
            self._picker.part() if self._changes_rules else None,
            *self._submit(_("Save"), self._picker.rules() if self._changes_rules else sheet.rules, len(sheet.players)),
        )

    def _change_rules(self, is_ticked: bool) -> None:
        self._changes_rules, self._refusal = is_ticked, None

    def _save(self, names: list[str], rules: Rules) -> Scorekeeper:
        self._keeper.amend(names, rules)
        return self._keeper
