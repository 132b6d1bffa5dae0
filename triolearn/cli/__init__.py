"""The command line. Each command imports what it needs, so that the light ones start at once."""

import json
import os
import sys
import time
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from triolearn import bots
from triolearn.bots.tournament import play_matches
from triolearn.cli import lessons, puzzle
from triolearn.cli.options import AsJson, NoBrowser, Port
from triolearn.cli.progress import with_progress
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import replay as replay_record
from triolearn.engine.rules import Rules
from triolearn.files import read_json
from triolearn.play.seats import tidy
from triolearn.text import _, ngettext

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.add_typer(lessons.app)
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
    from triolearn.storage.database import open_database
    from triolearn.web import server

    open_database().dispose()
    port = server.choose_port(port, lan)
    address = f"http://127.0.0.1:{port}"

    def announce() -> None:
        print(_("triolearn is running at {address} (Ctrl+C stops it).").format(address=address), flush=True)
        if lan:
            print(_("Other devices can reach it at this computer's address, on port {port}.").format(port=port))
        if not no_browser:
            webbrowser.open(address)

    server.serve(port, lan, announce)


@app.command(help=_("Check a match file against the rules, and show its scores."))
def replay(file: Path, as_json: AsJson = False) -> None:
    match = replay_record(read_json(file))
    if as_json:
        print(json.dumps({"round_scores": match.round_scores, "winner": match.winner}))
        return
    names = [tidy(name) for name in match.players]
    rows = [[str(count), *map(str, totals)] for count, totals in enumerate(match.round_scores, 1)]
    _print_table([_("Round"), *names], rows)
    if match.winner is None:
        print(_("The match is not finished."))
    else:
        print(_("Winner: {name}").format(name=names[match.winner]))


@app.command(help=_("Play matches between bots, each deal from every seat."))
def simulate(
    bot_names: Annotated[str, typer.Option("--bots", help=_("One bot for each seat."))] = "greedy,random",
    matches: Annotated[int, typer.Option(min=1, max=1_000_000)] = 100,
    seed: Annotated[int, typer.Option(help=_("The same seed gives the same result."))] = 0,
    jobs: Annotated[int | None, typer.Option(min=1, max=60, help=_("Processes. By default, one a core."))] = None,
    preset: Annotated[str, typer.Option(help=_("The rules."))] = "default",
    as_json: AsJson = False,
) -> None:
    names = [name.strip() for name in bot_names.split(",")]
    for name in names:
        bots.get(name)
    rules = Rules.preset(preset)
    rules.hand_size(len(names))
    wins, rounds, placements, started = [0] * len(names), 0, 0, time.perf_counter()
    results = play_matches(names, rules, seed, matches, jobs or min(os.cpu_count() or 1, 60))
    for result in with_progress(results, _("Playing"), matches):
        wins[result.winner] += 1
        rounds += result.rounds
        placements += result.placements
    if as_json:
        counts = {"matches": matches, "wins": wins, "rounds": rounds, "placements": placements}
        print(json.dumps(counts | {"bots": names, "seed": seed, "preset": preset}))
        return
    rows = [[name, str(won), f"{won / matches:.1%}"] for name, won in zip(names, wins, strict=True)]
    _print_table([_("Bot"), _("Wins"), _("Share")], rows)
    summary = ngettext(
        "{matches} match and {placements} placements, in {seconds:.1f} s.",
        "{matches} matches and {placements} placements, in {seconds:.1f} s.",
        matches,
    )
    print(summary.format(matches=matches, placements=placements, seconds=time.perf_counter() - started))


def _print_table(headings: list[str], rows: list[list[str]]) -> None:
    table = Table()
    for heading in headings:
        table.add_column(Text(heading), justify="right")  # As Text, so that a name is never read as markup.
    for row in rows:
        table.add_row(*row)
    Console().print(table)
