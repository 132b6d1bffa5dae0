"""Every cookie is set by the server, because Safari keeps one that a script wrote for only seven days."""

import re
import secrets
from collections.abc import Mapping
from typing import Any, Final

from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from streamlit.web.server.starlette.starlette_websocket import _is_origin_allowed

from triolearn.classroom.teacher import KEY
from triolearn.pages.visitor import Preferences
from triolearn.text.languages import best_of

VISITOR: Final = "triolearn_visitor"
TEACHER: Final = "triolearn_teacher"
OTHER_KEYS: Final = "triolearn_other_keys"  # Teachers' keys that a later one took the place of.
LANGUAGE: Final = "triolearn_language"
PIPS: Final = "triolearn_pips"
THEME: Final = "triolearn_theme"

_MOST_OTHER_KEYS: Final = 50
_SHAPES: Final = {
    VISITOR: r"[\w-]{43}",
    TEACHER: KEY.pattern,
    OTHER_KEYS: rf"{KEY.pattern}(\.{KEY.pattern})*",
    LANGUAGE: r"[\w-]{2,20}",
    PIPS: "[01]",
    THEME: "device|light|dark",
}
_SECONDS: Final = 400 * 24 * 3600  # The most that browsers allow. Each visit starts it again.
_LONGEST_BODY: Final = 4096


def valid(cookies: Mapping[str, Any]) -> dict[str, str]:
    found = {name: cookies.get(name) for name in _SHAPES}
    return {name: v for name, v in found.items() if isinstance(v, str) and re.fullmatch(_SHAPES[name], v, re.ASCII)}


def new_token() -> str:
    return secrets.token_urlsafe(32)


def preferences_of(cookies: Mapping[str, str], *wishes: str | None) -> Preferences:
    """They are not in the database, so that even a failure of the database is told in the right language."""
    held = valid(cookies)
    language = best_of(",".join(filter(None, [held.get(LANGUAGE), *wishes])).split(","))
    return Preferences(language, held.get(PIPS) == "1", held.get(THEME, "device"))


def keys_in(cookies: Mapping[str, str]) -> dict[str, Any]:
    held = valid(cookies)
    return {"key": held.get(TEACHER, ""), "others": KEY.findall(held.get(OTHER_KEYS, ""))}


def with_key(held: Mapping[str, Any], key: str, dropped: list[str]) -> dict[str, Any]:
    """No key is lost unless it is dropped by name, so one teacher's sign-in cannot lock out another."""
    others = [each for each in dict.fromkeys([held["key"], *held["others"]]) if each not in ("", key, *dropped)]
    return {"key": key, "others": others[:_MOST_OTHER_KEYS]}


def _set(response: Response, request: Request, cookies: Mapping[str, str]) -> Response:
    for name, value in cookies.items():
        seconds = _SECONDS if value else 0
        response.set_cookie(name, value, seconds, secure=request.url.scheme == "https", httponly=True, samesite="lax")
    return response


def _renewing(app: ASGIApp) -> ASGIApp:
    """Loading a page gives a new visitor a token, and renews the cookies that the browser has."""

    async def renew(scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope) if scope["type"] == "http" else None
        if not request or request.method != "GET" or "text/html" not in request.headers.get("accept", ""):
            return await app(scope, receive, send)
        held = {VISITOR: new_token()} | valid(request.cookies)
        scope[VISITOR] = held[VISITOR]  # For a route that must know a visitor from their very first request.

        async def send_cookies(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["cache-control"] = "private, no-cache"  # A school's proxy must not hand them to the next child.
                renewed = _set(Response(), request, held)
                for cookie in renewed.headers.getlist("set-cookie"):
                    headers.append("set-cookie", cookie)
            await send(message)

        await app(scope, receive, send_cookies)

    return renew


async def _change(request: Request) -> Response:
    """An open page sets its preferences or the teacher's key, and is told which keys the browser then holds."""
    if not _is_origin_allowed(request.headers.get("origin"), request.headers.get("host")):
        return Response(status_code=403)
    size = request.headers.get("content-length", "")
    if request.headers.get("content-type") != "application/json" or not size.isdecimal() or int(size) > _LONGEST_BODY:
        return Response(status_code=400)
    held = keys_in(request.cookies)
    try:
        asked = await request.json()
        changes = {name: value for name, value in valid(asked).items() if name in (LANGUAGE, PIPS, THEME)}
        if "key" in asked:
            key = "" if asked["key"] == "" else valid({TEACHER: asked["key"]})[TEACHER]
            held = with_key(held, key, asked["dropped"])
            changes |= {TEACHER: held["key"], OTHER_KEYS: ".".join(held["others"])}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return Response(status_code=400)
    # A browser that refuses cookies holds nothing, which must not take the key from its open page.
    return _set(JSONResponse(held if VISITOR in request.cookies else None), request, changes)


renewal: Final = Middleware(_renewing)
route: Final = Route("/{folder:path}cookies", _change, methods=["POST"])  # Beside the pages, wherever they are served.
