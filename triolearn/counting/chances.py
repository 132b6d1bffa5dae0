"""The chances of a deal and of a draw, as exact fractions."""

from fractions import Fraction
from math import ceil, comb, sqrt
from random import Random
from statistics import NormalDist

from triolearn.counting.sets import tile_count
from triolearn.engine.deal import Deal
from triolearn.engine.rules import DEFAULT_RULES


def none_of(wanted: int, among: int, taken: int) -> Fraction:
    """The chance that so many tiles, taken at random, include none of the wanted ones."""
    return Fraction(comb(among - wanted, taken), comb(among, taken))


def chance_of_drawing(wanted: int, among: int, draws: int) -> Fraction:
    """Of at least one wanted tile, when each unseen tile is as likely as any other to come next."""
    return 1 - none_of(wanted, among, draws)


def no_triple(n: int, dealt: int) -> Fraction:
    return none_of(n, tile_count(n), dealt)


def so_many_triples(triples: int, n: int, dealt: int) -> Fraction:
    return Fraction(comb(n, triples) * comb(tile_count(n) - n, dealt - triples), comb(tile_count(n), dealt))


def only_zeros_triple(n: int, dealt: int) -> Fraction:
    """The chance that 0-0-0 is dealt, and no other triple."""
    return so_many_triples(1, n, dealt) / n


def two_in_one_hand(n: int, players: int, size: int) -> Fraction:
    """The chance that two named tiles are dealt to the same player."""
    return Fraction(players * size, tile_count(n)) * Fraction(size - 1, tile_count(n) - 1)


def deals_no_triple(players: int, rng: Random) -> bool:
    """Deal once, as the game does."""
    return Deal.shuffled(DEFAULT_RULES, players, rng).opening(DEFAULT_RULES).why != "triple"


def trials_to_tell(chance: Fraction, claimed: Fraction) -> int:
    """Enough that, 4 times in 5, the share found lies outside the 95% interval of the claimed chance."""
    z = NormalDist().inv_cdf
    spread = z(0.975) * sqrt(claimed * (1 - claimed)) + z(0.8) * sqrt(chance * (1 - chance))
    return ceil((spread / (chance - claimed)) ** 2)


def worth_of_drawing(wanted: int, unseen: int, prize: int, fallback: int, draws: int) -> Fraction:
    """The expected points of a turn that draws until a wanted tile comes, and otherwise plays what it had."""
    cost = DEFAULT_RULES.draw_penalty
    missed = [none_of(wanted, unseen, drawn) for drawn in range(draws + 1)]
    found = sum((missed[drawn - 1] - missed[drawn]) * (prize - cost * drawn) for drawn in range(1, draws + 1))
    return found + missed[draws] * (fallback - cost * draws)
