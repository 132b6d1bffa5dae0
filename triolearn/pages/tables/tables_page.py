"""The Tables page: which of its pages a code leads to."""

from collections.abc import Mapping

from triolearn.join_codes import CLASS_CODE, tidy_code
from triolearn.pages.page import Page, address, go
from triolearn.pages.tables.front import Front
from triolearn.pages.tables.lobby import Lobby
from triolearn.pages.tables.own_table import attendance
from triolearn.pages.tables.shared_match import SharedMatchPage
from triolearn.pages.visitor import Visitor
from triolearn.tables import guests


def tables_page(visitor: Visitor, query: Mapping[str, str]) -> Page:
    code = tidy_code(query.get("code", ""))
    if len(code) == CLASS_CODE:
        go(address("class", code=code))
    if not {"code", "another"} & set(query) and (own := attendance(visitor).table()):
        go(address(own.page, code=own.code))
    guest = visitor.look_up(code, guests.Visitor(visitor.engine, visitor.token).with_code) if code else None
    if guest is None:
        return Front(visitor, query)
    return (SharedMatchPage if guest.look().is_started else Lobby)(visitor, query, guest)
