"""Odd names and bad files on every page, and what a device is sent. Classes and tables are set up below the browser."""

import json
import re
from contextlib import suppress
from datetime import date
from random import Random

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

from tests.browser.harness import DESKTOP
from tests.browser.tables import database, give_token
from tests.browser.test_explore import answer
from tests.pages.wire import changed
from tests.play.driving import next_message
from tests.positions import cases, mid_round
from triolearn import Rules, Tile, course
from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course.answers import Marked
from triolearn.play.match.seats import Seat
from triolearn.puzzles.pack import stock, write_pack
from triolearn.storage.database import owner_of
from triolearn.tables.guests import Visitor
from triolearn.tables.table import Terms

CALM = DESKTOP | {"reduced_motion": "reduce"}
MARKUP = '**Bo** <img src=x> [a](//x) "$q$" :smile: 🎲'
ARABIC = "محمد علي"

# Each line in which what follows the Arabic name is drawn to its left.
TURNED_ROUND = """name => {
  const found = [], box = (node, from, to) => {
    const range = new Range();
    range.setStart(node, from), range.setEnd(node, to);
    return range.getBoundingClientRect();
  };
  const search = (node) => {
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) search(child);
    const start = node.nodeType === Node.TEXT_NODE ? node.data.indexOf(name) : -1;
    const gap = start < 0 ? -1 : node.data.slice(start + name.length).search(/[\\p{L}\\p{N}]/u);
    if (gap < 0) return;
    const end = start + name.length, own = box(node, start, end), next = box(node, end + gap, end + gap + 1);
    if (Math.abs(next.top - own.top) < 8 && next.left < own.left) found.push(node.data);
  };
  search(document.body);
  return found;
}"""


def press(page, name):
    named = {"name": name, "exact": True}
    page.get_by_role("button", **named).or_(page.get_by_role("link", **named)).first.click()


def shows_as_text(page, *names):
    for name in names:
        # `literal` puts word joiners between signs that Streamlit would act on.
        pattern = "\u2060?".join(re.sub(r"[^\w\s🎲]", r"\\\g<0>", letter) for letter in name)
        expect(page.get_by_text(re.compile(pattern)).filter(visible=True).first).to_be_visible()
    expect(page.locator('img[src="x"], a[href="//x"], .katex, strong:text-is("Bo")')).to_have_count(0)
    assert page.evaluate(TURNED_ROUND, ARABIC) == []


def upload(page, data):
    file = {"name": "a.json", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").first.set_input_files(file)


def new_class(server, name):
    teacher = Teacher(database(server), key := new_key())
    info = teacher.make_class(name)
    return key, info, teacher.desk(info.id)


def joined(server, info, token, name):
    member = Member(database(server), info.id, token)
    member.join_as_new(name)
    return member


def test_odd_names_stay_text_and_bad_files_lose_no_game(visit, server):
    player = visit(CALM).sit_at(mid_round(), [Seat(ARABIC), Seat(MARKUP)])
    page, before = player.page, player.revision
    shows_as_text(page, ARABIC, MARKUP)
    press(page, "New match")
    shows_as_text(page, ARABIC, MARKUP)
    record = cases("matches")[3]["record"] | {"players": [MARKUP, ARABIC]}
    for data, words in (
        (b" " * 6_000_000, "larger than 5 MB"),
        (json.dumps(record).encode()[:900], "stops short at line 1"),
        (json.dumps(record).replace('"draw"', json.dumps(MARKUP), 1).encode(), "Round 1, action"),
    ):
        upload(page, data)
        assert page.get_by_text(words).first.bounding_box()["width"] > 100  # Not only for a screen reader.
    shows_as_text(page, "**Bo** <img src=x>")
    page.get_by_role("link", name="Continue").click()
    expect(player.root).to_have_attribute("data-revision", before)

    player.open("make?list=1")
    pack = write_pack([stock()["hexagon-1-001"]])
    pack["puzzles"][0] |= {"id": MARKUP, "hand": [ARABIC]}
    upload(page, json.dumps(pack).encode("utf-16"))
    shows_as_text(page, "**Bo** <img src=x>", ARABIC)

    player.open("scores")
    for seat, name in enumerate([ARABIC, MARKUP], 1):
        page.get_by_role("textbox", name=f"Player {seat}").fill(name)
    press(page, "Start keeping score")
    shows_as_text(page, ARABIC, MARKUP)

    give_token(player)
    code = Visitor(database(server), "host").open_table(ARABIC, Terms(Rules()), 3).look().code
    Visitor(database(server), player.token).with_code(code).sit(MARKUP)
    shows_as_text(player.open(f"tables?code={code}").page, ARABIC, MARKUP)

    key, info, desk = new_class(server, MARKUP)
    joined(server, info, player.token, ARABIC)
    joined(server, info, "other", MARKUP)
    desk.assign(ARABIC, [stock()["hexagon-1-001"]], due=date.max)
    shows_as_text(player.open(f"class?code={info.code}").page, ARABIC, MARKUP)
    tables.split(desk, Terms(Rules()), 2, Random(1))
    expect(player.find(".tl-seat")).to_have_count(2)
    shows_as_text(page, ARABIC, MARKUP)

    page.context.add_cookies([{"name": "triolearn_teacher", "value": key, "url": server.url}])
    shows_as_text(player.open(f"projector?code={info.code}").page, ARABIC, MARKUP)
    player.open("teach?tab=invite")
    expect(page.get_by_text("Joined: 2")).to_be_visible()
    shows_as_text(page, ARABIC, MARKUP)
    for tab, sign in ("Live", "most common"), ("Tables", "Table 1"), ("Results", "out of 1"):
        press(page, tab)
        expect(page.get_by_text(sign).first).to_be_visible()
        shows_as_text(page, ARABIC, MARKUP)
    with page.expect_download() as saved:
        press(page, "CSV with commas")
    assert saved.value.suggested_filename == f"results-{info.code}.csv"


class Wire:
    """All that a device receives: websocket frames, and each HTTP body but Streamlit's own scripts and fonts."""

    def __init__(self, player):
        self._data = bytearray()
        player.page.on("websocket", self._listen)
        player.page.on("requestfinished", self._keep)

    def _listen(self, socket):
        screen = None

        def hear(frame):
            nonlocal screen
            if isinstance(frame, str):  # The channel sends only changes, in which a tile could hide.
                change = json.loads(frame).get("changes", 0)
                screen = changed(screen, change)
                frame = json.dumps(screen, ensure_ascii=False).encode() if change else b""
            self._data.extend(frame)

        socket.on("framereceived", hear)

    def _keep(self, request):
        if not re.search("/static/|/fonts/", request.url):
            with suppress(PlaywrightError):  # It came as its page was being left.
                self._data.extend(request.response().body())

    def taken(self):
        """Since the last time."""
        data = bytes(self._data)
        self._data.clear()
        return data


def tiles_in(data):
    named = re.findall(rb'(?<![\d-])(\d)-(\d)-(\d)(?![\d-])|"numbers": ?\[(\d), ?(\d), ?(\d)\]', data)
    return {Tile(*sorted(map(int, filter(None, found)))) for found in named}


def tamper(player, message):
    """Send what the page has no control for, and wait for the answer."""
    player.root.evaluate("(root, message) => root.table.link.send(message)", message)
    expect(player.root).not_to_have_attribute("data-busy", "")


def test_a_device_is_sent_no_secret_and_can_play_only_its_own_part(visit, server):
    player = visit(CALM)
    page, wire, match = player.page, Wire(player), mid_round()
    player.sit_at(match, [Seat(""), Seat("", "greedy")])
    player.action("hint").click()
    expect(player.find(".tl-advice")).not_to_be_empty()
    page.get_by_text("Download", exact=True).click()
    expect(page.get_by_text("can be downloaded once it is over")).to_be_visible()
    state = match.round
    known = {move.tile for move in state.board} | {state.view(0).shown}
    assert tiles_in(wire.taken()) - known == set(state.hands[0]) - known

    give_token(player)
    key, info, desk = new_class(server, "9B")
    member, rival = joined(server, info, player.token, "Ana"), joined(server, info, "rival-token", "Bo")
    desk.assign("Lesson", 1)
    lesson = desk.assignments()[0]
    rival.slots(lesson)("guess").write(0, {"tries": ["424242"]}, True)
    player.open(f"class?code={info.code}")
    expect(answer(page, "1b", "000 111")).to_contain_text("there is more")
    heard = wire.taken()
    assert b"there is more" in heard and b"<html" in heard
    worked = [block.because for block in course.lesson(1).blocks() if isinstance(block, Marked)]
    assert [words for words in [*worked, "0-0-0, 0-0-1, 0-1-1, 1-1-1", "424242"] if words.encode() in heard] == []

    desk.withdraw(lesson.id)
    desk.assign("Puzzle", [stock()["fill-2-001"]])
    player.open(f"class?code={info.code}")
    tamper(player, {"action": "forward"})
    expect(player.find(".tl-refused")).to_contain_text("nothing has changed")
    puzzle = wire.taken()
    assert b'"ghosts": []' in puzzle
    assert re.search(rb'"ghosts": \[[^\]]|"places": \[[^\]]', puzzle) is None

    tables.split(desk, Terms(Rules()), 2, Random(1))
    games = [tables.game_of(member), tables.game_of(rival)]
    if games[0].saved.match.round.seat == games[0].viewer:
        games[0].handle(next_message(games[0].screen()) | {"revision": games[0].revision})
    theirs = next_message(games[1].screen())
    expect(player.root).to_have_attribute("data-revision", games[1].revision)
    for message in theirs, {"action": "draw"}, *({"action": name} for name in ("reveal", "review", "undo", "hint")):
        tamper(player, message)
        expect(player.find(".tl-refused")).not_to_be_empty()
    assert tables.game_of(rival).revision == games[1].revision
    state, table = games[1].saved.match.round, wire.taken()
    known = {move.tile for move in state.board} | {state.view(0).shown, state.opening.claim}
    assert tiles_in(table) - known - set(stock()["fill-2-001"].hand) <= set(state.hands[games[0].viewer])

    heard += puzzle + table
    for path, words in (
        (f"teach?class={info.code}&tab=results", "Make a class"),
        (f"projector?code={info.code}", "cannot"),
    ):
        expect(player.open(path).page.get_by_text(words).first).to_be_visible()
        heard += wire.taken()
    assert [
        secret for secret in (key, owner_of(key), "rival-token", owner_of("rival-token")) if secret.encode() in heard
    ] == []

    host = Visitor(database(server), "host").open_table("Cy", Terms(Rules()), 2)
    Visitor(database(server), "guest").with_code(code := host.look().code).sit("Di")
    host.start()
    seated = [host.game(), Visitor(database(server), "guest").with_code(code).game()]
    mover = seated[seated[0].saved.match.round.seat]
    player.open(f"tables?code={code}")
    for message in next_message(mover.screen()), {"action": "count"}, {"action": "hand_over"}:
        tamper(player, message)
        expect(player.find(".tl-refused")).to_contain_text("watching")
    assert host.look().position == (1, 1)
    assert not any(chair.has_stand_in for chair in host.look().chairs)
    assert tiles_in(wire.taken()) <= {mover.saved.match.round.opening.claim}
