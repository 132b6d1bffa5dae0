"""The house rules form, in a family's words. A question is named as in `play/rules/house_rules.py`."""

from typing import Any

from triolearn.engine.tiles import tile_set
from triolearn.play.match.words import bot_name
from triolearn.play.rules.words import preset_name
from triolearn.text import N_, _, ngettext, written_number

_GROUPS = {
    "tiles": N_("Tiles and hands"),
    "opening": N_("Starting a round"),
    "scoring": N_("Points for a tile"),
    "drawing": N_("Drawing and passing"),
    "round": N_("The end of a round"),
    "match": N_("Winning the match"),
}

_QUESTIONS = {
    "max_number": N_("Largest number on a tile"),
    "hand_sizes_length": N_("Most players"),
    "hand_sizes_0": N_("Tiles each, with 2 players"),
    "hand_sizes_1": N_("Tiles each, with 3 players"),
    "hand_sizes_2": N_("Tiles each, with 4 players"),
    "hand_sizes_3": N_("Tiles each, with 5 players"),
    "hand_sizes_4": N_("Tiles each, with 6 players"),
    "opening": N_("Who opens"),
    "zero_replaces": N_("An opener who also holds 0-0-0 may play it"),
    "triple_bonus": N_("Bonus for opening with a triple"),
    "zero_bonus": N_("Bonus for opening with 0-0-0"),
    "tile_value": N_("What a tile scores"),
    "bridge_bonus": N_("Bonus for a bridge"),
    "two_sides_bonus": N_("Bonus for matching two sides, with no hexagon"),
    "hexagon_bonuses_0": N_("Bonus for a hexagon"),
    "hexagon_bonuses_1": N_("Bonus for a double hexagon"),
    "hexagon_bonuses_2": N_("Bonus for a triple hexagon"),
    "draw_by_choice": N_("A player who has a tile that fits"),
    "draw_limit_switch": N_("Drawing in one turn"),
    "draw_limit": N_("Most draws in a turn"),
    "draw_penalty": N_("Points lost for each draw"),
    "draw_limit_penalty": N_("Points lost for passing after the last draw"),
    "empty_pool_penalty": N_("Points lost for passing when the pool is empty"),
    "going_out_bonus": N_("Bonus for laying your last tile"),
    "going_out_takes_hands": N_("Whoever lays their last tile"),
    "blocked_scores": N_("When nobody can play any more"),
    "rounds_switch": N_("The match ends"),
    "rounds": N_("Number of rounds"),
    "target": N_("Target score"),
    "several_reach_target": N_("If several players reach the target"),
}

_ANSWERS: dict[str, dict[Any, str]] = {
    "opening": {"highest": N_("Whoever has the highest triple"), "random": N_("A random player, with any tile")},
    "zero_replaces": {
        # Translators: this and the next two answer "An opener who also holds 0-0-0 may play it".
        "top_triple": N_("Only in place of the top triple of the set"),
        "any_triple": N_("In place of any triple"),
        "never": N_("Never"),
    },
    "tile_value": {"sum": N_("Its three numbers, added up"), "one": N_("One point")},
    # Translators: these answer "A player who has a tile that fits".
    "draw_by_choice": {True: N_("May still draw or pass"), False: N_("Must lay a tile")},
    # Translators: these answer "Drawing in one turn".
    "draw_limit_switch": {True: N_("Has a limit"), False: N_("Goes on until a tile is laid")},
    "going_out_takes_hands": {
        # Translators: this and the next answer "Whoever lays their last tile".
        True: N_("Also scores the numbers in the other hands"),
        False: N_("Scores nothing from the other hands"),
    },
    "blocked_scores": {True: N_("The lowest hand scores the others, minus its own"), False: N_("Nobody scores")},
    # Translators: these answer "The match ends".
    "rounds_switch": {False: N_("At a target score"), True: N_("After a number of rounds")},
    "several_reach_target": {
        "highest_total": N_("The highest total wins"),
        "round_winner": N_("The round's winner wins, if among them"),
    },
}


def group_name(group: str) -> str:
    return _(_GROUPS[group])


def question(name: str) -> str:
    return _(_QUESTIONS[name])


def answer(name: str, value: Any) -> str:
    if name in _ANSWERS:
        return _(_ANSWERS[name][value])
    if name == "max_number":
        count = len(tile_set(value))
        words = ngettext("{largest} ({count} tile)", "{largest} ({count} tiles)", count)
        return words.format(largest=value, count=count)
    return written_number(value)


def changed(usual: str | None) -> str:
    if usual is None:
        return _("Changed. The preset has no such rule.")
    return _("Changed. The preset has: {answer}").format(answer=usual)


def difference(asked: str, given: str, usual: str | None) -> str:
    if usual is None:
        return _("{question}: {answer}.").format(question=asked, answer=given)
    return _("{question}: {answer}. The preset has: {usual}.").format(question=asked, answer=given, usual=usual)


def rules_name(preset: str, changes: int, rounds: int | None = None) -> str:
    if rounds:
        length = ngettext("{count} round", "{count} rounds", rounds).format(count=rounds)
        return f"{rules_name(preset, changes)} · {length}"
    if not changes:
        return preset_name(preset)
    # Translators: {preset} is the name of a set of rules, such as Goliath.
    words = ngettext("{preset}, with {count} house rule", "{preset}, with {count} house rules", changes)
    return words.format(preset=preset_name(preset), count=changes)


def plays_to_block(bot: str) -> str:
    return _("Under these rules, {bot} mostly tries to leave you no place to play.").format(bot=bot_name(bot))


def fix_label(field: str, value: Any) -> str:
    """A button that changes one rule, so that the others can be played."""
    if field == "hand_sizes":
        return _("Deal smaller hands")
    if field == "target":
        words = ngettext("Play to {target} point", "Play to {target} points", value)
        return words.format(target=written_number(value))
    return ngettext("Play {count} round", "Play {count} rounds", value).format(count=value)
