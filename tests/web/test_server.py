import re
import socket
import subprocess
import sys
import tomllib

import pytest
from streamlit import config, net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from tests.browser.harness import Server, fetch
from tests.test_start import NO_UTF8
from triolearn import TriolearnError, files, shipped
from triolearn.network import likeliest_first
from triolearn.web import server

SETTINGS = tomllib.loads((shipped.APP_SCRIPT.parent / ".streamlit" / "config.toml").read_text("utf-8"))


def dotted(section):
    for name, value in section.items():
        yield from (f"{name}.{inner}" for inner in dotted(value)) if isinstance(value, dict) else [name]


def test_streamlit_still_has_every_option_that_we_set():
    ours = set(dotted(SETTINGS))
    assert {"runner.postScriptGC", "theme.dark.primaryColor"} <= ours
    assert ours <= set(config.get_config_options())


def test_the_defaults_are_private():
    assert SETTINGS["server"]["address"] == "127.0.0.1"
    assert SETTINGS["server"]["showEmailPrompt"] is SETTINGS["browser"]["gatherUsageStats"] is False
    assert SETTINGS["server"]["maxUploadSize"] == files.MAX_MEGABYTES


def test_an_unknown_origin_starts_no_look_up(monkeypatch):
    looked_up = []
    for name in "get_external_ip", "get_internal_ip":
        monkeypatch.setattr(net_util, name, lambda: looked_up.append(True))
    server.stay_offline()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert looked_up == []


def test_a_busy_port_is_skipped_or_named(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(server, "_USUAL_PORT", port)
        assert server.choose_port(None, lan=False) > port
        with pytest.raises(TriolearnError, match=f"Port {port} is in use"):
            server.choose_port(port, lan=False)


def test_it_serves_from_a_folder_with_an_accent_where_the_locale_is_ascii(tmp_path):
    home = tmp_path / "año 1"
    home.mkdir()
    with Server(home, **NO_UTF8) as running:
        assert fetch(f"{running.url}/_stcore/health") == b"ok"
    assert (home / "triolearn.sqlite3").exists()


@pytest.mark.parametrize("virtual", ["docker0", "bridge100", "vnic0", "utun3", "Hyper-V Virtual Ethernet Adapter"])
def test_the_wifi_comes_before_each_systems_virtual_networks(virtual):
    assert likeliest_first([(virtual, "192.168.64.1"), ("en0", "10.0.0.7")]) == ["10.0.0.7", "192.168.64.1"]


_LOADED_AT_THE_START = """
import asyncio, sys
from triolearn.web import channel, server

async def start():
    async with server.lifespan(None):
        print(*sys.modules)

asyncio.run(start())
"""


def test_no_two_pages_can_be_first_to_import_a_package_that_imports_its_own_modules():
    """After a restart all pages open at once, and one of two such threads gets an ImportError."""
    root, packages = shipped.APP_SCRIPT.parent, {"babel", "markdown_it"}
    for file in (root / "triolearn").rglob("__init__.py"):
        name = ".".join(file.parent.relative_to(root).parts)
        if re.search(rf"^from {name}[. ]", file.read_text("utf-8"), re.MULTILINE):
            packages.add(name)
    loaded = subprocess.check_output([sys.executable, "-c", _LOADED_AT_THE_START], text=True).split()
    assert packages - set(loaded) == {"triolearn.cli", "triolearn.widgets"}
