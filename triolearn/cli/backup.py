"""The commands that copy all the saved data to a file, and bring it back."""

from pathlib import Path
from typing import Annotated

import typer

from triolearn.text import _, written_number

app = typer.Typer()


@app.command(help=_("Copy all classes, work and matches to a file. The app can go on running."))
def backup(
    file: Annotated[Path, typer.Argument(help=_("The file to write."))],
    replace: Annotated[bool, typer.Option("--replace", help=_("Write over the file if it exists."))] = False,
) -> None:
    from triolearn.storage.backup import back_up

    back_up(file.expanduser(), replace=replace)
    print(_("The backup is at {path}.").format(path=file.expanduser().resolve()))


@app.command(help=_("Replace all classes, work and matches with those in a backup, and keep a copy of what was there."))
def restore(file: Annotated[Path, typer.Argument(help=_("A backup."))]) -> None:
    from triolearn.storage import backup

    done = backup.restore(file.expanduser())
    counts = {name: written_number(getattr(done, name)) for name in ("classes", "students", "matches")}
    print(_("Restored. Classes: {classes}. Students: {students}. Matches: {matches}.").format(**counts))
    print(_("What was there before is kept at {path}.").format(path=done.kept_at))
    if done.was_damaged:
        print(_("The old database was damaged, so if triolearn is running, stop it and start it again now."))
