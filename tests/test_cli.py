import json
import subprocess
import sys

import pytest

from tests.positions import cases
from triolearn.files import dump_json, parse_json
from triolearn.puzzles.pack import stock, write_pack

CASE = cases("matches")[3]
RECORD = CASE["record"] | {"players": ["Iñaki [bold]", "Zoé"]}
TEXT = json.dumps(RECORD, ensure_ascii=False, indent=1)


def triolearn(*arguments):
    command = [sys.executable, "-X", "utf8", "-m", "triolearn", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=60)


def test_replay(tmp_path):
    (tmp_path / "match.json").write_bytes(dump_json(RECORD, depth=4))
    assert json.loads(triolearn("replay", tmp_path / "match.json", "--json").stdout) == CASE["expected"]
    shown = triolearn("replay", tmp_path / "match.json").stdout
    assert all(words in shown for words in ("Iñaki [bold]", "554", "Winner: Zoé"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, line_end):
    assert parse_json(TEXT.replace("\n", line_end).encode(encoding)) == RECORD


BROKEN = {
    "is empty": b" \n",
    "stops short at line": TEXT[:900].encode(),
    "not valid JSON at line 1, column 1": b"hello",
    "too deeply": b"[" * 200_000,
    "larger than 5 MB": b" " * 6_000_000,
    "too long to read": b"9" * 9000,
    "not text": b"\x81\x8d\x8f\x90\x9d",
    "wrong kind of file": b"[]",
    '"version" is given twice': b'{"version": 1, "version": 1}',
    "Round 1, action": TEXT.replace('"draw"', '"pass"', 1).encode(),
}


def assert_refused(result, words):
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert words in result.stderr


@pytest.mark.parametrize("words", BROKEN)
def test_a_broken_file_gets_one_sentence_and_status_2(tmp_path, words):
    (tmp_path / "match.json").write_bytes(BROKEN[words])
    assert_refused(triolearn("replay", tmp_path / "match.json"), words)


def test_every_command_reads_and_refuses_a_pack_alike(tmp_path):
    pack, pdf = tmp_path / "pack.json", tmp_path / "out.pdf"
    good = write_pack([stock()["hexagon-1-001"]])
    pack.write_bytes(json.dumps(good, indent=1).replace("\n", "\r\n").encode("utf-16"))
    assert "One solution" in triolearn("puzzle", "check", pack).stdout
    good["puzzles"][0]["hand"] *= 2
    pack.write_bytes(json.dumps(good).encode("utf-8-sig"))
    for command in ("puzzle", "solve"), ("puzzle", "check"), ("print", "puzzles", "--out", pdf):
        assert_refused(triolearn(*command, pack), 'Puzzle "hexagon-1-001", in "hand": The tile')
    assert not pdf.exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("replay nowhere.json", "no file at nowhere.json"),
        ("replay .", "could not be read"),
        ("replay", "Missing argument"),
        ("simulate --bots greedy,clever", 'no bot called "clever"'),
        ("simulate --bots greedy", "2 to 4 players, not 1"),
        ("simulate --matches 0", "--matches"),
        ("--port many", "--port"),
        ("puzzle new --kind score --level 1", "choose level 2, 3 or 4"),
        ("puzzle new --kind star", 'no goal called "star"'),
        ("dance", "dance"),
    ],
)
def test_bad_arguments_get_one_sentence_and_status_2(arguments, words):
    assert_refused(triolearn(*arguments.split()), words)


def test_simulate_depends_on_the_seed_and_not_on_the_jobs():
    def simulate(seed, jobs):
        options = "--bots", "greedy,random", "--matches", 61, "--seed", seed, "--jobs", jobs, "--json"
        return json.loads(triolearn("simulate", *options).stdout)

    result = simulate(1, 1)
    assert result == simulate(1, 2)
    assert result["placements"] != simulate(2, 1)["placements"]
    assert sum(result["wins"]) == result["matches"] == 61 < result["rounds"] < result["placements"]
    (low, high), (other_low, other_high) = result["intervals"]
    assert low < result["wins"][0] / 61 < high
    assert (other_low, other_high) == pytest.approx((1 - high, 1 - low))
    shown = triolearn("simulate", "--bots", "strong,careful,greedy", "--preset", "children", "--matches", 3).stdout
    assert all(words in shown for words in ("strong", "95% interval", "3 matches"))


def test_puzzles_are_made_solved_and_checked(tmp_path):
    pack = tmp_path / "año.json"
    for _ in range(2):
        triolearn("puzzle", "new", "--kind", "bridge", "--level", 2, "--count", 2, "--seed", 1, "--out", pack)
    first, _second = json.loads(pack.read_bytes())["puzzles"]
    checked = triolearn("puzzle", "check", pack)
    assert (checked.returncode, checked.stdout.count("One solution, at level 2.")) == (0, 2)
    lines = triolearn("puzzle", "solve", pack, first["id"]).stdout.splitlines()
    answer = [json.loads(line[9:]) for line in lines[1 : 1 + first["goal"]["moves"]]]
    assert "last: it shares one side" in lines[-1]
    for moves, status in (answer, 0), (answer[:1], 1):
        assert triolearn("puzzle", "check", pack, first["id"], "--answer", json.dumps(moves)).returncode == status
    unknown = triolearn("puzzle", "check", pack, "--budget", 1)
    assert (unknown.returncode, "does not know" in unknown.stdout) == (1, True)

    own = "puzzle", "new", "--board", json.dumps(first["board"]), "--hand", " ".join(first["hand"]), "--goal"
    assert json.loads(triolearn(*own, json.dumps(first["goal"])).stdout)["puzzles"] == [first]
    assert_refused(triolearn(*own, '{"type": "bridge", "moves": 1}', "--out", pack), "no solution")
    assert_refused(triolearn(*own, "bridge"), "--goal must be valid JSON")
