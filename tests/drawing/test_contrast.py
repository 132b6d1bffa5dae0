"""axe-core cannot judge text in SVG, nor lines, so these are computed."""

import tomllib
from itertools import combinations, product
from pathlib import Path

import pytest

from tests.drawing.colour import contrast, difference, over
from triolearn.drawing import diagrams, look
from triolearn.drawing.palette import FADED, PALETTE

THEMES = tomllib.loads((Path(__file__).parents[2] / ".streamlit/config.toml").read_text(encoding="utf-8"))["theme"]
SCHEMES = "light", "dark"


def colours(scheme):
    return {name: getattr(pair, scheme) for name, pair in PALETTE.items()}


@pytest.mark.parametrize("corner", [*look.NUMBER_COLOURS, look.IVORY, look.GOLD])
def test_a_numeral_can_be_read_on_each_corner_even_when_its_tile_is_faded(corner):
    assert contrast(look.INK, corner) >= 7
    for scheme, ground in product(SCHEMES, ("felt", "deep", "shape")):
        assert contrast("black", over(corner, colours(scheme)[ground], FADED)) >= 4.5


def test_the_ten_colours_are_far_apart():
    assert len(look.NUMBER_COLOURS) == 10
    assert min(difference(*pair) for pair in combinations(look.NUMBER_COLOURS, 2)) > 20


@pytest.mark.parametrize("scheme", SCHEMES)
def test_the_boards_words_and_lines_stand_out(scheme):
    of = colours(scheme)
    words = [
        *product(("text", "soft", "accent", "coach", "alarm"), ("felt", "deep")),
        *(("text", "raised"), ("on-plate", "plate"), ("soft-on-plate", "plate"), ("on-coach", "coach")),
    ]
    lines = [
        *product(("focus", "faint", "text", "coach", "plate"), ("felt", "deep", "shape")),
        ("focus", "raised"),
        *((f"seat-{seat}", "deep") for seat in range(len(look.SEAT_COLOURS))),
    ]
    assert [pair for pair in words if contrast(*map(of.get, pair)) < 4.5] == []
    assert [pair for pair in lines if contrast(*map(of.get, pair)) < 3] == []
    for ground in of["felt"], of["deep"]:
        assert max(contrast(of["tile-edge"], ground), contrast(look.IVORY, ground)) >= 3
    assert min(contrast(seat, look.INK) for seat in look.SEAT_COLOURS) >= 4.5


@pytest.mark.parametrize("page", ["#ffffff", "#111111", *(THEMES[scheme]["backgroundColor"] for scheme in SCHEMES)])
def test_a_picture_of_tiles_shows_on_a_light_page_and_a_dark_one(page):
    assert contrast(look.MID_GREY, page) >= 3
    assert max(contrast(look.FELT, page), contrast(look.IVORY, page)) >= 3


def test_a_diagrams_inks_can_be_read_on_its_white_ground():
    assert min(contrast(ink, look.WHITE) for ink in (diagrams.GREY, diagrams.BLUE, diagrams.ORANGE)) >= 4.5
