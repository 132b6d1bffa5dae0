"""Inviting other devices: the address that they can reach, its QR code, and looking up a typed code."""

import time
from collections.abc import Callable
from functools import lru_cache
from html import escape
from typing import TypeVar
from urllib.parse import urlencode, urljoin, urlsplit

import segno
import streamlit as st

from triolearn.join_codes import tidy_code
from triolearn.network import is_only_here, local_addresses
from triolearn.text import _
from triolearn.web import visitor
from triolearn.web.host import shared_host

T = TypeVar("T")


def look_up(typed: str, find: Callable[[str], T | None]) -> T | None:
    """What a code leads to. Call it once for each try, and keep the result: guessing is slowed here."""
    who, guesses = visitor.who(), shared_host().guesses
    time.sleep(guesses.wait_for(*who))
    found = find(tidy_code(typed))
    if found is None:
        guesses.missed(*who)
    return found


def addresses(page: str) -> list[str]:
    """Where other devices can open a page, the likeliest first. Empty if they cannot."""
    here = urlsplit(urljoin(st.context.url or "", page))
    if not is_only_here(here.hostname) and here.hostname not in ("0.0.0.0", "::"):
        return [here.geturl()]
    if is_only_here(st.get_option("server.address")):
        return []
    return [here._replace(netloc=f"{address}:{here.port or 80}").geturl() for address in local_addresses()]


def invitation(page: str, code: str, *, large: bool = False) -> None:
    """The code, its link and its QR code, or else how to let phones in."""
    found = addresses(page)
    base = found[0] if found else urljoin(st.context.url or "", page)
    if len(found) > 1 and not large:
        base = st.selectbox(_("This computer has several addresses. If one fails, try the next."), found)
        st.session_state["address"] = base
    elif st.query_params.get("at") in found:
        base = st.query_params["at"]
    link = f"{base}?{urlencode({'code': code})}"
    picture = f'<img alt="{escape(_("QR code of the link"))}" src="{_qr(link)}">' if found else ""
    lead = _("Scan, or go to") if found else _("On this computer, go to")
    st.html(
        f'<div class="invitation{" large" * large}">{picture}<div>'
        f"<p>{escape(lead)}</p><b>{escape(base.partition('//')[2])}</b>"
        f'<p>{escape(_("and type the code"))}</p><strong class="code">{escape(code)}</strong></div></div>'
    )
    if not large:
        st.code(link, language=None, wrap_lines=True)
    if not found:
        st.warning(how_to_let_phones_in())


def how_to_let_phones_in() -> str:
    if is_only_here(st.get_option("server.address")):
        return _(
            "Only this computer can open the app just now. To let phones in, stop it with Ctrl+C and start it with "
            "`python start.py --lan` (or `triolearn --lan`). Nothing will be lost."
        )
    return _("This computer is not on a network. Join the same Wi-Fi as the phones, then refresh this page.")


@lru_cache(maxsize=64)
def _qr(link: str) -> str:
    uri: str = segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True)
    return escape(uri)
