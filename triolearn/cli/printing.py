"""`triolearn print`: PDFs for the photocopier."""

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

import typer

from triolearn import paper
from triolearn.cli.progress import progress
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import DEFAULT_RULES, Rules
from triolearn.engine.tiles import LARGEST_NUMBER
from triolearn.files import write_file
from triolearn.paper.boards import too_large
from triolearn.paper.sizes import Paper
from triolearn.puzzles.budget import PATIENT_STEPS
from triolearn.puzzles.goals import FillGoal
from triolearn.puzzles.pack import load_pack, on_offer, stock
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _
from triolearn.text.errors import quoted

app = typer.Typer(help=_("Write tiles, puzzles, worksheets, tests, guides, unit plans and rules as PDFs."))

Maker = Callable[[Callable[[float], None]], bytes]  # It may report the share that it has done.
Out = Annotated[Path, typer.Option(metavar="FILE.pdf", help=_("The PDF to write."))]
Size = Annotated[Paper, typer.Option("--paper", case_sensitive=False, help=_("The size of the paper."))]
Named = Annotated[str, typer.Argument(metavar="LESSON", help=_("The lesson's name, such as find-every-tile."))]
Key = Annotated[Path | None, typer.Option(metavar="FILE.pdf", help=_("Write the answer key here too."))]


@app.command(help=_("The full set, to cut out."))
def tiles(
    out: Out,
    size: Size = Paper.A4,
    max_number: Annotated[
        int, typer.Option(min=2, max=LARGEST_NUMBER, help=_("The largest number on a tile."))
    ] = DEFAULT_RULES.max_number,
    pips: Annotated[bool, typer.Option("--pips", help=_("Dots in place of numerals, as on dominoes."))] = False,
) -> None:
    _write({out: lambda _report: paper.tiles_pdf(size, max_number, pips=pips)})


@app.command(help=_("Blank tiles to cut out, for the first lesson."))
def blanks(out: Out, size: Size = Paper.A4) -> None:
    _write({out: lambda _report: paper.blanks_pdf(size)})


@app.command(help=_("A sheet of puzzles, from a pack or from those that come with triolearn."))
def puzzles(
    names: Annotated[
        list[str],
        typer.Argument(
            metavar="[PACK.json] [ID]...",
            help=_("A pack, puzzles in it, or both. The start of an id, such as bridge-2, takes all that share it."),
        ),
    ],
    out: Out,
    key: Key = None,
    true_size: Annotated[
        bool, typer.Option("--true-size", help=_("Only the fills, at the size of the cut-out tiles."))
    ] = False,
    size: Size = Paper.A4,
) -> None:
    title, chosen = _chosen(names)
    if true_size and not any(isinstance(puzzle.goal, FillGoal) for puzzle in chosen):
        raise typer.BadParameter(_("None of these puzzles is a fill."), param_hint="--true-size")
    sheet = paper.true_size_pdf if true_size else paper.puzzles_pdf
    makers: dict[Path, Maker] = {out: lambda report: sheet(title, chosen, size, report)}
    if key is not None:
        makers[_apart(key, out)] = lambda report: paper.answers_pdf(title, chosen, size, PATIENT_STEPS, report)
    _write(makers)
    if true_size and (warning := too_large(chosen)):
        print(warning, file=sys.stderr)


@app.command(help=_("A lesson's worksheet, for students."))
def worksheet(
    number: Named,
    out: Out,
    size: Size = Paper.A4,
    tier: Annotated[
        Literal["support", "core", "stretch"],
        typer.Option(case_sensitive=False, help=_("Which version of the worksheet.")),
    ] = "core",
    key: Key = None,
) -> None:
    from triolearn import course
    from triolearn.course.printing import key_pdf, worksheet_pdf

    lesson = course.lesson(_name_or_number(number))
    makers: dict[Path, Maker] = {out: lambda _report: worksheet_pdf(lesson, size, tier)}
    if key is not None:
        makers[_apart(key, out)] = lambda _report: key_pdf(lesson, size, tier)
    _write(makers)


@app.command(help=_("A test on practice skills, in numbered versions of equal difficulty, with its key at the end."))
def test(
    skills: Annotated[list[str], typer.Argument(metavar="SKILL...", help=_("Such as permutations combinations."))],
    out: Out,
    count: Annotated[int, typer.Option("--versions", help=_("How many versions."))] = 2,
    questions: Annotated[int | None, typer.Option(help=_("How many questions each version has."))] = None,
    level: Annotated[
        int | None, typer.Option(min=1, max=3, help=_("One level for every question. Without it, they grow harder."))
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help=_("The seed on a key, to print that test again."))] = None,
    key: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help=_("Write the key here instead."))] = None,
    size: Size = Paper.A4,
) -> None:
    from triolearn.course.printing import printed_test

    made = printed_test(skills, count, size, questions, level, seed)
    makers: dict[Path, Maker] = {out: lambda report: made.pdf(report, with_key=key is None)}
    if key is not None:
        makers[_apart(key, out)] = made.key_pdf
    _write(makers)


@app.command(help=_("A lesson's one-page guide, with its answers."))
def guide(number: Named, out: Out, size: Size = Paper.A4) -> None:
    from triolearn import course
    from triolearn.course.printing import guide_pdf

    _write({out: lambda _report: guide_pdf(course.lesson(_name_or_number(number)), size)})


@app.command(help=_("A unit plan, period by period, with its curriculum links."))
def plan(
    out: Out,
    periods: Annotated[Literal["5", "10", "15"], typer.Option(help=_("How many periods the unit takes."))] = "15",
    size: Size = Paper.A4,
) -> None:
    from triolearn.course.printing import plan_pdf

    _write({out: lambda _report: plan_pdf(int(periods), size)})


@app.command(help=_("The rules on one page."))
def rules(
    out: Out,
    preset: Annotated[str, typer.Argument(help=_("default, goliath, pressman or children."))] = "default",
    size: Size = Paper.A4,
) -> None:
    _write({out: lambda _report: paper.rules_pdf(Rules.preset(preset), size)})


def _name_or_number(typed: str) -> str | int:
    return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else typed


def _apart(key: Path, out: Path) -> Path:
    if key.parent.resolve() / key.name == out.parent.resolve() / out.name:
        raise typer.BadParameter(_("The answer key needs a file of its own."), param_hint="--key")
    return key


def _chosen(names: Sequence[str]) -> tuple[str, list[Puzzle]]:
    """A title, and the puzzles in the order in which they were named."""
    pack, *wanted = names
    shipped = [puzzle for name, puzzle in sorted(stock().items()) if name in on_offer() or name in names]
    is_pack = pack.lower().endswith(".json") or (not _called(pack, shipped) and _is_there(Path(pack)))
    title, among, wanted = (Path(pack).stem, load_pack(pack), wanted) if is_pack else (_("Puzzles"), shipped, [*names])
    if not among:
        raise TriolearnError("empty_pack")
    chosen: dict[str, Puzzle] = {}
    for name in wanted:
        if not (found := _called(name, among)):
            raise TriolearnError("unknown_puzzle", value=name)
        chosen |= {puzzle.id: puzzle for puzzle in found}
    return title, list(chosen.values()) or among


def _called(name: str, among: Sequence[Puzzle]) -> list[Puzzle]:
    exact = [puzzle for puzzle in among if puzzle.id == name]
    return exact or [puzzle for puzzle in among if puzzle.id.startswith(f"{name}-")]


def _is_there(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # Such as a name that is too long.
        return False


def _write(makers: Mapping[Path, Maker]) -> None:
    """Every name is checked before any file is written."""
    for path in makers:
        if not _may_replace(path):
            told = _("{path} is there already and is not a PDF, so choose another name.")
            raise typer.BadParameter(told.format(path=quoted(path.name or str(path))))
    for path, make in makers.items():
        with progress(_("Writing {path}").format(path=path)) as report:
            write_file(path, make(report))
        print(_("Wrote {path}.").format(path=path))


def _may_replace(path: Path) -> bool:
    try:
        if not path.is_file():
            return not path.exists()
        with path.open("rb") as file:
            return file.read(5) in (b"%PDF-", b"")
    except OSError as error:
        raise TriolearnError("unreadable_file", path=str(path), cause=error.strerror) from None
