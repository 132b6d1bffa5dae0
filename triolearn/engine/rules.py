"""Rules as data. A preset is only a list of fields that differ from the default."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from functools import cache, cached_property
from typing import Any, Literal

from triolearn.engine.errors import TriolearnError
from triolearn.engine.pictures import Shown
from triolearn.engine.scoring import Scoring
from triolearn.engine.tiles import LARGEST_NUMBER, is_int, mask_of, tile_set

MIN_PLAYERS = 2
MAX_PLAYERS = 6
_MAX_POINTS = 10_000

_RANDOM_OPENING: dict[str, Any] = {"opening": "random", "triple_bonus": 0, "zero_bonus": 0}

PRESETS: dict[str, dict[str, Any]] = {
    "default": {},
    "goliath": {**_RANDOM_OPENING, "hand_sizes": (9, 7, 7), "going_out_bonus": 25},
    "pressman": {
        "hand_sizes": (9, 7, 7, 6, 6),
        "zero_replaces": "any_triple",
        "draw_limit": None,
        "draw_limit_penalty": 0,
        "empty_pool_penalty": 10,
        "two_sides_bonus": 40,
        "hexagon_bonuses": (50, 100, 150),
        "going_out_bonus": 25,
        "several_reach_target": "round_winner",
    },
    "children": {
        **_RANDOM_OPENING,
        "tile_value": "one",
        "draw_penalty": 0,
        "draw_limit_penalty": 0,
        "bridge_bonus": 1,
        "hexagon_bonuses": (1, 2, 3),
        "going_out_takes_hands": False,
        "blocked_scores": False,
        "rounds": 1,
    },
}


def _number(default: int | None, low: int = 0, high: int = _MAX_POINTS, *, or_none: bool = False) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "or_none": or_none})


def _numbers(default: tuple[int, ...], lengths: tuple[int, int], low: int, high: int) -> Any:
    return field(default=default, metadata={"low": low, "high": high, "lengths": lengths})


def _choice(*choices: str | bool) -> Any:
    return field(default=choices[0], metadata={"choices": choices})


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Shown):
    """Everything on which rule books and families differ. docs/rules.md explains each field."""

    max_number: int = _number(5, 2, LARGEST_NUMBER)
    hand_sizes: tuple[int, ...] = _numbers((7, 7, 7), (1, MAX_PLAYERS - 1), 1, 110)  # For 2, 3, … players.
    opening: Literal["highest", "random"] = _choice("highest", "random")
    triple_bonus: int = _number(10)
    zero_bonus: int = _number(40)
    zero_replaces: Literal["top_triple", "any_triple", "never"] = _choice("top_triple", "any_triple", "never")
    tile_value: Literal["sum", "one"] = _choice("sum", "one")
    draw_limit: int | None = _number(3, 1, 220, or_none=True)
    draw_by_choice: bool = _choice(True, False)
    draw_penalty: int = _number(5)
    draw_limit_penalty: int = _number(10)
    empty_pool_penalty: int = _number(0)
    bridge_bonus: int = _number(40)
    two_sides_bonus: int = _number(0)
    hexagon_bonuses: tuple[int, ...] = _numbers((50, 60, 70), (3, 3), 0, _MAX_POINTS)
    going_out_bonus: int = _number(5)
    going_out_takes_hands: bool = _choice(True, False)
    blocked_scores: bool = _choice(True, False)
    target: int = _number(400, 1)
    rounds: int | None = _number(None, 1, 100, or_none=True)
    several_reach_target: Literal["highest_total", "round_winner"] = _choice("highest_total", "round_winner")
    # The preset that a match file names. It changes no rule.
    based_on: str = field(default="default", compare=False, metadata={"choices": tuple(PRESETS)})

    def __post_init__(self) -> None:
        for spec in fields(self):
            object.__setattr__(self, spec.name, _checked(spec.name, getattr(self, spec.name), **spec.metadata))
        self.hand_size(MIN_PLAYERS)

    @classmethod
    def preset(cls, name: str = "default", /, **house_rules: Any) -> Rules:
        """A preset by name, with any fields changed: `Rules.preset("goliath", target=200)`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise TriolearnError("unknown_preset", value=name, choices=tuple(PRESETS))
        changes = {changed: checked_rule(changed, value) for changed, value in house_rules.items()}
        return cls(**PRESETS[name] | changes, based_on=name)

    @property
    def house_rules(self) -> dict[str, Any]:
        """The fields that differ from the preset."""
        base = Rules.preset(self.based_on)
        return {name: getattr(self, name) for name in RULE_LIMITS if getattr(self, name) != getattr(base, name)}

    @property
    def max_players(self) -> int:
        return MIN_PLAYERS + len(self.hand_sizes) - 1

    def hand_size(self, players: int) -> int:
        """The tiles that each player is dealt, or an error if so many cannot play."""
        if not MIN_PLAYERS <= players <= self.max_players:
            raise TriolearnError("player_count", players=players, low=MIN_PLAYERS, high=self.max_players)
        size, tiles = self.hand_sizes[players - MIN_PLAYERS], len(tile_set(self.max_number))
        if size * players > tiles:
            raise TriolearnError("cannot_deal", players=players, size=size, needed=size * players, tiles=tiles)
        return size

    @cached_property
    def set_mask(self) -> int:
        return mask_of(tile_set(self.max_number))

    @cached_property
    def scoring(self) -> Scoring:
        return Scoring(self)

    def __getstate__(self) -> dict[str, Any]:
        """The fields, without the cached tables."""
        return {spec.name: getattr(self, spec.name) for spec in fields(self)}

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.house_rules.items())
        return f"Rules.preset({self.based_on!r}{changes})"


def _checked(
    name: str,
    value: Any,
    *,
    choices: tuple[Any, ...] = (),
    low: int = 0,
    high: int = 0,
    or_none: bool = False,
    lengths: tuple[int, int] | None = None,
) -> Any:
    def in_range(number: Any) -> bool:
        return is_int(number) and low <= number <= high

    if choices:
        if not (isinstance(value, type(choices[0])) and value in choices):
            raise TriolearnError("rule_choice", field=name, value=value, choices=choices)
    elif lengths:
        fewest, most = lengths
        if not (isinstance(value, list | tuple) and fewest <= len(value) <= most and all(map(in_range, value))):
            reason = "rule_triple" if fewest == most else "rule_list"
            raise TriolearnError(reason, field=name, value=value, low=low, high=high, most=most)
        return tuple(value)
    elif not (in_range(value) or (or_none and value is None)):
        raise TriolearnError("rule_range", field=name, value=value, low=low, high=high)
    return value


def checked_rules(value: object) -> Rules:
    if not isinstance(value, Rules):
        raise TriolearnError("not_rules", value=value)
    return value


def checked_rule(name: str, value: Any) -> Any:
    """One field's value, whatever the others are."""
    if name not in RULE_LIMITS:
        raise TriolearnError("unknown_rule", value=name)
    return _checked(name, value, **RULE_LIMITS[name])


@cache
def free_rules(max_number: int) -> Rules:
    """For laying tiles outside a game. The smallest set could not fill the usual hands."""
    return Rules(max_number=max_number) if max_number > 2 else Rules(max_number=max_number, hand_sizes=(1,))


RULE_LIMITS = {spec.name: spec.metadata for spec in fields(Rules) if spec.compare}

DEFAULT_RULES = Rules()
