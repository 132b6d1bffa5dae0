import asyncio
import json
from contextlib import ExitStack
from itertools import count
from time import monotonic

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from benchmarks.bare_page import BarePage
from tests.browser.harness import Server
from tests.pages.wire import Wire, changed
from tests.play.driving import next_message
from triolearn import Rules
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.pages.changes import changes
from triolearn.tables.guests import Visitor
from triolearn.tables.table import Terms
from triolearn.web import channel

LEAVES = st.none() | st.integers(0, 2) | st.sampled_from(["", "dict", "list"])
JSON = st.recursive(
    LEAVES, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["a", "dict", "names"]), inner)
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("app")) as running:
        yield running
    assert "Traceback" not in running.output()


def closed_with(act):
    with pytest.raises(ConnectionClosed) as closed:
        act()
    return closed.value.rcvd.code


@given(JSON, JSON)
def test_the_changes_give_the_new_screen(old, new):
    assert changed(old, json.loads(json.dumps(changes(old, new)))) == new


def test_a_message_that_is_sent_again_is_taken_once_even_on_a_new_connection(server):
    spanish, french = ({"to": "frame_language", "value": code} for code in ("es", "fr"))
    with Wire(server, "about") as first:
        assert first.ask(spanish | {"n": 1})["ack"] == 1
        assert first.ask(french | {"n": 1}) == {"ack": 1}
        with Wire(server, "about", first.token) as again:
            assert (again.reply["ack"], again.screen["title"]) == (1, "Acerca de")
            again.ask(french | {"n": 2})
            assert again.screen["preferences"]["language"] == "fr"
        assert closed_with(lambda: first.ask(spanish | {"n": 3})) == channel.REPLACED
    with Wire(server, "about", name="tab") as stranger:
        assert (stranger.reply["ack"], stranger.screen["title"]) == (0, "About")


def test_a_pulse_is_not_answered_and_takes_no_number(server):
    with Wire(server, "about") as wire:
        wire.socket.send(json.dumps({"pulse": True}))
        wire.ask({"to": "frame_language", "value": "es", "n": 1})
        assert (wire.reply["ack"], wire.screen["title"]) == (1, "Acerca de")


def test_a_message_that_carries_a_pulse_is_answered_once(server):
    with Wire(server, "about") as wire:
        for number, code in enumerate(["es", "fr"], 1):
            wire.ask({"to": "frame_language", "value": code, "n": number, "pulse": True})
            assert (wire.reply["ack"], wire.screen["preferences"]["language"]) == (number, code)


def test_a_move_is_pushed_to_the_other_player_and_a_bot_answers_by_itself(server):
    with Wire(server, "tables") as first:
        host = Visitor(server._database(), first.token).open_table("Ana", Terms(Rules()), 3)
        at_table = f"tables?code={host.look().code}"
        first.ask({"go": at_table, "n": 1})
        with Wire(server, at_table) as second:
            second.ask({"to": "guest_name", "value": "Bo", "at": at_table, "n": 1})
            while "Bo" not in json.dumps(first.screen):
                first.hear()
            host.start()  # In another process than the server's.
            wires, numbers = (first, second), count(2)
            for wire in wires:
                while not wire.all("board"):
                    wire.hear()

            def steps(wire):
                return int(wire.all("board")[0]["screen"]["revision"].split(":")[1])

            while not ((table := host.look()).scores.totals[2] or table.mover is None):
                for wire in wires:
                    while steps(wire) < table.position[1] + (table.scores.mover == 2):
                        wire.hear()
                if table.scores.mover < 2:
                    mover = wires[table.scores.mover]
                    screen, number = mover.all("board")[0]["screen"], next(numbers)
                    value = next_message(screen) | {"revision": screen["revision"]}
                    mover.ask({"to": "board", "value": value, "at": at_table, "n": number})
                    while mover.reply["ack"] < number:
                        mover.hear()
            assert table.position[1] > 1


def test_a_flood_is_answered_in_order_and_only_what_changes_is_sent(server):
    with Wire(server, "about") as wire:
        whole = len(json.dumps(wire.reply))
        for number in range(1, 51):
            wire.socket.send(json.dumps({"n": number, "to": "frame_theme", "value": ["dark", "light"][number % 2]}))
        assert [wire.hear()["ack"] for _ in range(50)] == list(range(1, 51))
        assert wire.screen["preferences"]["theme"] == "dark"
        assert len(json.dumps(wire.reply)) < whole / 20


def test_another_site_and_a_browser_with_no_token_are_refused(server):
    with pytest.raises(InvalidStatus, match="403"):
        Wire(server, Origin="http://elsewhere.invalid")
    assert closed_with(Wire(server, token="short").hear) == channel.NO_COOKIE


@pytest.mark.parametrize("message", ["[]", "{", "[" * 9999, b"\xff", '{"n": "1"}', '{"n": true}'], ids=range(6))
def test_what_is_no_message_closes_the_channel(server, message):
    with Wire(server, "about") as wire:
        assert closed_with(lambda: wire.ask(message)) == channel.REFUSED


def test_size_and_tabs_are_limited(server):
    with Wire(server, "about") as wire:
        assert closed_with(lambda: wire.ask(" " * (channel.LONGEST + 1))) == channel.TOO_LONG
    with ExitStack() as tabs:
        for number in range(channel.MOST_TABS):
            tabs.enter_context(Wire(server, "teach", wire.token, str(number)))
        assert closed_with(Wire(server, "teach", wire.token, "one more").__enter__) == channel.BUSY


@pytest.mark.parametrize("address", ["nowhere", "//elsewhere.invalid", "a\ud83d?\ud83d", "x" * 9999], ids=range(4))
def test_an_odd_address_leads_home(server, address):
    with Wire(server, address) as wire:
        assert wire.screen["address"] == ""


def test_the_projector_is_drawn_only_for_news_and_once_for_a_burst(server):
    async def watch():
        page = BarePage(server.port, f"projector?code={info.code}", {"triolearn_teacher": key})
        await page.open()
        await asyncio.sleep(1.5)
        received = page.bytes_received
        await asyncio.sleep(2.2)
        assert page.bytes_received == received
        before, began = page.runs, monotonic()
        for number in range(20):
            Member(engine, info.id, str(number)).join_as_new(f"Student {number}")
            await asyncio.sleep(0.02)
        seconds = monotonic() - began
        await page.until(lambda: any("20 have joined" in shown.element.body for shown in page.all("html")))
        page.drop()
        assert 1 <= page.runs - before <= seconds + 2 and not page.faults

    with Wire(server, "tables"):  # The database now exists.
        engine, key = server._database(), new_key()
    info = Teacher(engine, key).make_class("9B")
    asyncio.run(watch())
