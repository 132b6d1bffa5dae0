"""The rules in words. Each sentence is built from the fields of the rules in force."""

from collections.abc import Iterator
from itertools import groupby

from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import MIN_PLAYERS, Rules
from triolearn.engine.scoring import Part
from triolearn.engine.tiles import Tile, tile_set
from triolearn.text import N_, _, any_of, ngettext, written_number
from triolearn.text.scores import cheered

_PRESETS = {
    "default": (
        N_("Default"),
        N_("From a Basque description of the game. Going out earns 5 here; the published rule books say 25."),
    ),
    "goliath": (
        N_("Goliath"),
        N_("The European box: a random player opens with any tile, and going out earns 25."),
    ),
    "pressman": (
        N_("Pressman"),
        N_("The American box: up to six players, drawing until you place, larger bonuses, and 25 for going out."),
    ),
    "children": (N_("Children"), N_("One round, one point for each tile, and no penalties.")),
}

_CONTACTS = {
    "plain": N_("The outlined tile shares a side, and every corner that touches another matches it."),
    "bridge": N_("The tile shares just one side, and its opposite corner touches a tile, which leaves a hole."),
    "two_sides": N_("The tile shares two sides without closing a hexagon."),
    "hexagon": N_("The tile is the sixth around one point."),
    "double_hexagon": N_("The tile is the sixth around two points at once."),
    "triple_hexagon": N_("The tile is the sixth around all three of its corners."),
}


def preset_name(preset: str) -> str:
    return _(_PRESETS[preset][0])


def preset_summary(preset: str) -> str:
    return _(_PRESETS[preset][1])


def contact(kind: str) -> str:
    return _(_CONTACTS[kind])


def aim(rules: Rules) -> str:
    if rules.bridge_bonus and rules.hexagon_bonuses[0]:
        return _(
            "Take turns to lay a triangle against the side of another, so that the corners match. "
            "You score for each tile that you lay, and more for a bridge or a hexagon."
        )
    return _(
        "Take turns to lay a triangle against the side of another, so that the corners match. "
        "You score for each tile that you lay."
    )


def tile_points(rules: Rules) -> str:
    return _("A tile scores one point.") if rules.tile_value == "one" else _("A tile scores the sum of its numbers.")


def no_bonuses() -> str:
    return _("Under these rules, bridges and hexagons earn no bonus.")


def without_picture(kind: str, rules: Rules) -> str:
    """For a set that has too few tiles to show a bonus."""
    points = rules.scoring.bonuses[kind]
    words = _("{description} That earns a bonus of {points}, if so small a set allows it.")
    return cheered((Part(kind, points),), words.format(description=contact(kind), points=written_number(points)))


def the_set(rules: Rules) -> str:
    return _(
        "There is one tile for each choice of three numbers from 0 to {largest}, repeats allowed: {count} tiles in all."
    ).format(largest=rules.max_number, count=len(tile_set(rules.max_number)))


def starting(rules: Rules) -> Iterator[str]:
    hands = [(players, size) for players, size in enumerate(rules.hand_sizes, MIN_PLAYERS) if _dealt(rules, players)]
    for size, alike in groupby(hands, key=lambda pair: pair[1]):
        yield ngettext(
            "With {players} players, each takes {size} tile.",
            "With {players} players, each takes {size} tiles.",
            size,
        ).format(players=any_of(players for players, _size in alike), size=size)
    yield _("The other tiles lie face down in the pool.")
    if rules.opening == "random":
        yield _("A player picked at random opens, with any tile.")
    else:
        yield _("The highest triple opens. If nobody has a triple, the highest sum opens, with no bonus.")
        if rules.zero_replaces == "top_triple":
            top = Tile(rules.max_number, rules.max_number, rules.max_number)
            yield _("A player with both {top} and 0-0-0 may open with 0-0-0, and shows the {top}.").format(top=top)
        elif rules.zero_replaces == "any_triple":
            yield _("An opener who also holds 0-0-0 may open with that, and shows the higher triple.")
    if rules.triple_bonus or rules.zero_bonus:
        yield _("Opening with a triple earns a bonus of {triple}. With 0-0-0 the bonus is {zero}.").format(
            triple=written_number(rules.triple_bonus), zero=written_number(rules.zero_bonus)
        )
    yield _("The turn then passes from seat to seat, and each turn lays at most one tile.")


def _dealt(rules: Rules, players: int) -> bool:
    try:
        return bool(rules.hand_size(players))
    except TriolearnError:
        return False


def drawing(rules: Rules) -> Iterator[str]:
    if rules.draw_by_choice:
        yield _(
            "If you cannot lay a tile, or would rather not, draw from the pool. You may then lay any tile you hold."
        )
    else:
        yield _("If you can lay a tile, you must. Otherwise draw from the pool.")
    if rules.draw_limit is None:
        yield _("Keep drawing until you lay a tile. You may pass only when the pool is empty.")
    else:
        yield ngettext(
            "You may draw once in a turn. You may pass only after that, or when the pool is empty.",
            "You may draw up to {limit} times in a turn. You may pass only after that, or when the pool is empty.",
            rules.draw_limit,
        ).format(limit=rules.draw_limit)
    if rules.draw_penalty:
        yield _("Each draw costs {points}.").format(points=written_number(rules.draw_penalty))
    if rules.draw_limit and rules.draw_limit_penalty:
        yield _("Passing after the last draw costs {points} more.").format(
            points=written_number(rules.draw_limit_penalty)
        )
    if rules.empty_pool_penalty:
        yield _("Passing because the pool is empty costs {points}.").format(
            points=written_number(rules.empty_pool_penalty)
        )
    if rules.draw_by_choice:
        yield _("Once everyone in a row has passed with an empty pool, a player who can lay a tile must.")


def round_end(rules: Rules) -> Iterator[str]:
    if not rules.going_out_bonus and rules.going_out_takes_hands:
        out = _("Whoever lays their last tile wins the round, and gains every number in the other hands.")
    elif not rules.going_out_bonus:
        out = _("Whoever lays their last tile wins the round, but gains nothing for it.")
    elif rules.going_out_takes_hands:
        out = _("Whoever lays their last tile wins the round, and gains {bonus} plus every number in the other hands.")
    else:
        out = _("Whoever lays their last tile wins the round, and gains {bonus}.")
    yield out.format(bonus=written_number(rules.going_out_bonus))
    yield _("The round is blocked when the pool is empty and no tile in any hand fits.")
    if rules.blocked_scores:
        yield _("Then the lowest hand wins, and gains the other hands' numbers minus its own.")
    else:
        yield _("Nobody gains points for a blocked round.")


def match_end(rules: Rules) -> Iterator[str]:
    if rules.rounds is not None:
        yield ngettext(
            "The highest total after one round wins.",
            "The highest total after {rounds} rounds wins.",
            rules.rounds,
        ).format(rounds=rules.rounds)
    else:
        yield _("When someone reaches {target}, that round is played out, and the highest total wins.").format(
            target=written_number(rules.target)
        )
        if rules.several_reach_target == "round_winner":
            yield _("If several players reach it, and one of them wins that round, that player wins the match.")
    yield _("A tie at the top means another round.")


def controls() -> Iterator[str]:
    yield _("Tap a bright tile to see where it fits and what it would score. Then tap a dotted place.")
    yield _("Tap any other place beside the board to learn why the tile does not fit there.")
    yield _("Zoom with the buttons, the wheel or a pinch, and drag to look around.")
    yield _("By keyboard: the arrows move between tiles or places, Enter picks one, and Escape goes back.")
    yield _("D draws, P passes and R turns a tile. Plus, minus and 0 zoom, and Shift with an arrow moves the board.")
