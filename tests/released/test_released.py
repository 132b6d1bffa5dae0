"""What each released version stored, which every later one must open. Add to this file; change nothing in it.

tools/released.py wrote the folders beside it.
"""

import shutil
from datetime import date
from functools import partial
from pathlib import Path

from tests.course.lessons import part
from tests.tables.seating import move, mover, steps
from triolearn import Placement, puzzles, replay
from triolearn.classroom import export, tables
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher
from triolearn.course.work import Work
from triolearn.engine.tally import Tally
from triolearn.files import read_json
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.editor import Editor
from triolearn.play.rules.house_rules import Choice
from triolearn.puzzles.pack import read_pack, stock
from triolearn.scorekeeper.sheets import StoredSheet
from triolearn.storage.backup import restore
from triolearn.storage.database import open_database
from triolearn.storage.lessons import SavedLessons
from triolearn.storage.matches import SavedMatches
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.settings import SavedSetting
from triolearn.storage.sheets import SavedSheets
from triolearn.tables.guests import Visitor
from triolearn.widgets.work_file import FileSlot

FIRST = Path(__file__).with_name("0.1.0")
VISITOR, KEY, DAY = "a visitor", "-".join(["CDFH"] * 8), date(2026, 3, 14)
ROUND_SCORES = [[112, 32], [184, 79], [320, 230], [418, 346]]
PUZZLES = ["hexagon-1-001", "count-1-001", "bridge-1-001", "fill-1-001", "score-2-001"]


def check_matches(engine):
    journal = SavedMatches(engine, VISITOR)
    practice, won = (SavedMatch(journal, match_id) for match_id in journal.recent(9))
    assert (list(map(list, won.match.round_scores)), won.match.winner) == (ROUND_SCORES, 0)
    assert (list(won.match.players), won.match.rules.bridge_bonus) == (["Ana", "Bo"], 25)
    assert (len(practice.match.round.board), practice.match.round.view(0).draws, practice.can_undo) == (6, 1, True)


def check_puzzles(engine):
    saved = SavedPuzzles(engine, VISITOR, date.today)
    own = read_pack(saved.pack(saved.own_pack_id()))
    assert [puzzle.id for puzzle in own] == PUZZLES
    assert saved.progress()["stock", PUZZLES[0]] == DAY
    assert Attempt(stock()[PUZZLES[0]], saved.slot("stock", PUZZLES[0])).solved
    assert Attempt(own[1], saved.slot(saved.own_pack_id(), PUZZLES[1])).screen()["advice"]
    assert list(Editor(saved.slot("editor", "draft")).board) == list(own[0].board)


def check_lesson(work):
    assert work.typed(part(1, "up-to-2")) == "10"
    assert work.state(part(1, "build"))["found"] == ["0-0-1"]


def check_settings_and_scores(engine):
    assert Choice.read(SavedSetting(engine, VISITOR, "rules").read()).changes == {"draw_limit": 2, "bridge_bonus": 25}
    store = SavedSheets(engine, VISITOR)
    [listed] = store.recent()
    tally = Tally(StoredSheet.read(store.slot(listed.name).read()[1]).sheet)
    assert (tally.sheet.players, len(tally.lines), tally.totals) == (("Ana", "Bo"), 4, [25, 38])


def check_class(engine):
    teacher = Teacher(engine, KEY)
    [info] = teacher.classes()
    desk, phones = teacher.desk(info.id), [Member(engine, info.id, f"phone {number}") for number in (1, 2)]
    assert [row[:3] for row in export.marks(desk)[1:]] == [
        ["Iñaki Etxeberria", 1, None],
        ["Léa Dupont", 0, 1],
        ["Al Absent", None, None],
    ]
    set_puzzles, lesson = desk.assignments()
    cell = phones[1].sheet(set_puzzles)[PUZZLES[1]]
    assert (info.name, lesson.due, cell.tries, cell.hints, cell.said) == ("9B", DAY, 1, 1, ("count_too_high 999",))
    check_lesson(Work(phones[1].slots(lesson)))
    assert [request.pupil.name for request in desk.requests()] == ["Léa Dupont"]
    [table] = tables.standings(desk.saved())
    assert (table.scores.totals, table.terms.turn_limit) == ([0, 40], 60)
    games = [tables.game_of(phone, clock=lambda: table.moved_at) for phone in phones]
    move(mover(games))
    assert steps(games[1]) == 3


def check_tables(engine):
    games = [Visitor(engine, name).own_tables(9)[0].game() for name in ("Ana", "Bo")]
    assert list(games[0].saved.match.totals) == [-15, 40]
    move(mover(games))
    assert steps(games[1]) == 6
    [waiting] = Visitor(engine, "Di").own_tables(9)
    assert [(seat.name, seat.bot) for seat in waiting.look().seats[1:]] == [("Di", None), ("Careful bot", "careful")]


def check_everything(engine):
    for check in check_matches, check_puzzles, check_settings_and_scores, check_class, check_tables:
        check(engine)
    check_lesson(Work(partial(SavedLessons(engine, VISITOR, date.today).slot, "1")))


def test_the_database_opens_where_it_lies(data_folder):
    data_folder.mkdir()
    shutil.copy(FIRST / "triolearn.sqlite3", data_folder)
    check_everything(open_database())


def test_the_database_is_a_backup_for_either_kind(engine):
    restore(FIRST / "triolearn.sqlite3")
    check_everything(engine)


def test_the_match_file():
    match = replay(read_json(FIRST / "match.json"))
    assert (list(map(list, match.round_scores)), match.winner) == (ROUND_SCORES, 0)


def test_the_pack():
    pack = puzzles.load_pack(FIRST / "pack.json")
    assert [puzzle.id for puzzle in pack] == PUZZLES
    assert pack[0].check([Placement.from_corners([[0, 0, 5], [0, 1, 1], [1, 0, 4]])]).solved


def test_the_notebooks_work_file():
    check_lesson(Work(partial(FileSlot, FIRST / "work.json")))
