"""Each formula and each listing, against itertools with the repeats struck out."""

from itertools import combinations, combinations_with_replacement, count, islice, permutations, product
from math import comb, factorial

import pytest

from triolearn import Tile, TriolearnError, counting, tile_set
from triolearn.counting import arrangements, necklaces, selections

WORDS = ["", "A", "AAA", "ABCD", "AAABNN", "AABBCC", "ABBBBC"]


def agrees(listing, expected):
    assert list(listing) == sorted(set(expected))
    assert len(listing) == listing.size == len(set(expected))
    assert all(outcome in listing for outcome in expected)


@pytest.mark.parametrize("word", WORDS)
def test_arrangements_and_selections_are_those_of_itertools(word):
    agrees(arrangements(word), list(permutations(word)))
    for k in range(len(word) + 2):
        agrees(arrangements(word, k), list(permutations(word, k)))
        agrees(selections(word, k), list(combinations(word, k)))
        agrees(selections(word, k, repeat=True), list(combinations_with_replacement(word, k)))
    for k in range(4):
        agrees(arrangements(word, k, repeat=True), list(product(word, repeat=k)))


@pytest.mark.parametrize("flips", [False, True])
def test_a_necklace_is_listed_once_as_its_smallest_reading(flips):
    def smallest(ring):
        sides = (ring, ring[::-1]) if flips else (ring,)
        return min((side[at:] + side[:at] for side in sides for at in range(len(ring))), default=())

    for n, k in product(range(4), range(7)):
        agrees(necklaces(range(n), k, flips), [smallest(ring) for ring in product(range(n), repeat=k)])


def test_the_counts_of_the_box():
    assert [Tile(*numbers) for numbers in counting.selections(range(6), 3, repeat=True)] == list(tile_set())
    assert (len(necklaces(range(6), 3)), len(necklaces(range(6), 3, flips=True))) == (76, 56)
    assert len(selections(tile_set(), 7)) == 231_917_400


def test_in_asks_whether_it_is_one_of_the_outcomes():
    assert "NAB" in selections("BANANA", 3)
    assert (2, 1, 0) in necklaces(range(3), 3)
    assert [each in arrangements("BANANA", 3) for each in ("BBA", "BA", "BANA", "BAX", 3, count())] == [False] * 6


def test_things_keep_their_order_and_need_no_hash():
    assert list(selections("BANANA", 2)) == [tuple(pair) for pair in ("BA", "BN", "AA", "AN", "NN")]
    assert list(selections(([1], None, [1]), 2)) == [([1], [1]), ([1], None)]
    assert list(selections({10, 9, 8}, 2)) == [(8, 9), (8, 10), (9, 10)]
    once = arrangements(thing for thing in (1, "a", 2j))
    assert list(once) == list(once) == list(permutations((1, "a", 2j)))


def test_a_huge_listing_has_a_size_and_a_beginning():
    rows = arrangements(range(2000))
    assert rows
    assert rows.size == factorial(2000)
    assert next(iter(rows)) == tuple(range(2000))
    assert "≈10^5736" in repr(rows)
    assert selections(range(200), 100).size == comb(200, 100)
    assert len(list(islice(selections([*range(60)] * 2, 119), 99))) == 60
    with pytest.raises(TriolearnError, match=r"\.size"):
        len(rows)


@pytest.mark.parametrize(
    ("call", "said"),
    [
        (lambda: selections(6, 3), r"range\(6\)"),
        (lambda: selections(count(), 3), "10,000"),
        (lambda: selections("AB", -1), "k must be a whole number"),
        (lambda: necklaces("AB", 2.5), "k must be a whole number"),
        (lambda: arrangements("AB", True), "k must be a whole number"),
        (lambda: arrangements("AB", repeat=3), "repeat must be True or False"),
    ],
)
def test_bad_input_is_named(call, said):
    with pytest.raises(TriolearnError, match=said):
        call()


def test_it_draws_tiles_as_tiles_and_text_as_text():
    assert "Tiles: 0-0-0, 0-0-1, 0-0-2" in selections(range(6), 3, repeat=True)._repr_html_()
    hands = selections(tile_set(), 7)._repr_html_()
    assert "<svg" in hands
    assert "Selections: 231,917,400. Here are the first 6." in hands
    assert "&lt;i&gt; &amp;" in arrangements(["<i>", "&"])._repr_html_()
    assert repr(selections("AB", 3)) == "Selections: 0"
