"""Whatever is typed or uploaded is read, or refused in one sentence."""

import json
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

from tests.classroom.roster.test_files import BOOK, PIECES, WORDS, check_read_or_refused, zipped
from tests.course.lessons import every
from tests.fuzz.mutation import ODD_VALUES, damaged_bytes, damaged_json, refusable, seeds, soup
from tests.positions import cases
from triolearn import Rules, Tile, replay
from triolearn.course.answers import Question
from triolearn.engine.record import write_record
from triolearn.files import dump_json, parse_json
from triolearn.play.puzzle.attempt import Attempt
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.pack import read_pack, stock, write_pack
from triolearn.puzzles.proof import prove
from triolearn.text.names import tidy

MATCHES = [case["record"] | {"rounds": case["record"]["rounds"][:2]} for case in cases("matches")]
RULE_NAMES = list(Rules().__getstate__())
MATHS = [*"0123456789 ,.;:+-*/^!%()=cnpx'½²٣·\0\ud800", "000", "400", "C(", "VR(", "CR", " sobre ", "tik ", " de "]


def test_tiles():
    for rng in seeds(500):
        text = soup([*"0123459 ,-−٣²\n\0x", "10"], rng, 7) if rng.random() < 0.9 else rng.choice(ODD_VALUES)
        with refusable(text):
            assert sorted(Tile.parse(text)) == sorted(int(digit) for digit in text if digit.isdigit())


def test_names():
    for rng in seeds(300):
        name = tidy(soup([*"ae \t\n\0\x1f\x85\u0301\u202e\u2067\u200d\ud800م🎲"], rng, 8))
        assert tidy(name) == name
        assert name.replace("\u200d", "").isprintable()


def test_answers():
    questions = every(Question)
    for rng in seeds(600):
        typed = soup(MATHS, rng, 12)
        reply = rng.choice(questions).mark(typed)
        assert 5 < len(reply.text.encode()) < 900, typed


def test_matches():
    for rng in seeds(250):
        record = rng.choice(MATCHES)
        if rng.random() < 0.2:
            record = record | {"rules": record["rules"] | {rng.choice(RULE_NAMES): rng.choice(ODD_VALUES)}}
        else:
            record = damaged_json(record, rng)
        with refusable(record):
            match = replay(record)
            again = replay(parse_json(dump_json(write_record(match, match.rounds), 4)))
            assert again.round_scores == match.round_scores


def test_packs():
    puzzles = list(stock().values())
    for rng in seeds(300):
        document = damaged_json(write_pack([replace(rng.choice(puzzles), tutorial=rng.random() < 0.3)]), rng)
        with refusable(document):
            for puzzle in read_pack(document):
                assert read_pack(write_pack([puzzle])) == [puzzle]
                assert str(prove(puzzle, Budget(20_000)))
                assert len(puzzle.check(rng.choice(ODD_VALUES)).message.encode()) < 400
                attempt = Attempt(puzzle)
                attempt.handle({"action": "hint", "revision": attempt.revision})
                assert json.dumps(attempt.screen(), allow_nan=False)


def test_the_bytes_of_matches_and_packs():
    files = (MATCHES[0], replay), (write_pack(list(stock().values())[:2]), read_pack)
    for rng in seeds(250):
        document, read = rng.choice(files)
        data = damaged_bytes(json.dumps(document).encode(rng.choice(["utf-8", "utf-8-sig", "utf-16"])), rng)
        with refusable(data):
            read(parse_json(data))


def test_rosters():
    pieces = [*PIECES, *WORDS, *"éñŁřş:#=@-", "2011", "Izena", "Ruiz Paz"]
    for rng in seeds(150):
        text = soup(pieces, rng, 30)
        data = text.encode(rng.choice(["utf-8", "utf-16", "cp1250", "cp1252", "cp850"]), "ignore")
        check_read_or_refused(rng.choice([text, data, damaged_bytes(data, rng)]))


def test_the_parts_of_a_workbook():
    with ZipFile(BytesIO(BOOK)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    read = [name for name in parts if "sheet" in name or "workbook" in name or "Strings" in name]
    for rng in seeds(60):
        name = rng.choice(read)
        check_read_or_refused(zipped(parts | {name: damaged_bytes(parts[name], rng)}))
