import json
from cmath import phase, rect
from collections import defaultdict
from math import radians, tau
from random import Random

import pytest

from tests.course.gestures import moves, pieces
from tests.course.lessons import LESSONS, every, name_of, part
from tests.pages.tab import flat
from triolearn import TriolearnError, course, widgets
from triolearn.course.answers import Question, Reply
from triolearn.course.outline import Picture, Task
from triolearn.course.stage import FINGER, Stage
from triolearn.course.toy import Part, Toy
from triolearn.course.work import Work
from triolearn.drawing.shapes import Numeral, described
from triolearn.pages.lessons.toy import toy_part
from triolearn.pages.visitor import Visitor
from triolearn.play.slot import MemorySlot
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.proof import prove


@pytest.fixture
def work():
    return Work(defaultdict(MemorySlot).__getitem__)


def said(toy, work):
    return next(each for each in toy.parts(work.state(toy)) if isinstance(each, Reply))


@pytest.mark.parametrize("toy", every(Toy), ids=name_of)
def test_a_toy_survives_any_fiddling_and_keeps_plain_json(toy, work):
    rng, start, seen = Random(1), json.dumps(toy.start), set()
    for _ in range(25):
        work.move(toy, *rng.choice(list(moves(toy, work.state(toy)))))
        state = work.state(toy)
        assert json.loads(json.dumps(state)) == state
        seen.add(str(toy.parts(state)))
        assert all(isinstance(each, Part) for each in toy.parts(state))
        stages = [each for each in toy.parts(state) if isinstance(each, Stage)]
        for stage in stages:
            assert len({piece.id for piece in stage.pieces}) == len(stage.pieces)
            assert {name for piece in stage.pieces for name in piece.slots} <= {slot.id for slot in stage.slots}
            assert all(piece.label for piece in stage.pieces if piece.can_tap or piece.turns_by or piece.slots)
    work.move(toy, "no such control", 1)
    assert work.state(toy) == state
    assert len(seen) > 1
    assert json.dumps(toy.start) == start


def test_the_builder_tells_of_each_kind_of_repeat(work):
    toy = part(1, "build")

    def add(top, right, left):
        for corner, number in ("top", top), ("right", right), ("left", left):
            for _ in range((number - work.state(toy)[corner]) % 3):
                work.move(toy, corner)
        work.move(toy, "add")
        return said(toy, work).text

    assert add(1, 2, 0) == "New! That is 0-1-2."
    assert "Which corner" in add(0, 1, 2)
    assert "turn it" in add(2, 0, 1)
    assert "no turn makes this 0-1-2" in add(0, 2, 1)
    work.move(toy, "check")
    assert "smallest number is 0" in said(toy, work).text
    for number in range(27):
        add(number // 9, number // 3 % 3, number % 3)
    work.move(toy, "check")
    assert (said(toy, work).tone, len(work.state(toy)["found"])) == ("right", 10)


def as_seen(piece):
    """A tile's numbers clockwise from the top, after its turn and its flip."""

    def bearing(numeral):
        spot = complex(*numeral.centre) * rect(1, radians(piece.turn))
        spot = -spot.conjugate() if piece.is_flipped else spot
        return (phase(spot * 1j) + 0.1) % tau

    numerals = sorted((shape for shape in piece.shapes if isinstance(shape, Numeral)), key=bearing)
    return tuple(int(numeral.text) for numeral in numerals)


def test_a_tile_is_seen_to_turn_and_flip_and_shows_what_is_stored(work):
    toy, rng = part(3, "flip"), Random(2)
    for _ in range(60):
        before = pieces(toy, work.state(toy))["tile"]
        name, value = rng.choice(list(moves(toy, work.state(toy))))
        work.move(toy, name, value)
        state, (a, b, c) = work.state(toy), as_seen(before)
        tile = pieces(toy, state)["tile"]
        assert as_seen(tile) == (state["top"], state["right"], state["left"])
        if name in ("tile", "flip"):
            assert tile.shapes == before.shapes
            assert as_seen(tile) == {1: (c, a, b), -1: (b, c, a), None: (a, c, b)}[value]


@pytest.mark.parametrize(
    ("taps", "turning", "flipping"), [([], 3, 6), (["top"], 3, 3), (["top"] * 2 + ["right"], 1, 1)]
)
def test_turns_and_flips_collect_an_orbit(work, taps, turning, flipping):
    toy = part(3, "flip")
    work.move(toy, "tile", 1)
    work.move(toy, "tile", -1)
    for corner in taps:
        work.move(toy, corner)
    for size in turning, flipping:
        for _ in range(3):
            work.move(toy, "tile", 1)
        assert toy.parts(work.state(toy))[-1].title == f"Different pictures so far: {size}"
        work.move(toy, "flip")


@pytest.mark.parametrize(
    ("number", "name", "piece", "how"),
    [
        *((3, "turn", "tile", how) for how in (None, 0, 4, 1.0, True, "1", [1])),
        (3, "turn", "flip", None),
        (3, "turn", "top", 1),
        (3, "turn", "knob", None),
        (3, "turn", ["top"], None),
        (2, "kinds", "0-0-4", "2"),
        (2, "stars", "thing 3", "8"),
        (2, "layers", "4", "table"),
        (2, "layers", "n", 9),
    ],
)
def test_a_gesture_that_is_not_on_offer_does_nothing(work, number, name, piece, how):
    toy = part(number, name)
    work.move(toy, piece, how)
    assert work.state(toy) == toy.start


def test_a_message_that_is_sent_again_is_taken_once(work):
    toy = part(3, "turn")
    for message_id in "a", "a", "b", "b":
        work.move(toy, "top", None, message_id)
    assert work.state(toy)["top"] == 2


def test_a_tile_goes_only_into_its_own_group_and_stays_as_the_set_grows(work):
    toy = part(2, "kinds")
    for _ in range(10):
        tile = next(piece.id for piece in pieces(toy, work.state(toy)).values() if piece.slots)
        kind = len(set(tile.split("-")))
        work.move(toy, tile, str(kind % 3 + 1))
        assert said(toy, work).text == f"Not there. How many different numbers does {tile} show?"
        work.move(toy, tile, str(kind))
    assert said(toy, work).tone == "right"
    work.move(toy, "n", 5)
    assert toy.parts(work.state(toy))[1].description == "Triples: 3, With a pair: 6, All different: 1"
    work.move(toy, "rest")
    assert toy.parts(work.state(toy))[1].description == "Triples: 5, With a pair: 20, All different: 10"


def test_a_bar_lands_where_it_is_put_and_the_tile_follows(work):
    toy = part(2, "stars")
    for thing, place, tile in ("thing 4", 1, (2, 2, 4)), ("thing 3", 7, (1, 1, 3)), ("thing 2", 0, (0, 1, 1)):
        work.move(toy, thing, str(place))
        shown = pieces(toy, work.state(toy))
        assert (shown[thing].at[0], as_seen(shown["tile"])) == (FINGER * (place + 0.5), tile)


def test_a_layer_comes_out_as_its_tiles_and_goes_back(work):
    toy = part(2, "layers")

    def tiles():
        return [name for name in pieces(toy, work.state(toy)) if "-" in name]

    work.move(toy, "1", "table")
    assert tiles() == ["0-0-1", "0-1-1", "1-1-1"]
    work.move(toy, "1")
    assert tiles() == []
    work.move(toy, "3", "table")
    work.move(toy, "n", 3)
    assert tiles() == []


@pytest.mark.parametrize(
    ("number", "name", "state", "told"),
    [
        (1, "build", {"top": 2, "right": 0, "left": 1, "n": 3, "found": ["0-1-2"], "did": "repeat"}, "2-0-1|0-1-2 al"),
        (1, "build-more", {"n": 4, "found": ["0-0-5", "0-0-3"], "did": "check"}, "found 1 tile|Not yet"),
        (2, "kinds", {"n": 5}, "to sort: 35"),
        (2, "stars", {"stars": [7, 0, 3], "held": 1}, "This row is 0-2-5"),
        (2, "layers", {"n": 8}, "36 = 120"),
        (3, "flip", {"top": 0, "right": 2, "left": 1, "seen": [[0, 1, 2], [2, 0, 1]]}, "0-2-1|so far: 3"),
    ],
)
def test_what_the_first_release_stored_opens(number, name, state, told):
    slot = MemorySlot()
    slot.write(0, state, False)
    spoken = " ".join(toy_part(part(number, name), Work(lambda _name: slot), Visitor(None, ""))["said"])
    assert [words for words in told.split("|") if words not in spoken] == []


def test_each_lesson_has_something_to_move_and_a_picture():
    for lesson in LESSONS:
        assert any(isinstance(block, Toy) for block in lesson.blocks())
    assert all(described(picture.draw()) for picture in every(Picture))
    tasks = [block for number in (6, 7) for block in course.lesson(number).blocks() if isinstance(block, Task)]
    assert [prove(task.puzzle(), Budget()).outcome for task in tasks] == ["one", "several", "one", "impossible"]


def test_the_first_lesson_does_not_give_56_away(work):
    shown = [course.lesson(2).listed_title, course.lesson(2).hook, course.lesson(2).stem]
    for block in course.lesson(1).blocks():
        if isinstance(block, Question):
            shown += [block.prompt, block.mark("1").text, *(slip.question for slip in getattr(block, "slips", ()))]
        elif isinstance(block, Toy):
            shown += toy_part(block, work, Visitor(None, ""))["said"]
        else:
            shown.append(str(getattr(block, "source", block if isinstance(block, str) else "")))
    assert [text for text in shown if "56" in text] == []


def test_what_follows_a_question_waits_for_a_try(work):
    step = course.lesson(3).steps[3]
    assert part(3, "missing-tiles") not in work.in_reach(step)
    work.answer(part(3, "three-answers"), "No idea")
    assert work.in_reach(step) == step.blocks


def test_a_notebook_keeps_what_was_built_and_never_overwrites_a_damaged_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    widgets.lesson(1).show("build")
    assert list(tmp_path.iterdir()) == []
    widget = widgets.lesson(1).show("build")
    widget._handle_custom_msg({"to": "build add", "id": "a"}, [])
    assert widget.screen["reply"] == "a"
    titles = [each.get("title") for each in flat(widgets.lesson(1).show("build").screen["parts"])]
    assert "You have found 1 tile" in titles
    saved = tmp_path / "triolearn-work" / "lesson-1.json"
    saved.write_bytes(saved.read_bytes()[:70])
    with pytest.raises(TriolearnError, match=r"lesson-1\.json cannot be read"):
        widgets.lesson(1).show("build")
    widget._handle_custom_msg({"to": "build add", "id": "b"}, [])
    assert (widget.screen["reply"], "cannot be read" in widget.screen["alert"]) == ("b", True)
    assert len(saved.read_bytes()) == 70
