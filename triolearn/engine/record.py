"""The match file: deals and actions, from which everything else follows."""

from collections.abc import Iterable, Iterator
from typing import Any

from triolearn.engine.deal import Deal
from triolearn.engine.document import check_header, member, read_tiles
from triolearn.engine.errors import IllegalMove, TriolearnError, located
from triolearn.engine.match import Match, Step
from triolearn.engine.placement import Call, Placement
from triolearn.engine.round import Round
from triolearn.engine.rules import Rules

FORMAT = "triolearn-match"
VERSION = 1
# Room for the longest match that can be chosen, 100 rounds of 220 tiles. They keep the refusal of any file quick.
MOST_ROUNDS = 1_000
MOST_ACTIONS = 60_000
LONGEST_NAME = 1_000


def replay(record: Any) -> Match:
    """Play a parsed match file through the rules. The result has `.round_scores` and `.winner`."""
    check_header(record, FORMAT, VERSION)
    rules = read_rules(member(record, "rules", dict))
    players = member(record, "players", list)
    rules.hand_size(len(players))
    for seat, name in enumerate(players, 1):
        if not isinstance(name, str):
            raise TriolearnError("bad_player", value=name)
        if len(name) > LONGEST_NAME:
            raise TriolearnError("name_too_long", seat=seat, limit=LONGEST_NAME)
    match, played = None, 0
    for number, written in enumerate(member(record, "rounds", list), 1):
        with located(round=number):
            actions = member(written, "actions", list)
            played += len(actions)
            check_length(number, played)
            if (hands := len(member(written, "hands", list))) != len(players):
                raise IllegalMove("hand_count", count=hands, players=len(players))
            deal = read_deal(written)
            match = match.apply(deal) if match else Match.begin(rules, players, deal)
            for count, action in enumerate(actions, 1):
                with located(action=count):
                    match = match.apply(read_action(action))
    if match is None:
        raise TriolearnError("no_rounds")
    return match


def check_length(rounds: int, actions: int) -> None:
    if rounds > MOST_ROUNDS or actions > MOST_ACTIONS:
        raise TriolearnError("match_too_long", rounds=MOST_ROUNDS, actions=MOST_ACTIONS)


def write_record(match: Match, rounds: Iterable[Round]) -> dict[str, Any]:
    """The file of a match, as far as these rounds of it."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "rules": write_rules(match.rules),
        "players": list(match.players),
        "rounds": [
            write_step(played.dealt) | {"actions": [write_step(move.action) for move in played.moves]}
            for played in rounds
        ],
    }


def steps_of(match: Match) -> Iterator[Step]:
    for played in match.rounds:
        yield played.dealt
        yield from (move.action for move in played.moves)


def read_rules(written: dict[str, Any]) -> Rules:
    changes = {name: value for name, value in written.items() if name != "preset"}
    return Rules.preset(member(written, "preset", str), **changes)


def write_rules(rules: Rules) -> dict[str, Any]:
    changes = {name: list(value) if isinstance(value, tuple) else value for name, value in rules.house_rules.items()}
    return {"preset": rules.based_on} | changes


def read_deal(written: Any) -> Deal:
    hands = tuple(read_tiles(hand, "hands") for hand in member(written, "hands", list))
    return Deal(hands, read_tiles(member(written, "pool", list), "pool"), written.get("first"))


def read_action(written: Any) -> Placement | Call:
    if isinstance(written, list):
        return Placement.from_corners(written)
    if written in tuple(Call):
        return Call(written)
    raise TriolearnError("bad_action", value=written)


def read_step(written: Any) -> Step:
    return read_deal(written) if isinstance(written, dict) else read_action(written)


def write_step(step: Step) -> Any:
    if isinstance(step, Placement):
        return step.to_json()
    if isinstance(step, Call):
        return step.value
    written = {"hands": [list(map(str, hand)) for hand in step.hands], "pool": list(map(str, step.pool))}
    return written if step.first is None else written | {"first": step.first}
