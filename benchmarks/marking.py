"""`triolearn mark` on a Moodle download of thirty notebooks, spread over the lessons.

One in five is untouched, two have an endless loop, one calls input(), one is damaged, and the rest are solved.
"""

import json
import subprocess
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import psutil

from triolearn import course
from triolearn.course.notebooks import tasks_of
from triolearn.course.notebooks.cells import notebook_text, sources

STUDENTS = 30
FAULTS = {3: "while True: pass", 11: "return input()", 17: "while True: pass"}
DAMAGED = 22


def handed_in(student: int, name: str) -> str:
    notebook = json.loads(notebook_text(sources()[name], solved=student % 5 > 0))
    if student in FAULTS:
        first = tasks_of(name)[0]
        cell = next(cell for cell in notebook["cells"] if cell["id"] == f"task-{first.name}")
        cell["source"] = [f"def {first.function}(*given):\n    {FAULTS[student]}\n", cell["source"][-1]]
    return json.dumps(notebook)[: 500 if student == DAMAGED else None]


def main() -> None:
    lessons = [name for name in sources() if name in course.NAMES.values()]
    with TemporaryDirectory() as folder:
        with ZipFile(Path(folder, "class.zip"), "w") as download:
            for student, name in enumerate(islice(cycle(lessons), STUDENTS)):
                path = f"Student {student}_{student}_assignsubmission_file/{name}.ipynb"
                download.writestr(path, handed_in(student, name))
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "triolearn", "mark", "class.zip"], cwd=folder, check=True)
        used = psutil.Process().cpu_times()
        print(f"Lessons: {len(lessons)}. {time.perf_counter() - start:.0f} s on the clock")
        print(f"{used.children_user + used.children_system:.0f} s of CPU")


if __name__ == "__main__":
    main()
