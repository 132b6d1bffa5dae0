"""Dealing, by chance."""

from math import log10
from random import Random
from typing import ClassVar

from triolearn.counting import BOX, chances, sets
from triolearn.course.lessons.table_pieces import WORDS, caption, plus
from triolearn.course.stage import TRIANGLE, Piece, Stage, arc, centred, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, box, note
from triolearn.drawing.shapes import Dot, Line, Polygon, Scene, Shape, Spot
from triolearn.engine.deal import Deal
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.text import _, filled, ngettext, written_number, written_percent

HAND = DEFAULT_RULES.hand_size(2)
_DECADES = 4
_MOST_DEALS = 10**_DECADES
_TOP_SHARE = 0.5
_PILE = 3, 2.5


class Dealer(Toy):
    name = "deal"
    start: ClassVar[State] = {"seed": 1}

    def parts(self, state: State) -> list[Part]:
        deal = Deal.shuffled(DEFAULT_RULES, 2, Random(state["seed"]))
        opener, why, _choices, claim = deal.opening(DEFAULT_RULES)
        if why == "triple":
            told = _("Player {number} opens, with the highest triple: {tile}.")
        else:
            told = _("Nobody has a triple! Player {number} opens, with the highest sum: {tile}.")
        pieces, hands = [], []
        for seat, hand in enumerate(map(sorted, deal.hands)):
            player = _("Player {number}").format(number=seat + 1)
            hands.append(f"{player}: {', '.join(map(str, hand))}")
            colour = ORANGE if seat == opener else GREY
            pieces.append(caption(f"player {seat}", player, (1.1, 1.6 + 1.15 * seat), colour))
            for at, tile in enumerate(hand):
                is_down = at % 2
                spot = 0.75 + 0.75 * at, 0.9 + 2.9 * seat - 0.32 * is_down
                ring = [Polygon(TRIANGLE, stroke=ORANGE, width=0.08)] * tile.is_triple
                name, drawn = f"{tile} {state['seed']}", [*centred(tile.numbers), *ring]
                pieces.append(Piece(name, drawn, spot, size=1.1, turn=180 * is_down, comes_from=_PILE))
        pieces.append(
            Piece("deal", _pile(4), _PILE, _("Deal again"), 1.2, can_tap=True, reach=rectangle(-0.8, -0.9, 1.6, 1.3))
        )
        stage = Stage("hands", ". ".join(hands), 4.35, pieces, title=_("Tap the pile to deal again."))
        return [stage, told.format(number=opener + 1, tile=claim)]

    def tapped(self, state: State, piece: str) -> State:
        return {"seed": Random().getrandbits(32)}


def _pile(layers: int, fill: str = BLUE) -> list[Shape]:
    return [Polygon([(x, y - 0.07 * at) for x, y in TRIANGLE], fill, look.WHITE, 0.03) for at in range(layers)]


class Simulator(Toy):
    """Every student gets deals of their own, so that a class sees estimates differ."""

    name = "simulate"
    start: ClassVar[State] = {"players": 2, "tally": []}  # Pairs: deals so far, and those with no triple.

    def parts(self, state: State) -> list[Part]:
        deals, without = state["tally"][-1] if state["tally"] else (0, 0)
        told = ngettext(
            "No triple in {without} of {deals} deal: {share:.1%}",
            "No triple in {without} of {deals} deals: {share:.1%}",
            deals,
        )
        summary = filled(told, without=without, deals=deals, share=without / deals) if deals else _("No deals yet.")
        pieces = [_pile_of(power, deals) for power in range(4)] + _bars(deals, without)
        line = [_plotted(count, hits / count) for count, hits in state["tally"]]
        if line:
            pieces += [Piece("line", [Line(line, BLUE, 0.04)]), Piece("share", [Dot((0, 0), 0.08, BLUE)], line[-1])]
        if (level := self._level(state)) is not None:
            across = Line([(0, 0), (_plotted(_MOST_DEALS, 0)[0] - _plotted(1, 0)[0], 0)], ORANGE, 0.04, dashed=True)
            pieces.append(Piece("exact", [across], _plotted(1, level)))
        stage = Stage("deals", summary, 4.75, pieces, backdrop=_axes(), title=summary)
        return [stage, Buttons("buttons", [Button("clear", _("Start again"))])]

    def tapped(self, state: State, piece: str) -> State:
        tally, rng = list(state["tally"]), Random()
        deals, without = tally[-1] if tally else (0, 0)
        for _deal in range(int(piece)):
            deals, without = deals + 1, without + chances.deals_no_triple(state["players"], rng)
            # The chart needs a point only every few per cent, and the last one.
            if len(tally) > 1 and deals < 1.03 * tally[-2][0]:
                tally.pop()
            tally.append([deals, without])
        return {"tally": tally}

    def pressed(self, state: State, name: str) -> State:
        return {"tally": []}

    def _level(self, state: State) -> float | None:
        return None


class Convergence(Simulator):
    name = "converge"

    def parts(self, state: State) -> list[Part]:
        players = state["players"]
        seats = [_seat(number, players) for number in range(1, 5)]
        told = f"{_('Players')}: {players}"
        hint = _("Tap a pile to deal, or a seat to change the players. The dashed line is the exact chance.")
        return [Stage("seats", told, 0.85, seats), *super().parts(state), hint]

    def tapped(self, state: State, piece: str) -> State:
        if not piece.startswith("seat"):
            return super().tapped(state, piece)
        return {"players": _players_after(int(piece.split()[1]), state["players"]), "tally": []}

    def _level(self, state: State) -> float:
        return float(chances.no_triple(BOX, state["players"] * HAND))


def _players_after(seat: int, players: int) -> int:
    """An empty seat is taken, and a full one is left."""
    return seat if seat > players else seat - 1


def _seat(number: int, players: int) -> Piece:
    fill = look.NUMBER_COLOURS[number] if number <= players else PALE
    shoulders = [(x, y + 0.34) for x, y in arc(0.32, -0.25, 0.25)]
    drawn: list[Shape] = [Dot((0, -0.17), 0.17, fill), Polygon(shoulders, fill)]
    drawn += plus((0.27, -0.2), 0.15) if number > players else [note(0, 0.19, number, WORDS)]
    label = f"{_('Players')}: {_players_after(number, players)}" if number > 2 else ""
    return Piece(f"seat {number}", drawn, (0.5 + number, 0.43), label, can_tap=number > 2)


def _pile_of(power: int, deals: int) -> Piece:
    count, layers = 10**power, 1 + 2 * power
    is_allowed = deals + count <= _MOST_DEALS
    number = note(0, 0.13 - 0.07 * (layers - 1), count, WORDS, look.WHITE if is_allowed else GREY)
    label, reach = _("Deal {count}").format(count=count), rectangle(-0.6, -1, 1.2, 1.35)
    drawn = [*_pile(layers, BLUE if is_allowed else PALE), number]
    return Piece(str(count), drawn, (0.9 + 1.4 * power, 1.08), label, 1.05, can_tap=is_allowed, reach=reach)


def _bars(deals: int, without: int) -> list[Piece]:
    """Their lengths are in proportion to each other. Together they grow as the chart's line does."""
    length = (0.5 + 2.5 * log10(deals) / _DECADES) / deals if deals else 0
    rows = (_("no triple at all"), without, BLUE), (_("some triple"), deals - without, look.NUMBER_COLOURS[2])
    pieces = []
    for at, (words, count, fill) in enumerate(rows):
        y, end = 1.72 + 0.42 * at, 2.3 + length * count
        pieces += [
            caption(f"kind {at}", words, (1.2, y), size=0.23),
            Piece(f"bar {at}", [box(0, -0.17, 1, 0.34, fill)], (2.3, y), size=(length * count + 0.02, 1)),
            caption(f"count {at}", count, (end + 0.12 + 0.075 * len(str(count)), y)),
        ]
    return pieces


def _plotted(deals: int, share: float) -> Spot:
    """Each step to the right is ten times as many deals."""
    return 0.9 + 4.6 * log10(deals) / _DECADES, 4.1 - 1.5 * min(share / _TOP_SHARE, 1)


def _axes() -> list[Shape]:
    drawn: list[Shape] = [note(3.2, 4.57, _("deals"), 0.23, GREY)]
    for share in (_TOP_SHARE * fifth / 5 for fifth in range(6)):
        ends = _plotted(1, share), _plotted(_MOST_DEALS, share)
        drawn += [Line(ends, PALE, 0.02), note(0.45, ends[0][1], written_percent(share), 0.23, GREY)]
    powers = (10**power for power in range(_DECADES + 1))
    return drawn + [note(_plotted(deals, 0)[0], 4.32, written_number(deals), 0.23, GREY) for deals in powers]


def tree() -> Scene:
    """The first two tiles of a deal. The branch that the student is asked about is left open."""
    tiles = sets.tile_count(BOX)
    triple, other = _("triple"), _("no triple")
    words = 0.14 * max(len(triple), len(other)) + 0.1  # Room for the longer label, in any language.
    fork, tip = 1.4 + words, 2.7 + words
    branches = [
        ((0, 1), (1.4, 0.3), f"{BOX}/{tiles}", triple, GREY),
        ((0, 1), (1.4, 1.5), f"{tiles - BOX}/{tiles}", other, BLUE),
        ((fork, 1.5), (tip, 0.9), "?", triple, GREY),
        ((fork, 1.5), (tip, 2), "?", other, BLUE),
    ]
    shapes: list[Shape] = [
        note(fork - words / 2, -0.25, _("first tile")),
        note(tip + words / 2, -0.25, _("second tile")),
    ]
    for (x0, y0), (x1, y1), chance, outcome, colour in branches:
        shapes += [Line([(x0, y0), (x1, y1)], colour, 0.035), note(x1 + words / 2, y1, outcome, colour=colour)]
        shapes.append(note((x0 + x1) / 2 - 0.1, (y0 + y1) / 2 + (0.27 if y1 > y0 else -0.27), chance, colour=colour))
    return Scene(shapes, _("A tree diagram for the first two tiles of a deal"))
