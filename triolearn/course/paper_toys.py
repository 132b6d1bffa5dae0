"""What a worksheet has in place of each toy: something to draw, list or tally by hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from reportlab.platypus import Flowable, Spacer

from triolearn.counting import BOX, hexagons, shapes
from triolearn.course.lessons.corners import zero_to
from triolearn.course.lessons.sums import toys
from triolearn.course.lessons.the_deal.toys import HAND
from triolearn.course.lessons.why_that_many import toys as choices
from triolearn.course.toy import Gallery, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import GREY, PALE, arrow, empty_cells, note, tile_at, upright
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape, Text
from triolearn.engine.tiles import Numbers, Tile
from triolearn.paper.forms import TICK_BOX, Blanks, beside, table
from triolearn.paper.ink import Figure
from triolearn.paper.prose import CENTRED, SMALL, words
from triolearn.paper.sizes import MM, WIDTH
from triolearn.text import N_, _, written_percent

_SIDE = 20 * MM

# In place of the prose before a toy or a puzzle, where that tells the student to tap, slide or press.
_LEADS = {
    "stars": N_("Make rows of your own. Put three stars and five bars in the boxes, and draw the tile of each row."),
    "sums": N_("The chart shows how many tiles have each sum. Compare its left side with its right."),
    "simulate": N_(
        "One group deals slowly, but a class deals quickly. Pool your deals with no triple, group by group."
    ),
    "converge": N_("Plot the class's shares from step 2, and rule a line at the exact chance. Do they close in on it?"),
    "bridge": N_("Read each gap clockwise before you try a tile."),
    "warm-up": N_("Use tiles from the hand. Tick **Impossible** only if you are sure that nobody can do it."),
}


def lead(name: str) -> str | None:
    return _(_LEADS[name]) if name in _LEADS else None


def stand_in(toy: Toy) -> list[Flowable]:
    return _STAND_INS[toy.name](toy)


def after(question: str) -> list[Flowable]:
    """Room for work that has no toy."""
    make = {"glued-small": _pictures, "why-not": _rims, "prediction": _bot_results}.get(question)
    return make() if make else []


def _pictures() -> list[Flowable]:
    drawn = [shape for row in range(2) for at in range(6) for shape in _blank(1.3 * at, row)]
    return [_do(_("Draw the pictures here. You may not need every triangle.")), _figure(drawn)]


def _bot_results() -> list[Flowable]:
    heads = [_("The bot's rule, in words"), _("Matches"), _("Wins"), _("95% interval")]
    told = _("Run your bots in the notebook, or play their rules by hand with a partner. Record each try.")
    return [_do(told), table(heads, [""] * 3, 13 * MM, 105 * MM)]


def _do(instruction: str) -> Flowable:
    return words(f"✎ {instruction}", SMALL + 0.5)


def _figure(drawn: Iterable[Shape], side: float = _SIDE) -> Figure:
    return Figure(Scene(list(drawn), ""), side)


def _blank(left: float, top: float = 0) -> list[Shape]:
    return [shape for shape in tile_at((0, 0, 0), left, top) if not isinstance(shape, Text)]


def _triangles(_toy: Toy) -> list[Flowable]:
    """More than are needed, so that their number tells nothing."""
    drawn = [shape for row in range(2) for at in range(8) for shape in _blank(1.12 * at, row)]
    return [_do(_("Draw one tile in each triangle. You may not need them all.")), _figure(drawn)]


def _new_triangles(_toy: Toy) -> list[Flowable]:
    drawn = [shape for at in range(13) for shape in _blank(0.66 * at, 0.92 * (at % 2))]
    told = _("The list so far is in the picture above. Draw the new tiles here. You may not need every triangle.")
    return [_do(told), _figure(drawn, 17 * MM)]


def _kinds(_toy: Toy) -> list[Flowable]:
    heads = [_("Numbers"), _("Triples"), _("With a pair"), _("All different")]
    told = _("List the tiles of each kind, and count them.")
    return [_do(told), table(heads, [zero_to(n) for n in (3, 4)], 12 * MM, 20 * MM)]


def _rows_of_boxes(_toy: Toy) -> list[Flowable]:
    places, drawn = len(choices.row_of(Tile(0, 0, 0)).split()), list[Shape]()
    for left in 0, 5.6:
        for x in (left + 0.42 * place for place in range(places)):
            drawn.append(Polygon([(x, 0.2), (x + 0.42, 0.2), (x + 0.42, 0.7), (x, 0.7)], stroke=look.INK))
        end = left + 0.42 * places
        drawn += [*arrow((end + 0.15, 0.45), (end + 0.65, 0.45)), *_blank(end + 0.6)]
    return [_figure(drawn)]


def _layers(toy: Toy) -> list[Flowable]:
    gallery = next(part for part in toy.parts(toy.start) if isinstance(part, Gallery))
    told = _("Each dot is a tile, and each triangle has one largest number. Draw the next two layers.")
    pictures = [Figure(scene, 13 * MM) for scene in gallery.scenes]
    return [
        _do(told),
        beside([*pictures, ""], [22 * MM] * len(pictures) + [WIDTH - 22 * MM * len(pictures)], "BOTTOM", below=3 * MM),
    ]


def _chains(starts: Sequence[Numbers | None], length: int, across: int) -> Figure:
    """Each start, or a blank for the student's own, with arrows on to blank triangles."""
    drawn: list[Shape] = []
    for at, start in enumerate(starts):
        left, top = at % across * (1.4 * length + 0.15), at // across * 1.05
        drawn += tile_at(start, left, top) if start else _blank(left, top)
        for x in (left + 1.4 * step for step in range(1, length)):
            drawn += [*arrow((x - 0.45, top + 0.4), (x + 0.05, top + 0.4)), *_blank(x, top)]
    return _figure(drawn)


def _turns(_toy: Toy) -> list[Flowable]:
    told = _("Draw each triangle after one turn clockwise, and after two. Then try your own.")
    return [_do(told), _chains([(0, 1, 2), (1, 1, 5), (4, 4, 4), (2, 5, 3), None, None], 3, 2)]


def _flips(_toy: Toy) -> list[Flowable]:
    told = _("Flip each triangle, so that left and right swap. Ring it if no turn could give the new picture.")
    return [_do(told), _chains([(0, 1, 2), (1, 1, 5), None], 2, 3)]


def _partners(_toy: Toy) -> list[Flowable]:
    told = _("Draw each tile's partner, and write both sums underneath. Then try your own.")
    return [_do(told), _chains([(0, 0, 1), (1, 2, 4), None], 2, 3), Blanks(*[_("Sums:")] * 3), Spacer(0, 3 * MM)]


def _sums(_toy: Toy) -> list[Flowable]:
    low, high = 4, 3 * (BOX - 1) - 4
    rows = [_("Tiles with sum {sum}").format(sum=total) for total in (low, high)]
    return [Figure(toys.distribution(), 19 * MM), Blanks(*rows), Spacer(0, 3 * MM)]


def _polynomial(toy: Toy) -> list[Flowable]:
    smallest = next(part for part in toy.parts(toy.start) if isinstance(part, str))
    told = _("For the numbers {numbers}, {polynomial}. Write it for {more}.")
    n = toy.start["n"]
    return [
        _do(told.format(numbers=zero_to(n), polynomial=smallest, more=zero_to(n + 1))),
        Blanks("P(x) ="),
        Spacer(0, 3 * MM),
    ]


def _deals(_toy: Toy) -> list[Flowable]:
    told = _("Shuffle a paper set face down, and turn over {count} tiles. Put them back, and do it again.")
    heads = [_("Deal"), *map(str, range(1, 11))]
    return [_do(told.format(count=2 * HAND)), table(heads, [_("Highest triple, if any")], 11 * MM, 25 * MM)]


def _pooled(_toy: Toy) -> list[Flowable]:
    rows = [_("Deals so far"), _("Those with no triple"), _("Share, in %")]
    return [table([_("Groups so far"), *map(str, range(1, 11))], rows)]


def _chart(_toy: Toy) -> list[Flowable]:
    """On an even scale: the app's runs to thousands of deals, and is hard to plot on by hand."""
    across, up = 0.6, 0.45
    drawn: list[Shape] = [note(5 * across, 0.45, _("deals"), 0.16)]
    for step in range(11):
        drawn += [
            Line([(step * across, 0), (step * across, -5 * up)], PALE, 0.01),
            note(step * across, 0.18, 10 * step, 0.15),
        ]
    for step in range(6):
        drawn += [
            Line([(0, -step * up), (10 * across, -step * up)], PALE, 0.01),
            note(-0.3, -step * up, written_percent(step / 10), 0.15),
        ]
    return [_figure(drawn)]


def _gaps(_toy: Toy) -> list[Flowable]:
    drawn: list[Shape] = []
    for at, gap in enumerate([(1, 3, 4), (2, 2, 5), (5, 0, 2), None, None]):
        left = 2 * at
        drawn.append(Polygon(upright(left), stroke=GREY, dashed=True))
        for (x, y), number in zip([(0.5, -0.17), (1.14, 0.95), (-0.14, 0.95)], gap or "???", strict=True):
            drawn.append(note(left + x, y, number, 0.24) if gap else _box_at(left + x, y))
    told = _("Draw the tile that fills each gap, or cross the gap out. Number the last two yourself.")
    return [_do(told), _figure(drawn)]


def _box_at(x: float, y: float) -> Polygon:
    return Polygon(
        [(x + dx, y + dy) for dx, dy in [(-0.14, -0.14), (0.14, -0.14), (0.14, 0.14), (-0.14, 0.14)]], stroke=GREY
    )


def _rims() -> list[Flowable]:
    return [_do(_("Test your reason on these, with 0 in the centre.")), _empty_hexagons()]


def _empty_hexagons() -> Flowable:
    cells = [replace(cell, width=0.01) for cell in empty_cells(hexagons.CELLS) if isinstance(cell, Polygon)]
    return beside([_figure(cells, 20 * MM) for _try in range(4)], below=3 * MM)


def _hexagons(_toy: Toy) -> list[Flowable]:
    told = _("Choose a centre, and go round the rim clockwise. Each triangle must be a real tile, used once.")
    return [_do(told), _empty_hexagons()]


def _shapes(_toy: Toy) -> list[Flowable]:
    named = [(_("Triangle {side}").format(side=side), shapes.triangle(side)) for side in (3, 4, 5)]
    named.append((_("Hexagon {side}").format(side=2), shapes.hexagon(2)))
    guess = f"{TICK_BOX} {_('Possible')} {TICK_BOX} {_('Impossible')}"
    cells = [
        [
            _figure(empty_cells(shape), 7 * MM),
            words(name, SMALL, alignment=CENTRED, spaceAfter=1),
            words(guess, SMALL, alignment=CENTRED),
        ]
        for name, shape in named
    ]
    told = _("Tick your guesses. Then search by hand, with a paper set.")
    return [_do(told), beside(cells, align="BOTTOM", below=3 * MM)]


def _sides(_toy: Toy) -> list[Flowable]:
    pairs = [(0, high) for high in range(1, BOX)] + [(1, 2), (2, 4)]
    heads = [_("a and b"), *(f"{low}, {high}" for low, high in pairs)]
    told = _("Go through a paper set, and tally its sides clockwise.")
    return [_do(told), table(heads, [_("Sides a→b"), _("Sides b→a"), _("Left over")], first=25 * MM)]


def _layouts(_toy: Toy) -> list[Flowable]:
    told = _("Lay out as much of a paper set as you can. Count, and then try to do better.")
    return [_do(told), table([_("Try"), *map(str, range(1, 6))], [_("Tiles laid"), _("Hexagons"), _("Perimeter")])]


def _gamble(_toy: Toy) -> list[Flowable]:
    told = _("Keep the same scores, but make the unseen tiles fewer. Work out the expected value of each plan.")
    heads = [_("Tiles you have not seen"), "30", "20", "12", "8", "", ""]
    return [_do(told), table(heads, [_("Place now"), _("Draw once"), _("Draw up to three")], first=45 * MM)]


_STAND_INS: dict[str, Callable[[Toy], list[Flowable]]] = {
    "build": _triangles,
    "build-more": _new_triangles,
    "kinds": _kinds,
    "stars": _rows_of_boxes,
    "layers": _layers,
    "turn": _turns,
    "flip": _flips,
    "partners": _partners,
    "sums": _sums,
    "polynomial": _polynomial,
    "deal": _deals,
    "simulate": _pooled,
    "converge": _chart,
    "gap": _gaps,
    "rim": _hexagons,
    "search": _shapes,
    "sides": _sides,
    "layouts": _layouts,
    "gamble": _gamble,
}
