"""`triolearn puzzle`: the editor's work, from a terminal."""

import sys
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from triolearn.cli.progress import with_progress
from triolearn.engine.errors import TriolearnError
from triolearn.engine.placement import Placement
from triolearn.files import parse_json, read_json, write_file
from triolearn.puzzles.budget import PATIENT_STEPS, Budget
from triolearn.puzzles.generator import fresh
from triolearn.puzzles.goals import CountGoal, write_cell
from triolearn.puzzles.pack import load_pack, pack_file, read_pack, read_puzzle, write_pack, write_puzzle
from triolearn.puzzles.proof import graded, prove
from triolearn.puzzles.puzzle import IMPOSSIBLE, Puzzle
from triolearn.puzzles.reasoning import reason
from triolearn.puzzles.reasoning_words import sentence
from triolearn.puzzles.typed_count import typed_count
from triolearn.puzzles.words import task_of
from triolearn.text import _

app = typer.Typer(help=_("Make, solve and check puzzles."))

Pack = Annotated[Path, typer.Argument(help=_("A pack file."))]
Name = Annotated[str | None, typer.Argument(metavar="[ID]", help=_("One puzzle. By default, all in the pack."))]
Steps = Annotated[int, typer.Option("--budget", min=1, help=_("The solver's steps, after which it does not know."))]


@app.command(help=_("Generate puzzles, or make one from a board, a hand and a goal."))
def new(
    out: Annotated[Path | None, typer.Option(help=_("The pack to add to. By default, print a pack."))] = None,
    kind: Annotated[str | None, typer.Option(help=_("hexagon, bridge, score, fill or count."))] = None,
    level: Annotated[int, typer.Option(min=1, max=4, help=_("From 1, the easiest, to 4."))] = 1,
    count: Annotated[int, typer.Option(min=1, max=500, help=_("How many to make."))] = 1,
    seed: Annotated[int | None, typer.Option(help=_("The same seed gives the same result."))] = None,
    board: Annotated[str | None, typer.Option(help=_("Placements, as JSON."))] = None,
    hand: Annotated[str | None, typer.Option(help=_('Tiles, like "0-1-2 3-3-5".'))] = None,
    goal: Annotated[str | None, typer.Option(help=_("A goal, as JSON."))] = None,
    budget: Steps = PATIENT_STEPS,
) -> None:
    document = read_json(out) if out and out.exists() else write_pack([])
    taken = {puzzle.id for puzzle in read_pack(document)}
    if board or hand or goal:
        made = [_by_hand(board, hand, goal, Budget(budget))]
    else:
        rng = Random(seed)
        made = [fresh(level, rng, kind) for _number in with_progress(range(count), _("Generating"), count)]
    document["puzzles"] += [write_puzzle(puzzle) for puzzle in dict.fromkeys(made) if puzzle.id not in taken]
    read_pack(document)
    if out is None:
        print(pack_file(document).decode(), end="")
        return
    write_file(out, pack_file(document))
    for puzzle in made:
        print(f"{puzzle.id}: {task_of(puzzle)}")


def _by_hand(board: str | None, hand: str | None, goal: str | None, budget: Budget) -> Puzzle:
    if not (hand and goal):
        raise TriolearnError("needs_hand_and_goal")
    written = {"board": _json(board or "[]", "--board"), "hand": hand.replace(",", " ").split()}
    puzzle = read_puzzle(written | {"id": "", "level": 1, "goal": _json(goal, "--goal")})
    proof = prove(puzzle, budget)
    if proof.level is None:
        raise TriolearnError("solver_budget" if proof.outcome == "unknown" else "no_solution")
    print(proof, file=sys.stderr)
    return graded(puzzle, proof.level)


@app.command(help=_("Show a solution, and the reasoning that finds it."))
def solve(pack: Pack, name: Name = None, budget: Steps = PATIENT_STEPS) -> None:
    for puzzle in _chosen(pack, name):
        proof = prove(puzzle, Budget(budget))
        print(f"{puzzle.id}: {task_of(puzzle)} {proof}")
        for move in proof.line or ():
            print(f"  {move.tile}  {move.to_json()}")
        if proof.has_answer and name:
            for step in reason(puzzle, Budget(budget), proof.line).steps:
                cells = step.site if step.cell is None else [step.cell]
                print("  -", sentence(step.technique, step.says, step.facts), *map(write_cell, cells))


@app.command(help=_("Prove and grade a pack's puzzles, or judge an answer to one. Status 1 if any falls short."))
def check(
    pack: Pack,
    name: Name = None,
    answer: Annotated[str | None, typer.Option(help=_('Placements as JSON, "impossible", or a count.'))] = None,
    budget: Steps = PATIENT_STEPS,
) -> None:
    puzzles, is_sound = _chosen(pack, name), True
    if answer is not None:
        if len(puzzles) != 1:
            raise TriolearnError("needs_one_puzzle")
        verdict = puzzles[0].check(_answer(puzzles[0], answer, budget))
        print(verdict.message or _("Solved!"))
        raise typer.Exit(0 if verdict.solved else 1)
    for puzzle in puzzles:
        proof = prove(puzzle, Budget(budget))
        is_sound &= proof.has_answer
        stated = _("The pack says level {level}.").format(level=puzzle.level)
        print(f"{puzzle.id}: {proof}", *([stated] if proof.level not in (None, puzzle.level) else []))
    raise typer.Exit(0 if is_sound else 1)


def _chosen(pack: Path, name: str | None) -> list[Puzzle]:
    puzzles = [puzzle for puzzle in load_pack(pack) if name in (None, puzzle.id)]
    if name is not None and not puzzles:
        raise TriolearnError("unknown_puzzle", value=name)
    return puzzles


def _json(text: str, option: str) -> Any:
    try:
        return parse_json(text.encode(errors="replace"))
    except TriolearnError:
        raise TriolearnError("option_not_json", option=option, value=text) from None


def _answer(puzzle: Puzzle, text: str, budget: int) -> Any:
    if text.strip().lower() == IMPOSSIBLE:
        return IMPOSSIBLE
    if isinstance(puzzle.goal, CountGoal):
        return typed_count(puzzle, text, budget)
    written = _json(text, "--answer")
    return list(map(Placement.from_corners, written)) if isinstance(written, list) else written
