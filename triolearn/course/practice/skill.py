"""A skill is some settings, and a setting makes a model from a few numbers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Literal, TypeVar

from triolearn.course.practice.model import Model, Unfit
from triolearn.text import _

LEVELS = 1, 2, 3

Wording = Literal["selection", "distribution", "partition"]
WORDINGS: tuple[Wording, ...] = "selection", "distribution", "partition"

Numbers = Mapping[str, int | str]
Ranges = Mapping[str, Sequence[int | str]]
_Maker = TypeVar("_Maker", bound=Callable[..., Model])


@dataclass(frozen=True, eq=False)
class Setting:
    """Its id and the names of its numbers are stored, so they never change, and its ranges only ever widen."""

    id: str
    make: Callable[..., Model]
    levels: Mapping[int, Ranges]
    small: Ranges  # For "Try a smaller one". A number that is not named here keeps its value.
    wording: Wording

    def model(self, numbers: Numbers) -> Model | None:
        try:
            return self.make(**numbers)
        except Unfit:
            return None

    def shrunk(self, numbers: Numbers) -> Iterator[tuple[Numbers, Model]]:
        for fewer in each_choice(self.small):
            if model := self.model(changed := {**numbers, **fewer}):
                yield changed, model

    def allows(self, numbers: Mapping[str, object]) -> bool:
        every = [*self.levels.values(), self.small]
        return set(numbers) == set(every[0]) and all(
            type(value) in (int, str) and any(value in ranges.get(name, ()) for ranges in every)
            for name, value in numbers.items()
        )


@dataclass(frozen=True, eq=False)
class Skill:
    id: str  # Stored, so it never changes.
    english_title: str  # Marked with N_.
    lesson: str  # Its name.
    place: int  # Among the skills of that lesson.
    wordings: Sequence[Wording] = ("selection",)  # All that its operation has.
    asks_for_model: bool = False  # It asks first whether order and repetition matter.
    settings: list[Setting] = field(default_factory=list, repr=False)

    @property
    def title(self) -> str:
        return _(self.english_title)

    def setting(
        self, name: str, levels: Mapping[int, Ranges], small: Ranges, wording: Wording = "selection"
    ) -> Callable[[_Maker], _Maker]:
        def add(make: _Maker) -> _Maker:
            self.settings.append(Setting(name, make, levels, small, wording))
            return make

        return add


def each_choice(ranges: Ranges) -> list[Numbers]:
    return [dict(zip(ranges, values, strict=True)) for values in product(*ranges.values())]


def span(low: int, high: int) -> range:
    """Both ends included."""
    return range(low, high + 1)
