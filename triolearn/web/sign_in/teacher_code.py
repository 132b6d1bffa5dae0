"""The one code that lets a browser make classes and print answers."""

import hmac
import os
import time
import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from threading import Lock
from typing import Final

from sqlalchemy import Engine

from triolearn.engine.errors import TriolearnError
from triolearn.join_codes import new_code
from triolearn.network import is_only_here
from triolearn.rate_limits import MINUTES, RecentEvents
from triolearn.storage.engines import data_folder
from triolearn.storage.settings import SavedSetting

VARIABLE: Final = "TRIOLEARN_TEACHER_CODE"
SHORTEST: Final = 12
MOST_MISSES: Final = 10
_SECONDS_A_MISS: Final = 0.1
_SIGNS_OF_A_PROXY: Final = {"forwarded", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip", "via"}


def _tidy(typed: str) -> bytes:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).casefold())).encode()


def _is_long_enough(code: str) -> bool:
    return len(_tidy(code).decode()) >= SHORTEST


def from_environment() -> str:
    """Empty if none is set."""
    code = os.environ.get(VARIABLE, "").strip()
    if code and not _is_long_enough(code):
        raise TriolearnError("teacher_code_short", least=SHORTEST)
    return code


def of_this_computer() -> str:
    """Made once and kept, so that her other devices stay signed in. Where it cannot be kept, it lasts for this run."""
    path = data_folder() / "teacher-code.txt"
    with suppress(OSError, UnicodeError):
        if _is_long_enough(kept := path.read_text("ascii").strip()):
            return kept
    code = "-".join(new_code(4) for _group in range(3))  # 50 bits.
    with suppress(OSError):
        path.touch(0o600)
        path.write_text(f"{code}\n", "ascii")
    return code


def is_needed(listens_at: str | None, headers: Mapping[str, str]) -> bool:
    """Only a server that nobody else can reach goes without. A request can shut the door, and never open it."""
    told = {name.lower(): value for name, value in headers.items()}
    host = told.get("host", "localhost")
    name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
    is_private = is_only_here(listens_at) and is_only_here(name) and _SIGNS_OF_A_PROXY.isdisjoint(told)
    return bool(from_environment()) or not is_private


class SignIn:
    """One browser's. It is in the database, so every process knows it, and it ends when the code changes."""

    def __init__(self, engine: Engine, token: str) -> None:
        self._saved, self._token = SavedSetting(engine, token, "teacher"), token

    def _proof(self) -> str:
        # The database never has the token, so a backup is no help in guessing the code.
        return hmac.new(self._token.encode(), _tidy(from_environment()), "sha256").hexdigest()

    def holds(self) -> bool:
        return bool(from_environment()) and self._saved.read().get("proof") == self._proof()

    def begin(self) -> None:
        self._saved.write({"proof": self._proof()})

    def end(self) -> None:
        if self._saved.read():
            self._saved.write({})


class Tries:
    """A browser that keeps missing is refused. An address never is, since the teacher may share it with the guesser."""

    def __init__(self, clock: Callable[[], float] = time.monotonic, wait: Callable[[float], None] = time.sleep) -> None:
        self._misses, self._wait, self._turn = RecentEvents(MOST_MISSES, clock), wait, Lock()

    def check(self, token: str, typed: str) -> None:
        with self._turn:  # One at a time, which bounds even a guesser who comes as a new browser for each try.
            if self._misses.recent(token, "")[0] >= MOST_MISSES:
                raise TriolearnError("teacher_code_tries", minutes=MINUTES)
            code = from_environment()
            if not (code and hmac.compare_digest(_tidy(typed), _tidy(code))):
                self._misses.add(token, "")
                self._wait(_SECONDS_A_MISS)
                raise TriolearnError("teacher_code_wrong")
