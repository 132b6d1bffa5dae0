"""The house rules form, and the Rules page that follows it."""

import subprocess
import sys
from io import BytesIO
from random import Random

import pytest
from pypdf import PdfReader

from tests.pages.tab import Tab
from triolearn import Rules
from triolearn.pages.page import address
from triolearn.pages.play.current import current_match
from triolearn.pages.rules.picker import RulesPicker
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.rules.house_rules import GROUPS
from triolearn.storage.database import open_database
from triolearn.tables.guests import Visitor as Guest
from triolearn.tables.table import Terms

HEXAGON = "Bonus for a hexagon"


@pytest.fixture
def tab():
    return Tab(open_database(), "rules")


def chosen(tab):
    return RulesPicker(tab.visitor).rules()


def test_each_answer_is_stored_as_it_is_given_and_each_preset_keeps_its_own(tab):
    tab.use("House rules").use(HEXAGON, "33").use("What a tile scores", "one")
    assert chosen(tab) == Rules(hexagon_bonuses=(33, 60, 70), tile_value="one")
    assert "Changed. The preset has: 50" in tab.text
    assert "Bonus for a hexagon: 33. The preset has: 50." in tab.reloaded().text
    assert chosen(tab.use("rules_preset", "pressman")) == Rules.preset("pressman")
    assert tab.use("rules_preset", "default").part(HEXAGON)["value"] == "33"
    assert "Changed." not in tab.use("Back to the preset").text
    assert chosen(tab.use("Done")) == Rules()
    assert not tab.all("field")


def test_every_question_can_be_answered(tab):
    tab.use("House rules").use("Most players", "6")
    for question in (question for group in GROUPS.values() for question in group):
        if question.field == "rounds" and not question.part:
            tab.use("The match ends", "True")
        answer = question.options[-1] if question.part == "length" else (*question.options, 4)[0]
        tab.use(f"rules_{question.name}", str(answer))
        assert question.answer(RulesPicker(tab.visitor).choice().values) == answer
        if question.name == "rounds":
            tab.use("The match ends", "False")


@pytest.mark.parametrize("typed", ["1000", " 1,000 ", "1.000", "1\u202f000", "+1000", "01000"])
def test_a_number_is_read_as_people_write_it(tab, typed):
    assert chosen(tab.use("House rules").use("Target score", typed)).target == 1000


@pytest.mark.parametrize("typed", ["0", "10001", "-5", "2.5", "1,50", "ten", "²", "9" * 12])
def test_a_number_that_is_refused_stays_in_its_box_and_keeps_the_form_open(tab, typed):
    tab.use("House rules").use("Target score", typed).use(HEXAGON, "33").use("Done")
    assert tab.part("Target score")["value"] == typed
    assert "Target score. Type a whole number from 1 to 10,000." in tab.text
    assert chosen(tab) == Rules(hexagon_bonuses=(33, 60, 70))
    assert tab.use("Target score", "").part("Target score")["value"] == "400"
    assert not tab.use("Done").all("field")


def test_a_refused_number_is_forgotten_with_its_question(tab):
    tab.use("House rules").use("Target score", "x").use("The match ends", "True").use("Done")
    assert not tab.all("field")


def test_rules_that_cannot_be_played_say_why_and_are_mended(tab):
    tab.use("House rules").use("Largest number on a tile", "2")
    for each in tab, tab.reloaded():
        assert "2 hands of 7 need 14 tiles, but the set has only 10." in each.text
        assert "Laying a tile" not in each.text
    assert tab.use("Deal smaller hands").part("Tiles each, with 2 players")["value"] == "3"
    tab.use("Done").go("scores").use("Players", "4")
    assert "With 4 players, a round earns so little" in tab.text
    assert tab.part("Start keeping score")["disabled"]
    assert not tab.use("Play 3 rounds").part("Start keeping score")["disabled"]
    assert chosen(tab) == Rules(max_number=2, hand_sizes=(3, 2, 2), rounds=3)


def test_the_pictures_are_scored_under_the_chosen_rules(tab):
    assert len(tab.all("picture")) == 9
    for preset, points in (
        ("default", "1 + 5 + 5 + 60 = 71"),
        ("pressman", "1 + 5 + 5 + 100 = 111"),
        ("children", "1 + 2 = 3"),
        ("goliath", "1 + 5 + 5 + 60 = 71"),
    ):
        assert f"Double hexagon! {points}" in tab.use("rules_preset", preset).text


def test_a_match_and_a_shared_table_follow_the_house_rules(tab):
    tab.use("House rules").use(HEXAGON, "33").go("").use("Play against a bot")
    assert current_match(tab.visitor).match.rules == Rules(hexagon_bonuses=(33, 60, 70))
    tab.go("tables").use("Your name", "Ana").use("Open the table")
    guest = Tab(tab.visitor.engine, tab.address)
    assert "Bonus for a hexagon: 33. The preset has: 50." in guest.text
    assert "Default, with 1 house rule" in guest.text


def test_the_rules_in_play_are_shown_before_those_chosen_with_a_way_back(tab):
    def hexagon(bonus):
        return Rules(hexagon_bonuses=(bonus, 60, 70))

    SavedMatch.deal(tab.visitor.matches(), hexagon(21), [Seat("Ana"), Seat("Bo")], Random(1), False)
    assert "Bonus for a hexagon: 21." in tab.reloaded().text
    code = Guest(tab.visitor.engine, tab.token).open_table("Ana", Terms(hexagon(22)), 2).look().code
    tab = tab.reloaded()
    assert "+ 22 =" in tab.text
    assert tab.part("Back to the table")["to"] == f"tables?code={code}"
    assert "+ 21 =" in tab.use("Your match").text
    assert tab.part("Back to the match")["to"] == "play"
    assert "+ 50 =" in tab.use("Your next match").text
    assert "+ 22 =" in tab.go("rules?of=nothing").text


@pytest.mark.parametrize(("size", "width"), [("a4", 595), ("letter", 612)])
def test_the_rules_shown_print_on_one_page(tab, size, width):
    tab.use("House rules").use(HEXAGON, "333").use(f"pdf_{size}")
    [page] = PdfReader(BytesIO(tab.file.data)).pages
    assert (tab.file.name, round(page.mediabox.width)) == ("rules-default.pdf", width)
    assert "333" in page.extract_text()


def test_showing_the_page_loads_no_library_for_printing():
    check = "import sys, triolearn.pages.rules.rules_page; sys.exit('reportlab' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_the_form_leads_back_to_the_desk_and_nowhere_else(tab):
    desk = "teach?class=ABCD&tab=print"
    assert tab.go(address("rules", back=desk)).use(HEXAGON, "33").use("Done").address == desk
    assert chosen(tab).hexagon_bonuses[0] == 33
    assert "How to play" in tab.go(address("rules", back="about")).text
