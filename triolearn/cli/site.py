"""The command that writes the browser edition."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from triolearn.text import _, filled

app = typer.Typer()


@app.command(help=_("Write the browser edition: files that any web host can serve, and that work offline."))
def site(folder: Annotated[Path, typer.Argument(help=_("A new or empty folder, or that of an earlier site."))]) -> None:
    from triolearn.site.build.folder import write_site

    print(_("Writing the site takes under a minute. The first time, it needs the internet."), file=sys.stderr)
    size = write_site(folder := folder.expanduser().resolve())
    said = _("The site is in {path}, and is {megabytes:.1f} MB. Copy that folder to any web host.")
    print(filled(said, path=folder, megabytes=size / 1e6))
    print(_("To try it here, run python -m http.server in that folder, and open http://localhost:8000."))
