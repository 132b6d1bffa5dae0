"""Options that several commands take."""

from typing import Annotated

import typer

from triolearn.text import _

AsJson = Annotated[bool, typer.Option("--json", help=_("Print JSON."))]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help=_("Do not open a browser."))]
Port = Annotated[int | None, typer.Option(metavar="N", min=1, max=65535, help=_("The port. By default, a free one."))]
