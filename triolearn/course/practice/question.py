"""A generated question. It is only its setting and its numbers, and is worded anew for whoever reads it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Any

from triolearn.course.answers import Choice, Number, Slip
from triolearn.course.practice import catalogue
from triolearn.course.practice.first_step import first_step
from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.model import Certainty, Chance, Model
from triolearn.course.practice.pictures import setting_scene
from triolearn.course.practice.skill import LEVELS, Numbers, Setting, Skill, each_choice
from triolearn.course.practice.smaller import Smaller, smaller
from triolearn.course.practice.ways import Value
from triolearn.drawing.shapes import Scene
from triolearn.engine.errors import TriolearnError
from triolearn.engine.tiles import is_int
from triolearn.text import spoken
from triolearn.text.languages import Language

_Pairs = tuple[tuple[str, int | str], ...]


@dataclass(frozen=True)
class Question:
    skill: Skill
    setting: Setting
    level: int
    numbers: _Pairs

    @property
    def model(self) -> Model:
        return _worded(self.setting, self.numbers, spoken())

    @property
    def text(self) -> str:
        return self.model.text

    @property
    def answer(self) -> Value:
        answer = self.model.answer
        return int(answer) if answer.denominator == 1 else answer

    @property
    def working(self) -> tuple[str, ...]:
        return tuple(self.model.working)

    def picture(self) -> Scene:
        model = self.model
        return model.picture() if model.picture else setting_scene(model.things, model.example, model.look)

    def number(self, name: str = "practice") -> Number:
        """What marks an answer."""
        model = self.model
        return Number(
            name,
            model.text,
            answer=self.answer,
            because=model.working[-1],
            nudge=model.nudge,
            slips=[Slip(error.value, error.question) for error in model.errors],
            term=model.term,
            is_chance=isinstance(model, Chance),
            qualifier="at least" if isinstance(model, Certainty) else None,
        )

    def error_in(self, typed: str) -> Error | None:
        """The known error that a wrong answer shows."""
        reply = self.number().mark(typed)
        return next((error for error in self.model.errors if error.question == reply.text), None)

    def first_step(self, name: str = "practice-model") -> Choice | None:
        place = self.model.order_and_repeat
        return first_step(name, *place, self.model.one_choice) if place and self.skill.asks_for_model else None

    def smaller(self, typed: str = "") -> Smaller:
        """The same question with few enough outcomes to draw, and what the method behind a wrong answer makes of it."""
        error = self.error_in(typed)
        return smaller(self.setting, dict(self.numbers), self.model, error.id if error else None)

    def variants(self, seed: int | str) -> Iterator[Question]:
        """Every other question of this setting and level, in a shuffled order."""
        others = (numbers for numbers in _shuffled(self.setting, self.level, Random(seed)) if numbers != self.numbers)
        return (replace(self, numbers=numbers) for numbers in others)

    def another(self, seed: int | str) -> Question:
        """Of the same form and level, with another answer."""
        return next((other for other in self.variants(seed) if other.answer != self.answer), self)

    def to_json(self) -> dict[str, Any]:
        return {"skill": self.skill.id, "setting": self.setting.id, "level": self.level, "numbers": dict(self.numbers)}

    @staticmethod
    def from_json(stored: object) -> Question:
        match stored:
            case {"skill": name, "setting": setting_id, "level": level, "numbers": dict(numbers)}:
                skill = catalogue.skill_called(name)
                for setting in skill.settings:
                    is_known = setting.id == setting_id and is_int(level) and level in setting.levels
                    if is_known and setting.allows(numbers) and _is_fair(setting, _pairs(numbers)):
                        return Question(skill, setting, level, _pairs(numbers))
        raise TriolearnError("damaged_question", value=stored)


@lru_cache(maxsize=4096)  # A stored question is read again for each screen.
def _is_fair(setting: Setting, numbers: _Pairs) -> bool:
    return is_fair(setting.model(dict(numbers)))


def generate(skill_id: object, seed: int | str, level: object = 1) -> Question:
    skill = catalogue.skill_called(skill_id)
    if not (is_int(level) and level in LEVELS):
        raise TriolearnError("bad_argument", name="level", value=level, low=LEVELS[0], high=LEVELS[-1])
    rng = Random(f"{skill.id} {level} {seed}")
    setting = rng.choice([setting for setting in skill.settings if level in setting.levels])
    return Question(skill, setting, level, next(_shuffled(setting, level, rng)))


def is_fair(model: Model | None) -> bool:
    """No known error gives the right answer."""
    return model is not None and all(error.value != model.answer for error in model.errors)


def _shuffled(setting: Setting, level: int, rng: Random) -> Iterator[_Pairs]:
    left = list(_choices(setting, level))
    while left:
        numbers = left.pop(rng.randrange(len(left)))
        if is_fair(setting.model(numbers)):
            yield _pairs(numbers)


@lru_cache(maxsize=64)
def _choices(setting: Setting, level: int) -> list[Numbers]:
    return each_choice(setting.levels[level])


def _pairs(numbers: Numbers) -> _Pairs:
    return tuple(sorted(numbers.items()))


@lru_cache(maxsize=2048)
def _worded(setting: Setting, numbers: _Pairs, _language: Language) -> Model:
    return setting.make(**dict(numbers))
