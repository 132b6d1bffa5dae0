"""What the first release offered to programs and to students' notebooks. Add to this file; change nothing in it.

`offered/` holds that release's notebook cells, its answers by question, and a digest of each puzzle.
"""

import json
import os
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import nbformat
import pytest
import typer
from nbclient import NotebookClient

from triolearn import widgets
from triolearn.cli import app
from triolearn.puzzles.pack import stock, write_pack

# Arguments in order, then flags with their defaults. What is marked with ! may be required.
COMMANDS = {
    "": "--port --lan --no-browser",
    "replay": "FILE! --json",
    "simulate": "--bots=greedy,random --matches=100 --seed=0 --jobs --preset=default --rule --json",
    "notebooks": "FOLDER=triolearn-lessons --port --no-browser",
    "print tiles": "--out! --paper=a4 --max-number=5 --pips",
    "print blanks": "--out! --paper=a4",
    "print puzzles": "NAMES! --out! --key --true-size --paper=a4",
    "print worksheet": "NUMBER! --out! --paper=a4",
    "print guide": "NUMBER! --out! --paper=a4",
    "print rules": "PRESET=default --out! --paper=a4",
    "backup": "FILE! --replace",
    "restore": "FILE!",
    "puzzle new": "--out --kind --level=1 --count=1 --seed --board --hand --goal --budget=20000000",
    "puzzle solve": "PACK! NAME --budget=20000000",
    "puzzle check": "PACK! NAME --answer --budget=20000000",
}


def offered(name):
    return json.loads((Path(__file__).with_name("offered") / f"{name}.json").read_bytes())


def spelt(parameter):
    name = parameter.opts[0] if parameter.param_type_name == "option" else parameter.name.upper()
    default = getattr(parameter.default, "value", parameter.default)
    return name + "!" * parameter.required + ("" if default is None or default is False else f"={default}")


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_keeps_its_arguments_and_flags(name):
    command = typer.main.get_command(app)
    for word in name.split():
        command = command.commands[word]
    then, now = COMMANDS[name].split(), list(map(spelt, command.params))
    arguments = [word for word in then if not word.startswith("--")]
    assert [word for word in now if not word.startswith("--")][: len(arguments)] == arguments
    assert set(then) <= set(now)
    assert [word for word in now if "!" in word and word not in then] == []


def triolearn(*arguments, **variables):
    command = sys.executable, "-X", "utf8", "-m", "triolearn", *map(str, arguments)
    return subprocess.run(command, env=os.environ | variables, capture_output=True, encoding="utf-8")


def test_the_environment_names_the_data_and_the_language(tmp_path):
    database = Path(__file__).with_name("0.1.0") / "triolearn.sqlite3"
    assert triolearn("restore", database, TRIOLEARN_HOME=str(tmp_path / "own")).returncode == 0
    assert (tmp_path / "own" / "triolearn.sqlite3").exists()
    assert triolearn("restore", database, TRIOLEARN_DATABASE_URL=f"sqlite:///{tmp_path}/named").returncode == 0
    assert (tmp_path / "named").exists()
    assert "Ronda" in triolearn("replay", database.with_name("match.json"), TRIOLEARN_LANGUAGE="es").stdout


def test_students_copies_of_the_notebooks_run(tmp_path):
    sources = [source for cells in offered("notebooks").values() for source in ["%reset -f", *cells]]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(tmp_path)}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.outputs]
    assert [output for output in outputs if output.get("name") == "stderr"] == []
    assert "666 listed, 666 by formula" in "".join(output.get("text", "") for output in outputs)


def test_each_question_keeps_its_name_and_its_answer():
    refused = [
        (number, name)
        for number, answers in offered("answers").items()
        for name, answer in answers.items()
        if not widgets.lesson(int(number)).check(name, answer).correct
    ]
    assert refused == []


def test_each_puzzle_keeps_its_id_and_its_task():
    def digest(entry):
        task = json.dumps([entry[key] for key in ("board", "hand", "goal")], sort_keys=True)
        return sha256(task.encode()).hexdigest()[:8]

    now = {entry["id"]: digest(entry) for entry in write_pack(stock().values())["puzzles"]}
    assert offered("puzzles").items() <= now.items()
