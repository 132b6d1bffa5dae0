"""Lesson 5: dealing, by chance."""

from random import Random
from typing import ClassVar

from triolearn.counting import BOX, chances, sets
from triolearn.course.toy import Button, Buttons, Gallery, Part, Pick, State, Toy
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, lone, note, running_share, upright
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape
from triolearn.engine.deal import Deal
from triolearn.engine.rules import DEFAULT_RULES
from triolearn.engine.tiles import Tile
from triolearn.text import _, filled, ngettext

HAND = DEFAULT_RULES.hand_size(2)
_MOST_DEALS = 10_000


class Dealer(Toy):
    name = "deal"
    start: ClassVar[State] = {"seed": 1}

    def parts(self, state: State) -> list[Part]:
        deal = Deal.shuffled(DEFAULT_RULES, 2, Random(state["seed"]))
        seat, why, _choices, claim = deal.opening(DEFAULT_RULES)
        if why == "triple":
            told = _("Player {number} opens, with the highest triple: {tile}.")
        else:
            told = _("Nobody has a triple! Player {number} opens, with the highest sum: {tile}.")
        hands = [
            Gallery(_("Player {number}").format(number=number), [_ringed(tile) for tile in sorted(hand)])
            for number, hand in enumerate(deal.hands, 1)
        ]
        again = Buttons("buttons", [Button("deal", _("Deal again"), is_main=True)])
        return [again, *hands, told.format(number=seat + 1, tile=claim)]

    def pressed(self, state: State, name: str) -> State:
        return {"seed": Random().getrandbits(32)}


def _ringed(tile: Tile) -> Scene:
    scene = lone(tile)
    ring = [Polygon(upright(), stroke=ORANGE, width=0.09)] if tile.is_triple else []
    return Scene([*scene.shapes, *ring], scene.description)


class Simulator(Toy):
    """Every student gets deals of their own, so that a class sees estimates differ."""

    name = "simulate"
    start: ClassVar[State] = {"players": 2, "tally": []}  # Pairs: deals so far, and those with no triple.

    def parts(self, state: State) -> list[Part]:
        deals, without = state["tally"][-1] if state["tally"] else (0, 0)
        counts = [count for count in (1, 10, 100, 1000) if deals + count <= _MOST_DEALS]
        buttons = [Button(str(count), _("Deal {count}").format(count=count)) for count in counts]
        told = ngettext(
            "No triple in {without} of {deals} deal: {share:.1%}",
            "No triple in {without} of {deals} deals: {share:.1%}",
            deals,
        )
        summary = filled(told, without=without, deals=deals, share=without / deals) if deals else _("No deals yet.")
        points = [(count, hits / count) for count, hits in state["tally"]]
        chart = Scene(running_share(points, 0.5, self._level(state), _("deals")), summary)
        return [Buttons("buttons", [*buttons, Button("clear", _("Start again"))]), chart, summary]

    def changed(self, state: State, name: str) -> State:
        return {"tally": []}

    def pressed(self, state: State, name: str) -> State:
        if name == "clear":
            return {"tally": []}
        tally, rng = list(state["tally"]), Random()
        deals, without = tally[-1] if tally else (0, 0)
        for _deal in range(int(name)):
            deals, without = deals + 1, without + chances.deals_no_triple(state["players"], rng)
            # The chart needs a point only every few per cent, and the last one.
            if len(tally) > 1 and deals < 1.03 * tally[-2][0]:
                tally.pop()
            tally.append([deals, without])
        return {"tally": tally}

    def _level(self, state: State) -> float | None:
        return None


class Convergence(Simulator):
    name = "converge"

    def parts(self, state: State) -> list[Part]:
        players = Pick("players", _("Players"), {count: str(count) for count in (2, 3, 4)})
        return [players, *super().parts(state), _("The dashed line is the exact chance.")]

    def _level(self, state: State) -> float:
        return float(chances.no_triple(BOX, state["players"] * HAND))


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
