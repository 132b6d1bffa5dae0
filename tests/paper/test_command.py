import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.paper.reading import pages_of, words_on
from triolearn import cli
from triolearn.puzzles.pack import pack_file, stock, write_pack


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("class 7.json").write_bytes(pack_file(write_pack(stock()[name] for name in ("bridge-1-001", "fill-1-001"))))
    Path("empty.json").write_bytes(pack_file(write_pack([])))

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["triolearn", "print", *arguments])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        return stop.value.code or 0, capsys.readouterr().err

    return run


def text_of(name, size="a4"):
    return words_on(*pages_of(Path(name).read_bytes(), size))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["tiles", "--max-number", "2"], "numbers 0 to 2"),
        (["blanks"], "Blank tiles"),
        (["worksheet", "4"], "Sums ●"),
        (["plan", "--periods", "5"], "a unit of 5 periods"),
        (["guide", "why-that-many"], "Guide: Why 56?"),
        (["rules", "children"], "Children"),
        (["puzzles", "class 7.json", "--true-size"], "2. Fill"),
        (["puzzles", "fill-1-002", "count-1", "fill-1-002"], "9. In how many ways"),
    ],
)
def test_each_command_writes_its_pdf(run, arguments, words):
    assert run(*arguments, "--out", "new/x.pdf", "--paper", "Letter") == (0, "")
    assert words in text_of("new/x.pdf", "letter")


def test_a_worksheet_of_one_tier_and_its_key(run):
    assert run("worksheet", "sums", "--tier", "support", "--out", "x.pdf", "--key", "key.pdf") == (0, "")
    assert "Worked example" in text_of("x.pdf")
    assert "Key: Sums · Support" in text_of("key.pdf")


def test_a_test_is_new_each_time_and_its_seed_makes_it_again(run):
    for name in "a.pdf", "b.pdf":
        assert run("test", "combinations", "--versions", "3", "--out", name) == (0, "")
    first, second = (re.search(r"seed is (\d+)", text_of(name))[1] for name in ("a.pdf", "b.pdf"))
    assert first != second
    run("test", "combinations", "--versions", "3", "--seed", first, "--out", "c.pdf", "--key", "d.pdf")
    assert text_of("a.pdf").startswith(text_of("c.pdf"))
    assert (first in text_of("c.pdf"), first in text_of("d.pdf")) == (False, True)


def test_a_pack_its_key_and_one_puzzle_of_it(run):
    assert run("puzzles", "class 7.json", "--out", "x.pdf", "--key", "key.pdf") == (0, "")
    assert all(words in text_of("x.pdf") for words in ("class 7", "bridge-1-001", "fill-1-001"))
    assert "Answers: class 7" in text_of("key.pdf")
    assert run("puzzles", "class 7.json", "fill-1-001", "--out", "x.pdf") == (0, "")
    assert "bridge" not in text_of("x.pdf")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("tiles", "--out"),
        ("tiles --out x.pdf --paper a3", "a3"),
        ("tiles --out x.pdf --max-number 10", "--max-number"),
        ("tiles --out empty.json", "not a PDF"),
        ("tiles --out .", "not a PDF"),
        ("blanks --out empty.json/x.pdf", "could not be"),
        ("worksheet 15 --out x.pdf", "no lesson 15"),
        ("worksheet sums --tier hard --out x.pdf", "stretch"),
        ("worksheet sums --out x.pdf --key x.pdf", "file of its own"),
        ("test calculus --out x.pdf", "combinations"),
        ("test combinations --versions 0 --out x.pdf", "--versions"),
        ("test combinations listing --questions 1 --out x.pdf", "--questions"),
        ("test combinations --out x.pdf --key x.pdf", "file of its own"),
        ("plan --periods 7 --out x.pdf", "15"),
        ("rules nobody --out x.pdf", "no preset"),
        ("puzzles --out x.pdf", "PACK.json"),
        ("puzzles lost.json --out x.pdf", "no file"),
        ("puzzles empty.json --out x.pdf", "no puzzles"),
        ("puzzles bridge-9 --out x.pdf", "no puzzle called"),
        ("puzzles bridge-1 --true-size --out x.pdf", "is a fill"),
        ("puzzles bridge-1 --out x.pdf --key ./x.pdf", "file of its own"),
        ("puzzles bridge-1 --out x.pdf --key empty.json", "not a PDF"),
    ],
)
def test_bad_input_is_one_sentence_and_changes_nothing(run, arguments, words):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, said = run(*arguments.split())
    assert (status, len(said.splitlines())) == (2, 1)
    assert words in said
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_the_other_commands_do_not_load_the_pdf_library():
    code = "import sys, triolearn.cli; sys.exit('reportlab' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
