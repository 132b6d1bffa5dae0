"""Drawing at random, and the pictures. The unluckiest draws are in holding_out.py."""

from random import Random
from typing import ClassVar

from triolearn.counting import BOX, sets, sums
from triolearn.course.lessons.table_pieces import WORDS, bar, caption
from triolearn.course.stage import MARKER, TRIANGLE, Piece, Stage, centred, mat, rectangle
from triolearn.course.toy import Button, Buttons, Part, State, Toy
from triolearn.drawing import look
from triolearn.drawing.diagrams import BLUE, GREY, ORANGE, PALE, bar_chart, note
from triolearn.drawing.shapes import Line, Polygon, Scene, Shape
from triolearn.engine.tiles import Tile
from triolearn.text import _

_LENGTHS = range(2, len(sums.distribution(BOX)) + 2)  # The draws that a match can take.
_SUM_OF = {str(tile): sum(tile) for tile in sets.tiles(BOX)}
_FOOT, _STEP = 1.9, 0.36


def has_match(drawn: list[str]) -> bool:
    return len({_SUM_OF[name] for name in drawn}) < len(drawn)


class RandomDraws(Toy):
    """A go ends at the first repeated sum. `goes` counts the goes of each length."""

    name = "random"
    start: ClassVar[State] = {"drawn": [], "goes": [0] * len(_LENGTHS)}

    def parts(self, state: State) -> list[Part]:
        goes, drawn = state["goes"], state["drawn"]
        title, summary = _("Draw tiles until two have the same sum. That is one go."), _("No goes yet.")
        lengths = [length for length, count in zip(_LENGTHS, goes, strict=True) if count]
        if lengths:
            summary = _("Goes: {goes}. Most draws needed: {most}.").format(goes=sum(goes), most=max(lengths))
        pieces = [_pile("one", _("Draw a tile"), 0.55, 1), _pile("many", _("Play 100 goes"), 3.5, 5)]
        backdrop: list[Shape] = [Line([(0.1, _FOOT), (5.9, _FOOT)], PALE, 0.03)]
        for at, (length, count) in enumerate(zip(_LENGTHS, goes, strict=True)):
            x = 0.3 + _STEP * at
            fill = ORANGE if has_match(drawn) and length == len(drawn) else BLUE
            height = 0.03 + 1.65 * count / max(5, *goes) if count else 0
            pieces.append(bar(f"bar {length}", (x, _FOOT), _STEP - 0.07, height, fill))
            backdrop.append(note(x, _FOOT + 0.2, length, 0.22, GREY))
        backdrop.append(note(3, _FOOT + 0.52, _("draws until a match"), 0.23, GREY))
        totals = [_SUM_OF[name] for name in drawn]
        for at, (name, total) in enumerate(zip(drawn, totals, strict=True)):
            x, y = 0.6 + 0.96 * (at % 6), 4.3 + 1.25 * (at // 6)
            shapes = [*MARKER * (totals.count(total) > 1), *centred(Tile.parse(name).numbers)]
            pieces.append(Piece(name, shapes, (x, y), name, 0.86, comes_from=(0.55, 3.28)))
            pieces.append(caption(f"sum {at}", total, (x, y + 0.48)))
        depth = 0.1 + 1.25 * max(1, -(-len(drawn) // 6))
        backdrop.append(mat(0.06, 3.65, 5.88, depth))
        told = _("Sums: {sums}").format(sums=", ".join(map(str, totals))) if drawn else title
        return [
            Stage("draws", told, 3.72 + depth, pieces, backdrop=backdrop, title=title),
            summary,
            Buttons("buttons", [Button("again", _("Start again"))]),
        ]

    def tapped(self, state: State, piece: str) -> State:
        rng, drawn, goes = Random(), state["drawn"], list(state["goes"])
        if piece == "many":
            finished = [_go(rng) for _each in range(100)]
            drawn = finished[-1]
        else:
            drawn = [] if has_match(drawn) else drawn
            drawn = [*drawn, rng.choice([name for name in _SUM_OF if name not in drawn])]
            finished = [drawn] if has_match(drawn) else []
        for go in finished:
            goes[_LENGTHS.index(len(go))] += 1
        return {"drawn": drawn, "goes": goes}

    def pressed(self, state: State, name: str) -> State:
        return dict(self.start)


def _go(rng: Random) -> list[str]:
    order = rng.sample(list(_SUM_OF), _LENGTHS[-1])
    return next(order[:length] for length in _LENGTHS if has_match(order[:length]))


def _pile(name: str, label: str, left: float, layers: int) -> Piece:
    backs = [[(0.7 * x, 0.7 * y - 0.05 * at) for x, y in TRIANGLE] for at in range(layers)]
    shapes: list[Shape] = [
        *(Polygon(back, BLUE, look.WHITE, 0.02) for back in backs),
        note(1.35, -0.05, label, WORDS, BLUE),
    ]
    return Piece(name, shapes, (left, 3.28), label, can_tap=True, reach=rectangle(-0.42, -0.62, 2.85, 0.92))


def box_sizes() -> Scene:
    sizes = sums.distribution(BOX)
    told = _("How many tiles have each sum, from 0 up: {counts}").format(counts=", ".join(map(str, sizes)))
    return Scene(bar_chart(sizes, _("sum")), told)
