"""Questions whose answer is one of some options, or some tiles."""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from triolearn.answer_reader import chosen, listed
from triolearn.counting.sets import tile_with
from triolearn.course.answers.question import Marked, Reply, Slip
from triolearn.engine.tiles import Tile
from triolearn.text import _, ngettext


@dataclass(frozen=True, kw_only=True)
class Choice(Marked):
    options: Sequence[tuple[str, str | None]]  # Each with its question back, or None for the right one.

    def lettered(self) -> dict[str, str]:
        return {letter: option for letter, (option, _back) in zip(ascii_uppercase, self.options, strict=False)}

    def model_answer(self) -> str:
        return ascii_uppercase[[back for _option, back in self.options].index(None)]

    def _meaning(self, typed: str) -> Hashable:
        return chosen(typed, self.lettered())

    def _mark(self, typed: str) -> Reply:
        _option, back = self.options[ascii_uppercase.index(chosen(typed, self.lettered()))]
        return self._right() if back is None else Reply("wrong", back)


@dataclass(frozen=True, kw_only=True)
class Tiles(Marked):
    """A list of tiles, in any order. A tile's numbers may come in any order too."""

    answer: Sequence[Tile]
    nudge: str
    slips: Sequence[Slip] = ()
    named: str = ""  # A tile in the question, which a sentence may repeat.

    def model_answer(self) -> str:
        return ", ".join(map(str, self.answer))

    def _tiles_in(self, typed: str) -> list[Tile]:
        return list(map(tile_with, listed(typed, listed(self.named) if self.named else ())))

    def _meaning(self, typed: str) -> Hashable:
        return frozenset(Counter(self._tiles_in(typed)).items())

    def _mark(self, typed: str) -> Reply:
        given = self._tiles_in(typed)
        if repeated := [tile for tile, times in Counter(given).items() if times > 1]:
            twice = _("You have the numbers of {tile} more than once. Does another order make another tile?")
            return Reply("wrong", twice.format(tile=repeated[0]))
        if set(given) == set(self.answer):
            return self._right()
        for slip in self.slips:
            if set(given) == set(self._tiles_in(str(slip.value))):
                return Reply(slip.tone, slip.question)
        if strangers := [tile for tile in given if tile not in self.answer]:
            return Reply("wrong", _("Not {tile}. {nudge}").format(tile=strangers[0], nudge=self.nudge))
        so_far = ngettext(
            "That tile belongs, but there is more. {nudge}", "Those all belong, but there is more. {nudge}", len(given)
        )
        return Reply("close", so_far.format(nudge=self.nudge))
