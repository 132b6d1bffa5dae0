import json
import re
from collections import defaultdict
from random import Random

import pytest

from tests.course.gestures import moves
from tests.course.lessons import LESSONS, every, name_of, part
from triolearn import TriolearnError, widgets
from triolearn.course.answers import Question, Reply
from triolearn.course.markup import card_html, laid_out
from triolearn.course.outline import Picture, Task
from triolearn.course.toy import Toy
from triolearn.course.work import Work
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
    work.move(toy, "no such control", 1)
    assert work.state(toy) == state
    assert len(seen) > 1
    assert json.dumps(toy.start) == start


def test_the_builder_tells_of_each_kind_of_repeat(work):
    toy = part(1, "build")

    def add(top, right, left):
        for move in ("top", top), ("right", right), ("left", left), ("add", None):
            work.move(toy, *move)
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


def test_the_rim_is_judged_by_the_engine(work):
    toy = part(6, "rim")
    for number in "31":
        work.move(toy, number)
    assert "0-3-1 is the mirror image" in said(toy, work).text
    for number in "34501":
        work.move(toy, number)
    assert (said(toy, work).tone, work.state(toy)["rim"]) == ("right", [3, 3, 4, 5, 0, 1])


def test_a_long_simulation_stays_small_and_stops_at_its_limit(work):
    toy = part(5, "converge")
    for _ in range(11):
        work.move(toy, "1000")
    tally = work.state(toy)["tally"]
    assert tally[-1][0] == 10_000
    assert len(tally) < 600


def test_each_lesson_has_something_to_move_and_a_picture():
    for lesson in LESSONS:
        assert any(isinstance(block, Toy) for block in lesson.blocks())
    assert all("<img" in card_html([picture.draw()]) for picture in every(Picture))
    assert [prove(task.puzzle(), Budget()).outcome for task in every(Task)] == ["one", "several", "one", "impossible"]


def test_the_first_lesson_does_not_give_56_away():
    shown = [LESSONS[1].listed_title, LESSONS[1].hook, LESSONS[1].stem]
    for block in LESSONS[0].blocks():
        if isinstance(block, Question):
            shown += [block.prompt, block.mark("1").text, *(slip.question for slip in getattr(block, "slips", ()))]
        elif isinstance(block, Toy):
            shown += [re.sub('(src|style)=".*?"', "", str(each)) for each in laid_out(block.parts(block.start))]
        else:
            shown.append(str(getattr(block, "source", block if isinstance(block, str) else "")))
    assert [text for text in shown if "56" in text] == []


def test_what_follows_a_question_waits_for_a_try(work):
    step = LESSONS[2].steps[3]
    assert part(3, "missing-tiles") not in work.in_reach(step)
    work.answer(part(3, "three-answers"), "No idea")
    assert work.in_reach(step) == step.shown_without_code()


def test_a_notebook_keeps_what_was_built_and_never_overwrites_a_damaged_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    widgets.lesson(1).show("build")
    assert list(tmp_path.iterdir()) == []
    widgets.lesson(1).show("build").children[4].children[0].click()
    assert "You have found 1 tile" in widgets.lesson(1).show("build").children[-1].value
    saved = tmp_path / "triolearn-work" / "lesson-1.json"
    saved.write_bytes(saved.read_bytes()[:70])
    with pytest.raises(TriolearnError, match=r"lesson-1\.json cannot be read"):
        widgets.lesson(1).show("build")
    assert len(saved.read_bytes()) == 70
