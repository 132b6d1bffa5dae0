"""The commands that hand out the course."""

from pathlib import Path
from typing import Annotated

import typer

from triolearn.cli.options import NoBrowser, Port
from triolearn.text import _

app = typer.Typer()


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


@app.command(help=_("Write the teacher's guides, with their answers, as pages to read or print."))
def guides(folder: Annotated[Path, typer.Argument()] = Path("triolearn-guides")) -> None:
    from triolearn.course.handout import write_guides

    write_guides(folder)
    print(_("The guides are in {folder}. Open one in a browser.").format(folder=folder.resolve()))
