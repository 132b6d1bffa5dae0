"""The same lesson on another checkout, such as the first release, given by that checkout's own driver."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from benchmarks.load.lesson import Outcome

_SCRIPT = """
import json, sys
from benchmarks.load.lesson import give_lesson
outcome = give_lesson(*json.loads(sys.argv[1]))
print(json.dumps(vars(outcome) | {"log": vars(outcome.log)}))
"""


def give_lesson_in(folder: Path, students: int, minutes: float, works: Sequence[str]) -> Outcome:
    command = [sys.executable, "-c", _SCRIPT, json.dumps([students, minutes, works])]
    ran = subprocess.run(
        command, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)}, stdout=subprocess.PIPE, check=True
    )
    found = json.loads(ran.stdout.splitlines()[-1])
    outcome = Outcome()
    vars(outcome.log).update(found.pop("log"))
    vars(outcome).update(found)
    return outcome
