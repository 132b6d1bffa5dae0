"""Each write waits until it is on the disk, which takes longer than all else in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_is_put_off = ContextVar("is_put_off", default=False)


@contextmanager
def flushed_later() -> Iterator[None]:
    """These go to the disk with the next write that waits. Until then a power cut can lose them, but a kill cannot."""
    outer = _is_put_off.set(True)
    try:
        yield
    finally:
        _is_put_off.reset(outer)


def must_flush() -> bool:
    return not _is_put_off.get()
