"""The link that gives an assignment in the browser edition."""

import re
from urllib.parse import quote, urlsplit

from triolearn.classroom.assignments import Assignment
from triolearn.coursework.homework.given import ID_LENGTH, Homework
from triolearn.engine.errors import TriolearnError

LONGEST_LINK = 2000  # Some chats, mail programs and platforms cut a longer one.
LONGEST_IN_QR = 858  # A code of 97 squares a side.

_LONGEST_ADDRESS = 300
_HOST = re.compile(r"(\w[\w-]*(\.[\w-]+)+|localhost|\[[\da-f:]+\])(:\d{1,5})?", re.IGNORECASE)


def homework_of(assignment: Assignment) -> Homework:
    return Homework(assignment.work, assignment.id[:ID_LENGTH], assignment.due)


def site_address(typed: str) -> str:
    """Of the site's folder, from the address of any of its pages."""
    written = typed.strip()
    try:
        parts = urlsplit(written if "://" in written else f"https://{written}")
        if parts.scheme not in ("http", "https") or not _HOST.fullmatch(parts.netloc):
            raise ValueError
        folder = quote(parts.path.removesuffix("/index.html").rstrip("/"), "/%~@:+,=")
        address = f"{parts.scheme}://{parts.netloc.lower().encode('idna').decode()}{folder}/"
        if len(address) > _LONGEST_ADDRESS:
            raise ValueError
    except ValueError:
        raise TriolearnError("bad_site_address", value=written) from None
    return address
