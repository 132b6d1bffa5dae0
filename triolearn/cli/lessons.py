"""The commands that hand out the course."""

from pathlib import Path
from typing import Annotated

import typer

from triolearn.cli import printing
from triolearn.cli.options import NoBrowser, Port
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
