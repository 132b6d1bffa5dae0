"""The loop behind the board and the scorekeeper's pad: messages in, screens out."""

from abc import ABC, abstractmethod
from threading import RLock
from typing import Any

from triolearn.engine.errors import TriolearnError
from triolearn.play.screen import Json

_LONGEST_NONCE = 40


class MessageLoop(ABC):
    """A face passes each message to `handle`, and shows `screen`."""

    def __init__(self) -> None:
        self._reply: str | None = None
        self._revision_shown: str | None = None
        self.fault: TriolearnError | None = None  # Why the last screen could not be brought up to date.
        self._lock = RLock()  # A page's next run can begin before its last one has ended.

    @property
    @abstractmethod
    def revision(self) -> str:
        """Changes with every move. A message from an older position is not acted on."""

    @abstractmethod
    def _answer(self, message: Json) -> None:
        """Act on a message that was made on this revision."""

    @abstractmethod
    def _refuse(self, error: TriolearnError) -> None: ...

    @abstractmethod
    def _on_show(self) -> Json: ...

    def _answer_stale(self, message: Json) -> None:  # noqa: B027
        """By default it is dropped, since the next screen shows what has happened meanwhile."""

    def _catch_up(self) -> None:  # noqa: B027
        """Take in moves that were made elsewhere."""

    def handle(self, message: Any) -> None:
        if not isinstance(message, dict):
            return
        with self._lock:
            nonce = str(message.get("nonce"))[:_LONGEST_NONCE].encode("ascii", "replace").decode()
            # The page repeats a message until it is answered, and each try would wait for a busy database again.
            if nonce == self._reply and "nonce" in message:
                return
            self._reply = nonce
            self._receive(message)

    def screen(self) -> Json:
        with self._lock:
            try:
                self._catch_up()
                self.fault = None
            except TriolearnError as error:
                self.fault = error
            self._revision_shown = self.revision
            return self._on_show() | {"reply": self._reply}

    def has_news(self) -> bool:
        """Whether the last screen is out of date by no message of its own: another tab has moved, or a fault passed."""
        with self._lock:
            try:
                self._catch_up()
            except TriolearnError as error:
                return self.fault is None or self.fault.reason != error.reason
            return self.fault is not None or self.revision != self._revision_shown

    def _receive(self, message: Json) -> None:
        try:
            self._catch_up()
            if message.get("revision") == self.revision:
                self._answer(message)
            else:
                self._answer_stale(message)
        except TriolearnError as error:
            self._refuse(error)
