"""Inviting other devices: the address that they can reach, and its QR code."""

from functools import lru_cache, partial
from html import escape
from urllib.parse import urljoin, urlsplit

from triolearn.network import is_only_here, local_addresses
from triolearn.pages.controls import choice
from triolearn.pages.page import Part, address
from triolearn.pages.parts import group, prose, text
from triolearn.pages.visitor import Visitor
from triolearn.text import _


def addresses(visitor: Visitor, path: str) -> list[str]:
    """Where other devices can open a path, which may have a query. The likeliest is first. Empty if they cannot."""
    here = urlsplit(urljoin(visitor.site, visitor.host.locate(path)))
    if not is_only_here(here.hostname) and here.hostname not in ("0.0.0.0", "::"):
        return [here.geturl()]
    if visitor.host.is_only_here:
        return []
    return [here._replace(netloc=f"{found}:{here.port or 80}").geturl() for found in local_addresses()]


def whole_link(visitor: Visitor, path: str) -> str:
    """One that other devices can reach if there is any, and else this computer's own."""
    return next(iter(addresses(visitor, path)), urljoin(visitor.site, visitor.host.locate(path)))


def link_to_share(visitor: Visitor, path: str) -> Part:
    """The whole link, to copy. Under one that only this computer can open, how to let phones in."""
    advice = None if addresses(visitor, path) or not visitor.has_server else _advice(visitor)
    return group("column", text(whole_link(visitor, path), "code"), advice)


def invitation(visitor: Visitor, path: str, code: str) -> Part:
    """The code, its link and its QR code, or else how to let phones in."""
    found, chosen = addresses(visitor, path), visitor.memory.get("address")
    base = chosen if chosen in found else whole_link(visitor, path)
    choose = partial(visitor.memory.__setitem__, "address")
    several = choice("address", try_the_next(), {each: each for each in found}, base, choose, "select")
    return group(
        "column",
        {"type": "prose", "html": invitation_markup(base, code, is_reachable=bool(found))},
        text(address(base, code=code), "code"),
        several if len(found) > 1 else None,
        None if found else _advice(visitor),
    )


def invitation_markup(base: str, code: str, *, is_reachable: bool, large: bool = False) -> str:
    picture = f'<img alt="{escape(_("QR code of the link"))}" src="{_qr(address(base, code=code))}">'
    lead = _("Scan, or go to") if is_reachable else _("On this computer, go to")
    return (
        f'<div class="invitation{" large" * large}">{picture * is_reachable}<div>'
        f"<p>{escape(lead)}</p><b>{escape(base.partition('//')[2])}</b>"
        f'<p>{escape(_("and type the code"))}</p><strong class="code">{escape(code)}</strong></div></div>'
    )


def try_the_next() -> str:
    return _("This computer has several addresses. If one fails, try the next.")


def how_to_let_phones_in(visitor: Visitor) -> str:
    """In Markdown."""
    if visitor.host.is_only_here:
        return _(
            "Only this computer can open the app just now. To let phones in, stop it with Ctrl+C and start it with "
            "`python start.py --lan` (or `triolearn --lan`). Nothing will be lost."
        )
    return _("This computer is not on a network. Join the same Wi-Fi as the phones, then refresh this page.")


def _advice(visitor: Visitor) -> Part:
    return group("advice", prose(how_to_let_phones_in(visitor)))


@lru_cache(maxsize=64)
def _qr(link: str) -> str:
    import segno  # The browser edition does without it.

    uri: str = segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True)
    return escape(uri)
