"""Who is at a page, and what its host lends it: storage, a clock and a way to think in the background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from typing import TYPE_CHECKING, Any, TypeVar

from triolearn.join_codes import Guesses, tidy_code
from triolearn.play.thinking import Thinker
from triolearn.rate_limits import RateLimits
from triolearn.text.languages import ENGLISH

if TYPE_CHECKING:
    from sqlalchemy import Engine

    from triolearn.pages.saved import Lessons, Matches, Saved, Setting
    from triolearn.play.puzzle.packs import Store

T = TypeVar("T")


@dataclass
class Host:
    """What all visitors share."""

    database: Callable[[], Engine]
    thinker: Thinker = field(default_factory=Thinker)
    is_only_here: bool = True  # Whether no other device can reach it.
    limits: RateLimits = field(default_factory=RateLimits)
    guesses: Guesses = field(default_factory=Guesses)
    in_browser: Saved | None = None  # The browser edition has one visitor, and no database, tables, classes or PDFs.
    locate: Callable[[str], str] = str  # An address of the app, as this host writes it after its own.


@dataclass
class Preferences:
    language: str = ENGLISH
    pips: bool = False
    theme: str = "device"


@dataclass
class Visitor:
    """A random token, with no account. It is never in an address, so sharing a link shares no game."""

    host: Host
    token: str
    preferences: Preferences = field(default_factory=Preferences)
    network_address: str = ""
    site: str = "http://127.0.0.1/"  # Where the browser found the app.
    fragment: str = ""  # What follows the # of the address. Only the browser edition sees it.
    minutes_behind_utc: int = 0
    message_id: str = ""  # The same when a message is sent again, so a step that stores it is taken once.
    delay: float = 0  # Seconds that the host must hold back its next reply.
    memory: dict[str, Any] = field(default_factory=dict)  # Lasts from page to page, until a reload.

    @property
    def engine(self) -> Engine:
        return self.host.database()

    def today(self) -> date:
        return (datetime.now(UTC) - timedelta(minutes=self.minutes_behind_utc)).date()

    @property
    def has_server(self) -> bool:
        return self.host.in_browser is None

    @property
    def saved(self) -> Saved:
        if self.host.in_browser:
            return self.host.in_browser
        from triolearn.pages.in_database import InDatabase

        return InDatabase(self.engine, self.token, self.today)

    def matches(self) -> Matches:
        return self.saved.matches()

    def puzzles(self) -> Store:
        return self.saved.puzzles()

    def lessons(self) -> Lessons:
        return self.saved.lessons()

    def setting(self, name: str) -> Setting:
        return self.saved.setting(name)

    def remembered(self, name: str, identity: object, make: Callable[[], T]) -> T:
        """One object that lasts until another identity is asked for."""
        if name not in self.memory or self.memory[name][0] != identity:
            self.memory[name] = identity, make()
        found: T = self.memory[name][1]
        return found

    def may_start(self, kind: str) -> None:
        """Refuse a visitor who makes matches or packs far faster than a person would."""
        self.host.limits.allow(kind, self.token, self.network_address)

    def look_up(self, typed: str, find: Callable[[str], T | None]) -> T | None:
        """What a code leads to. Call it once for each try: guessing is slowed here."""
        self.delay = self.host.guesses.wait_for(self.token, self.network_address)
        found = find(tidy_code(typed))
        if found is None:
            self.host.guesses.missed(self.token, self.network_address)
        return found
