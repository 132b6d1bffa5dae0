"""The limits in docs/limits.md, at their edges, below any page."""

import json

import pytest

from tests.course.lessons import part
from tests.play.driving import send
from tests.positions import cases, first_match
from triolearn import Rules, TriolearnError, replay
from triolearn.classroom.people import numbered
from triolearn.course.work import Work
from triolearn.engine import record
from triolearn.files import dump_json, parse_json, write_file
from triolearn.play.match.seats import Seat, named
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.slot import MemorySlot
from triolearn.puzzles import pack
from triolearn.puzzles.budget import Budget
from triolearn.text.names import checked_name

MATCH = cases("matches")[3]["record"]
ROUND = MATCH["rounds"][0]
PACK = pack.write_pack([pack.stock()["hexagon-1-001"]])


def reason(read, given):
    with pytest.raises(TriolearnError) as refusal:
        read(given)
    return refusal.value.reason


def test_a_match_is_measured_before_it_is_played():
    def with_round(**changes):
        return MATCH | {"rounds": [ROUND | changes]}

    assert reason(replay, with_round(actions=["draw"] * 60_001)) == "match_too_long"
    assert reason(replay, with_round(pool=["0-1-2"] * 221)) == "too_many_tiles"
    assert reason(replay, with_round(hands=[["junk"]] * 7)) == "hand_count"
    assert reason(replay, MATCH | {"players": ["a" * 1001, "b"]}) == "name_too_long"


def test_the_last_round_and_action_allowed_are_read(monkeypatch):
    rounds, actions = len(MATCH["rounds"]), sum(len(each["actions"]) for each in MATCH["rounds"])
    for name, most in ("MOST_ROUNDS", rounds), ("MOST_ACTIONS", actions):
        monkeypatch.setattr(record, name, most - 1)
        assert reason(replay, MATCH) == "match_too_long"
        monkeypatch.setattr(record, name, most)
        assert replay(MATCH).winner is not None


def test_a_match_of_many_rounds_opens_from_its_download():
    rules = Rules(max_number=2, hand_sizes=(1,), target=10_000)
    match = first_match(lambda match: len(match.rounds) > 250 and match.round.over, rules=rules)
    download = dump_json(record.write_record(match, match.rounds), depth=4)
    assert replay(parse_json(download)).round_scores == match.round_scores


def test_a_pack_is_limited_in_puzzles_and_in_places(monkeypatch):
    (puzzle,) = PACK["puzzles"]
    assert reason(pack.read_pack, PACK | {"puzzles": [puzzle] * 2001}) == "pack_too_large"
    monkeypatch.setattr(pack, "MOST_PLACES", len(puzzle["board"]))
    assert len(pack.read_pack(PACK)) == 1
    assert reason(pack.read_pack, PACK | {"puzzles": [puzzle, puzzle | {"id": "b"}]}) == "pack_too_full"


def test_what_could_not_be_stored_is_not_read():
    assert parse_json(b"[" * 50 + b"]" * 50)
    assert reason(parse_json, b'{"a":' * 51 + b"1" + b"}" * 51) == "file_too_deep"
    assert {reason(parse_json, b"[%s]" % odd) for odd in (b"NaN", b"-Infinity", b"1e999")} == {"number_not_finite"}


def test_names():
    assert checked_name("é" * 60) == "é" * 60
    assert checked_name(" Ana \u202e\x00 Ruiz\u2066") == "Ana Ruiz"
    assert {reason(checked_name, name) for name in ("a" * 61, "a" * 10**7)} == {"long_name"}
    assert {reason(checked_name, name) for name in (" ", "\u200b", "\u3164", "\u0301")} == {"name_empty"}
    assert reason(named, [Seat("a" * 61)]) == "name_too_long"


def test_a_right_to_left_name_is_isolated_in_a_sentence_and_stored_as_it_is():
    for name in named([Seat("שרה")])[0].name, numbered(["שרה"])[0]:
        assert f"{name} 25" == "\u200e\u2068שרה\u2069 25"
        assert json.dumps(name, ensure_ascii=False) == '"שרה"'
    assert f"{named([Seat('Ana')])[0].name} 25" == "Ana 25"


def test_a_long_answer_is_not_marked_nor_stored_whole():
    slot = MemorySlot()
    assert Work(lambda _name: slot).answer(part(1, "box"), "56" + " " * 10**6).tone == "unread"
    assert len(slot.read()[1]["tries"][0]) == 301


@pytest.mark.parametrize("form", ["{}", " {}. ", "{},0", "= {}", "{} formas", "{} façons"])
def test_a_count_is_read_as_it_is_written(form):
    attempt = Attempt(puzzle := pack.stock()["count-1-001"])
    for typed in "1.250", "1 250", "1,250":
        assert "fewer ways than 1250" in send(attempt, "answer", text=typed)["refusal"]["text"]
    assert "whole number" in send(attempt, "answer", text="1" * 13)["refusal"]["text"]
    send(attempt, "answer", text=form.format(puzzle.ways(Budget())))
    assert attempt.solved


def test_a_file_that_cannot_be_replaced_stays_whole_and_leaves_nothing_beside_it(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "In use")  # As Windows does while a viewer has the file open.

    (sheet := tmp_path / "sheet.pdf").write_bytes(b"old")
    monkeypatch.setattr(type(sheet), "replace", refuse)
    with pytest.raises(TriolearnError, match="close it if it is open"):
        write_file(sheet, b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
