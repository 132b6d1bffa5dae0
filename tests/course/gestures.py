"""What a student could do next with a toy."""

from triolearn.course.stage import Stage
from triolearn.course.toy import Buttons, Pick, Slider


def moves(toy, state):
    """Pairs of a name and a value, as `Work.move` takes them."""
    for part in toy.parts(state):
        if isinstance(part, Slider):
            yield from ((part.name, value) for value in range(part.low, part.high + 1))
        elif isinstance(part, Pick):
            yield from ((part.name, value) for value in part.options)
        elif isinstance(part, Buttons):
            yield from ((button.name, None) for button in part.buttons)
        elif isinstance(part, Stage):
            for piece in part.pieces:
                yield from ((piece.id, value) for value in (None, 1, -1, *piece.slots) if piece.allows(value))


def pieces(toy, state):
    return {piece.id: piece for part in toy.parts(state) if isinstance(part, Stage) for piece in part.pieces}
