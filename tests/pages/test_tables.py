"""A table with friends, a tab for each."""

import json
from datetime import UTC, datetime, timedelta

from sqlalchemy import update

from tests.pages.tab import Tab
from triolearn.storage.schema import shared_tables
from triolearn.tables.guests import Visitor


def opened(engine, **choices):
    host = Tab(engine, "tables").use("host_name", "Ana")
    for key, value in choices.items():
        host.use(key, value)
    return host.use("Open the table")


def begun(engine, **choices):
    """The one who is to move, and the other."""
    host = opened(engine, **choices)
    other = Tab(engine, host.address).use("guest_name", "Bo")
    tabs = host.poll().use("Start without bots"), other.poll()
    return sorted(tabs, key=lambda tab: not tab.board.get("active"))


def guest(tab):
    return Visitor(tab.visitor.engine, tab.token).with_code(tab.address.partition("=")[2])


def step(tab):
    saved = guest(tab).game().saved
    saved.play(saved.match.round.actions()[0])


def test_the_forms_say_what_is_wrong_beside_them(engine):
    tab = Tab(engine, "tables")
    assert "Type the table's code first." in tab.use("code", "").text
    assert "CCCCC" in tab.use("code", "ccccc").all("notice")[0]["text"]
    assert (len(tab.go("tables").use("Open the table").all("notice")), tab.alert) == (1, None)
    assert tab.use("host_name", "Ana").go("about").go("tables").part("host_name")["value"] == "Ana"
    assert tab.use("code", "CCCCCC").address == "class?code=CCCCCC"


def test_a_lobby_follows_its_guests_and_only_the_host_starts(engine):
    host = opened(engine, size="2", limit="30", short=True)
    assert "1 round · 30 seconds for a move" in host.text and not host.visit.poll()
    bo = Tab(engine, host.address)
    assert "ana" in bo.use("guest_name", "ana").all("notice")[0]["text"]
    assert "Waiting for Ana to start" in bo.use("guest_name", "Bo").text
    assert [part["label"] for part in bo.all("button")] == ["Stand up", "Back to the tables"]
    watcher = Tab(engine, host.address)
    assert "Every seat is taken" in watcher.text
    host.poll().use("Remove")
    bo.poll().use("guest_name", "Bo")
    host.poll().use("Start")
    assert [seat["name"] for seat in bo.poll().board["seats"]] == ["Ana", "Bo (you)"]
    assert watcher.poll().board["prompt"] == "You are watching."


def test_a_move_reaches_the_other_page_and_nothing_else_does(engine):
    mover, other = begun(engine)
    assert not other.poll().visit.poll()
    before = other.board["revision"]
    step(mover)
    assert other.poll().board["revision"] != before


def test_tables_returns_to_the_seat_until_it_is_left(engine):
    mover, other = begun(engine)
    at_table = mover.address
    assert mover.go("about").go("tables").address == at_table
    assert "Your tables" in mover.use("Leave").text
    assert mover.go("tables").address == "tables"
    assert "bot stands in" in [seat["status"] for seat in other.poll().board["seats"]]
    mover.go(mover.all("card")[0]["to"])
    assert [seat["status"] for seat in other.poll().board["seats"]] == ["", ""]


def test_another_page_calls_its_reader_to_the_table_and_gives_way_when_time_is_short(engine):
    mover, other = begun(engine, limit="30")
    at_table = mover.address
    assert "Back to the table" not in other.go("about").text
    assert "It is your turn at your table." in mover.go("about").text
    assert mover.part("Back to the table")["to"] == at_table and not mover.visit.poll()
    then = datetime.now(UTC) - timedelta(seconds=20)
    with engine.begin() as connection:
        connection.execute(update(shared_tables).values(moved_at=then, resumed_at=then))
    assert (mover.poll().address, other.poll().address) == (at_table, "about")
    assert "Back to the table" not in mover.text


def test_a_player_downloads_this_match_and_earlier_ones_and_a_watcher_does_not(engine):
    tabs = mover, _other = begun(engine, short=True)
    while (scores := guest(mover).look().scores).winner is None:
        if scores.mover is None:  # A tie plays on.
            for tab in tabs:
                tab.poll().move("next")
        step(mover)
    finished = json.loads(mover.poll().use("download").file.data)
    assert len(finished["rounds"]) == scores.round
    for tab in tabs:
        tab.poll().move("rematch")
    assert json.loads(mover.poll().use("Download match 1").file.data) == finished
    assert "Download" not in Tab(engine, mover.address).text
