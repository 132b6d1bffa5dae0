"""The command that plays bots against each other."""

import json
import os
import time
from collections.abc import Iterator
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from triolearn import bots
from triolearn.bots.contest import MOST_JOBS, MOST_MATCHES, play_matches
from triolearn.bots.standings import Result, table_of, tally
from triolearn.cli.options import AsJson
from triolearn.cli.progress import with_progress
from triolearn.engine.errors import TriolearnError
from triolearn.engine.record import write_rules
from triolearn.engine.rules import Rules
from triolearn.text import _, ngettext, written_number

app = typer.Typer()

_BOTS = _("One bot for each seat: {names}.").format(names=", ".join(bots.names()))


@app.command(help=_("Play matches between bots, each deal from every seat."))
def simulate(
    bot_names: Annotated[str, typer.Option("--bots", help=_BOTS)] = "greedy,random",
    matches: Annotated[int, typer.Option(min=1, max=MOST_MATCHES, help=_("How many to play."))] = 100,
    seed: Annotated[int, typer.Option(help=_("The same seed gives the same result."))] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MOST_JOBS, help=_("Processes. By default, one a core."))
    ] = None,
    preset: Annotated[str, typer.Option(help=_("The rules."))] = "default",
    rule: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=VALUE", help=_("A house rule. It may be repeated."))
    ] = None,
    as_json: AsJson = False,
) -> None:
    names = [name.strip() for name in bot_names.split(",")]
    rules = Rules.preset(preset, **dict(map(_house_rule, rule or ())))
    results = play_matches(names, rules, seed, matches, jobs or min(os.cpu_count() or 1, MOST_JOBS))
    rounds, placements, started = 0, 0, time.perf_counter()

    def counted() -> Iterator[Result]:
        nonlocal rounds, placements
        for result in with_progress(results, _("Playing"), matches):
            rounds += result.rounds
            placements += result.placements
            yield result

    standings = tally(names, counted())
    if as_json:
        counts = {"matches": matches, "wins": standings.wins, "rounds": rounds, "placements": placements}
        asked = {"bots": names, "seed": seed, "rules": write_rules(rules)}
        print(json.dumps(counts | {"intervals": standings.intervals} | asked))
        return
    headings, *rows = table_of(standings)
    print_table(headings, rows)
    summary = ngettext(
        "{matches} match and {placements} placements, in {seconds} s.",
        "{matches} matches and {placements} placements, in {seconds} s.",
        matches,
    )
    seconds = written_number(time.perf_counter() - started, 1)
    print(summary.format(matches=written_number(matches), placements=written_number(placements), seconds=seconds))


def _house_rule(option: str) -> tuple[str, Any]:
    """The value is as in a match file, and a word needs no quotes."""
    name, equals, value = option.partition("=")
    if not equals:
        raise TriolearnError("bad_rule_option", value=option)
    try:
        return name, json.loads(value)
    except (ValueError, RecursionError):
        return name, value


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    table = Table()
    for heading in headings:
        table.add_column(Text(heading), justify="right")  # As Text, so that a name is never read as markup.
    for row in rows:
        table.add_row(*row)
    Console().print(table)
