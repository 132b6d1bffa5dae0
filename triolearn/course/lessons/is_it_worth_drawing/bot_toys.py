"""Watching a bot, and measuring one. Every student gets deals of their own, so that a class sees results differ."""

from collections.abc import Sequence
from random import Random
from typing import ClassVar

from triolearn.bots.entrants import entrant
from triolearn.course.lessons.is_it_worth_drawing import experiments
from triolearn.course.lessons.table_pieces import WORDS, caption
from triolearn.course.stage import TRIANGLE, Piece, Stage, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, box, note
from triolearn.drawing.shapes import Dot, Line, Polygon, Shape, Spot
from triolearn.text import _, filled, written_percent

LIMITS = 0, 12, 20, 28
SIZES = 10, 40, 160
_ROW = 1.2
_LINES_KEPT, _MOST_MATCHES = 6, 2000
_LEFT, _ACROSS = 1.5, 4.1  # Of the scale of shares.


def _seed() -> int:
    return Random().getrandbits(32)


def rule(limit: int) -> str:
    return _("Draws until it holds {count}").format(count=limit) if limit else _("Draws only if it must")


def _pile(words: object, fill: str = BLUE, layers: int = 3) -> list[Shape]:
    tiles = (Polygon([(x, y - 0.07 * at) for x, y in TRIANGLE], fill, look.WHITE, 0.03) for at in range(layers))
    return [*tiles, note(0, 0.13 - 0.07 * (layers - 1), words, WORDS, look.WHITE if fill == BLUE else look.INK)]


class Duel(Toy):
    name = "duel"
    start: ClassVar[State] = {"limit": 12, "seed": 1}

    def parts(self, state: State) -> list[Part]:
        limit, seed = state["limit"], state["seed"]
        hands = [
            Piece(
                str(each),
                _pile(each or "+0", look.GOLD if each == limit else PALE, 1 + at),
                (0.6 + 1.1 * at, 0.85),
                rule(each),
                can_tap=True,
            )
            for at, each in enumerate(LIMITS)
        ]
        deal = Piece("deal", _pile("?"), (5.3, 0.85), _("Deal again"), can_tap=True)
        rounds = [experiments.scores(limit, seed, seat) for seat in (0, 1)]
        points = [each for played in rounds for pair in played for each in pair]
        return [
            Stage("bot", rule(limit), 1.25, [*hands, deal], title=rule(limit)),
            _("Tap a hand to change your bot, or the blue pile for a new deal."),
            *(_race(seat, played, min(points), max(points)) for seat, played in enumerate(rounds)),
        ]

    def tapped(self, state: State, piece: str) -> State:
        return {"seed": _seed()} if piece == "deal" else {"limit": int(piece)}


def _race(seat: int, played: Sequence[tuple[int, int]], low: int, high: int) -> Stage:
    """Both scores through one round."""

    def spot(at: int, points: int) -> Spot:
        return 0.3 + 3.7 * at / (len(played) - 1), 1.65 - 1.4 * (points - low) / (high - low)

    title = _("The same deal, with the hands swapped") if seat else _("Points, move by move")
    final, pieces, told = played[-1], [], []
    for who, (name, colour) in enumerate(((_("your bot"), BLUE), (_("greedy bot"), ORANGE))):
        line = [spot(at, pair[who]) for at, pair in enumerate(played)]
        y = 0.4 if (final[who], who) > (final[1 - who], 1 - who) else 1.2
        pieces += [
            Piece(f"line {who}", [Line(line, colour, 0.05, dashed=bool(who))]),
            Piece(f"end {who}", [Dot((0, 0), 0.08, colour)], line[-1]),
            Piece(f"score {who}", [note(0, 0, name, 0.23, colour), note(0, 0.32, final[who], 0.32, colour)], (5, y)),
        ]
        told.append(f"{name}: {final[who]}")
    zero = Line([spot(0, 0), spot(len(played) - 1, 0)], GREY, 0.015)
    return Stage(f"race {seat}", "; ".join(told), 1.9, pieces, backdrop=[mat(0, 0, 6, 1.9), zero], title=title)


def _x_of(share: float) -> float:
    return _LEFT + _ACROSS * share


def _scale(rows: int, top: float) -> list[Shape]:
    """The mark at 50% stays `top` clear of each edge of a row."""
    foot = rows * _ROW
    drawn: list[Shape] = [mat(0, row * _ROW + 0.04, 6, _ROW - 0.08) for row in range(rows)]
    for row in range(rows):
        drawn.append(Line([(_x_of(0.5), row * _ROW + top), (_x_of(0.5), (row + 1) * _ROW - top)], GREY, 0.02))
    return drawn + [note(_x_of(at / 4), foot + 0.2, written_percent(at / 4), 0.23, GREY) for at in range(5)]


def _interval(name: str, low: float, share: float, high: float, y: float) -> list[Piece]:
    """Orange while 50% is inside it."""
    colour = ORANGE if low <= 0.5 <= high else BLUE
    return [
        Piece(f"line {name}", [box(0, -0.03, 1, 0.06, colour)], (_x_of(low), y), size=(_x_of(high) - _x_of(low), 1)),
        Piece(f"share {name}", [Dot((0, 0), 0.07, colour)], (_x_of(share), y)),
    ]


def measured(won_by: Sequence[int]) -> tuple[float, float, float]:
    """The share of wins, between the ends of its interval."""
    table = experiments.standings(won_by)
    low, high = table.intervals[0]
    return low, table.shares[0], high


def _result(matches: int, low: float, share: float, high: float) -> str:
    told = _("Wins: {wins} of {matches}. Interval: {low:.0%} to {high:.0%}.")
    return filled(told, wins=round(share * matches), matches=matches, low=low, high=high)


def _play(name: int, words: object, row: int, label: str, *, can_tap: bool = True) -> Piece:
    """Its whole row takes the tap."""
    pile, reach = _pile(words, BLUE if can_tap else PALE), rectangle(-0.7, -0.75, 6, _ROW - 0.1)
    return Piece(str(name), pile, (0.7, row * _ROW + 0.82), label, can_tap=can_tap, reach=reach)


class Intervals(Toy):
    name = "intervals"
    start: ClassVar[State] = {"tournaments": []}  # Each is its number, its size, and what `measured` gives.

    def parts(self, state: State) -> list[Part]:
        played, pieces = state["tournaments"], []
        for row, size in enumerate(SIZES):
            for at, (number, _size, low, share, high) in enumerate(each for each in played if each[1] == size):
                pieces += _interval(str(number), low, share, high, row * _ROW + 0.2 + 0.16 * at)
            pieces.append(_play(size, size, row, _("Play {count} matches").format(count=size)))
        told = _result(*played[-1][1:]) if played else _("Tap a pile to play that many matches.")
        stage = Stage("intervals", told, len(SIZES) * _ROW + 0.4, pieces, backdrop=_scale(len(SIZES), 0.08), title=told)
        return [stage, _("Each line is one tournament. It is orange if 50% is inside it.")]

    def tapped(self, state: State, piece: str) -> State:
        played, size = state["tournaments"], int(piece)
        won_by = experiments.winners(entrant("greedy"), "random", size, _seed())
        dropped = [each for each in played if each[1] == size][: 1 - _LINES_KEPT]
        new = [played[-1][0] + 1 if played else 0, size, *measured(won_by)]
        return {"tournaments": [*(each for each in played if each not in dropped), new]}


class League(Toy):
    """Four bots, each against greedy."""

    name = "league"
    start: ClassVar[State] = {"winners": {}}  # For each limit, a digit for each match.
    places_as, batch = "greedy", 20

    def parts(self, state: State) -> list[Part]:
        pieces, told = [], []
        for row, limit in enumerate(LIMITS):
            won_by, top = list(map(int, state["winners"].get(str(limit), ""))), row * _ROW
            pieces.append(caption(f"rule {limit}", rule(limit), (_x_of(0.5), top + 0.27)))
            if won_by:
                found = measured(won_by)
                told.append(f"{rule(limit)}. {_result(len(won_by), *found)}")
                pieces += _interval(str(limit), *found, top + 0.6)
                short = _("{wins} of {matches}: {low:.0%} to {high:.0%}")
                short = filled(short, wins=won_by.count(0), matches=len(won_by), low=found[0], high=found[2])
                pieces.append(caption(f"result {limit}", short, (_x_of(0.5), top + 0.93), size=0.23))
            label = f"{rule(limit)}. {_('Play {count} matches').format(count=self.batch)}"
            pieces.append(_play(limit, f"+{self.batch}", row, label, can_tap=len(won_by) < _MOST_MATCHES))
        title = _("Tap a bot to play it against the greedy bot. Tap again for more matches.")
        height, backdrop = len(LIMITS) * _ROW + 0.4, _scale(len(LIMITS), 0.43)
        stage = Stage("league", " ".join(told) or title, height, pieces, backdrop=backdrop, title=title)
        return [stage, Buttons("buttons", [Button("clear", _("Start again"))])]

    def tapped(self, state: State, piece: str) -> State:
        won_by = experiments.winners(experiments.drawer(self.places_as, int(piece)), "greedy", self.batch, _seed())
        return {"winners": state["winners"] | {piece: state["winners"].get(piece, "") + "".join(map(str, won_by))}}

    def pressed(self, state: State, name: str) -> State:
        return {"winners": {}}


class Planners(League):
    name = "planners"
    places_as, batch = "careful", 10  # Planning takes longer.
