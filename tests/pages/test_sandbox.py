import pytest

from tests.classroom.school import School
from tests.pages.tab import Tab
from tests.pages.test_class import has_menu, joined
from triolearn.engine.tiles import turns
from triolearn.pages.sandbox.cards import table_slot
from triolearn.play.sandbox.challenges import CHALLENGES
from triolearn.play.sandbox.layout import Layout

SCORE = CHALLENGES["score"].best_known.board.placements


def lay(tab, placements):
    for each in placements:
        tab.move("place", tile=str(each.tile), cell=str(each.cell), turn=turns(each.tile.numbers).index(each.numbers))
        assert not tab.board["refusal"]
    return tab


def counted(tab):
    return {each["label"]: each["value"] for each in tab.board["counters"]}


def shared(tab):
    return next(part["text"] for part in tab.all("text") if part["style"] == "code").partition("127.0.0.1/")[2]


def test_a_gap_offers_just_the_tiles_that_fit_and_a_tile_its_places(engine):
    tab = Tab(engine, "sandbox").use("Free table")
    assert len(tab.board["rack"]) == 56
    tab.move("fill", tile="5-5-5")
    assert sum(len(tile["places"]) for tile in tab.board["rack"]) == 15
    tab.move("gap", cell=tab.board["cells"][0]["id"])
    assert [tile["id"] for tile in tab.board["rack"]] == [f"{n}-5-5" for n in range(5)]
    tab.move("fill", tile="2-5-5")
    assert counted(tab.reloaded()) == {"Tiles": "2/56", "Hexagons": "0", "Bridges": "0", "Perimeter": "4"}


def test_any_tile_is_turned_or_taken_back_and_all_of_it_undone(engine):
    tab = Tab(engine, "sandbox?set=5").move("fill", tile="0-1-2")
    first = tab.board["tiles"][0]
    tab.move("lift", cell=first["id"]).move("turn")
    assert tab.board["tiles"][0]["numbers"] == [2, 0, 1]
    lay(tab.move("remove"), SCORE)
    whole = tab.board["tiles"]
    assert "must match" in tab.move("lift", cell=str(SCORE[2].cell)).move("turn").board["refusal"]["text"]
    tab.move("cancel").move("lift", cell=whole[0]["id"]).move("remove")
    assert whole[0]["label"] in [tile["id"] for tile in tab.board["rack"]]
    assert not tab.move("restart").board["tiles"]
    assert tab.reloaded().move("undo").move("undo").board["tiles"] == whole


def test_a_personal_best_outlasts_its_layout(engine):
    tab = lay(Tab(engine, "sandbox?challenge=score"), SCORE)
    assert not any(tile["places"] for tile in tab.board["rack"])
    assert tab.move("restart").board["facts"] == "Your best: 220 · Best known: 220"
    assert counted(tab.move("best"))["Score"] == "220"
    assert "Your best: 220" in tab.go("sandbox").text


def test_a_link_has_its_own_table_and_is_nobodys_best(engine):
    link = shared(lay(Tab(engine, "sandbox?challenge=score"), SCORE))
    friend = lay(Tab(engine, "sandbox?challenge=score"), SCORE[:2])
    own = friend.board["facts"]
    assert counted(friend.go(link))["Score"] == "220"
    friend.move("lift", cell=str(SCORE[-1].cell)).move("remove")
    assert counted(friend.reloaded())["Tiles"] == "9/10"
    assert counted(friend.move("restart"))["Tiles"] == "10/10"
    assert (counted(friend.go("sandbox?challenge=score"))["Tiles"], friend.board["facts"]) == ("2/10", own)


def test_another_set_downloads_as_a_picture(engine):
    tab = Tab(engine, "sandbox").use("0 to 9: 220 tiles").move("fill", tile="7-8-9")
    assert tab.use("picture").file.data.startswith(b"\x89PNG")
    assert "only the tiles of the box" in tab.text
    assert counted(tab.go("sandbox?set=2"))["Tiles"] == "0/10"


@pytest.mark.parametrize(
    ("query", "why"),
    [("set=1", "from 2 to 9"), ("set=x", "from 2 to 9"), ("challenge=x", "no challenge"), ("layout=15", "cut short")],
)
def test_a_bad_address_says_why(engine, query, why):
    assert why in Tab(engine, f"sandbox?{query}").text


@pytest.mark.parametrize("damage", [{"layout": "15zz"}, {"layout": 3}, {"history": [1]}, {"last": 9}])
def test_a_damaged_table_starts_again(engine, damage):
    tab = Tab(engine, "sandbox")
    table_slot(tab.visitor, "score").write(0, {"best": Layout(SCORE).code} | damage, False)
    assert tab.go("sandbox?challenge=score").board["refusal"]
    assert len(tab.move("fill", tile="0-0-1").board["tiles"]) == 1
    assert tab.board["facts"].startswith("Your best: 220")


def test_an_assigned_challenge_opens_by_itself_and_reaches_the_teacher(engine):
    school = School(engine)
    tab = joined(school)
    assignment = school.assign(CHALLENGES["score"], "Ten tiles")
    assert not has_menu(lay(tab.poll(), SCORE)) and "Make a puzzle of it" not in tab.text
    assert [sheet["challenge:score"].result for sheet in school.desk.sheets(assignment).values()] == [220]
    assert "Your best: 220" in tab.use("My work").text
    assert counted(tab.use("Ten tiles"))["Score"] == "220"


def test_a_layout_becomes_a_puzzle_and_the_editors_draft_stays(engine):
    tab = Tab(engine, "make").move("hand").move("hold", tile="0-0-1")
    lay(tab.go("sandbox?set=5"), SCORE).use("Make a puzzle of it")
    assert (len(tab.board["tiles"]), tab.board["facts"]) == (6, "In the hand: 4")
    assert tab.move("hand").move("hold", tile="0-0-0").reloaded().board["facts"] == "In the hand: 5"
    assert "Saved to your pack." in tab.use("save").text
    assert tab.go("make").board["facts"] == "In the hand: 1"
    assert "not in this set" in tab.go(f"make?layout={Layout([SCORE[0]._replace(numbers=(7, 8, 9))], 9).code}").text


@pytest.mark.parametrize("is_assigned", [False, True])
def test_lesson_7_ends_at_the_hexagon_challenge_with_a_way_back(engine, is_assigned):
    if is_assigned:
        school = School(engine)
        tab = joined(school)
        work = school.assign(7).id
        tab.poll().go(f"class?code={school.info.code}&work={work}&step=5")
    else:
        tab = Tab(engine, "explore?lesson=impossible-shapes&step=5")
    step = tab.address
    lay(tab.use("show_all").use("The most hexagons"), SCORE)
    assert (tab.reloaded().board["facts"], has_menu(tab)) == ("Your best: 2 · Best known: 10", not is_assigned)
    assert tab.use("Back to the lesson").address == step
