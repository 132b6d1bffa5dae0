"""A visitor's saved work, in the server's database."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from sqlalchemy import Engine

from triolearn.storage.lessons import SavedLessons
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.settings import SavedSetting
from triolearn.storage.sheets import SavedSheets
from triolearn.storage.transactions import EDITION, rows


@dataclass
class InDatabase:
    engine: Engine
    token: str
    today: Callable[[], date]

    def matches(self, cause: str = "") -> SavedMatches:
        return SavedMatches(self.engine, self.token, cause)

    def puzzles(self) -> SavedPuzzles:
        return SavedPuzzles(self.engine, self.token, self.today)

    def lessons(self) -> SavedLessons:
        return SavedLessons(self.engine, self.token, self.today)

    def sheets(self) -> SavedSheets:
        return SavedSheets(self.engine, self.token)

    def setting(self, name: str) -> SavedSetting:
        return SavedSetting(self.engine, self.token, name)

    def edition(self) -> object:
        return [row.stamp for row in rows(self.engine, EDITION)]
