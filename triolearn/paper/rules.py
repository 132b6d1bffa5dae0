"""The rules on one page. The engine judges and scores every picture."""

from collections.abc import Iterable
from functools import partial

from reportlab.platypus import Flowable

from triolearn.drawing.scene import board_scene, tiles_scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import PLAIN
from triolearn.engine.tiles import Tile, turns
from triolearn.paper.document import one_page
from triolearn.paper.fonts import BOLD
from triolearn.paper.forms import beside
from triolearn.paper.ink import Figure
from triolearn.paper.prose import CENTRED, SMALL, Label, heading, markdown, words
from triolearn.paper.sizes import MM, Paper
from triolearn.play.rules import words as said
from triolearn.play.rules.examples import bonus_kinds, example, has_example
from triolearn.play.rules.house_rules import Choice
from triolearn.text import _
from triolearn.text.scores import cheered, gain

_SIDE, _TALLEST = 16 * MM, 38 * MM

Card = tuple[Figure, list[Flowable]]  # A picture, and the words under it.


def rules_pdf(rules: Rules, paper: Paper) -> bytes:
    title = _("How to play Tri-ominos: {preset} rules")
    if Choice.of(rules).but_for_length().differences():
        title = _("How to play Tri-ominos: house rules, from {preset}")
    return one_page(title.format(preset=said.preset_name(rules.based_on)), partial(_story, rules), paper)


def _story(rules: Rules, size: float) -> list[Flowable]:
    small = min(0.9 * size, SMALL)
    laying = [_example(rules, kind, small) for kind in (PLAIN, "corner_mismatch", "no_shared_side")]
    start = _section(_("Starting a round"), said.starting(rules), size)
    drawing = _section(_("Drawing and passing"), said.drawing(rules), size)
    ending = _section(_("The end of a round"), said.round_end(rules), size)
    winning = _section(_("Winning the match"), said.match_end(rules), size)
    return [
        words(" ".join([said.aim(rules), said.tile_points(rules), said.the_set(rules)]), size),
        heading(_("Laying a tile"), size),
        *_row([_turning(small), *laying]),
        heading(_("Bonuses"), size),
        *_bonuses(rules, size, small),
        beside([start, drawing], gap=7 * MM, below=0.6 * size),
        beside([ending, winning], gap=7 * MM),
    ]


def _bonuses(rules: Rules, size: float, small: float) -> list[Flowable]:
    kinds = bonus_kinds(rules)
    if not kinds:
        return [words(said.no_bonuses(), size)]
    cards = [_example(rules, kind, small) for kind in kinds if has_example(kind, rules)]
    others = [words(said.without_picture(kind, rules), size) for kind in kinds if not has_example(kind, rules)]
    return [*(_row(cards) if cards else []), *others]


def _section(name: str, sentences: Iterable[str], size: float) -> list[Flowable]:
    return [heading(name, size), *markdown("\n".join(f"- {sentence}" for sentence in sentences), size)]


def _row(cards: list[Card]) -> list[Flowable]:
    pictures, captions = zip(*cards, strict=True)
    return [beside(pictures, align="MIDDLE", gap=3 * MM, below=2 * MM), beside(captions, gap=3 * MM, below=3 * MM)]


def _caption(name: str, told: str, size: float) -> list[Flowable]:
    return [words(name, size, BOLD, spaceAfter=0, alignment=CENTRED), words(told, size, alignment=CENTRED)]


def _turning(size: float) -> Card:
    tile = Tile(0, 1, 2)
    told = _("A tile may be turned, but never flipped. These are all {tile}.").format(tile=tile)
    return Figure(tiles_scene(turns(tile.numbers)), _SIDE), _caption(_("Turning"), told, size)


def _example(rules: Rules, kind: str, size: float) -> Card:
    position = example(kind, rules)
    picture = Figure(board_scene(position.board, position.move), _SIDE, _TALLEST)
    try:
        position.after()
    except TriolearnError as refusal:
        return picture, _caption(_("Not allowed"), str(refusal), size)
    parts = position.board.judge(position.move).parts
    verdict = cheered(parts, "").strip() or _("Allowed")
    name, why = _caption(verdict, said.contact(kind), size)
    return picture, [name, Label(gain(part.points for part in parts), size, BOLD, align=0.5), why]
