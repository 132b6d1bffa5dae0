"""An error can always be worded, on one short line, whatever value caused it."""

from fractions import Fraction
from functools import reduce
from string import Formatter

import pytest

from triolearn import Placement, Rules, Tile, TriolearnError, bots, puzzles, replay, tile_set
from triolearn.text.errors import SENTENCES

HUGE = 10**5000


class Unprintable:
    def __repr__(self):
        raise RuntimeError


ODD = {
    "huge": HUGE,
    "huge and negative": -HUGE,
    "in a list": [HUGE],
    "as a key": {HUGE: {HUGE}},
    "in a fraction": Fraction(HUGE, 3),
    "unprintable": [Unprintable()],
    "deep": reduce(lambda inner, _: [inner], range(5000), []),
    "half a letter": "\ud800\n\x00",
    "long": "x" * 10**6,
}
CALLS = [
    lambda value: Tile(value, 1, 1),
    lambda value: Placement.from_corners([[value, 0, 1], [0, 1, 2], [1, 0, 3]]),
    lambda value: Rules(target=value),
    lambda value: bots.tournament(["greedy", "random"], value),
    Tile.parse,
    tile_set,
    bots.get,
    replay,
]


def assert_one_short_line(error):
    assert len(str(error).encode()) < 2000
    assert len(str(error).splitlines()) == 1


def test_a_huge_number_is_given_by_its_size():
    with pytest.raises(TriolearnError, match=r"not ≈10\^5000\.$"):
        Tile(HUGE, 1, 1)


@pytest.mark.parametrize("name", ODD)
def test_an_odd_argument(name):
    for call in CALLS:
        with pytest.raises(TriolearnError) as refusal:
            call(ODD[name])
        assert_one_short_line(refusal.value)


@pytest.mark.parametrize("name", ["half a letter", "long"])
def test_an_odd_path(name):
    with pytest.raises(TriolearnError) as refusal:
        puzzles.load_pack(ODD[name])
    assert_one_short_line(refusal.value)


@pytest.mark.parametrize("name", ["huge", "half a letter", "long"])
def test_every_fact_of_every_sentence(name):
    for reason, sentence in SENTENCES.items():
        facts = {field: ODD[name] for _, field, _, _ in Formatter().parse(sentence) if field}
        error = TriolearnError(reason, **facts | ({"choices": [ODD[name]]} if "choices" in facts else {}))
        error.where = {"puzzle": ODD[name]}
        assert len(str(error).encode()) < 4000
        assert len(str(error).splitlines()) == 1
