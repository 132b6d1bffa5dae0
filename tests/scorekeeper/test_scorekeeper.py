"""The scorekeeper on a real database: questions, corrections, two tabs, restarts and bad messages."""

import json
from datetime import date
from random import Random

import pytest
from sqlalchemy import update

from tests.positions import cases
from tests.scorekeeper.scorekeeping import adjustment, end, entries_of, message, send, turn
from tests.text.test_gettext import Shouting, words_in
from triolearn import Rules, TriolearnError, replay
from triolearn.engine.sheet import MOST_ITEMS, Adjustment, End, Sheet
from triolearn.scorekeeper.keeper import Scorekeeper
from triolearn.scorekeeper.sheets import MOST_SHEETS, begin, blank_sheet
from triolearn.storage.database import open_database
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.schema import slots
from triolearn.storage.sheets import SavedSheets
from triolearn.text import speaking
from triolearn.text.languages import Language

OPENING = [turn(0, "4-4-4"), turn(1, "1-4-4"), turn(0, "1-2-4", 2, "bridge"), turn(1, draws=3)]

# As the first release wrote it. Every later one must read it.
VERSION_1 = """{"format": "triolearn-sheet", "version": 1, "rules": {"preset": "goliath", "target": 100},
 "players": ["Ana", "", "Cy"], "entries": [
  {"kind": "turn", "seat": 2, "draws": 0, "tile": "4-4-4", "bonus": null},
  {"kind": "turn", "seat": 0, "draws": 1, "tile": "1-4-4", "bonus": "hexagon"},
  {"kind": "turn", "seat": 1, "draws": 3, "tile": null, "bonus": null},
  {"kind": "adjustment", "seat": 1, "points": -7},
  {"kind": "end", "seat": 0, "hands": [null, ["0-1-2"], 20], "accepted": ["not_out", "hand_size"]}],
 "undo": [{"at": 4, "removed": 1, "entries": []}], "nonce": "abc"}"""


@pytest.fixture
def database():
    engine = open_database()
    yield engine
    engine.dispose()


@pytest.fixture
def store(database):
    return SavedSheets(database, "token")


def keeper_of(store, entries=OPENING, names=("Ana", "Bo"), rules=None):
    keeper = Scorekeeper(store, begin(store, blank_sheet(names, rules or Rules())))
    for entry in entries:
        assert send(keeper, "add", entry=entry)["answer"] is None
    return keeper


def plain(text):
    return text.replace("\N{NO-BREAK SPACE}", " ")


def test_a_recorded_match_is_entered_without_a_question_and_read_back(store):
    case = next(case for case in cases("matches") if case["expected"]["winner"] is not None)
    match = replay(case["record"])
    entries = [entry for played in match.rounds for entry in entries_of(played, Random(2))]
    screen = Scorekeeper(store, keeper_of(store, entries, match.players, match.rules).name).screen()
    assert [player["total"] for player in screen["players"]] == [*map(str, case["expected"]["round_scores"][-1])]
    assert screen["won"].startswith(f"{match.players[case['expected']['winner']]} wins")


def test_entries_are_told_as_sums(store):
    screen = keeper_of(store).screen()
    assert [plain(line["text"]) for line in screen["lines"]] == [
        "Triple! Ana placed 4-4-4: 4 + 4 + 4 + 10 = 22",
        "Bo placed 1-4-4: 1 + 4 + 4 = 9",
        "Bridge! Ana drew 2 tiles and placed 1-2-4: −10 + 1 + 2 + 4 + 40 = 37",
        "Bo drew 3 tiles and passed: −15 − 10 = −25",
    ]
    assert (screen["due"], screen["facts"]) == (0, "Round 1 · Pool 37 · to 400")


def test_a_blocked_round_whose_hands_were_not_asked_for_names_no_lowest_hand(store):
    keeper = keeper_of(store, [turn(0, "0-0-1")], rules=Rules.preset("children"))
    screen = send(keeper, "add", entry=end(None, None, None), anyway=True)
    assert "lowest" not in screen["lines"][1]["text"]
    assert screen["won"] == "Ana wins with 1 point!"


def test_every_word_is_translated(store):
    keeper = keeper_of(store, names=("ANA", ""))
    for entry in adjustment(0, 3), turn(1, "4-4-4", 5), end(0, None, ["0-0-1"]), turn(0), end(None, 3, None):
        send(keeper, "add", entry=entry, anyway=True)
    with speaking(Language("en", Shouting())):
        screen = send(Scorekeeper(store, keeper.name), "correct", at=3, entry=turn(0))
        codes = {"entry", "saved", "reply"}
        shown = json.loads(json.dumps(screen), object_hook=lambda held: {key: held[key] for key in held.keys() - codes})
    assert screen["answer"]["doubts"]
    assert words_in(shown) == ["tile"]  # The placeholder in "Erase {tile}", which the pad fills.


def test_a_tile_entered_twice_is_questioned_and_can_still_be_kept(store):
    keeper = keeper_of(store)
    [doubt] = send(keeper, "add", entry=turn(0, "4-1-4"))["answer"]["doubts"]
    assert doubt["text"].startswith("Bo placed 1-4-4 in turn 2")
    assert (doubt["other"], len(keeper.tally.lines)) == (1, 4)
    screen = send(keeper, "add", entry=turn(0, "4-1-4"), anyway=True)
    assert (screen["lines"][4]["doubts"], screen["flagged"]) == ([doubt | {"kept": True}], 0)
    assert send(keeper, "correct", at=1, entry=turn(1, "2-4-4"))["lines"][4]["doubts"] == []


@pytest.mark.parametrize("action", ["correct", "insert"])
def test_a_correction_that_doubles_a_later_tile_points_to_it(store, action):
    [doubt] = send(keeper_of(store), action, at=1, entry=turn(1, "1-2-4"))["answer"]["doubts"]
    assert doubt["other"] == 2
    assert doubt["text"].startswith("Ana placed 1-2-4")


def test_a_total_that_no_hand_could_have_is_questioned_and_can_still_be_kept(store):
    keeper = keeper_of(store, [turn(0, "0-0-1")], rules=Rules(hand_sizes=(1,)))
    [doubt] = send(keeper, "add", entry=end(0, None, 123))["answer"]["doubts"]
    assert doubt["text"] == "By the entries, Bo had 1 tile left, and no unplayed tile is worth 123."
    assert send(keeper, "add", entry=end(0, None, 123), anyway=True)["flagged"] == 0
    assert keeper.tally.totals == [1 + 5 + 123, 0]


def test_an_early_pass_offers_the_draws_that_were_not_tapped(store):
    keeper = keeper_of(store)
    mend = send(keeper, "add", entry=turn(0))["answer"]["mend"]
    assert (mend["entry"], mend["points"]) == (turn(0, draws=3), "−25")


def test_a_removed_entry_flags_the_next_and_a_forgotten_one_mends_it(store):
    keeper = keeper_of(store)
    screen = send(keeper, "remove", at=1)
    assert ([bool(line["doubts"]) for line in screen["lines"]], screen["flagged"]) == ([False, True, False], 1)
    assert send(keeper, "insert", at=1, entry=turn(1, "2-4-4"))["flagged"] == 0
    assert keeper.tally.totals == [59, -15]


def test_a_correction_in_an_earlier_round_can_change_the_winner_and_loses_nothing(store):
    rounds = [turn(0, "0-0-1"), end(0, None, 10), turn(1, "0-0-1"), end(1, 14, None)]
    keeper = keeper_of(store, rounds, rules=Rules(hand_sizes=(1,), target=20))
    assert keeper.tally.winner == 1
    screen = send(keeper, "correct", at=1, entry=end(0, None, 15))
    assert (keeper.tally.totals, screen["winner"], screen["flagged"]) == ([21, 20], 0, 1)
    assert screen["lines"][2]["doubts"][0]["text"] == "By these scores, Ana had already won the match."


def test_undo_takes_back_each_kind_of_change_even_after_a_restart(store):
    keeper = keeper_of(store, [])
    changes = [("add", {"entry": entry}) for entry in OPENING]
    changes += [("remove", {"at": 0}), ("correct", {"at": 0, "entry": turn(1, "5-5-5")})]
    changes += [("insert", {"at": 1, "entry": adjustment(0, -3)})]
    before = []
    for action, more in changes:
        before.append(keeper.tally.sheet)
        send(keeper, action, **more)
    for sheet in reversed(before):
        keeper = Scorekeeper(store, keeper.name)
        assert keeper.tally.sheet != sheet
        assert send(keeper, "undo")["news"]
        assert keeper.tally.sheet == sheet
    assert "nothing to undo" in send(keeper, "undo")["answer"]["refusal"]


def test_a_repeat_a_restart_or_a_second_tab_enters_once(store):
    keeper = keeper_of(store)
    other = Scorekeeper(store, keeper.name)
    first, second = (message(keeper, "add", entry=adjustment(0, 1)) for _ in range(2))
    for each in keeper, keeper, Scorekeeper(store, keeper.name):
        each.handle(first)
        assert (each.screen()["saved"], each.screen()["answer"]) == (first["nonce"], None)
    other.handle(second)
    assert "changed somewhere else" in other.screen()["answer"]["refusal"]
    assert other.tally.totals == [60, -16]


def test_a_restored_sheet_is_shown_though_its_count_of_writes_is_the_same(store, database):
    keeper = keeper_of(store, [turn(0, "4-4-4")])
    restored = store.slot(keeper.name).read()[1] | {"entries": [turn(0, "1-1-1")]}
    with database.begin() as connection:
        connection.execute(update(slots).values(state=restored))
    assert keeper.screen()["players"][0]["total"] == "13"


def test_an_entry_that_cannot_be_stored_is_not_shown(store, database):
    keeper = keeper_of(store)
    with database.begin() as connection:
        connection.exec_driver_sql("CREATE TRIGGER no BEFORE UPDATE ON slots BEGIN SELECT abs(-1 << 63); END")
    screen = send(keeper, "add", entry=adjustment(0, 1))
    assert screen["answer"]["refusal"]
    assert len(screen["lines"]) == len(OPENING)


def test_a_new_match_keeps_the_old_sheet_and_two_tabs_begin_the_same_one(store):
    keeper = keeper_of(store)
    old, other = keeper.name, Scorekeeper(store, keeper.name)
    assert send(keeper, "again")["lines"] == send(other, "again")["lines"] == []
    assert [row.name for row in store.recent()] == [keeper.name, old] == [other.name, old]
    Scorekeeper(store, old).bring_forward()
    assert store.recent()[0].name == old


def test_blank_and_finished_sheets_never_push_out_an_unfinished_one(store):
    used = keeper_of(store).name
    won = Sheet(Rules(rounds=1), ("A", "B"), (End(0, (None, 9)),))
    for sheet in [won, blank_sheet("AB", Rules())] * (MOST_SHEETS + 1):
        begin(store, sheet)
    names = [row.name for row in store.recent()]
    assert (len(names), names[-1]) == (MOST_SHEETS, used)


def test_names_and_rules_can_change_under_the_entries(store):
    keeper = keeper_of(store)
    keeper.amend(["", "<b>Bo</b>"], Rules(bridge_bonus=30))
    assert [(each["name"], each["total"]) for each in keeper.screen()["players"]] == [
        ("Player 1", "49"),
        ("<b>Bo</b>", "−16"),
    ]
    for names, rules, why in [
        (["A", "B"], Rules(max_number=3), "4-4-4 is not in this set"),
        (["A", "a"], Rules(), "Two seats are called"),
        (["A", "B", "C"], Rules(), "number of players"),
    ]:
        with pytest.raises(TriolearnError, match=why):
            keeper.amend(names, rules)
    assert keeper.tally.totals == [49, -16]


def test_sheets_are_no_puzzles_and_belong_to_one_visitor(store, database):
    keeper_of(store)
    assert SavedPuzzles(database, "token", date.today).progress() == {}
    assert SavedSheets(database, "other").recent() == []


def test_a_sheet_of_version_1_opens_and_a_newer_or_damaged_one_says_so(store):
    state = json.loads(VERSION_1)
    for name, changes in {"old": {}, "newer": {"version": 2}, "damaged": {"entries": [7]}}.items():
        store.slot(name).write(0, state | changes, False)
    keeper = Scorekeeper(store, "old")
    assert (keeper.tally.totals, keeper.tally.winner, keeper.screen()["flagged"]) == ([102, -32, 12], 0, 0)
    keeper.bring_forward()
    assert store.slot("old").read()[1] == state
    for name in "newer", "damaged":
        with pytest.raises(TriolearnError, match=name):
            Scorekeeper(store, name)


def test_a_full_sheet_takes_no_more_but_can_be_corrected(store):
    keeper = Scorekeeper(store, begin(store, Sheet(Rules(), ("A", "B"), (Adjustment(0, 0),) * MOST_ITEMS)))
    assert "full" in send(keeper, "add", entry=adjustment(0, 1))["answer"]["refusal"]
    assert send(keeper, "correct", at=9, entry=adjustment(0, 1))["answer"] is None


def test_no_message_breaks_the_sheet(store):
    keeper, rng = keeper_of(store), Random(3)
    odd = [None, True, -1, 0, 1, 2, 10**9, 1.5, "", "6-6-6", "\ud800", "bridge", "end", [], [[]], [None], {}, ["1-1-1"]]
    entries = [*OPENING, adjustment(1, 5), end(0, None, ["0-0-1"]), end(None, 3, None), turn(0, "0-0-2", 60)]
    refused = 0
    for _ in range(400):
        action = rng.choice(["add", "insert", "correct", "remove", "undo"])
        sent = message(keeper, action, at=0, entry=dict(rng.choice(entries)), anyway=rng.random() < 0.5)
        spoilt = rng.choice([sent, sent["entry"], sent["entry"]])
        spoilt[rng.choice([*spoilt, "accepted"])] = rng.choice(odd)
        keeper.handle(rng.choice([sent] * 20 + odd[:1]))
        screen = keeper.screen()
        json.dumps(screen, ensure_ascii=False).encode()
        refused += "refusal" in (screen["answer"] or {})
    assert 100 < refused < 400
    assert Scorekeeper(store, keeper.name).tally.sheet == keeper.tally.sheet
