"""The geometry of overlapping rings."""

from cmath import phase
from collections.abc import Sequence
from math import dist, sqrt

from triolearn.course.stage import arc
from triolearn.drawing.shapes import Spot


def circle(centre: Spot, radius: float, points: int = 48) -> list[Spot]:
    return [(centre[0] + x, centre[1] + y) for x, y in arc(radius, points=points)[:-1]]


def overlap(centres: Sequence[Spot], radius: float, points: int = 48) -> list[Spot]:
    """What is inside every ring. It is convex, so its outline is in order of bearing."""
    edges = (spot for centre in centres for spot in circle(centre, radius, points))
    inside = [spot for spot in edges if all(dist(spot, centre) < radius * 1.001 for centre in centres)]
    middle = sum(complex(*spot) for spot in inside) / len(inside)
    return sorted(inside, key=lambda spot: phase(complex(*spot) - middle))


def crescent(centre: Spot, radius: float, side: int) -> list[Spot]:
    """What is in the left (-1) or right (1) of two rings alone. Each ring passes through the other's centre."""
    outer, inner = arc(radius, -1 / 12, 7 / 12, 40), arc(radius, 5 / 12, 1 / 12, 6)
    return [(centre[0] + side * x, centre[1] + y) for x, y in [*outer, *((x - radius, y) for x, y in inner)]]


def three_centres(middle: Spot, radius: float) -> list[Spot]:
    """Top left, top right and bottom. Each ring passes through the centres of the other two."""
    (x, y), drop = middle, radius / sqrt(3)
    return [(x - radius / 2, y - drop / 2), (x + radius / 2, y - drop / 2), (x, y + drop)]
