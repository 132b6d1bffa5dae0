"""The forms that start and change a score sheet, and the pad's messages."""

import secrets

import pytest

from tests.pages.tab import Tab
from triolearn.storage.database import open_database
from triolearn.storage.sheets import SavedSheets


@pytest.fixture
def tab():
    return Tab(open_database(), "scores").use("Player 1", "Ana").use("Player 2", "Bo")


def pad(tab):
    return tab.part("pad")["screen"]


def totals(tab):
    return {player["name"]: player["total"] for player in pad(tab)["players"]}


def open_with(tab, tile):
    entry = {"kind": "turn", "seat": 0, "draws": 0, "tile": tile, "bonus": None}
    message = {"action": "add", "entry": entry, "revision": pad(tab)["revision"], "nonce": secrets.token_hex(4)}
    return tab.use("pad", message)


def sheets(tab):
    return SavedSheets(tab.visitor.engine, tab.token)


def test_names_outlast_a_reload_and_a_change_in_the_number_of_players(tab):
    tab = tab.use("Players", "3").use("Player 3", "Cy").use("Players", "2").reloaded().use("Players", "3").reloaded()
    assert totals(tab.use("Start keeping score")) == {"Ana": "0", "Bo": "0", "Cy": "0"}
    assert [box["value"] for box in tab.use("New or earlier sheet").all("field")] == ["Ana", "Bo", "Cy"]


def test_two_players_with_one_name_are_refused_beside_the_form(tab):
    tab.use("Player 2", "ana").use("Start keeping score")
    assert len(tab.all("notice")) == 1
    assert not sheets(tab).recent()
    assert not tab.use("Player 2", "Bo").all("notice")


def test_a_start_that_is_sent_again_after_a_restart_makes_one_sheet(tab):
    for each in [tab.reloaded().go("scores?new=1") for _ in range(2)]:
        assert totals(each.use("Start keeping score", id="once")) == {"Ana": "0", "Bo": "0"}
    assert len(sheets(tab).recent()) == 1


def test_a_new_name_keeps_the_rules_and_new_rules_score_every_entry_again(tab):
    open_with(tab.use("Start keeping score"), "4-4-4")
    tab.go("rules").use("rules_preset", "goliath").go("scores")
    assert totals(tab.use("Change names or rules").use("Player 1", "Ane").use("Save")) == {"Ane": "22", "Bo": "0"}
    tab.use("Change names or rules").use("Change the rules too", True).use("Save")
    assert totals(tab) == totals(tab.reloaded()) == {"Ane": "12", "Bo": "0"}


def test_each_tab_stays_at_its_own_sheet_and_sees_entries_made_in_another(tab):
    other = tab.use("Start keeping score").reloaded()
    open_with(other, "4-4-4")
    assert totals(tab.poll())["Ana"] == "22"
    other.use("New or earlier sheet").use("Player 1", "Cy").use("Start keeping score")
    assert totals(tab.use("Change names or rules").use("Back to the sheet")) == {"Ana": "22", "Bo": "0"}
    assert "Cy" in totals(tab.reloaded())
    other.use("New or earlier sheet").use(f"sheet_{sheets(tab).recent()[1].name}")
    assert totals(other) == totals(other.reloaded()) == {"Ana": "22", "Bo": "0"}


def test_a_damaged_sheet_says_so_and_another_can_be_started(tab):
    sheets(tab).slot("broken").write(0, {"players": 3}, False)
    tab = tab.reloaded()
    assert len(tab.all("notice")) == 1
    assert totals(tab.use("Start keeping score")) == {"Ana": "0", "Bo": "0"}
    assert tab.go("scores?change=%00").all("scorepad")
