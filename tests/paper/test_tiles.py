from cmath import phase, rect
from itertools import combinations
from math import radians

import pytest
from typer.testing import CliRunner

from tests.paper.reading import marks_on, operators_on, pages_of, segments_on, words_on
from triolearn import Tile, paper, tile_set
from triolearn.cli.printing import app
from triolearn.paper.sizes import Paper


def fills_on(page):
    return operators_on(page).count(b"f*")


def triangles_on(page):
    """What the scissors would make: each three cutting lines that close."""
    lines = [(a, b) for a, b in segments_on(page) if abs(a - b) > 10]  # Not the sides of an underline.
    sides = [frozenset(complex(round(end.real, 1), round(end.imag, 1)) for end in line) for line in lines]
    assert len(set(sides)) == len(sides), "a shared line is drawn twice"
    assert all(abs(a - b) == pytest.approx(40, abs=0.01) for a, b in lines)
    known = set(sides)
    return {one | other for one, other in combinations(sides, 2) if one ^ other in known}


def cut_out(page):
    numerals = [mark for mark in marks_on(page) if mark.text.isdigit()]
    for corners in triangles_on(page):
        centre = sum(corners) / 3
        own = sorted((mark for mark in numerals if abs(mark.at - centre) < 12), key=lambda m: -phase(m.at - centre))
        for mark in own:
            outwards = (mark.at - centre) / abs(mark.at - centre)
            assert abs(rect(1, radians(mark.turn + 90)) - outwards) < 0.02
        yield Tile(*(int(mark.text) for mark in own))  # It refuses a mirror image.


@pytest.mark.parametrize("size", Paper)
def test_one_sheet_cuts_into_the_whole_set(size):
    (page,) = pages_of(paper.tiles_pdf(size), size)
    assert sorted(cut_out(page)) == list(tile_set())
    assert fills_on(page) == 0


def test_a_larger_set_underlines_every_6_and_9():
    pages = pages_of(paper.tiles_pdf(Paper.LETTER, 9), "letter")
    last = tile_set(9)[3 * 56 :]
    assert len(pages) == 4
    assert sorted(cut_out(pages[-1])) == list(last)
    assert fills_on(pages[-1]) == sum(number in (6, 9) for tile in last for number in tile)


def test_the_command_prints_pips_in_place_of_numerals(tmp_path):
    out = tmp_path / "tiles.pdf"
    assert CliRunner().invoke(app, ["tiles", "--pips", "--max-number", "3", "--out", str(out)]).exit_code == 0
    (page,) = pages_of(out.read_bytes(), "a4")
    assert not any(mark.text.isdigit() for mark in marks_on(page))
    assert fills_on(page) == sum(map(sum, tile_set(3)))


@pytest.mark.parametrize("size", Paper)
def test_the_blanks_do_not_give_away_the_size_of_the_box(size):
    (page,) = pages_of(paper.blanks_pdf(size), size)
    assert len(triangles_on(page)) == 48
    assert not any(mark.text.isdigit() for mark in marks_on(page))
    assert "56" not in words_on(page)
