"""A game whose players are on several devices. No process runs the table: its players' pages move it on."""

from collections.abc import Callable
from datetime import datetime, timedelta
from random import Random
from typing import Any

from triolearn.bots.ladder import SEARCHING
from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import Call
from triolearn.play.match.screen import bot_pause
from triolearn.play.screen import Json
from triolearn.play.thinking import Thinker
from triolearn.storage.watching import look_again_in
from triolearn.tables.finished_match import FinishedMatch, SeatedGame
from triolearn.tables.presence import stay_seen
from triolearn.tables.screen import shared_screen, while_looking_back
from triolearn.tables.shared_match import Position, SharedMatch, Store, deal_match
from triolearn.tables.table import ABSENT_AFTER, STAND_IN, Chair, Table

_STEADY_AFTER = 1  # Seconds.
_HOST_THINKS_FOR = timedelta(seconds=4)
_AT_ANY_TIME = "take_back", "count", "uncount", "previous_match"  # Not lost because somebody has just moved.


class SharedGame(SeatedGame):
    def __init__(
        self,
        store: Store,
        look: Callable[[], Table],
        dealing: Random,
        thinking: Random,
        thinker: Thinker | None = None,
    ) -> None:
        self._store, self._look, self._dealing = store, look, dealing
        self.table = self._dealt()
        super().__init__(SharedMatch(store, self.table), dealing, thinking, thinker)
        self._shown: object = None
        self._polled_at: datetime | None = self.table.now
        self._is_returning, self._was_paused = True, self.table.is_paused
        self._has_failed = False
        self._ready_at: Position | None = None
        self.poll()

    @property
    def viewer(self) -> int | None:
        return self.table.own

    def handle(self, message: Any) -> None:
        with self._lock:
            was_looking_back = self._is_looking_back
            super().handle(message)
            if was_looking_back and not self._is_looking_back:
                self.come_back()

    def come_back(self) -> None:
        """The player has been looking at something else, and takes the seat back from any stand-in."""
        with self._lock:
            self._polled_at, self._is_returning = None, True
            self.poll()

    def poll(self) -> bool:
        """Say that this page is open, and do what is due. True if the screen should be taken again."""
        with self._lock:
            if self._has_failed:
                self._refusal, self._has_failed = None, False
            try:
                self._catch_up()
                self._keep_seat()
                self._move_on()
            except TriolearnError as error:
                self._refuse(error)
                self._has_failed = True
            return self._shown != self._appearance()

    def has_news(self) -> bool:
        return self.poll()

    def screen(self) -> Json:
        with self._lock:
            screen = super().screen()
            if self._is_looking_back:
                screen = while_looking_back(screen, self.table)
            self._shown = self._appearance()
            return screen

    def leave(self) -> None:
        """So that nobody has to wait for this player."""
        with self._lock:
            self._catch_up()
            if chair := self.table.own_chair:
                self._store.hand_over(chair.place, self.table.position)

    @property
    def _is_looking_back(self) -> bool:
        return isinstance(self._detour, FinishedMatch)

    def _look_back(self, number: int) -> None:
        finished = FinishedMatch(self.saved.earlier(number), self._dealing, self._thinking, self._thinker)
        if self._detour:  # Its review is open.
            finished._take_detour(self._detour)
        self._take_detour(finished)

    def _appearance(self) -> object:
        return self.table, self.table.can_hand_over, self._refusal, self._is_overdue()

    def _dealt(self) -> Table:
        table = self._look()
        if not table.is_started:  # A backup from before the start may have been restored.
            raise TriolearnError("table_not_started")
        if table.scores is None:
            deal_match(self._store, table, self._dealing)
            return self._look()
        return table

    def _catch_up(self) -> None:
        table, before = self._dealt(), self.table
        self.saved = self.saved.brought_to(table)
        if (table.own, table.edition) != (before.own, before.edition):
            self._detour = None
            self._forget_position()
        elif table.position != before.position:
            self._follow_others(before, table)
            self._forget_position()
        if table.is_paused != before.is_paused:
            self._refusal = None
        self.table = table

    def _follow_others(self, before: Table, table: Table) -> None:
        """Nobody's tap but the player's own takes a finished match off the screen."""
        if self._is_looking_back:
            return
        if table.position[0] <= before.position[0] or before.own_chair is None:
            self._detour = None  # A review must not keep its reader from the next round. It is there again after it.
        elif self._detour or not (before.own_chair.ready_at or self._ready_at == before.position):
            self._look_back(before.position[0])

    def _handle_own(self, message: Json) -> None:
        if message.get("action") in _AT_ANY_TIME:
            self.poll()
            message = message | {"revision": self.revision}
        super()._handle_own(message)

    def _keep_seat(self) -> None:
        table, chair = self.table, self.table.own_chair
        # A phone that has woken is heard steadily again. One sign after a long silence does not show that it is back.
        has_slept = self._polled_at is not None and table.now - self._polled_at > ABSENT_AFTER
        self._polled_at = None if table.is_paused else table.now  # Nothing wakes a page during a pause.
        if has_slept:
            look_again_in(_STEADY_AFTER)
        is_back, self._is_returning = self._is_returning and not has_slept, has_slept
        if chair is None or table.is_paused:
            self._was_paused = table.is_paused
            return
        if is_back and chair.has_stand_in:
            self._take_back(chair)
        elif chair.is_playing and (self._was_paused or table.has_stopped):
            self._store.resume(table.now)
            self._store.mark_seen(chair.place, table.now)
        elif not stay_seen(self._store, chair, table.now):
            return
        self._was_paused = False
        self._catch_up()

    def _take_back(self, chair: Chair) -> None:
        if self.table.has_stopped or chair is self.table.mover:
            self._store.resume(self.table.now)
        self._store.take_back(chair.place, self.table.now)

    def _move_on(self) -> None:
        table, mover = self.table, self.table.mover
        if not table.is_driver:
            return
        if mover is None:
            if table.has_run_out(table.results_left):
                self._deal()
        elif not mover.is_playing:
            self._move_bot(mover.seat.bot or STAND_IN)
        elif mover is not table.own_chair and table.has_run_out(table.time_left):
            self._hand_over(mover)

    def _deal(self) -> None:
        if self.saved.match.winner is None:
            self.saved.play(self.saved.match.next_deal(self._dealing))
        else:
            deal_match(self._store, self.table, self._dealing)
        self._catch_up()

    def _hand_over(self, chair: Chair) -> None:
        self._store.hand_over(chair.place, self.table.position)
        self._catch_up()

    def _move_bot(self, bot: str) -> None:
        table = self.table
        if bot in SEARCHING and table.host is not table.own_chair and not table.has_waited(_HOST_THINKS_FOR):
            return  # One search is enough, unless the host's page has gone.
        job, state = self._bots_move(bot), self.saved.match.round
        if table.has_waited(timedelta(milliseconds=bot_pause(state))) and (move := job.result(0)):
            self.saved.play(move)
            self._catch_up()

    def _think_ahead(self) -> Json:
        """The server's timer moves a bot, so the browser need not ask."""
        return {"auto": None}

    def _screen(self) -> Json:
        return shared_screen(super()._screen(), self.table)

    def _act(self, action: str, message: Json) -> None:
        table, chair = self.table, self.table.own_chair
        if chair is None:
            raise TriolearnError("only_watching")
        if table.is_paused:
            raise TriolearnError("class_paused")
        if action == "hint" and len(table.people) > 1:
            raise TriolearnError("no_hints_together")
        if chair.has_stand_in and action != "advance":
            self._take_back(chair)
            self._catch_up()
        if self._is_looking_back:  # The rematch was dealt while this was on its way.
            return
        if action in ("next", "rematch") and table.mover is None:
            self._store.mark_ready(chair.place, table.position, table.now)
            self._ready_at = table.position
            self.poll()
        elif action == "previous_match":
            self._look_back(self.saved.number - 1)
        elif action == "hand_over":
            if table.mover and table.can_hand_over:
                self._hand_over(table.mover)
        elif action == "advance" and not self._hint_job:
            self.poll()
        elif action in ("place", *Call, "advance", "hint", "count", "uncount", "review"):
            if self.table.position == table.position:  # The stand-in may have moved at the last moment.
                super()._act(action, message)
        elif action != "take_back":
            raise TriolearnError("bad_message")
