"""What a visitor has asked for in the form that starts a match. It is stored, and home's one button follows it too."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from triolearn import bots
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from triolearn.pages.visitor import Visitor
from triolearn.play.match.ladder import level_for
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.rules.house_rules import Choice

PERSON, _AT_LEVEL = "person", "level"


@dataclass(frozen=True)
class Wishes:
    earned: str  # The level at which the last match left the visitor. When that moves, so does `level`.
    level: str
    count: int = MIN_PLAYERS
    players: list[str] = field(default_factory=lambda: [PERSON, *[_AT_LEVEL] * (MAX_PLAYERS - 1)])
    names: list[str] = field(default_factory=lambda: [""] * MAX_PLAYERS)
    is_short: bool = False
    is_practice: bool = False

    def at_level(self, level: str) -> Wishes:
        """A level is for every bot at the table, until a seat is given another."""
        return replace(self, level=level, players=[PERSON if each == PERSON else _AT_LEVEL for each in self.players])

    def with_player(self, place: int, player: str) -> Wishes:
        return replace(self, players=[player if at == place else each for at, each in enumerate(self.players)])

    def with_name(self, place: int, name: str) -> Wishes:
        return replace(self, names=[name if at == place else each for at, each in enumerate(self.names)])

    def seat(self, place: int) -> Seat:
        player = self.players[place]
        return Seat(self.names[place]) if player == PERSON else Seat("", self.level if player == _AT_LEVEL else player)

    def applied_to(self, choice: Choice) -> Choice:
        return choice.with_values({"rounds": 1}) if self.is_short else choice


class SavedWishes:
    def __init__(self, visitor: Visitor, recent: Iterable[SavedMatch | TriolearnError]) -> None:
        self._setting = visitor.setting("new_match")
        self._earned = level_for(saved for saved in recent if isinstance(saved, SavedMatch))

    def read(self) -> Wishes:
        try:
            wishes = Wishes(**self._setting.read())
            is_whole = len(wishes.players) == len(wishes.names) == MAX_PLAYERS and wishes.level in bots.names()
        except TypeError:
            is_whole = False
        if not is_whole:
            return Wishes(self._earned, self._earned)
        return wishes if wishes.earned == self._earned else replace(wishes, earned=self._earned, level=self._earned)

    def write(self, wishes: Wishes) -> None:
        self._setting.write(asdict(wishes))

    def change(self, name: str, value: Any) -> None:
        self.write(replace(self.read(), **{name: value}))
