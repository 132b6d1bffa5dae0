"""From a download of students' work to a workbook of marks, and a folder of feedback beside it."""

from collections.abc import Callable
from pathlib import Path

from triolearn.engine.errors import TriolearnError
from triolearn.files import write_file
from triolearn.marking.feedback_page import pages
from triolearn.marking.handed_in import File, Refused, files_in
from triolearn.marking.marks import mark_all
from triolearn.marking.results import Results
from triolearn.marking.submission import Submission, read_submission


def feedback_folder(out: Path) -> Path:
    return out.with_name(f"{out.stem}-feedback")


def read_folder(given: Path, out: Path, replace: bool) -> list[Submission | Refused]:
    """Whatever can be refused is refused now, before any code is run."""
    if out.suffix.lower() != ".xlsx":
        raise TriolearnError("not_xlsx", path=str(out))
    if out.exists() and not replace:  # She may have put her own marks in it.
        raise TriolearnError("marks_exist", path=str(out))
    files = files_in(given, leaving_out=(out, feedback_folder(out)))
    found = [read_submission(file) if isinstance(file, File) else file for file in files]
    if not found:
        raise TriolearnError("nothing_handed_in", path=str(given))
    return found


def mark(found: list[Submission | Refused], out: Path, seconds: float, report: Callable[[float], None]) -> Results:
    marked = mark_all([each for each in found if isinstance(each, Submission)], seconds, report)
    results = Results([*(each for each in found if isinstance(each, Refused)), *marked])
    if results.by_student:
        write_file(out, results.workbook())
    for name, page in pages(results.by_student):
        write_file(feedback_folder(out) / name, page)
    return results
