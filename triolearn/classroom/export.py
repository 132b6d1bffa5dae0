"""A class's results as spreadsheets. An absent student is blank."""

from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from functools import cache

from triolearn.classroom.assignments import Assignment, Task, undamaged
from triolearn.classroom.challenges import results
from triolearn.classroom.progress import Cell, Sheet, as_read
from triolearn.classroom.results.grids import heading_of
from triolearn.classroom.results.skills import level_name, level_of, standings
from triolearn.classroom.results.summary import Summary, summarised
from triolearn.classroom.results.topics import errors_made
from triolearn.classroom.roster.workbook import DETAILS_SHEET
from triolearn.classroom.spreadsheet import Row, Tab, Value, as_csv, as_xlsx
from triolearn.classroom.teacher import Desk
from triolearn.classroom.words import status_name
from triolearn.coursework import Marks, SkillGoal
from triolearn.text import _


class _Names:
    """The cells that say whose row it is: the name, and the identifier if she keeps one."""

    def __init__(self, desk: Desk) -> None:
        kept = desk.identifiers()
        self.headings = [_("Name"), *([kept.heading] if kept else [])]
        self.of: dict[str, list[Value]] = {
            pupil.id: [pupil.label, *([kept.by_student.get(pupil.id)] if kept else [])] for pupil in desk.pupils()
        }


def csv_file(desk: Desk, separator: str = ",") -> bytes:
    return as_csv(marks(desk), separator)


def xlsx_file(desk: Desk, zone: tzinfo | None = None) -> bytes:
    """Times are in the zone, or else by this computer's clock."""
    names, all_work = _Names(desk), []
    each_task: list[Row] = [_detail_headings(names)]
    for assignment in undamaged(desk.assignments()):  # Marked once, so that the sheets agree.
        sheets = desk.sheets(assignment)
        all_work.append(summarised(assignment, {student: _marks_in(sheet) for student, sheet in sheets.items()}))
        each_task += _details(names, assignment, sheets)
    tabs = [Tab(_("Marks"), _marks(desk, names, all_work)), Tab(_("Details"), each_task, DETAILS_SHEET)]
    for code, title, rows in (
        ("totals", _("First try and final"), _totals(names, all_work)),
        ("skills", _("By skill"), _by_skill(names, all_work)),
        ("hand_ins", _("Hand-ins"), _hand_ins(desk, names, all_work, zone)),
    ):
        if len(table := list(rows)) > 1:
            tabs.append(Tab(title, table, f"{DETAILS_SHEET}_{code}"))
    return as_xlsx(tabs)


def marks(desk: Desk) -> list[list[Value]]:
    """A row for each student: each assignment's final mark, then each task's, and last each first-try mark.

    A challenge has no mark, so its column holds the best result.
    """
    all_work = [summarised(assignment, desk.marks(assignment)) for assignment in undamaged(desk.assignments())]
    return _marks(desk, _Names(desk), all_work)


def details(desk: Desk) -> Iterator[Row]:
    yield _detail_headings(names := _Names(desk))
    for assignment in undamaged(desk.assignments()):
        yield from _details(names, assignment, desk.sheets(assignment))


def _marks_in(sheet: Sheet) -> Marks:
    return Marks({part: cell.mark for part, cell in sheet.items() if cell.mark})


def _marks(desk: Desk, names: _Names, all_work: Sequence[Summary]) -> list[list[Value]]:
    finals: list[tuple[str, dict[str, float | None]]] = []
    each, firsts = finals.copy(), finals.copy()
    for assignment, totals in all_work:
        if assignment.challenge:
            finals.append((heading_of(assignment), dict(results(desk.saved(), assignment))))
            continue
        finals.append((heading_of(assignment), {student: own.final for student, own in totals.items()}))
        for at, task in enumerate(task for task in assignment.tasks if task.out_of):
            points = {student: own.points[at] for student, own in totals.items()}
            each.append((f"{assignment.title}: {_heading(task)}", points))
        first = _("{title} (first try, out of {count})").format(title=assignment.title, count=assignment.work.out_of)
        firsts.append((first, {student: own.first for student, own in totals.items()}))
    columns = finals + each + firsts
    rows = ([*who, *(column.get(student) for _name, column in columns)] for student, who in names.of.items())
    return [[*names.headings, *(heading for heading, _column in columns)], *rows]


def _heading(task: Task) -> str:
    return task.subject.skill.title if isinstance(task.subject, SkillGoal) else task.label


def _detail_headings(names: _Names) -> Row:
    about = _("Assignment"), _("Task"), _("Question"), _("Status"), _("Tries"), _("Hints"), _("Last answer")
    marked = _("Every try"), _("First try"), _("Final"), _("Out of"), _("Automatic mark"), _("Comment")
    return *names.headings, *about, *marked


def _details(names: _Names, assignment: Assignment, sheets: dict[str, Sheet]) -> Iterator[Row]:
    status_of, is_test = cache(status_name), assignment.work.is_test
    right, wrong, blank = _("Right"), _("Wrong"), _("No answer")

    def cells(task: Task, cell: Cell) -> Row:
        own = cell.mark
        assert own
        said = [as_read(own.question, typed) for typed in own.said] if own.question else []
        status = status_of(cell.status, task.is_marked)
        if is_test and (task.is_marked or not own.is_done):  # In the words of the Live grid.
            status = right if own.is_right else wrong if own.is_done else blank
        answers = said[-1] if said else own.result, " | ".join(said) if task.is_marked and said else None
        marked: Row = [None] * 4
        if task.out_of:
            marked = own.first, own.final, task.out_of, own.automatic if task.is_marked else None
        prompt, comment = own.dealt.text if own.dealt else task.prompt, own.remark and own.remark.comment
        return task.label, prompt, status, cell.tries, cell.hints, *answers, *marked, comment or None

    for student, who in names.of.items():
        for task in assignment.tasks if student in sheets else ():
            yield *who, assignment.title, *cells(task, sheets[student][task.part])


def _totals(names: _Names, all_work: Sequence[Summary]) -> Iterator[Row]:
    yield *names.headings, _("Assignment"), _("Out of"), _("First try"), _("Final"), _("Wrong tries"), _("To mark")
    for assignment, totals in all_work:
        for student, who in names.of.items():
            if assignment.work.out_of and (own := totals.get(student)):
                counts = own.first, own.final, own.wrong_tries, len(own.to_mark)
                yield *who, assignment.title, assignment.work.out_of, *counts


def _by_skill(names: _Names, all_work: Sequence[Summary]) -> Iterator[Row]:
    yield *names.headings, _("Skill"), _("Questions"), _("Right at the first try"), _("Lately"), _("Commonest error")
    for topic, lately, ever in standings(all_work):
        for student, who in names.of.items():
            if own := ever.get(student):
                error = next((error.name for error in errors_made({student: own.errors})), None)
                level = level_name(level_of(lately[student]))
                yield *who, topic.title, own.asked, round(own.right_first, 2), level, error


def _hand_ins(desk: Desk, names: _Names, all_work: Sequence[Summary], zone: tzinfo | None) -> Iterator[Row]:
    def local(moment: datetime) -> str:
        return f"{moment.astimezone(zone):%Y-%m-%d %H:%M}"

    yield *names.headings, _("Assignment"), _("Handed in"), _("Taken in"), _("How"), _("Status")
    for assignment, _totals_of in all_work:
        found = desk.register(assignment).hand_ins()
        for student, who in names.of.items():
            for each in (own := found.get(student, [])):
                status = _("The latest") if each is own[-1] else _("Replaced by a later one")
                yield *who, assignment.title, local(each.made_at), local(each.arrived_at), each.how, status
