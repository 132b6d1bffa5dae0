"""Contrast as WCAG defines it, and the distance between two colours."""

from math import dist

from matplotlib.colors import to_hex, to_rgb


def _linear(colour):
    return [value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4 for value in to_rgb(colour)]


def _weighed(colour, *weights):
    return sum(weight * value for weight, value in zip(weights, _linear(colour), strict=True))


def contrast(one, other):
    darker, lighter = sorted(_weighed(colour, 0.2126, 0.7152, 0.0722) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def over(colour, ground, opacity):
    return to_hex([opacity * a + (1 - opacity) * b for a, b in zip(to_rgb(colour), to_rgb(ground), strict=True)])


def _lab(colour):
    rows = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)
    x, y, z = (_weighed(colour, *row) ** (1 / 3) for row in rows)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def difference(one, other):
    """CIE76, for colours that are not near black. About 2 can just be seen."""
    return dist(_lab(one), _lab(other))
