"""Running the app's server."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from importlib import import_module

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route
from streamlit import net_util

from triolearn import shipped
from triolearn.drawing import typeface
from triolearn.engine.errors import TriolearnError
from triolearn.tables.guests import expire_tables
from triolearn.web import late_downloads, run_queue
from triolearn.web.host import database

_LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"
_USUAL_PORT = 8501
# Seconds. The thread that sends replies waits for its turn again after every message, by default for 5 ms.
_THREAD_TURN = 0.0005
_TIDY_EVERY = 600  # Seconds.
_COLLECTIONS = 2000, 5, 200  # Each stops every page, so young objects are collected often and old ones seldom.
# Each imports its own modules. Two threads that entered one by different modules would get half of it.
_LOADED_BEFORE_ANY_PAGE = "babel", "markdown_it", "triolearn.course.notebooks", "triolearn.course.unit_plan"


@asynccontextmanager
async def lifespan(_app: object) -> AsyncIterator[None]:
    stay_offline()
    for package in _LOADED_BEFORE_ANY_PAGE:
        import_module(package)
    sys.setswitchinterval(_THREAD_TURN)
    run_queue.install()
    late_downloads.keep()
    gc.freeze()
    gc.set_threshold(*_COLLECTIONS)
    tidying = asyncio.create_task(_keep_tidy())
    yield
    tidying.cancel()


async def _keep_tidy() -> None:
    while True:
        await asyncio.sleep(_TIDY_EVERY)
        with suppress(TriolearnError):  # Pages tell of a database that fails.
            await asyncio.to_thread(lambda: expire_tables(database()))


def _font(request: Request) -> Response:
    path = typeface.FOLDER / f"Lexend-{request.path_params['weight']}.ttf"
    if path not in typeface.FOLDER.iterdir():
        return Response(status_code=404)
    return FileResponse(path, headers={"Cache-Control": "max-age=604800"})


fonts = Route("/{folder:path}fonts/Lexend-{weight}.ttf", _font)


def draw_page() -> None:
    from triolearn.web import site  # Its components can be declared only once the server runs.

    site.main()


def stay_offline() -> None:
    """Streamlit asks an outside service for this machine's address when a page of unknown origin connects."""
    net_util.get_external_ip = net_util.get_internal_ip = lambda: None  # type: ignore[assignment]


def choose_port(wanted: int | None, lan: bool) -> int:
    for port in [wanted] if wanted else range(_USUAL_PORT, _USUAL_PORT + 200):
        if _is_free(port, lan):
            return port
    raise TriolearnError("port_busy", port=wanted or _USUAL_PORT)


def serve(port: int, lan: bool, when_ready: Callable[[], None]) -> None:
    """Run until interrupted."""
    from streamlit.web import bootstrap, cli

    # Streamlit would look at its settings files fifteen times a second, and has no option against it.
    bootstrap.watch_file = lambda *_path, **_how: False  # type: ignore[attr-defined]
    _log_faults()
    threading.Thread(target=_announce, args=(port, when_ready), daemon=True).start()
    options = {
        "server.address": _EVERY_INTERFACE if lan else _LOOPBACK,
        "server.port": port,
        "server.headless": "true",
        "logger.hideWelcomeMessage": "true",
        "logger.level": "warning",
    }
    flags = [f"--{name}={value}" for name, value in options.items()]
    for stop in signal.SIGINT, signal.SIGTERM:  # Uvicorn raises each again once it has shut down.
        signal.signal(stop, lambda *_: sys.exit())
    cli.main(["run", str(shipped.APP_SCRIPT), *flags], standalone_mode=False)


def _log_faults() -> None:
    """A page is told only the kind of fault. Whoever runs the server needs the database's own words."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    logging.getLogger("triolearn").addHandler(handler)


def _is_free(port: int, lan: bool) -> bool:
    with socket.socket() as probe:
        # A port is free again straight after a restart. On Windows this option would steal a busy one.
        if os.name != "nt":
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        try:
            probe.bind((_EVERY_INTERFACE if lan else _LOOPBACK, port))
        except OSError:
            return False
    return not _answers(port)


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(0.3)
        return probe.connect_ex((_LOOPBACK, port)) == 0


def _announce(port: int, when_ready: Callable[[], None]) -> None:
    while not _answers(port):
        time.sleep(0.1)
    when_ready()
