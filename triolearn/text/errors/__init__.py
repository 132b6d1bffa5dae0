"""One plain sentence for each reason that something is refused."""

import json
import re
import reprlib
from math import log10
from os import PathLike
from typing import Any

from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import Numbers, name_of
from triolearn.text import N_, _, any_of, written_number
from triolearn.text.errors.classes import CLASSES
from triolearn.text.errors.counting import COUNTING
from triolearn.text.errors.files import FILES
from triolearn.text.errors.homework import HOMEWORK
from triolearn.text.errors.machine import MACHINE
from triolearn.text.errors.rosters import ROSTER
from triolearn.text.errors.rules import RULES
from triolearn.text.errors.scorekeeper import SCOREKEEPER
from triolearn.text.errors.site import SITE
from triolearn.text.errors.tables import TABLES
from triolearn.text.names import isolated

_LONGEST_QUOTE = 48
_LONGEST_FACT = 400  # Room for a path, or for another error's sentence.
_HUGE = 10**_LONGEST_QUOTE
_UNWRITABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_AMOUNTS = "limit", "actions"

_MOVES = {
    "tile_used": N_("{tile} is on the board already, and the set has only one of each tile."),
    "occupied": N_("That place is taken by {tile}."),
    "no_shared_side": N_("A tile must share a whole side with a tile on the board."),
    "corner_mismatch": N_(
        "A corner with {number} would touch a corner with {needed}, but corners that touch must match."
    ),
    "needs_mirror": N_("Only the mirror image of {tile} would fit there, and a tile can be turned but never flipped."),
    "not_in_hand": N_("{tile} is not in the hand."),
    "wrong_opening": N_("The round must open with {choices}, not {tile}."),
    "must_open": N_("The round must open with a tile, before anyone draws or passes."),
    "pool_empty": N_("The pool is empty, so there is nothing to draw."),
    "draw_limit": N_("There are no more draws in this turn, so place a tile or pass."),
    "must_draw": N_("A player may pass only after the last draw of a turn, or when the pool is empty."),
    "must_place": N_("Under these rules, a player who can place a tile must place one."),
    "everyone_passed": N_("Everyone has passed with the pool empty, so a player who can place a tile must."),
    "not_your_turn": N_("It is another player's turn."),
    "round_over": N_("The round is over, so no more moves can be made in it."),
    "round_not_over": N_("A new round cannot start before the last one has ended."),
    "match_over": N_("The match has been won, so no more rounds can be played."),
}

_VALUES = {
    "bad_number": N_("A corner holds a whole number from 0 to {largest}, not {value}."),
    "only_counted": N_("{tile} can be counted but not played, because no game has numbers above {largest}."),
    "bad_tile": N_("{value} is not a tile, which is written as three numbers, like 0-1-2."),
    "not_a_tile": N_('{value} is not a Tile, which is made like this: Tile.parse("0-1-2").'),
    "bad_point": N_("A point is two whole numbers between -{limit} and {limit}, not {value}."),
    "not_a_cell": N_("The points {value} are not the corners of one cell."),
    "bad_placement": N_("A placement is three corners, each [x, y, number], not {value}."),
    "not_a_placement": N_("{value} is not a Placement, which is made with Placement.from_corners."),
    "not_an_action": N_("An action is a Placement, DRAW or PASS, not {value}."),
    "bad_action": N_('An action is three corners, "draw" or "pass", not {value}.'),
    "too_spread_out": N_("The tiles lie more than {limit} sides apart, which is too far for one figure."),
    "bad_seat": N_("The seats run from 0 to {high}, so there is no seat {value}."),
    "unknown_bot": N_("There is no bot called {value}, so choose {choices}."),
    "not_players": N_('The players go in a list, like ["greedy", my_bot], not {value}.'),
    "not_a_bot": N_("A player is a bot's name, a function of a view and an rng, or has a choose method, not {value}."),
    "no_action": N_("It gave no action, as a function does if its writer forgot a return."),
    "not_rules": N_('{value} is not a set of Rules, which is made like this: Rules.preset("goliath").'),
    "bad_seed": N_("A seed is a whole number, not {value}."),
    "unknown_puzzle": N_("There is no puzzle called {value}."),
    "unknown_language": N_("There is no language {value}, so choose {choices}."),
    "unknown_lesson": N_("There is no lesson {value}, so choose {choices}."),
    "unknown_skill": N_("There is no skill called {value}, so choose {choices}."),
    "damaged_question": N_("This is not a practice question that triolearn can read: {value}."),
    "unknown_part": N_("This lesson has no part called {value}, so choose {choices}."),
    "damaged_work": N_("{path} cannot be read, so move it away to start again. {cause}"),
    "bad_argument": N_("{name} must be a whole number from {low} to {high}, not {value}."),
    "bad_message": N_("The board sent something that could not be read, so nothing has changed."),
    "name_too_long": N_("The name for seat {seat} is longer than {limit} characters."),
    "name_twice": N_("Two seats are called {value}, so change one of the names."),
}

_PUZZLES = {
    "unknown_goal": N_("There is no goal called {value}, so choose {choices}."),
    "bad_id": N_("An id is one line of up to {limit} characters, not {value}."),
    "empty_pack": N_("This pack has no puzzles in it."),
    "no_solution": N_("That puzzle has no solution, so it was not saved."),
    "needs_hand_and_goal": N_("A puzzle of your own needs both --hand and --goal."),
    "needs_one_puzzle": N_("An answer is to one puzzle, so give its id after the pack."),
    "option_not_json": N_("{option} must be valid JSON, not {value}."),
    "id_twice": N_("Two puzzles have the id {value}."),
    "needs_placements": N_("The answer to this puzzle is a list of placements, not {value}."),
    "too_many_moves": N_("That is {count} placements, but this puzzle allows only {moves}."),
    "needs_filling": N_('The answer to this puzzle is a list of placements or "impossible", not {value}.'),
    "needs_count": N_("The answer to this puzzle is a whole number, not {value}."),
    "queried_count": N_("Not marked yet. {query}"),
    "too_few_points": N_("That scores {points}, but the target is {target}."),
    "outside_shape": N_("That place is outside the shape to be filled."),
    "not_covered": N_("Part of the shape is still empty."),
    "is_possible": N_("This shape can be filled, so keep looking."),
    "is_possible_from_start": N_("The shape can be filled from the start, so if you are stuck, undo a tile."),
    "count_too_low": N_("There are more ways than {count}, so check that you have tried every tile that fits."),
    "count_too_high": N_("There are fewer ways than {count}, so look for a mirror image or a way counted twice."),
    "solver_budget": N_("This puzzle is too large for the solver, so it does not know the answer."),
    "bad_cell": N_("A cell is three corners, each [x, y], not {value}."),
    "cell_twice": N_("The cell {value} is listed twice, or already has a tile."),
    "cell_count": N_("A shape has from 1 to {limit} cells, not {count}."),
    "no_recipe": N_("There are no {kind} puzzles at level {level}, so choose level {choices}."),
    "pack_too_large": N_("A pack can hold at most {limit} puzzles."),
    "no_such_pack": N_("That link is to a pack that is not on this computer."),
    "unfinished_puzzle": N_("Only a puzzle with a proved answer can be saved."),
    "no_hexagon": N_("No placement closed a hexagon, which takes six tiles around one point."),
    "too_few_hexagons": N_("No placement closed {count} hexagons at once."),
    "no_bridge": N_(
        "No placement was a bridge, which shares just one side and touches a tile with its opposite corner."
    ),
}

SENTENCES = (
    _MOVES | _VALUES | RULES | FILES | _PUZZLES | MACHINE | ROSTER | CLASSES | TABLES | SCOREKEEPER | COUNTING | SITE
) | HOMEWORK

_PLACES = {
    "bot": N_('The bot "{value}"'),
    "puzzle": N_("Puzzle {value}"),
    "item": N_("Item {value}"),
    "round": N_("Round {value}"),
    "action": N_("action {value}"),
    "placement": N_("Placement {value}"),
    "field": N_('in "{value}"'),
}


def explain(error: TriolearnError) -> str:
    facts: dict[str, Any] = {
        name: (quoted if name == "value" else _showable)(fact) for name, fact in error.facts.items()
    }
    facts |= {name: written_number(facts[name]) for name in _AMOUNTS if isinstance(facts.get(name), int)}
    if "choices" in facts:
        facts["choices"] = any_of(quoted(c) if isinstance(c, str | bool) else _showable(c) for c in facts["choices"])
    is_stranger = error.reason == "mirror_image"
    sentence = _not_in_set(**facts) if is_stranger else _(SENTENCES[error.reason]).format(**facts)
    if not error.where:
        return sentence
    place = ", ".join(_(_PLACES[name]).format(value=_showable(value)) for name, value in error.where.items())
    return _("{place}: {sentence}").format(place=place, sentence=sentence)


def quoted(value: Any) -> str:
    """A value from the user, on one short line, and never itself a cause of failure."""
    try:
        text = _SHORT.repr(value) if _is_huge(value) else json.dumps(value, ensure_ascii=False)
    except (TypeError, ValueError, RecursionError):
        text = _SHORT.repr(value)
    return isolated(_line(text, _LONGEST_QUOTE))


def _showable(fact: Any) -> Any:
    """A fact that goes into a sentence without quotes. An ordinary one is left as it is."""
    if _is_huge(fact):
        return quoted(fact)
    if isinstance(fact, str | PathLike) and (len(text := str(fact)) > _LONGEST_FACT or _UNWRITABLE.search(text)):
        return _line(text, _LONGEST_FACT)
    return fact


def _is_huge(value: Any) -> bool:
    return isinstance(value, int) and abs(value) >= _HUGE


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        """Python refuses to write more than 4,300 digits."""
        return f"≈{'-' if x < 0 else ''}10^{round(log10(abs(x)))}" if _is_huge(x) else repr(x)


_SHORT = _Short()


def _line(text: str, longest: int) -> str:
    short = text if len(text) <= longest else text[:longest] + "…"
    return "".join(letter if _can_show(letter) else "\N{REPLACEMENT CHARACTER}" for letter in short)


def _can_show(letter: str) -> bool:
    return letter.isprintable() or letter in "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Emoji and Persian.


def _not_in_set(numbers: Numbers, largest: int | None = None) -> str:
    shown = name_of(numbers)
    if largest is not None and max(numbers) > largest:
        return _("{tile} is not in this set, whose numbers run from 0 to {largest}.").format(
            tile=shown, largest=largest
        )
    return _(
        "{shown} is the mirror image of {tile} and is not in the set, "
        "because a tile's numbers rise clockwise and it cannot be flipped."
    ).format(shown=shown, tile=name_of(sorted(numbers)))
