"""The form that starts a match, match files, and coming back to a match."""

import json

import pytest

from tests.pages.tab import Tab
from tests.play.driving import SOLO
from tests.positions import cases, first_match, mid_round
from triolearn import Rules, replay
from triolearn.engine.record import write_record
from triolearn.pages.play.current import current_match
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat

FORM = "play?new=1"


def seated(engine, match, seats=SOLO):
    tab = Tab(engine, "about")
    SavedMatch.resume(tab.visitor.matches(), match, seats)
    return tab.go("play")


def stored(tab):
    return current_match(tab.visitor)


def names(tab):
    return [seat["name"] for seat in tab.board["seats"]]


def test_setting_the_table(engine):
    tab = Tab(engine, FORM).use("rules_preset", "pressman")
    assert "The American box" in tab.text
    tab.use("Players", "6").use("Seat 6", "strong").use("Seat 2", "person").use("short", True)
    tab.use("Name for seat 1", "Ana").use("Name for seat 2", "ana").use("Start this match")
    assert 'Two seats are called "ana"' in tab.text
    assert "Two seats" not in tab.use("Name for seat 2", "Bo").text
    tab.use("Start this match")
    assert names(tab) == ["Ana", "Bo", "Random bot 1", "Random bot 2", "Random bot 3", "Strong bot"]
    assert tab.board["facts"] == "Round 1 of 1 · Pool 20"
    assert stored(tab).match.rules == Rules.preset("pressman", rounds=1)


def test_both_ways_to_start_follow_the_level_and_the_ticks(engine):
    def started():
        saved = stored(tab)
        return saved.is_practice, saved.match.rules.rounds, [seat.bot for seat in saved.seats]

    tab = Tab(engine, FORM)
    assert "Random bot lays any tile that fits." in tab.text
    tab.use("Players", "3").use("Seat 2", "strong").use("Level", "careful")
    assert "Careful bot sets up" in tab.text
    tab.use("Seat 3", "greedy").use("short", True).use("practice", True).use("Start this match")
    assert started() == (True, 1, [None, "careful", "greedy"])
    assert "Level 3: Careful bot · Short game: one round · Practice game" in tab.go("").text
    tab.use("Play against a bot")
    assert started() == (True, 1, [None, "careful"])


def test_easier_and_harder_step_through_the_levels_and_stop_at_the_ends(engine):
    tab = Tab(engine, FORM)
    assert tab.part("Easier")["disabled"]
    for _ in range(3):
        tab.use("Harder")
    assert "Keen bot draws on purpose until it holds 9 tiles" in tab.text
    assert tab.use("Level", "expert").part("Harder")["disabled"]
    assert names(tab.use("Easier").use("Start this match")) == ["You", "Wise bot"]


def test_no_level_is_on_show_that_no_seat_has(engine):
    tab = Tab(engine, FORM).use("Seat 2", "strong")
    assert tab.part("Level")["value"] != "random"
    assert "Level" not in tab.use("Seat 2", "person").text


def test_the_form_outlasts_a_look_at_the_rules_a_reload_and_a_change_of_language(engine):
    tab = Tab(engine, FORM).use("rules_preset", "pressman").use("Name for seat 1", "Ana")
    tab = tab.go("rules").go(FORM).reloaded().use("frame_language", "eu")
    assert [tab.part(key)["value"] for key in ("name_0", "rules_preset")] == ["Ana", "pressman"]


def test_the_form_follows_another_tab(engine):
    tab = Tab(engine, FORM)
    tab.reloaded().use("Players", "4")
    assert tab.poll().part("Players")["value"] == "4"


def test_rules_that_cannot_be_dealt_start_nothing(engine):
    tab = Tab(engine, FORM).use("rules_open").use("rules_max_number", "2").use("rules_done")
    assert tab.all("notice")
    assert tab.part("start")["disabled"]
    assert stored(tab.use("start")) is None


def test_a_win_moves_the_form_up_a_level(engine):
    tab = seated(engine, first_match(lambda match: match.winner == 0))
    assert names(tab.move("climb")) == ["You", "Careful bot"]
    assert "Careful bot sets up" in tab.use("New match").text


def test_a_file_opens_and_a_broken_one_changes_nothing(engine):
    tab = seated(engine, mid_round())
    before = tab.board["revision"]
    record = cases("matches")[0]["record"] | {"players": ["Iñaki", "Greedy bot"]}
    tab.use("New match").use("Open a match file", json.dumps(record).replace("3-3-3", "0-2-1").encode())
    assert "is the mirror image of" in tab.text
    tab.use("Open a match file", json.dumps(record, ensure_ascii=False).encode("utf-16"))
    assert "is the mirror image of" not in tab.text
    tab.use("Open this match")
    assert list(stored(tab).match.totals) == [154, 36]
    assert stored(tab).seats == (Seat("Iñaki"), Seat("Greedy bot", "greedy"))
    _new, old = tab.use("New match").all("card")
    assert tab.go(old["to"]).board["revision"] == tab.reloaded().board["revision"] == before


def test_a_file_names_its_rules_and_its_seats_can_change_hands(engine):
    match = first_match(lambda match: match.round.moves, rules=Rules(bridge_bonus=7))
    tab = Tab(engine, FORM).use("match_file", json.dumps(write_record(match, match.rounds)).encode())
    assert "1 house rule" in tab.text
    tab.use("Who plays seat 2?", "strong").use("Open this match")
    assert [seat.bot for seat in stored(tab).seats] == [None, "strong"]


def test_the_review_of_a_file_lasts_until_it_is_closed(engine):
    tab = Tab(engine, FORM).use("match_file", json.dumps(cases("matches")[0]["record"]).encode())
    lead = tab.use("Review this match").move("go", to=3).board["lead"]
    assert tab.reloaded().board["lead"] == tab.go("").use("Go on with your review").board["lead"] == lead
    assert tab.move("close").address == tab.go("play?review=1").address == FORM
    assert "Go on" not in tab.go("").text


def test_a_download_holds_the_finished_rounds_only(engine):
    assert "once it is over" in seated(engine, mid_round()).text
    match = first_match(lambda match: len(match.rounds) == 2 and match.round.moves)
    tab = seated(engine, match).use("Download 1 finished round")
    assert [played.moves for played in replay(json.loads(tab.file.data)).rounds] == [match.rounds[0].moves]


def test_each_tab_keeps_to_its_match_and_follows_moves_in_it(engine):
    first = seated(engine, mid_round())
    second = first.reloaded().move("draw")
    before = second.board["revision"]
    assert first.poll().board["revision"] == before
    second.go("").use("Play against a bot")
    assert first.go("about").go("play").board["revision"] == before != second.board["revision"]


@pytest.mark.parametrize("asked", ["play", "play?match={id}", "play?match=", "play?match=%00"])
def test_an_address_shows_a_stranger_no_match(engine, asked):
    saved = stored(seated(engine, mid_round()))
    stranger = Tab(engine, asked.format(id=saved.id))
    assert (stranger.address, stranger.all("board")) == ("", [])
