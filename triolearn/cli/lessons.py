"""The commands that hand out the course, and mark its notebooks."""

from pathlib import Path
from typing import Annotated

import typer

from triolearn.cli import printing
from triolearn.cli.options import NoBrowser, Port
from triolearn.cli.progress import progress
from triolearn.text import _

app = typer.Typer()
app.add_typer(printing.app, name="print")

Folder = Annotated[Path, typer.Argument(help=_("Where the lessons are copied. Work that is already there is kept."))]


@app.command(help=_("Open the lessons in JupyterLab, in a folder of your own."))
def notebooks(
    folder: Folder = Path("triolearn-lessons"),
    port: Port = None,
    no_browser: NoBrowser = False,
    solutions: Annotated[bool, typer.Option("--solutions", help=_("For the teacher: the solved notebooks."))] = False,
) -> None:
    from triolearn.course.handout import copy_lessons, copy_solutions
    from triolearn.lab import open_lab

    folder = folder.expanduser()  # Windows' shells leave a ~ as it is.
    lessons = copy_solutions(folder) if solutions else copy_lessons(folder)
    print(_("Your lessons are in {folder}.").format(folder=folder.resolve()), flush=True)
    open_lab(lessons[0], not no_browser, port)


@app.command(help=_("Mark students' notebooks. This runs their code on this computer."))
def mark(
    folder: Annotated[Path, typer.Argument(help=_("A folder or a zip, as Moodle or Google Classroom gives it."))],
    out: Annotated[Path, typer.Option(help=_("The workbook of marks to write."))] = Path("marks.xlsx"),
    replace: Annotated[bool, typer.Option("--replace", help=_("Write over a workbook that is there."))] = False,
    seconds: Annotated[int, typer.Option(min=1, max=3600, help=_("How long one cell may run."))] = 30,
) -> None:
    from triolearn.marking import folder as marking

    out = out.expanduser()
    found = marking.read_folder(folder.expanduser(), out, replace)
    warning = _("This runs your students' code on this computer, where it can do all that you can. Ctrl+C stops it.")
    print(warning, flush=True)
    with progress(_("Marking")) as report:
        results = marking.mark(found, out, seconds, report)
    for student, file, what in results.problems:
        print(f"{student} ({file}): {what}" if student and student != file else f"{file}: {what}")
    if not results.by_student:
        print(_("Nothing could be marked."))
        raise typer.Exit(2)
    words = _("Notebooks marked: {count}. The marks are in {out}, and each student's page is in {pages}.")
    print(words.format(count=sum(map(len, results.by_student.values())), out=out, pages=marking.feedback_folder(out)))
