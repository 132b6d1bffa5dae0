"""The browser edition's host, with no browser."""

import json
import subprocess
import sys
from datetime import date

import pytest

from tests.browser.harness import ROOT
from tests.pages.tab import flat
from tests.play.driving import next_message
from tests.puzzles.solving import solutions
from tests.site.tab import SITE, Device
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import turns
from triolearn.pages.in_database import InDatabase
from triolearn.puzzles.pack import pack_file, stock, write_pack
from triolearn.site import in_browser
from triolearn.site.addresses import address_at, location_of
from triolearn.site.records import Records
from triolearn.storage.database import open_database

PUZZLE = "hexagon-1-001"


def play(tab, moves=1):
    for _ in range(moves):
        tab.move(**next_message(tab.board))
    return tab


def solve(tab):
    tab.open(f"?puzzle={PUZZLE}")
    for move in solutions(stock()[PUZZLE])[0]:
        tab.move("place", tile=str(move.tile), cell=str(move.cell), turn=turns(move.tile.numbers).index(move.numbers))
    return tab


def exported(tab):
    return tab.go("saved").use("Export my work").file.data


def imported(tab, data):
    return tab.go("saved").use("Import a file", data).all("notice")[0]["text"]


@pytest.mark.parametrize(
    ("location", "address"),
    [
        ("", ""),
        ("?puzzle=hexagon-1-001", "puzzles?puzzle=hexagon-1-001"),
        ("?lesson=2", "explore?lesson=2"),
        ("?page=practice&lesson=sums", "practice?lesson=sums"),
        ("?page=play&new=1", "play?new=1"),
        ("?page=about", "about"),
        ("?challenge=ring&back=explore%3Flesson%3D2", "sandbox?challenge=ring&back=explore%3Flesson%3D2"),
    ],
)
def test_an_address_goes_into_the_query_and_comes_back(location, address):
    assert (address_at(location), location_of(address)) == (address, location)


@pytest.mark.parametrize("link", ["?fbclid=abc", "?page=nowhere", "?page=", "?%ff=%00&&="])
def test_a_link_that_names_no_page_leads_home(link):
    assert Device().tab(link).screen["location"] == ""


def test_the_fragment_reaches_the_page_and_lasts_as_long_as_its_path():
    tab = Device().tab("?lesson=2#work=a%20b")
    assert tab.go("explore?lesson=3").screen["location"] == "?lesson=3#work=a%20b"
    assert tab.reloaded().visitor.fragment == "work=a%20b"
    assert (tab.go("about").screen["location"], tab.visitor.fragment) == ("?page=about", "")


def test_nothing_leads_to_a_server_and_its_addresses_say_so():
    tab = Device().tab()
    links = [part["to"] for part in [*tab.parts, *flat(tab.screen["frame"]["tools"])] if "to" in part]
    assert not [to for to in links if "need the triolearn app" in tab.go(to).text]
    assert "PDF" not in tab.go("rules").text
    for link in "?code=ABCDEF", "?page=teach", "?page=tables":
        assert "need the triolearn app" in tab.open(link).text


def test_a_layout_is_shared_by_this_editions_own_link_and_as_a_picture():
    tab = Device().tab("?page=sandbox&challenge=hexagons")
    tab.move("place", tile="0-1-2", cell=tab.board["cells"][0]["id"], turn=0)
    [link] = [part["text"] for part in tab.all("text") if part["style"] == "code"]
    assert len(Device().tab(link.removeprefix(SITE)).board["tiles"]) == 1
    assert tab.use("Download a picture").file.data.startswith(b"<svg")


def test_pages_import_no_library_that_a_browser_lacks():
    code = "import sys; from tests.site import walk; walk.Device().tab().use('quick_play'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "babel" in loaded
    assert not {"sqlalchemy", "matplotlib", "reportlab", "streamlit", "sympy", "segno", "ifaddr"} & set(loaded)


def test_records_behave_as_the_database_does():
    def doings(saved):
        matches, puzzles, lessons, sheets = saved.matches(), saved.puzzles(), saved.lessons(), saved.sheets()
        first, second = matches.create({"a": (1,)}, ["deal"]), matches.create({}, ["deal"])
        for number, step in (1, "draw"), (1, "late"), (2, "pass"):
            matches.append(first, number, step, matches.news(first, 0)[0])
        yield matches.setup(first), matches.news(first, 1)[1], matches.recent(5) == [second, first]
        matches.bring_forward(first)
        yield matches.recent(1) == [first]
        for slot in puzzles.slot("p", "1"), lessons.slot("2", "q"), sheets.slot("s"), saved.setting("x").slot:
            for count, is_solved in (0, False), (0, True), (1, True), (2, False):
                slot.write(count, {"at": count, "solved": is_solved}, is_solved)
                yield slot.read()
        lessons.slot("2", "open").write(0, {}, False), lessons.slot("20", "q").write(0, {}, True)
        yield puzzles.progress(), lessons.done("2"), lessons.states("2"), [row.name for row in sheets.recent()]
        lessons.clear("2"), sheets.remove("s")
        yield lessons.is_begun("2"), lessons.is_begun("20"), sheets.recent(), puzzles.own_pack_id()
        puzzles.add_pack({"v": 1}, "daily"), puzzles.add_pack({"v": 2}, "daily"), puzzles.save_own_pack({"v": 3})
        yield puzzles.pack("daily"), puzzles.pack(puzzles.own_pack_id()), puzzles.pack("none")
        with pytest.raises(TriolearnError, match="not among"):
            matches.setup("none")

    in_database = InDatabase(open_database(), "token", date.today)
    assert list(doings(in_browser.InBrowser(Records(), date.today))) == list(doings(in_database))


def test_only_the_latest_matches_are_kept(monkeypatch):
    monkeypatch.setattr(in_browser, "MOST_MATCHES", 2)
    matches = Device().tab("?page=about").visitor.matches()
    made = [matches.create({}, [number]) for number in range(3)]
    assert matches.recent(9) == made[:0:-1]


def test_a_second_tab_follows_and_its_stale_move_changes_nothing():
    first = Device().tab().use("quick_play")
    second, third = first.reloaded(), first.reloaded()
    after = play(first).board["revision"]
    assert play(second).reply["rows"] == []
    assert second.board["revision"] == third.poll().board["revision"] == first.reloaded().board["revision"] == after
    assert "screen" not in third.poll().reply


@pytest.mark.parametrize(
    ("refusal", "words"), [("storage_browser_full", "no room"), ("storage_browser_failed", "not save")]
)
def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_made_later(refusal, words):
    tab = Device().tab().use("quick_play")
    tab.device.refusal, before = refusal, tab.board["revision"]
    assert words in play(tab).board["refusal"]["text"]
    assert (tab.board["revision"], tab.board["tiles"]) == (before, [])
    tab.device.refusal = None
    assert len(play(tab).reloaded().board["tiles"]) == 1


def test_a_name_that_cannot_be_stored_is_refused_so_that_its_box_keeps_it():
    tab = Device().tab("?page=scores")
    tab.device.refusal = "storage_browser_full"
    assert "no room" in tab.use("Player 1", "Ana").alert
    assert "Ana" not in exported(tab).decode()


def test_with_storage_blocked_it_says_so_and_still_plays_and_exports():
    tab = Device().tab(is_kept=False)
    assert "does not let triolearn save" in tab.text
    assert len(play(tab.use("quick_play")).board["tiles"]) == 1
    assert "does not let triolearn save" in Device().tab(f"?puzzle={PUZZLE}", is_kept=False).alert
    assert "has been added" in imported(Device().tab(), exported(tab))


def test_work_moves_to_another_device_and_adds_to_what_is_there():
    phone, laptop = Device().tab(), Device().tab()
    revision = play(phone.use("quick_play"), 3).board["revision"]
    solve(phone).go("scores").use("Player 1", "Iñaki").use("submit")
    for tab, name in (phone, "bridge-1-001"), (laptop, "fill-1-001"):
        tab.go("make?list=1").use("pack_file", pack_file(write_pack([stock()[name]])))
    move = solutions(stock()[PUZZLE])[0][0]
    laptop.open(f"?puzzle={PUZZLE}").move("hint", tile=str(move.tile))  # Later than the phone's, but not solved.

    assert "has been added" in imported(laptop, data := exported(phone))
    assert "here already" in imported(laptop, data)
    assert laptop.reloaded().go("play").board["revision"] == revision
    assert laptop.visitor.puzzles().progress()["stock", PUZZLE] == laptop.visitor.today()
    assert "Iñaki" in laptop.go("scores?new=1").text
    assert laptop.go("make?list=1").text.count("Edit a copy") == 2


def test_an_import_keeps_the_match_that_went_further_and_both_if_they_parted():
    phone, laptop = Device().tab(), Device().tab()
    mine, theirs = phone.visitor.matches(), laptop.visitor.matches()

    def sent():
        return imported(laptop, exported(phone)), [theirs.news(each, 0)[1] for each in theirs.recent(9)]

    name = mine.create({}, ["deal"])
    early = exported(phone)
    imported(laptop, early), mine.append(name, 1, "draw")
    assert sent()[1] == [["deal", "draw"]] and "here already" in imported(laptop, early)
    mine.append(name, 2, "draw"), theirs.append(name, 2, "pass")
    assert sorted(sent()[1]) == [["deal", "draw", "draw"], ["deal", "draw", "pass"]]
    assert "here already" in sent()[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_saved_again_is_the_same_file(encoding):
    text = json.dumps(json.loads(exported(solve(Device().tab()))), indent=2).replace("\n", "\r\n")
    assert "has been added" in imported(Device().tab(), text.encode(encoding))


@pytest.mark.parametrize(
    ("good", "bad", "words"),
    [
        ('"version":1,"records"', '"version":2,"records"', "newer triolearn"),
        ("triolearn-saved-work", "triolearn-match", "wrong kind of file"),
        ('"solved":"2', '"solved":"x', "damaged"),
        ('["slot","puzzle"', '["slot"', "damaged"),
        ('["match"', "[7", "damaged"),
        ('"steps":', '"stops":', "damaged"),
        ("}]}", "", "cut off"),
    ],
)
def test_a_bad_file_is_refused_whole(good, bad, words):
    text, tab = exported(solve(Device().tab().use("quick_play"))).decode(), Device().tab()
    assert words in imported(tab, bad.join(text.rsplit(good, 1)).encode())
    assert tab.device.rows == {}
