"""Write what this version stores into tests/released/VERSION, for every later version to open:

python -m tools.released

Run it just before a release. The folder of a version that has been released is never written again.
"""

import os
import shutil
from datetime import date
from functools import partial
from importlib.metadata import version
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from sqlalchemy import Engine

from tests.course.lessons import part
from tests.play.driving import PAIR, game_at, lay, send
from tests.positions import first_match, mid_round
from tests.puzzles.solving import solutions
from tests.tables.seating import Clock, lobby, move, mover, table
from triolearn import Rules, Tile
from triolearn.classroom import tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher
from triolearn.course.work import Work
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


def write_tables(engine: Engine) -> None:
    games = table(engine, Clock(), ["Ana", "Bo"])
    for _ in range(4):
        move(mover(games))
    lobby(engine, Clock(), ["Cy", "Di"], 3, spare_bot="careful")


def main() -> None:
    folder = ROOT / "tests" / "released" / version("triolearn")
    shutil.rmtree(folder, ignore_errors=True)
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
        write_tables(engine)
        back_up(folder / "triolearn.sqlite3")
        engine.dispose()
    print(folder)


if __name__ == "__main__":
    main()
