"""A visitor's choice of rules, as the answers to a form. It may be one that cannot be played yet."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, RULE_LIMITS, Rules, checked_rule
from triolearn.play.rules import form_words as words

Values = Mapping[str, Any]  # By field of `Rules`.

USUAL_DRAWS = USUAL_ROUNDS = 3


class Question(NamedTuple):
    """Most fields are one question. A list is one for each entry, and a number that may be None has a switch."""

    field: str
    part: int | str = ""  # An index, "length" or "switch".

    @property
    def name(self) -> str:
        return f"{self.field}_{self.part}" if self.part != "" else self.field

    @property
    def options(self) -> tuple[Any, ...]:
        """Empty for a number that is typed."""
        if self.part == "switch":
            return (True, False) if self.field == "draw_limit" else (False, True)
        if self.part == "length":
            return tuple(range(MIN_PLAYERS, MAX_PLAYERS + 1))
        if self.field == "max_number":
            return tuple(range(self.bounds[0], self.bounds[1] + 1))
        return tuple(RULE_LIMITS[self.field].get("choices", ()))

    @property
    def bounds(self) -> tuple[int, int]:
        return RULE_LIMITS[self.field]["low"], RULE_LIMITS[self.field]["high"]

    def answer(self, values: Values) -> Any:
        """None if, under these rules, the question does not arise."""
        value = values[self.field]
        if self.part == "switch":
            return value is not None
        if self.part == "length":
            return len(value) + MIN_PLAYERS - 1
        if isinstance(self.part, int):
            return value[self.part] if self.part < len(value) else None
        return None if _is_idle(self.field, values) else value

    def value_for(self, answer: Any, values: Values, preset: Values) -> Any:
        """The field, with this answer."""
        value, usual = values[self.field], preset[self.field]
        if self.part == "switch":
            return (value or usual or (USUAL_DRAWS if self.field == "draw_limit" else USUAL_ROUNDS)) if answer else None
        if self.part == "length":
            known = (*value, *usual[len(value) :])
            return (*known, *known[-1:] * MAX_PLAYERS)[: answer - MIN_PLAYERS + 1]
        if isinstance(self.part, int):
            return tuple(answer if at == self.part else entry for at, entry in enumerate(value))
        return answer


def _is_idle(name: str, values: Values) -> bool:
    if name == "zero_replaces":
        return bool(values["opening"] == "random")
    if name == "draw_limit_penalty":
        return values["draw_limit"] is None
    return name in ("target", "several_reach_target") and values["rounds"] is not None


def _each(*names: str) -> list[Question]:
    return list(map(Question, names))


GROUPS = {
    "tiles": [
        Question("max_number"),
        Question("hand_sizes", "length"),
        *(Question("hand_sizes", at) for at in range(MAX_PLAYERS - MIN_PLAYERS + 1)),
    ],
    "opening": _each("opening", "zero_replaces", "triple_bonus", "zero_bonus"),
    "scoring": [
        *_each("tile_value", "bridge_bonus", "two_sides_bonus"),
        *(Question("hexagon_bonuses", at) for at in range(3)),
    ],
    "drawing": [
        Question("draw_by_choice"),
        Question("draw_limit", "switch"),
        *_each("draw_limit", "draw_penalty", "draw_limit_penalty", "empty_pool_penalty"),
    ],
    "round": _each("going_out_bonus", "going_out_takes_hands", "blocked_scores"),
    "match": [Question("rounds", "switch"), *_each("rounds", "target", "several_reach_target")],
}


class Difference(NamedTuple):
    question: Question
    answer: Any
    usual: Any  # The preset's answer, or None if the question does not arise there.


@dataclass(frozen=True)
class Choice:
    """Each preset keeps its own house rules, so a look at another one loses nothing."""

    preset: str = "default"
    by_preset: Mapping[str, Values] = field(default_factory=dict)

    @classmethod
    def of(cls, rules: Rules) -> Choice:
        return cls(rules.based_on, {rules.based_on: rules.house_rules})

    @classmethod
    def read(cls, stored: Any) -> Choice:
        """Whatever no longer reads is left as the preset has it."""
        held = _as_dict(stored)
        changes = _as_dict(held.get("house_rules"))
        preset = next((name for name in PRESETS if name == held.get("preset")), "default")
        return cls(preset, {name: _readable(changes[name]) for name in PRESETS if name in changes})

    def written(self) -> dict[str, Any]:
        return {"preset": self.preset, "house_rules": {name: dict(held) for name, held in self.by_preset.items()}}

    @property
    def changes(self) -> Values:
        return self.by_preset.get(self.preset, {})

    @property
    def usual(self) -> Values:
        preset = Rules.preset(self.preset)
        return {name: getattr(preset, name) for name in RULE_LIMITS}

    @property
    def values(self) -> Values:
        return {**self.usual, **self.changes}

    def rules(self) -> Rules:
        return Rules.preset(self.preset, **self.changes)

    def differences(self) -> list[Difference]:
        values, usual = self.values, self.usual
        found = (Difference(q, q.answer(values), q.answer(usual)) for group in GROUPS.values() for q in group)
        return [
            each
            for each in found
            if each.answer not in (None, each.usual) and values[each.question.field] != usual[each.question.field]
        ]

    def described(self) -> list[str]:
        """A line for each difference."""
        lines = []
        for question, answer, usual in self.differences():
            said = partial(words.answer, question.name)
            lines.append(
                words.difference(words.question(question.name), said(answer), None if usual is None else said(usual))
            )
        return lines

    @property
    def name(self) -> str:
        rest = self.but_for_length()
        rounds = None if rest.values == self.values else self.values["rounds"]
        return words.rules_name(self.preset, len(rest.differences()), rounds)

    def but_for_length(self) -> Choice:
        """A set number of rounds, as in a short game, is no house rule."""
        if self.values["rounds"] is None:
            return self
        return self.with_values({name: self.usual[name] for name in ("rounds", "target", "several_reach_target")})

    def with_preset(self, preset: str) -> Choice:
        return Choice(preset, self.by_preset)

    def with_values(self, values: Values) -> Choice:
        checked, usual = {name: checked_rule(name, value) for name, value in values.items()}, self.usual
        changes = {name: value for name, value in {**self.changes, **checked}.items() if value != usual[name]}
        return Choice(self.preset, {**self.by_preset, self.preset: changes})

    def with_answer(self, question: Question, answer: Any) -> Choice:
        return self.with_values({question.field: question.value_for(answer, self.values, self.usual)})

    def without_changes(self) -> Choice:
        return self.with_values(self.usual)


def _as_dict(stored: Any) -> dict[str, Any]:
    return stored if isinstance(stored, dict) else {}


def _readable(stored: Any) -> Values:
    changes = {}
    for name, value in _as_dict(stored).items():
        with suppress(TriolearnError):
            changes[name] = checked_rule(name, value)
    return changes
