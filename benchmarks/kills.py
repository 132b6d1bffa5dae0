"""Kill the server at random moments, while eight pages in Chromium play, do class work, practise and sit a test.

python -m benchmarks.kills [KILLS]

After each kill, all that the pages show must be in the database. After each restart, all must go on with no refresh.
"""

import os
import secrets
import sys
import time
from contextlib import suppress
from datetime import date
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import sync_playwright

from benchmarks.load.questions import some_practice
from tests.browser.busy_room import PATIENCE, Room, kill_and_restart
from tests.browser.harness import Player, Server, launch_browser
from triolearn.classroom.member import Member
from triolearn.course.mastery.record import Record
from triolearn.coursework import Coursework, Generated
from triolearn.coursework.piece import MOST_ITEMS, MOST_MINUTES, MOST_TRIES
from triolearn.coursework.sitting import SITTING

# What the server has said is stored: the box itself also holds what is only typed.
_SHOWN = """() => {
    const flat = parts => parts.flatMap(part => [part, ...flat(part.parts ?? [])]);
    return flat(window.triolearnSite.channel.screen.parts).find(part => part.type === "question");
}"""


class Answerer:
    """A student who gives wrong answers, each a larger number than the last."""

    def __init__(self, room: Room, work: Coursework) -> None:
        room.desk.assign(work.kind, work, date.today())
        info, given = room.desk.info(), room.desk.assignments()[-1]
        member = Member(room.engine, info.id, token := secrets.token_urlsafe(32))
        member.join_as_new(work.kind)
        self._work, self._slot = work, member.slots(given)
        self.player = room._arrive(token, f"class?code={info.code}&work={given.id}&item=1")
        self._page, self._number = self.player.page, 1_000_000
        self.answers_shown: list[str] = []
        if work.is_test:
            self._page.get_by_role("button", name="Start the test").click()
        self._page.get_by_role("textbox").wait_for()
        self._page.evaluate("window.wasNeverReloaded = true")
        self._clock = self._slot(SITTING).read()

    def answer(self, milliseconds: float) -> bool:
        """False if no reply came."""
        with suppress(PlaywrightError):
            self.answer_in(0, milliseconds)
            self.wait_for_reply(milliseconds)
            return True
        return False

    def answer_in(self, seconds: float, patience: float = PATIENCE) -> None:
        if (box := self._page.evaluate(_SHOWN))["closed"]:
            self._page.get_by_role("link", name="Next question").click(timeout=patience)
            self._page.locator(f'[data-key="{box["key"]}"]').wait_for(state="detached", timeout=patience)
        self._number += 1
        self._page.get_by_role("textbox").fill(str(self._number), timeout=patience)
        send = self._page.get_by_role("button", name="Save" if self._work.is_test else "Check")
        send.evaluate("(button, delay) => { setTimeout(() => button.click(), delay); }", 1000 * seconds)

    def wait_for_reply(self, patience: float) -> None:
        is_taken = "box?.parts[0]?.text.includes(`Saved: ${typed}`)" if self._work.is_test else "box?.value === typed"
        taken = f"typed => {{ const box = ({_SHOWN})(); return {is_taken}; }}"
        self._page.wait_for_function(taken, arg=str(self._number), timeout=patience, polling=50)
        self.answers_shown.append(str(self._number))

    def check_nothing_is_lost(self) -> None:
        held = [self._slot(task.part).read() for task in self._work.tasks]
        if self._work.is_test:
            tries = [typed for _count, state in held for typed in state.get("tries", ())]
            assert set(self.answers_shown) <= set(tries), "An answer was lost."
            assert len(set(tries)) == len(tries), "An answer took two tries."
            assert self._slot(SITTING).read() == self._clock
        elif self.answers_shown:  # Practice keeps only the latest tries.
            count, state = held[0]
            assert count > len(self.answers_shown) and int(Record.read(state).turn.typed) >= int(self.answers_shown[-1])


class FullRoom(Room):  # type: ignore[misc]
    def __init__(self, server: Server, visit: Any) -> None:
        super().__init__(server, visit)
        questions = Generated.several("product-rule", 2, MOST_ITEMS, Random(1))
        test = Coursework("Test", "test", tuple(questions), MOST_TRIES, MOST_MINUTES)
        self._practiser, self._candidate = Answerer(self, some_practice()), Answerer(self, test)
        self.everyone += [self._practiser.player, self._candidate.player]

    def answer(self, milliseconds: float) -> bool:
        self._practiser.answer(milliseconds)
        return bool(super().answer(milliseconds))

    def carry_on(self) -> None:
        super().carry_on()
        for each in self._practiser, self._candidate:
            assert any(each.answer(PATIENCE // 6) for _ in range(6)), "A question takes no answer."

    def kill_and_restart(self, rng: Random) -> None:
        """A test has only so many tries, so its one answer is aimed at the moment of the kill."""
        seconds = rng.uniform(0.2, 3)
        self._candidate.answer_in(seconds - rng.uniform(0, 0.1))
        kill_and_restart(self, seconds)
        self._candidate.wait_for_reply(PATIENCE)  # The page sends it again by itself.

    def check_nothing_is_lost(self) -> None:
        super().check_nothing_is_lost()
        self.check_the_answers()

    def check_the_answers(self) -> None:
        self._practiser.check_nothing_is_lost()
        self._candidate.check_nothing_is_lost()

    def actions_stored(self) -> int:
        return int(super().actions_stored()) + len(self._practiser.answers_shown) + len(self._candidate.answers_shown)


def main(kills: int) -> None:
    rng, waits = Random(8), []
    with TemporaryDirectory() as home, Server(home) as server, sync_playwright() as playwright:
        browser = launch_browser(playwright)

        def visit(device: dict[str, Any], at: Server) -> Player:
            return Player(browser.new_context(**device).new_page(), at)

        room = FullRoom(server, visit)
        room.carry_on()
        try:
            for kill in range(1, kills + 1):
                room.kill_and_restart(rng)
                began = time.monotonic()
                room.carry_on()
                waits.append(time.monotonic() - began)
                print(f"Kill {kill}: nothing lost of {room.actions_stored()} actions; {waits[-1]:.0f} s", flush=True)
            room.check_the_answers()
        finally:  # The server's own error explains a page's.
            assert "Traceback" not in server.output(), server.output()
    print(f"From a restart to two more moves on every page: median {median(waits):.0f} s, most {max(waits):.0f} s")


if __name__ == "__main__":
    os.environ["TRIOLEARN_LANGUAGE"] = "en"
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
