"""Write the students' notebooks from notebooks/solutions/, and docs/guides/ from triolearn/course:

python -m tools.course [NAME ...]
"""

import os
import sys
from pathlib import Path

from triolearn import course
from triolearn.course import unit_plan
from triolearn.course.guide import guide_markdown
from triolearn.course.notebooks.cells import notebook_text, sources

ROOT = Path(__file__).resolve().parents[1]


def main(names: list[str]) -> None:
    for name in names or {*course.NAMES.values(), *sources()}:
        source = sources().get(name)
        if source:
            (ROOT / "notebooks" / f"{source.stem}.ipynb").write_bytes(notebook_text(source, solved=False).encode())
        if name in course.NAMES.values() or not source:
            lesson = course.lesson(name)
            (ROOT / "docs" / "guides" / f"{lesson.stem}.md").write_bytes(guide_markdown(lesson).encode())
    if not names:
        (ROOT / "docs" / "guides" / "unit-plan.md").write_bytes(unit_plan.manual_page().encode())


if __name__ == "__main__":
    os.environ["TRIOLEARN_LANGUAGE"] = "en"
    main(sys.argv[1:])
