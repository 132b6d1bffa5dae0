"""The front door."""

from tests.pages.tab import Tab
from tests.pages.test_play import seated, stored
from tests.play.driving import SOLO
from tests.positions import first_match, mid_round
from triolearn import Rules
from triolearn.play.rules.house_rules import Choice
from triolearn.tables.guests import Visitor
from triolearn.tables.table import Terms


def test_a_newcomer_has_one_tile_to_lay_and_one_way_to_lay_it(engine):
    for _newcomer in range(8):
        tab = Tab(engine)
        assert "Level 1: Random bot" in tab.text
        assert "Go on" not in tab.text
        tab.use("Play against a bot")
        [tile] = [tile for tile in tab.board["rack"] if tile.get("places")]
        [place] = tile["places"]
        assert (tab.address, tab.board["active"], len(place["turns"])) == ("play", True, 1)


def test_every_door_has_a_picture(engine):
    cards = seated(engine, mid_round()).go("").all("card")
    assert [card["to"].partition("?")[0] for card in cards] == ["play", "puzzles", "explore", "tables", "sandbox"]
    assert {card["parts"][0]["type"] for card in cards} == {"picture"}


def test_a_match_in_play_is_offered_and_a_won_one_raises_the_level(engine):
    tab = seated(engine, mid_round())
    before = tab.board["revision"]
    assert tab.go("").reloaded().use("Go on with your match").board["revision"] == before

    tab = seated(engine, first_match(lambda m: m.winner == 0 and m.totals[0] > 1.3 * m.totals[1]), SOLO).go("")
    assert "Go on" not in tab.text
    assert "Level 3: Careful bot" in tab.text
    assert stored(tab.use("Play against a bot")).seats[1].bot == "careful"


def test_a_seat_at_a_table_is_offered(engine):
    tab = Tab(engine)
    table = Visitor(engine, tab.token).open_table("Ana", Terms(Rules()), 2)
    assert tab.reloaded().part("Back to the table")["to"] == f"tables?code={table.look().code}"


def test_one_press_plays_though_the_house_rules_cannot_be_dealt(engine):
    tab = Tab(engine)
    tab.visitor.setting("rules").write(Choice("pressman").with_values({"max_number": 2}).written())
    assert "since your house rules cannot be played" in tab.go("").text
    assert stored(tab.use("Play against a bot")).match.rules == Rules.preset("pressman")


def test_a_press_that_is_sent_again_after_a_restart_deals_once(engine):
    first = Tab(engine)
    restarted = first.reloaded()
    for tab in first, restarted:
        tab.use("Play against a bot", id="tab-1")
    assert first.board["revision"] == restarted.board["revision"]
    assert len(first.visitor.matches().recent(9)) == 1
    other = Tab(engine).use("Play against a bot", id="tab-1")
    assert other.board["revision"] != first.board["revision"]


def test_a_damaged_match_is_named_and_another_can_be_played(engine):
    tab = Tab(engine)
    tab.visitor.matches().create({"seats": 1}, [{}])
    for address in "play", "play?new=1", "":
        assert "damaged" in tab.go(address).text
    tab.use("Play against a bot")
    assert stored(tab).revision == 1
