"""A lesson's toy, as parts of a page or of a notebook."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from triolearn.course import toy as toys
from triolearn.course.answers import Reply
from triolearn.course.stage import FINGER, Piece, Stage, rectangle
from triolearn.course.toy import Buttons, Pick, Slider, State, Toy
from triolearn.course.work import Work
from triolearn.drawing.shapes import Scene, Spot
from triolearn.drawing.svg import elements
from triolearn.pages.controls import button, choice
from triolearn.pages.page import Part
from triolearn.pages.parts import group, notice, text
from triolearn.pages.visitor import Visitor
from triolearn.play.screen import Json
from triolearn.text import _, spoken

Move = Callable[..., object]


def toy_part(toy: Toy, work: Work, visitor: Visitor) -> Part:
    """The key of each control in it is the toy's name and its own, as in "build add"."""

    def move(name: object, value: object = None) -> None:
        work.move(toy, name, value, visitor.message_id)

    def draw() -> Part:
        parts = [part for each in shown for part in _parts(each, toy.name, state, move, pips)]
        said = list(filter(None, map(_in_words, shown)))
        return {"type": "toy", "key": f"toy {toy.name}", "parts": parts, "said": said, "move": state.get("message")}

    (state, shown), pips = work.showing(toy), visitor.preferences.pips
    return visitor.remembered("toy", (work, toy, repr(state), pips, spoken()), draw)


def _parts(shown: toys.Part, toy: str, state: State, move: Move, pips: bool) -> Iterator[Part]:
    match shown:
        case Stage():
            yield _stage(shown, move, pips) | {"key": f"{toy} {shown.name}"}
        case Slider(name, label, low, high):
            limits = {"low": low, "high": high, "value": state[name]}
            yield {"type": "slider", "key": f"{toy} {name}", "label": label, "on": partial(move, name)} | limits
        case Pick(name, label, options):
            yield choice(f"{toy} {name}", label, options, state[name], partial(move, name))
        case Buttons(name, buttons) if buttons:
            row = (button(f"{toy} {b.name}", b.label, partial(move, b.name), primary=b.is_main) for b in buttons)
            yield group("row", *(each | {"repeats": True} for each in row), key=f"{toy} row {name}")
        case Reply():
            yield notice(shown.text, shown.tone) | {"type": "remark"}
        case str():
            yield text(shown)


def _in_words(shown: toys.Part) -> str | None:
    match shown:
        case Stage():
            return shown.description
        case Reply():
            return shown.text
    return shown if isinstance(shown, str) else None


def _stage(stage: Stage, move: Move, pips: bool) -> Part:
    def on(gesture: object) -> None:
        if isinstance(gesture, dict):
            move(gesture.get("piece"), gesture.get("how"))

    return {
        "type": "stage",
        "title": stage.title,
        "label": stage.description,
        "size": _rounded((stage.width, stage.height)),
        "backdrop": elements(stage.backdrop, pips),
        "pieces": [_piece(piece, pips) for piece in stage.pieces],
        "slots": [{"id": slot.id, "label": slot.label, "reach": _outline(slot.outline)} for slot in stage.slots],
        "held": _("Picked up. Choose where it goes, or press Escape.") if stage.slots else None,
        "on": on,
    }


def _piece(piece: Piece, pips: bool) -> Json:
    size = piece.size if isinstance(piece.size, tuple) else (piece.size, piece.size)
    can_be_used = piece.can_tap or piece.turns_by or piece.slots
    sent = {
        "svg": elements(piece.shapes, pips),
        "label": piece.label,
        "turn": piece.turn,
        "flipped": piece.is_flipped,
        "from": piece.comes_from and _rounded(piece.comes_from),
        "taps": piece.can_tap,
        "step": piece.turns_by,
        "slots": list(piece.slots),
        "slides": piece.slides,
        "reach": can_be_used and _outline(piece.reach or _box(piece, size)),
    }
    placed = {"id": piece.id, "at": _rounded(piece.at), "size": _rounded(size)}
    return placed | {name: value for name, value in sent.items() if value}


def _box(piece: Piece, size: Spot) -> list[Spot]:
    left, top, width, height = Scene(piece.shapes, "").bounds(margin=0)
    across, down = (max(length, FINGER / (scale or 1)) for length, scale in zip((width, height), size, strict=True))
    return rectangle(left - (across - width) / 2, top - (down - height) / 2, across, down)


def _outline(spots: Sequence[Spot]) -> list[list[float]]:
    return list(map(_rounded, spots))


def _rounded(spot: Spot) -> list[float]:
    return [round(spot[0], 3), round(spot[1], 3)]
