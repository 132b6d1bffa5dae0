"""Kill the server at random moments, while six pages in Chromium play and do class work.

python -m benchmarks.kills [KILLS]

After each kill, all that the pages show must be in the database. After each restart, all must go on with no refresh.
"""

import os
import sys
import time
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import sync_playwright

from tests.browser.busy_room import Room, kill_and_restart
from tests.browser.harness import Player, Server, launch_browser


def main(kills: int) -> None:
    rng, waits = Random(8), []
    with TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        browser = launch_browser(playwright)

        def visit(device: dict[str, Any], at: Server) -> Player:
            return Player(browser.new_context(**device).new_page(), at)

        room = Room(server, visit)
        room.carry_on()
        for kill in range(1, kills + 1):
            kill_and_restart(room, rng.uniform(0, 3))
            began = time.monotonic()
            room.carry_on()
            waits.append(time.monotonic() - began)
            print(f"Kill {kill}: nothing lost of {room.actions_stored()} actions; {waits[-1]:.0f} s", flush=True)
        assert "Traceback" not in server.output(), server.output()
    print(f"From a restart to two more moves on every page: median {median(waits):.0f} s, most {max(waits):.0f} s")


if __name__ == "__main__":
    os.environ["TRIOLEARN_LANGUAGE"] = "en"
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
