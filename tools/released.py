"""Write what this version stores into tests/released/VERSION, for every later version to open:

python -m tools.released

Run it just before a release, with the new version installed. A folder that exists is never written again.
"""

import os
import sys
from datetime import UTC, date, datetime
from functools import partial
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import Engine

from tests.course.lessons import part
from tests.coursework.samples import MIXED, NUMBER, a_test
from tests.coursework.test_marks import worked
from tests.pages.tab import Tab
from tests.pages.test_sitting import answer, hand_in, item
from tests.play.driving import PAIR, game_at, lay, send
from tests.positions import first_match, mid_round
from tests.puzzles.solving import solutions
from tests.site.tab import Device
from tests.tables.seating import Clock, lobby, move, mover, table
from triolearn import Rules, Tile
from triolearn.classroom import tables
from triolearn.classroom.homework.links import homework_of
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher
from triolearn.course.work import Work
from triolearn.coursework import coursework_file
from triolearn.coursework.homework.hand_in import hand_in_file
from triolearn.coursework.watched import WatchedAttempt
from triolearn.engine.sheet import Adjustment, End, Sheet, Turn
from triolearn.files import dump_json
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.editor import Editor
from triolearn.play.rules.house_rules import Choice
from triolearn.puzzles.pack import stock, write_pack
from triolearn.scorekeeper.sheets import begin
from triolearn.storage.backup import back_up, restore
from triolearn.storage.database import open_database
from triolearn.storage.lessons import SavedLessons
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.settings import SavedSetting
from triolearn.storage.sheets import SavedSheets
from triolearn.storage.tables import SavedTable
from triolearn.tables.shared_match import deal_match
from triolearn.tables.table import Terms
from triolearn.widgets.work_file import FileSlot

ROOT = Path(__file__).resolve().parents[1]

_VISITOR, _KEY = "a visitor", "-".join(["CDFH"] * 8)
_OTHER_KEY = "-".join(["FHCD"] * 8)
_HOUSE_RULES = Rules.preset("default", bridge_bonus=25, draw_limit=2)
_KINDS = [
    next(puzzle for puzzle in stock().values() if puzzle.goal.type == kind)
    for kind in ("hexagon", "count", "bridge", "fill", "score")
]
_today = partial(date, 2026, 3, 14)


def write_matches(engine: Engine, folder: Path) -> None:
    journal = SavedMatches(engine, _VISITOR)
    won = game_at(first_match(lambda match: match.winner is not None, rules=_HOUSE_RULES), PAIR, journal)
    (folder / "match.json").write_bytes(dump_json(won.saved.finished_record(), depth=4))
    practice = game_at(mid_round(), journal=journal, practice=True)
    for action in "draw", "draw", "undo":
        send(practice, action)


def write_puzzles(engine: Engine, folder: Path) -> None:
    saved, (hexagon, count, *_) = SavedPuzzles(engine, _VISITOR, _today), _KINDS
    (folder / "pack.json").write_bytes(dump_json(write_pack(_KINDS), depth=3))
    saved.save_own_pack(write_pack(_KINDS))
    lay(Attempt(hexagon, saved.slot("stock", hexagon.id)), solutions(hexagon)[0][0])
    send(Attempt(count, saved.slot(saved.own_pack_id() or "", count.id)), "hint")
    Editor(saved.slot("editor", "draft")).start_from(hexagon)


def do_lesson(work: Work) -> None:
    for typed in "9", "10":
        work.answer(part(1, "up-to-2"), typed)
    work.move(part(1, "build"), "add")


def write_settings_and_scores(engine: Engine) -> None:
    SavedSetting(engine, _VISITOR, "rules").write(Choice.of(_HOUSE_RULES).written())
    turns = Turn(0, 0, Tile(5, 5, 5)), Turn(1, 2, Tile(4, 5, 5)), Adjustment(1, 7), End(None, (30, (Tile(0, 1, 2),)))
    begin(SavedSheets(engine, _VISITOR), Sheet(Rules(), ("Ana", "Bo"), turns))


def write_class(engine: Engine) -> None:
    teacher, (hexagon, count, *_) = Teacher(engine, _KEY), _KINDS
    desk = teacher.desk(teacher.make_class("9B").id)
    desk.add_roster(["Iñaki Etxeberria", "Léa Dupont", "Al Absent"])
    desk.assign("Puzzles", [hexagon, count])
    desk.assign("Lesson", 1, _today())
    puzzles, lesson = desk.assignments()
    first, second, borrowed = (Member(engine, desk.info().id, f"phone {n}", _today) for n in (1, 2, 3))
    for member, pupil in zip((first, second, borrowed), (0, 1, 1), strict=True):
        member.pick(desk.pupils()[pupil].id)
    lay(WatchedAttempt(hexagon, hexagon.id, first.slots(puzzles)), solutions(hexagon)[0][0])
    counting = WatchedAttempt(count, count.id, second.slots(puzzles))
    send(counting, "hint")
    send(counting, "answer", text="999")
    do_lesson(Work(second.slots(lesson)))
    tables.split(desk, Terms(Rules(rounds=1), turn_limit=60), 2, Random(1))
    [table] = tables.standings(desk.saved())
    deal_match(SavedTable(engine, table.id), table, Random(1))
    move(mover([tables.game_of(member) for member in (first, second)]))


def write_marked_work(engine: Engine, folder: Path) -> None:
    teacher = Teacher(engine, _OTHER_KEY)
    desk = teacher.desk(teacher.make_class("10C").id)
    desk.assign("Test", a_test(minutes=30))
    [test] = desk.assignments()
    tab = Tab(engine, f"class?code={desk.info().code}", "phone 4").use("name", "Bo").use("Start the test")
    for number, typed in (3, "56"), (4, "n(n-1)"), (6, "Each hand has six orders."):
        answer(item(tab, number), typed)
    hand_in(tab)
    [bo], made_at = desk.pupils(), datetime(2026, 3, 14, tzinfo=UTC)
    desk.register(test).remark(bo.id, test.tasks[-1].part, 2, "Why six?")
    desk.register(test).end_test()
    desk.assign("Mixed", MIXED)
    mixed = desk.assignments()[-1]
    desk.register(mixed).take_in(bo.id, worked(), made_at, "hand-in.txt")
    homework = homework_of(mixed)
    (folder / "coursework.json").write_bytes(coursework_file(MIXED))
    (folder / "hand-in.txt").write_bytes(hand_in_file(homework, "Bo", "a copy", made_at, worked()))
    (folder / "link.txt").write_text(link := f"?page=homework#{homework.fragment()}", "ascii")
    at_home = Device().tab(link)
    answer(item(at_home, 1 + MIXED.items.index(NUMBER)), "56")
    (folder / "saved-work.json").write_bytes(at_home.go("saved").use("export").file.data)


def write_tables(engine: Engine) -> None:
    games = table(engine, Clock(), ["Ana", "Bo"])
    for _ in range(4):
        move(mover(games))
    lobby(engine, Clock(), ["Cy", "Di"], 3, spare_bot="careful")


def main() -> None:
    folder = ROOT / "tests" / "released" / version("triolearn")
    if folder.exists():
        sys.exit(f"{folder} exists. Raise the version in pyproject.toml, and install again.")
    folder.mkdir(parents=True)
    with TemporaryDirectory() as home:
        os.environ.update(TRIOLEARN_HOME=home, TRIOLEARN_DATABASE_URL="", TRIOLEARN_LANGUAGE="en")
        engine = open_database()
        back_up(Path(home, "empty"))
        restore(Path(home, "empty"))  # So that it has an edition.
        write_matches(engine, folder)
        write_puzzles(engine, folder)
        do_lesson(Work(partial(SavedLessons(engine, _VISITOR, _today).slot, "1")))
        do_lesson(Work(partial(FileSlot, folder / "work.json")))
        write_settings_and_scores(engine)
        write_class(engine)
        write_marked_work(engine, folder)
        write_tables(engine)
        back_up(folder / "triolearn.sqlite3")
        engine.dispose()
    print(folder)


if __name__ == "__main__":
    main()
