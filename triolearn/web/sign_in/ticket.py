"""An address that signs in the first browser to open it. So the code itself is never in an address, or in a history."""

import secrets
from contextlib import suppress
from typing import Final

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from triolearn.engine.errors import TriolearnError
from triolearn.web import cookies, host
from triolearn.web.sign_in.teacher_code import SignIn

_unused: set[str] = set()  # The launcher and the server are one process.


def new_path() -> str:
    _unused.add(ticket := secrets.token_urlsafe(24))
    return f"/sign-in/{ticket}"


def _use(request: Request) -> Response:
    """Whatever happens, it leads to the home page, and Teach asks for the code if it must."""
    with suppress(KeyError, TriolearnError):
        token = request.scope[cookies.VISITOR]
        _unused.remove(request.path_params["ticket"])
        SignIn(host.database(), token).begin()
    return RedirectResponse("..", 303)


route: Final = Route("/{folder:path}sign-in/{ticket}", _use)
