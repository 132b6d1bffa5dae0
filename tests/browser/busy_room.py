"""Six pages that play and work without a pause, while something is done to their server or its database."""

import re
import secrets
from contextlib import suppress
from datetime import date
from random import Random
from threading import Timer

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP
from tests.play.driving import SOLO
from tests.puzzles.solving import solutions
from triolearn import Rules
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.engine.record import write_rules
from triolearn.engine.tiles import turns
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.screen import game_screen
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.pack import stock
from triolearn.storage.tables import SavedTable
from triolearn.tables.guests import Visitor
from triolearn.tables.table import Terms

PUZZLE = stock()["hexagon-1-001"]
PATIENCE = 90_000  # Milliseconds. A page that has been cut off for long waits a while between its tries.

# Clicks in the page itself, so that all the pages act at once, and a fault can come in the middle of any action.
_CLICKING = """solution => {
    window.wasNeverReloaded = true;
    const boardIn = node => node.shadowRoot?.querySelector(".tl-root");
    const board = () => [...document.querySelectorAll("div")].map(boardIn).find(Boolean);
    const tap = () => new MouseEvent("click", { bubbles: true });
    const click = selector => board()?.querySelector(selector)?.dispatchEvent(tap());
    const action = name => click(`[data-action="${name}"]`);
    function play() {
        if (click(".tl-panel .tl-primary") || action("take_back")) return;
        if (!click(".tl-fits")) return click(".tl-dock .tl-primary");
        click(".tl-target");
        action("place");
    }
    function solve() {
        if (action("reset") || (Math.random() < 0.5 && action("hint"))) return;
        click(`[data-tile="${solution.tile}"]`);
        click(`[data-cell="${solution.cell}"]`);
        for (let turn = 0; turn < solution.turns; turn++) action("turn");
        action("place");
    }
    (function act() {
        setTimeout(act, 400 + Math.random() * 600);
        if (!window.isResting && board() && !board().hasAttribute("data-busy")) (solution ? solve : play)();
    })();
}"""


class Room:
    """A match against a bot, a table of two, a student at a puzzle, another at a lesson, and their teacher."""

    def __init__(self, server, visit, second_server=None):
        """With a second server, one of the two at the table is on that."""
        self.server, self._visit, self.engine = server, visit, server._database()
        self._journal, self.solo = self._sit_alone()
        self.pair = self._sit_together([server, second_server or server])
        self._puzzle_slot, self._answer_slot, self.solver, self.reader, self.teacher = self._begin_class()
        self.boards = [self.solo, *self.pair, self.solver]
        self.everyone = [*self.boards, self.reader, self.teacher]
        self.question = self.reader.page.locator(".pg-question").first
        self.answers_shown, self._histories = 0, {}
        [move] = solutions(PUZZLE)[0]
        solution = {
            "tile": str(move.tile),
            "cell": str(move.cell),
            "turns": turns(move.tile.numbers).index(move.numbers),
        }
        for player in self.boards:
            expect(player.root).to_be_visible(timeout=PATIENCE)
            player.page.evaluate(_CLICKING, solution if player is self.solver else None)
        for player in self.reader, self.teacher:
            player.page.evaluate("window.wasNeverReloaded = true")

    def carry_on(self):
        """Wait until every page has shown something new, with no refresh."""
        desk = self.teacher.page.get_by_test_id("stApp")
        expect(desk).to_have_attribute("data-test-connection-state", "CONNECTED", timeout=PATIENCE)
        for _ in range(2):  # The first change may only be what had been stored but not yet shown.
            for player, before in [(player, player.revision) for player in self.boards]:
                expect(player.root).not_to_have_attribute("data-revision", before, timeout=PATIENCE)
        assert any(self.answer(PATIENCE // 6) for _ in range(6)), "The lesson takes no answer."
        self.desk.rename(self._absent, name := secrets.token_hex(4))
        expect(self.teacher.page.get_by_text(name)).to_be_visible(timeout=PATIENCE)
        for player in self.everyone:
            assert player.page.evaluate("window.wasNeverReloaded")
            expect(player.page.get_by_test_id("stException").or_(player.page.get_by_text("went wrong"))).to_have_count(
                0
            )

    def answer(self, milliseconds):
        """Right and wrong by turns, so that each reply differs from the last. False if none came."""
        with suppress(PlaywrightError, AssertionError):
            was_right = self.question.get_attribute("data-tone", timeout=milliseconds) == "right"
            self.question.get_by_role("textbox").fill("3" if was_right else "10", timeout=milliseconds)
            self.question.get_by_role("button", name="Check").click(timeout=milliseconds)
            tone = re.compile("wrong|close" if was_right else "right")
            expect(self.question).to_have_attribute("data-tone", tone, timeout=milliseconds)
            self.answers_shown += 1
            return True
        return False

    def check_nothing_is_lost(self):
        """While the server is down: what each page shows is in the database, and so is all that was there before."""
        for player in self.solo, *self.pair:
            shown = player.root.evaluate("root => root.table.screen")
            name, count = shown["revision"].split(":")
            setup, steps = self._match(name)
            known = self._histories.get(name, [])
            assert len(steps) >= int(count), f"{shown['revision']} was shown, and {len(steps)} steps are stored."
            assert steps[: len(known)] == known
            self._histories[name], journal = steps, MemoryJournal()
            then = game_screen(SavedMatch(journal, journal.create(setup, steps[: int(count)])), None)
            assert _position(then) == _position(shown)
        shown, stored = self.solver.root.evaluate("root => root.table.screen"), Attempt(PUZZLE, self._puzzle_slot)
        count, writes = int(shown["revision"].split(":")[1]), self._puzzle_slot.read()[0]
        assert count < writes or (count == writes and _position(shown) == _position(stored.screen()))
        assert self._answer_slot.read()[0] >= self.answers_shown

    def actions_stored(self):
        return sum(map(len, self._histories.values())) + self._puzzle_slot.read()[0] + self._answer_slot.read()[0]

    def _match(self, name):
        table_id, _, number = name.partition("-")
        if not number:
            return self._journal.setup(name), self._journal.news(name, 0)[1]
        setup = {"rules": write_rules(Rules()), "seats": [{"name": "Ana"}, {"name": "Bo"}]}
        return setup, SavedTable(self.engine, table_id).steps(int(number), 0)

    def _arrive(self, token, path, cookie="triolearn_visitor", at=None):
        player = self._visit(DESKTOP | {"reduced_motion": "reduce"}, at=at or self.server)
        player.page.context.add_cookies([{"name": cookie, "value": token, "url": self.server.url}])
        player.page.set_default_navigation_timeout(PATIENCE)
        return player.open(path)

    def _sit_alone(self):
        journal = self.server.journal(token := secrets.token_urlsafe(32))
        SavedMatch.deal(journal, Rules(), SOLO, Random(1))
        return journal, self._arrive(token, "play")

    def _sit_together(self, servers):
        tokens = [secrets.token_urlsafe(32) for _ in range(2)]
        host = Visitor(self.engine, tokens[0]).open_table("Ana", Terms(Rules()), 2)
        Visitor(self.engine, tokens[1]).with_code(code := host.look().code).sit("Bo")
        host.start()
        return [self._arrive(token, f"tables?code={code}", at=at) for token, at in zip(tokens, servers, strict=True)]

    def _begin_class(self):
        teacher = Teacher(self.engine, key := new_key())
        info = teacher.make_class("9B")
        self.desk = teacher.desk(info.id)
        self.desk.add_roster(["Absent"])
        self._absent = self.desk.pupils()[0].id
        for title, what in ("Lesson", 1), ("Puzzle", [PUZZLE]):
            self.desk.assign(title, what, date.today())
        (lesson, puzzle), slots, pages = self.desk.assignments(), [], []
        for name, given, part, place in ("Sam", puzzle, PUZZLE.id, "puzzle=1"), ("Rae", lesson, "up-to-2", "step=2"):
            member = Member(self.engine, info.id, token := secrets.token_urlsafe(32))
            member.join_as_new(name)
            slots.append(member.slots(given)(part))
            pages.append(self._arrive(token, f"class?code={info.code}&work={given.id}&{place}"))
        return *slots, *pages, self._arrive(key, "teach", "triolearn_teacher")


def kill_and_restart(room, seconds):
    """The kill comes from another thread, in the middle of whatever is going on."""
    timer = Timer(seconds, room.server.kill)
    timer.start()
    while timer.is_alive():
        room.answer(1500)
    room.check_nothing_is_lost()
    room.server.__enter__()


def _position(screen):
    tiles = sorted((tile["id"], tuple(tile["numbers"])) for tile in screen["tiles"])
    return tiles, [(seat["score"], seat["detail"]) for seat in screen.get("seats") or ()]
