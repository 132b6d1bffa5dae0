"""A lesson on PostgreSQL and two app processes, through a kill, a stopped database and a restore."""

import re

from playwright.sync_api import expect

from tests.browser.busy_room import PATIENCE, Room, kill_and_restart
from tests.browser.harness import Server
from tests.postgres import PASSWORD
from triolearn.storage.backup import back_up, restore


def test_open_pages_lose_nothing_and_carry_on(visit, tmp_path, cluster, postgres_url, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_DATABASE_URL", postgres_url)
    first, second = (Server(tmp_path, TRIOLEARN_DATABASE_URL=postgres_url) for _ in range(2))
    with first, second:
        room = Room(first, visit, second)
        back_up(tmp_path / "backup")
        room.carry_on()
        kill_and_restart(room, 0.6)
        room.carry_on()

        cluster.stop()
        try:
            for player in room.everyone:
                expect(player.page.get_by_text("The database did not answer").first).to_be_attached(timeout=PATIENCE)
        finally:
            cluster.start()
        room.carry_on()

        for player in room.boards:
            player.page.evaluate("window.isResting = true")
        restore(tmp_path / "backup")
        room.teacher.page.wait_for_function("!window.wasNeverReloaded")
        expect(room.question).not_to_have_attribute("data-tone", re.compile("right|wrong|close"))
        expect(room.teacher.page.get_by_text("Absent", exact=True)).to_be_visible()
        expect(room.solo.find(".tl-lead")).to_have_text("Your turn.")
        table = room.solo.stored()
        expect(room.solo.root).to_have_attribute("data-revision", f"{table.id}:{table.revision}")
        room.teacher.page.evaluate("window.wasNeverReloaded = true")
        for player in room.boards:
            player.page.evaluate("window.isResting = false")
        room.carry_on()
    assert "Traceback" not in first.output()
    assert PASSWORD not in first.output()
