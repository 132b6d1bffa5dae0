"""The command line. Each command imports what it needs, so that the light ones start at once."""

import json
import os
import sys
import webbrowser
from pathlib import Path
from typing import Annotated

import typer

from triolearn.cli import backup, lessons, puzzle, simulate, site
from triolearn.cli.options import AsJson, NoBrowser, Port
from triolearn.cli.simulate import print_table
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import replay as replay_record
from triolearn.files import read_json
from triolearn.text import _
from triolearn.text.names import tidy

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(simulate.app)
app.add_typer(lessons.app)
app.add_typer(backup.app)
app.add_typer(site.app)
app.add_typer(puzzle.app, name="puzzle")


def main() -> None:
    # A name that the terminal cannot show must not end in a traceback.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        sys.exit(app(prog_name="triolearn", standalone_mode=False))
    except typer.Abort:
        sys.exit(130)
    except Exception as error:
        # Typer keeps the class of its usage errors private; they are known by this method.
        usage = getattr(error, "format_message", None)
        if not (usage or isinstance(error, TriolearnError)):
            raise
        print(usage() if usage else error, file=sys.stderr)
        sys.exit(2)


@app.callback(invoke_without_command=True, help=_("Play Tri-ominos in the browser, or run one of the commands."))
def serve(
    context: typer.Context,
    port: Port = None,
    lan: Annotated[bool, typer.Option("--lan", help=_("Let other devices on this network in."))] = False,
    no_browser: NoBrowser = False,
) -> None:
    if context.invoked_subcommand:
        return
    from triolearn.network import local_addresses
    from triolearn.storage.database import open_database
    from triolearn.web import server
    from triolearn.web.sign_in import teacher_code, ticket

    given = teacher_code.from_environment()
    open_database().dispose()
    if own := lan and not given and teacher_code.of_this_computer():
        os.environ[teacher_code.VARIABLE] = own
    port = server.choose_port(port, lan)
    address = f"http://127.0.0.1:{port}"

    def announce() -> None:
        print(_("triolearn is running at {address} (Ctrl+C stops it).").format(address=address), flush=True)
        for host in local_addresses() if lan else ():
            print(_("Other devices can try {address}").format(address=f"http://{host}:{port}"), flush=True)
        if own:  # A host's own code stays out of its logs.
            print(_("The teacher's code is {code}. Keep this window off the projector.").format(code=own), flush=True)
        if not no_browser:
            webbrowser.open(address + (ticket.new_path() if own or given else ""))

    server.serve(port, lan, announce)


@app.command(help=_("Check a match file against the rules, and show its scores."))
def replay(file: Annotated[Path, typer.Argument(help=_("A match file."))], as_json: AsJson = False) -> None:
    match = replay_record(read_json(file))
    if as_json:
        print(json.dumps({"round_scores": match.round_scores, "winner": match.winner}))
        return
    names = [tidy(name) for name in match.players]
    rows = [[str(count), *map(str, totals)] for count, totals in enumerate(match.round_scores, 1)]
    print_table([_("Round"), *names], rows)
    if match.winner is None:
        print(_("The match is not finished."))
    else:
        print(_("Winner: {name}").format(name=names[match.winner]))
