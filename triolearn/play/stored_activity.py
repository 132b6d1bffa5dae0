"""An activity whose whole state is one piece of JSON, stored before it is shown."""

import logging
from typing import Any

from triolearn.engine.errors import TriolearnError
from triolearn.play.activity import Activity
from triolearn.play.screen import Json
from triolearn.play.slot import Slot

_SIGNS_OF_DAMAGE = TypeError, ValueError, LookupError, AttributeError


_log = logging.getLogger(__name__)


class StoredActivity(Activity):
    """A state that cannot be used is set aside for a blank one. It is written over only by the next action."""

    def __init__(self, name: str, slot: Slot) -> None:
        super().__init__()
        self._name, self._slot = name, slot
        self._take(slot.read())

    @property
    def revision(self) -> str:
        return f"{self._name}:{self._count}"

    def _load(self) -> None:
        """Work out whatever follows from a new state."""

    def _catch_up(self) -> None:
        if (held := self._slot.read()) != self._held:  # After a restore, one count can mean another state.
            self._take(held)

    def _take(self, held: tuple[int, Json]) -> None:
        self._held = held
        self._count, self._state = held
        if "damaged" in self._state:
            return self._start_again()
        try:
            self._load()
        except _SIGNS_OF_DAMAGE:
            self._start_again()

    def _own_screen(self) -> Json:
        try:
            return super()._own_screen()
        except _SIGNS_OF_DAMAGE:
            self._start_again()
            return super()._own_screen()

    def _start_again(self) -> None:
        _log.warning("What was saved for %s cannot be used.", self._name)
        self._state = {}
        self._load()
        self._refuse(TriolearnError("damaged_slot"))

    def _store(self, *, solved: bool = False, **changes: Any) -> None:
        self._slot.write(self._count, self._state | changes, solved)
        self._catch_up()
