"""The toys of lessons 4 to 8, used by their gestures."""

import subprocess
import sys
from collections import defaultdict
from itertools import product
from math import cos, dist, radians, sin

import pytest

from tests.course.gestures import pieces
from tests.course.lessons import part
from triolearn import tile_set
from triolearn.counting import shapes
from triolearn.course.answers import Reply
from triolearn.course.lessons.corners import showing
from triolearn.course.stage import TRIANGLE, Stage
from triolearn.course.work import Work
from triolearn.drawing.shapes import Numeral
from triolearn.play.slot import MemorySlot


class Student:
    def __init__(self, number, name, stored=None):
        self.toy, slots = part(number, name), defaultdict(MemorySlot)
        self.work = Work(slots.__getitem__)
        if stored:
            slots[name].write(0, stored, False)

    def tap(self, *names):
        for name in names:
            self.work.move(self.toy, name)
        return self

    @property
    def state(self):
        return self.work.state(self.toy)

    @property
    def pieces(self):
        return pieces(self.toy, self.state)

    @property
    def told(self):
        shown = (each for each in self.toy.parts(self.state) if isinstance(each, Stage | Reply | str))
        return " ".join(getattr(each, "description", getattr(each, "text", each)) for each in shown)

    @property
    def tiles(self):
        return {name: piece for name, piece in self.pieces.items() if len(numerals(piece)) == 3}


def numerals(piece):
    return [int(shape.text) for shape in piece.shapes if isinstance(shape, Numeral)]


def corners(piece):
    """Where each of a tile's numbers is drawn."""
    c, s = piece.size * cos(radians(piece.turn)), piece.size * sin(radians(piece.turn))
    spots = ((piece.at[0] + c * x - s * y, piece.at[1] + s * x + c * y) for x, y in TRIANGLE)
    return list(zip(spots, numerals(piece), strict=True))


def assert_corners_match(tiles):
    drawn = [corner for piece in tiles for corner in corners(piece)]
    meeting = [(a, b) for (here, a), (there, b) in product(drawn, drawn) if dist(here, there) < 0.01]
    assert len(meeting) > 2 * len(drawn)
    assert all(a == b for a, b in meeting)


BEST = [laid.to_json() for laid in shapes.best_known_layout()]


@pytest.mark.parametrize(
    ("number", "name", "stored", "told"),
    [
        (4, "partners", {"top": 3, "right": 1, "left": 0}, "0 + 1 + 3 = 4. Its partner: 2 + 4 + 5 = 11"),
        (4, "sums", {"sum": 15}, "sum 15: 1"),
        (4, "polynomial", {"n": 3}, "P(x) = 1 + x + 2x² + 2x³ + 2x⁴ + x⁵ + x⁶"),
        (5, "simulate", {"players": 2, "tally": [[1, 0], [10, 3]]}, "3 of 10 deals"),
        (5, "converge", {"players": 4, "tally": [[10_000, 116]]}, "Players: 4 No triple in 116 of 10000"),
        (6, "gap", {"top": 1, "right": 4, "left": 3}, "reads 1-4-3"),
        (6, "rim", {"centre": 0, "rim": [3], "refused": 1}, "0-3-1 is the mirror image"),
        (7, "search", {"shape": "hexagon-2", "steps": 1_000_000, "searched": True}, "found no filling"),
        (7, "search", {"shape": "triangle-5", "steps": 10_000, "searched": False}, "Triangle 5 Tap"),
        (7, "sides", {"from": 0, "to": 1}, "0→1 clockwise: 6. Sides that run 1→0 clockwise: 2"),
        (7, "layouts", {"tries": 7, "last": 2, "best": BEST}, "After 7 tries, this is your best. Hexagons: 10."),
        (8, "gamble", {"unseen": 40, "wanted": 1, "prize": 54, "now": 7}, "up to 3 draws: -4.1"),
    ],
)
def test_a_state_from_the_first_release_keeps_its_meaning(number, name, stored, told):
    student = Student(number, name, stored)
    assert stored.items() <= student.state.items()
    assert told in student.told


def test_every_tile_can_be_tapped_for_its_partner_whose_numbers_mirror_its_own():
    student, seen = Student(4, "partners"), set()
    for _tray in range(5):
        for name in student.tiles.keys() - seen:
            if name in student.tiles:
                seen.add(name)
                pair = [piece for piece in student.tap(name).tiles.values() if piece.size > 1]
                left, right = (sorted(corners(piece)) for piece in sorted(pair, key=lambda piece: piece.at))
                assert sorted(number for _spot, number in left) == list(map(int, name.split("-")))
                assert [a + b for (_, a), (_, b) in zip(left, right[::-1], strict=True)] == [5, 5, 5]
        student.tap("more")
    assert seen == set(map(str, tile_set()))


def test_a_bar_shows_its_tiles_and_the_arrows_go_round():
    student = Student(4, "sums")
    assert set(student.tap("sum 4").tiles) == {"0-0-4", "0-1-3", "0-2-2", "1-1-2"}
    assert set(student.tap("sum 0", "lower").tiles) == {"5-5-5"}
    assert set(student.tap("higher", "higher").tiles) == {"0-0-1"}


def test_a_smaller_set_keeps_a_bar_chosen():
    student = Student(4, "polynomial").tap("number 5", "sum 14", "number 1")
    assert set(student.tiles) == {"1-1-1"}
    assert student.told.startswith("P(x) = 1 + x + x² + x³ Tiles")


def test_no_toy_loads_sympy():
    shows_all = (
        "import sys; from triolearn import course; from triolearn.course.toy import Toy\n"
        "[toy.parts(toy.start) for toy in course.lesson(4).blocks() if isinstance(toy, Toy)]\n"
        "sys.exit('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", shows_all], check=False).returncode == 0


def test_the_pile_deals_fourteen_tiles_afresh():
    student = Student(5, "deal")
    before = student.tiles
    after = student.tap("deal").tiles
    assert len({tuple(numerals(piece)) for piece in after.values()}) == 14
    assert not before.keys() & after.keys()


def test_a_long_simulation_stays_small_and_stops_at_its_limit():
    student = Student(5, "converge").tap(*["1000"] * 11, "1")
    (deals, without), bars = student.state["tally"][-1], [student.pieces[f"bar {at}"].size[0] for at in (0, 1)]
    assert deals == 10_000
    assert len(student.state["tally"]) < 600
    assert bars[0] / sum(bars) == pytest.approx(without / deals, abs=0.01)


def test_a_seat_is_taken_or_left_and_the_tally_starts_again():
    student = Student(5, "converge")
    assert student.tap("10", "seat 4").state == {"players": 4, "tally": []}
    assert [student.tap(seat).state["players"] for seat in ("seat 4", "seat 3", "seat 2")] == [3, 2, 2]


def test_a_tile_goes_into_a_gap_only_when_it_fits_and_is_refused_only_after_every_turn():
    dead = 0
    for gap in product(range(6), repeat=3):
        student = Student(6, "gap", showing(gap))
        assert "no turn" not in student.told
        student.work.move(student.toy, "tile", 1)
        if "fills this gap" in student.told:
            dials = [student.pieces[name] for name in ("top", "right", "left")]
            for spot, number in corners(student.pieces["tile"]):
                assert numerals(min(dials, key=lambda dial: dist(dial.at, spot))) == [number]
        else:
            assert "no turn" not in student.told
            student.work.move(student.toy, "tile", 1)
            assert "no turn of it fits" in student.told
            assert "no turn" not in student.tap("top").told
            dead += 1
    assert dead == 60


def test_the_rim_is_judged_by_the_engine():
    student = Student(6, "rim")
    assert "0-3-1 is the mirror image" in student.tap(*"31").told
    student.work.move(student.toy, "3", "next")
    assert "A hexagon!" in student.tap(*"4501").told
    assert student.state["rim"] == [3, 3, 4, 5, 0, 1]
    assert_corners_match(student.tiles.values())
    assert student.tap("rim 2").state["rim"] == [3, 3]
    assert student.tap("centre").state == {"centre": 1, "rim": [], "refused": None}


def test_each_tap_searches_a_shape_for_longer():
    student = Student(7, "search")
    assert "after 100 steps" in student.tap("triangle-5").told
    assert "after 10,000 steps" in student.tap("table").told
    assert len(student.tap("table").tiles) == 25
    assert_corners_match(student.tiles.values())
    assert "after 100 steps" in student.tap("hexagon-2").told
    assert "found no filling" in student.tap("hexagon-2", "hexagon-2", "hexagon-2").told
    assert "table" not in student.pieces


@pytest.mark.parametrize("start", range(6))
def test_sides_that_face_each_other_could_be_shared(start):
    for end in range(6):
        tiles = Student(7, "sides", {"from": start, "to": end}).tiles.values()
        assert len(tiles) == 8
        columns = defaultdict(list)
        for piece in tiles:
            left, _tip, right = sorted(corners(piece))
            assert (left[1], right[1]) == (start, end)
            columns[piece.at[0]].append(tuple(sorted(numerals(piece))))
        assert all(len(set(column)) == len(column) for column in columns.values())


def test_a_worse_layout_is_shown_and_the_best_is_kept():
    student = Student(7, "layouts", {"best": BEST}).tap("table")
    assert len(student.tiles) == 56
    assert_corners_match(student.tiles.values())
    assert sum(name.startswith("hexagon") for name in student.pieces) == student.state["last"]
    assert "Hexagons: 10." in student.tap("best").told


def test_drawing_pays_when_few_tiles_are_unseen():
    student = Student(8, "gamble")

    def tallest():
        return max(range(4), key=lambda draws: student.pieces[f"bar {draws}"].size[1])

    assert [student.tap(count) and tallest() for count in ("11", "10")] == [0, 3]
    assert student.tap("5", "6").state | {"prize": 0} == {"unseen": 6, "wanted": 5, "prize": 0, "now": 7}
