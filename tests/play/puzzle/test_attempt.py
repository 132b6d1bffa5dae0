from datetime import date, timedelta
from random import Random

import pytest

from tests.play.driving import lay, send
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.progress import daily_pack_id, daily_puzzle, is_last_unsolved, next_unsolved, streak
from triolearn.play.screen import cell_id
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.hints import hints
from triolearn.puzzles.pack import stock
from triolearn.puzzles.reasoning_words import dead_end
from triolearn.puzzles.solver import first_solutions
from triolearn.storage.database import open_database
from triolearn.storage.puzzles import SavedPuzzles

TODAY = date(2026, 3, 1)


def solution(puzzle):
    return first_solutions(puzzle, Budget(), 1)[0]


def buttons(screen):
    return [button["id"] for button in screen["buttons"]]


@pytest.mark.parametrize("puzzle", [p for p in stock().values() if p.goal.type != "count"], ids=lambda p: p.id)
def test_the_hints_lead_to_a_solve_from_a_careless_start_and_the_reasoning_follows(puzzle):
    attempt, laid, rng = Attempt(puzzle), [], Random(puzzle.id)
    moves = [m for m in puzzle.board.legal_placements(puzzle.hand) if m.cell in getattr(puzzle.goal, "cells", [m.cell])]
    if moves:
        laid.append(rng.choice(moves))
        lay(attempt, laid[-1])
    for _ in range(2 * puzzle.goal.moves + 2):
        if attempt.solved:
            break
        screens = [send(attempt, "hint")]
        while "hint" in buttons(screens[-1]):
            screens.append(send(attempt, "hint"))
        assert not any(screen["ghosts"] for screen in screens[:2])
        last = hints(puzzle, tuple(laid), Budget())[-1]
        assert screens[-1]["advice"] == last.text
        if "Undo" in last.text:
            send(attempt, "undo")
            laid.pop()
        elif last.shown and last.shown[-1].cell == last.cell:
            laid.append(last.shown[-1])
            assert lay(attempt, laid[-1])["refusal"] is None
        else:
            assert send(attempt, "impossible")["refusal"] is None
    screen = attempt.screen()
    assert screen["lead"] == "Solved!"
    while "forward" in buttons(screen):
        screen = send(attempt, "forward")
        assert screen["advice"]


def test_a_screen_gives_nothing_away():
    for puzzle in list(stock().values())[1:]:
        screen = Attempt(puzzle).screen()
        assert not (screen["ghosts"] or screen["advice"] or any("places" in tile for tile in screen["rack"]))
        assert {area["kind"] for area in screen["areas"]} <= {"shape"}
        assert ("impossible" in buttons(screen)) == (puzzle.goal.type == "fill")
    assert send(Attempt(stock()["fill-2-001"]), "forward")["refusal"]


def test_a_count_keeps_a_tally_and_reads_the_answer():
    puzzle = stock()["count-1-001"]
    attempt, ways = Attempt(puzzle), first_solutions(puzzle, Budget(), 99)
    for way, prompt in (ways[0], "new way"), (ways[1], "new way"), (ways[0], "already"):
        assert prompt in lay(attempt, way[0])["prompt"]
        send(attempt, "undo")
    assert attempt.screen()["event"]["text"] == "You have found 2 ways."
    assert "whole number" in send(attempt, "answer", text="5/2")["refusal"]["text"]
    assert "fewer ways" in send(attempt, "answer", text="99")["refusal"]["text"]
    assert send(attempt, "answer", text=f" {len(ways)} ")["lead"] == "Solved!"


def test_a_count_hint_at_a_dead_end_says_to_undo():
    dead_ends = 0
    for puzzle in (puzzle for puzzle in stock().values() if puzzle.goal.type == "count"):
        for move in puzzle.board.legal_placements(puzzle.hand):
            if move.cell in puzzle.goal.cells and not first_solutions(puzzle.after((move,)), Budget(), 1):
                assert [hint.text for hint in hints(puzzle, (move,), Budget())] == [dead_end(1)]
                dead_ends += 1
    assert dead_ends


def test_impossible_at_a_dead_end_says_to_undo():
    puzzle = next(p for p in stock().values() if p.goal.type == "fill" and not p.check("impossible").solved)
    attempt = Attempt(puzzle)
    lay(attempt, solution(puzzle)[0])
    assert "from the start" in send(attempt, "impossible")["refusal"]["text"]


def test_the_third_hint_answers_the_second():
    for puzzle in (each for each in stock().values() if not each.method):  # A method's hints leave the answer open.
        _, idea, answer, *_ = hints(puzzle, (), Budget())
        assert idea.cell == answer.cell


def test_a_far_gap_of_a_fill_says_why_it_must_wait():
    puzzle = stock()["fill-4-001"]
    far = next(move for move in solution(puzzle) if puzzle.board.judge(move).reason)
    attempt = Attempt(puzzle)
    assert cell_id(far.cell) in [cell["id"] for cell in attempt.screen()["cells"]]
    assert "share a whole side" in lay(attempt, far)["refusal"]["text"]


def test_an_attempt_is_kept_for_its_owner_and_stays_solved_after_a_reset():
    engine, puzzle = open_database(), stock()["hexagon-3-001"]
    ana, bo = (SavedPuzzles(engine, token, lambda: TODAY) for token in ("ana", "bo"))
    first, *rest = solution(puzzle)
    lay(Attempt(puzzle, ana.slot("stock", puzzle.id)), first)
    again = Attempt(puzzle, ana.slot("stock", puzzle.id))
    assert (again.board.placements[-1], ana.progress(), bo.progress()) == (first, {("stock", puzzle.id): None}, {})
    for move in rest:
        lay(again, move)
    send(again, "reset")
    assert (again.board, ana.progress()) == (puzzle.board, {("stock", puzzle.id): TODAY})


def test_of_two_writes_from_one_state_the_first_stands():
    slot = SavedPuzzles(open_database(), "ana", lambda: TODAY).slot("stock", "a")
    for count in 0, 0, 1, 1:
        slot.write(count, {"after": slot.read()[0]}, solved=False)
    assert slot.read() == (2, {"after": 1})


@pytest.mark.parametrize(("days_ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2, 3], 0)])
def test_the_streak(days_ago, days):
    solved = {daily_pack_id(day, 1 + n % 4): day for n in days_ago for day in [TODAY - timedelta(n)]}
    assert streak(solved, TODAY) == days


def test_an_old_daily_solved_late_mends_no_streak():
    assert streak({daily_pack_id(TODAY - timedelta(1), 1): TODAY}, TODAY) == 0
    assert daily_puzzle(TODAY, 2) == daily_puzzle(TODAY, 2) != daily_puzzle(TODAY + timedelta(1), 2)


def test_the_next_puzzle_goes_round():
    assert [next_unsolved(list("abcd"), {"b", "d"}, after) for after in (None, "a", "c")] == ["a", "c", "a"]
    assert next_unsolved(list("abc"), set("abc"), "c") == "a"


def test_a_pack_ends_when_no_other_puzzle_is_unsolved():
    cases = ("a", ""), ("a", "a"), ("ab", "b"), ("ab", "ab"), ("", ""), ("ab", "a")
    assert [is_last_unsolved(list(ids), set(solved), "a") for ids, solved in cases] == [True] * 5 + [False]
