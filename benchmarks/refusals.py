"""Seconds for the command line to refuse a bad file, start-up included. The fault is as late as the limits allow."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from triolearn import Board, Placement, Rules, bots, tile_set
from triolearn.engine import record
from triolearn.engine.deal import Deal
from triolearn.engine.match import Match
from triolearn.files import MAX_MEGABYTES
from triolearn.puzzles import pack

ROOM = MAX_MEGABYTES * 2**20 - 1000
RUNS = 3

_NEVER_WON: dict[str, Any] = {"target": 10_000, "draw_penalty": 100, "bridge_bonus": 0, "hexagon_bonuses": (0, 0, 0)}


def packed(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":")).encode()


def padded(data: bytes) -> bytes:
    """With an extra key, full of what is slowest to parse."""
    return b'{"extra":[' + b"{}," * ((ROOM - len(data)) // 3) + b"0]," + data[1:]


def longest_match(**changes: Any) -> bytes:
    """As many rounds and actions as are allowed, and then one that is not legal."""
    rules, rng = Rules.preset("children", **_NEVER_WON | changes | {"rounds": None}), Random(1)
    match = Match.begin(rules, "AB", Deal.shuffled(rules, 2, rng))
    played = match.round.played_out([bots.get("greedy").choose] * 2, rng)
    document = record.write_record(match, [played])
    (one,) = document["rounds"]
    count = min(record.MOST_ROUNDS, record.MOST_ACTIONS // len(one["actions"]), ROOM // len(packed(one)))
    return packed(document | {"rounds": [*[one] * (count - 1), one | {"actions": [*one["actions"][:-1], "jump"]}]})


def largest_pack(is_scattered: bool) -> bytes:
    """As many puzzles and tiles as are allowed, and a tile twice in the last. Scattered tiles share no work."""
    tiles, rng = tile_set(), Random(1)
    board = Board()
    while moves := board.legal_placements(tiles):
        board = board.place(rng.choice(moves))
    puzzles: list[Any] = []
    size = laid = 0
    while len(puzzles) < pack.MOST_PUZZLES:
        written = [placement.to_json() for placement in board]
        if is_scattered:
            spots = [(3 * at, 3 * len(puzzles), *tile) for at, tile in enumerate(tiles)]
            written = [[[x, y, a], [x, y + 1, b], [x + 1, y, c]] for x, y, a, b, c in spots]
        goal = {"type": "bridge", "moves": 1}
        puzzle = {"id": str(len(puzzles)), "level": 1, "board": written, "hand": [], "goal": goal}
        size, laid = size + len(packed(puzzle)) + 1, laid + len(written)
        if size > ROOM or laid > pack.MOST_PLACES:
            break
        puzzles.append(puzzle)
    puzzles[-1]["hand"] = [str(Placement.from_corners(puzzles[-1]["board"][0]).tile)]
    return packed(pack.write_pack([]) | {"puzzles": puzzles})


def bad_files() -> Iterator[tuple[str, str, bytes]]:
    match = json.loads(longest_match())
    one = match["rounds"][0]
    puzzle = {"id": "a", "level": 1, "board": [], "goal": {"type": "bridge", "moves": 1}}
    for kind in "match", "pack":
        yield kind, "empty", b""
        yield kind, "60 MB", b" " * 60_000_000
        yield kind, "5 MB of [", b"[" * ROOM
        yield kind, "5 MB of objects, cut", b"[" + b"{}," * (ROOM // 3)
        yield kind, "5 MB of lists", packed([[]] * (ROOM // 3))
    yield "match", "most actions", packed(match)
    yield "match", "the same, padded to 5 MB", padded(packed(match))
    yield "match", "most actions, 220 tiles", longest_match(max_number=9, hand_sizes=(100,))
    yield "match", "most rounds, 220 tiles", longest_match(max_number=9, hand_sizes=(1,))
    yield "match", "5 MB pool", packed(match | {"rounds": [one | {"pool": ["012"] * (ROOM // 6 - 1000)}]})
    yield "match", "5 MB of hands", packed(match | {"rounds": [one | {"hands": [["012"]] * (ROOM // 8 - 1000)}]})
    yield "pack", "most tiles, joined", largest_pack(False)
    yield "pack", "most tiles, scattered", largest_pack(True)
    yield "pack", "the same, padded to 5 MB", padded(largest_pack(True))
    yield "pack", "5 MB hand", packed(pack.write_pack([]) | {"puzzles": [puzzle | {"hand": ["012"] * (ROOM // 6)}]})


def refusal(arguments: list[str]) -> tuple[float, float, str]:
    """Seconds on the clock, seconds of processor, and the sentence."""
    started, used = time.perf_counter(), sum(os.times()[2:4])
    result = subprocess.run([sys.executable, "-m", "triolearn", *arguments], capture_output=True, encoding="utf-8")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1), result.stderr
    spent = sum(os.times()[2:4]) - used
    return time.perf_counter() - started, spent, result.stderr.strip()


def main() -> None:
    with TemporaryDirectory() as folder:
        file, out = Path(folder, "bad.json"), str(Path(folder, "out.pdf"))
        of_packs = [["puzzle", "solve"], ["puzzle", "check"], ["print", "puzzles", "--out", out]]
        for kind, name, data in bad_files():
            file.write_bytes(data)
            commands = of_packs if kind == "pack" else [["replay"]] * RUNS
            clock, processor, sentence = max(refusal([*command, str(file)]) for command in commands)
            print(f"{kind:5} {name:24} {clock:5.2f} s ({processor:.2f} s of processor)  {sentence[:90]}", flush=True)


if __name__ == "__main__":
    main()
