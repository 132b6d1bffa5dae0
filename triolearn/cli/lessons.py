"""The commands that hand out the course."""

from pathlib import Path
from typing import Annotated

import typer

from triolearn.cli import printing
from triolearn.cli.options import NoBrowser, Port
from triolearn.text import _

app = typer.Typer()
app.add_typer(printing.app, name="print")


@app.command(help=_("Copy the lessons to a folder, never over one that is there, and open JupyterLab."))
def notebooks(
    folder: Annotated[Path, typer.Argument()] = Path("triolearn-lessons"),
    port: Port = None,
    no_browser: NoBrowser = False,
) -> None:
    from triolearn.course.handout import copy_lessons
    from triolearn.lab import open_lab

    lessons = copy_lessons(folder)
    print(_("Your lessons are in {folder}.").format(folder=folder.resolve()), flush=True)
    open_lab(lessons[0], not no_browser, port)
