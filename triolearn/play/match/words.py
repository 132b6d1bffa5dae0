"""What is said during a match. Whole sentences, each in a form for "you" and a form for a name."""

from collections.abc import Sequence
from dataclasses import dataclass

from triolearn import bots
from triolearn.engine.deal import Opening
from triolearn.engine.placement import DRAW, PASS, Placement
from triolearn.engine.rules import Rules
from triolearn.engine.scoring import Parts, total
from triolearn.engine.tiles import Tile
from triolearn.engine.view import Move
from triolearn.text import N_, _, ngettext
from triolearn.text.scores import cheered, gain, number, score_sum

_COLLECTS = N_("{bot} draws on purpose until it holds {count} tiles, to have more to choose from.")

# Translators: the bots, from the weakest. Each needs an adjective of its own.
_BOTS = {
    "random": (N_("Random bot"), N_("{bot} lays any tile that fits.")),
    "greedy": (N_("Greedy bot"), N_("{bot} takes the most points that it can get now.")),
    "careful": (N_("Careful bot"), N_("{bot} sets up bonuses for itself, and tries to leave you none.")),
    "keen": (N_("Keen bot"), _COLLECTS),
    "bold": (N_("Bold bot"), _COLLECTS),
    "crafty": (N_("Crafty bot"), _COLLECTS),
    "tough": (N_("Tough bot"), _COLLECTS),
    "strong": (N_("Strong bot"), N_("{bot} draws on purpose, to build gaps that only it can fill.")),
    "sharp": (N_("Sharp bot"), N_("{bot} works out what you may hold, but does not look ahead.")),
    "shrewd": (N_("Shrewd bot"), N_("{bot} works out what you may hold, and sometimes foresees your reply.")),
    "wise": (N_("Wise bot"), N_("{bot} works out what you may hold, and looks a move or two ahead.")),
    "expert": (N_("Expert bot"), N_("{bot} works out what you may hold, and plans several moves ahead.")),
}


@dataclass(frozen=True)
class Who:
    name: str
    is_reader: bool  # The only person at the table is spoken to as "you".

    def say(self, to_reader: str, of_other: str, **facts: object) -> str:
        return (to_reader if self.is_reader else of_other).format(name=self.name, **facts)


def bot_name(bot: str) -> str:
    return _(_BOTS[bot][0])


def level_of(bot: str) -> int:
    return bots.names().index(bot) + 1


def bot_with_level(bot: str) -> str:
    return _("Level {level}: {bot}").format(level=level_of(bot), bot=bot_name(bot))


def how_it_plays(bot: str) -> str:
    return _(_BOTS[bot][1]).format(bot=bot_name(bot), count=getattr(bots.get(bot), "most_tiles", None))


def even_game(bot: str) -> str:
    return _("For an even game, try level {level}: {bot}.").format(level=level_of(bot), bot=bot_name(bot))


def same_level(bot: str, *, won: bool) -> str:
    if won and bot == bots.names()[-1]:
        return _("You have beaten the top level.")
    return _("Level {level} is the best match for you so far.").format(level=level_of(bot))


def tile_count(count: int) -> str:
    return ngettext("{count} tile", "{count} tiles", count).format(count=count)


def table_facts(rules: Rules, round_number: int, pool: int) -> str:
    if rules.rounds is None:
        facts = _("Round {round} · Pool {pool} · to {target}")
    elif round_number <= rules.rounds:
        facts = _("Round {round} of {rounds} · Pool {pool}")
    else:
        facts = _("Deciding round · Pool {pool}")
    return facts.format(round=round_number, rounds=rules.rounds, pool=pool, target=rules.target)


def why_opens(who: Who, opening: Opening, played: Tile | None) -> str:
    """Names no tile until it has been played or shown."""
    if opening.why == "random":
        return who.say(_("You were picked at random to open."), _("{name} was picked at random to open."))
    if played is None:
        if opening.why == "triple":
            return who.say(_("You open: you hold the highest triple."), _("{name} opens, holding the highest triple."))
        return who.say(
            _("You open: nobody has a triple, and you hold the highest sum."),
            _("{name} opens: nobody has a triple, and they hold the highest sum."),
        )
    if played != opening.claim:
        return who.say(
            _("You opened with {played}, showing the highest triple, {claim}."),
            _("{name} opened with {played}, showing the highest triple, {claim}."),
            played=played,
            claim=opening.claim,
        )
    if opening.why == "triple":
        return who.say(
            _("You opened with the highest triple, {tile}."),
            _("{name} opened with the highest triple, {tile}."),
            tile=played,
        )
    return who.say(
        _("Nobody had a triple, so you opened with the highest sum, {tile}."),
        _("Nobody had a triple, so {name} opened with the highest sum, {tile}."),
        tile=played,
    )


def move_made(who: Who, move: Move) -> str:
    points = gain(part.points for part in move.parts)
    if isinstance(move.action, Placement):
        placed = _("You placed {tile}: {sum}"), _("{name} placed {tile}: {sum}")
        return cheered(move.parts, who.say(*placed, tile=move.action.tile, sum=points))
    if move.action is DRAW:
        if move.parts:
            return who.say(_("You drew a tile: {sum}"), _("{name} drew a tile: {sum}"), sum=points)
        return who.say(_("You drew a tile."), _("{name} drew a tile."))
    if move.parts:
        return who.say(_("You passed: {sum}"), _("{name} passed: {sum}"), sum=points)
    return who.say(_("You passed."), _("{name} passed."))


def drew_more(name: str, points: Sequence[int]) -> str:
    words = ngettext("{name} drew {count} more tile: {sum}", "{name} drew {count} more tiles: {sum}", len(points))
    return words.format(name=name, count=len(points), sum=number(sum(points)))


def turn_summary(turn: Sequence[Move]) -> str:
    """A whole turn in a few words and one sum."""
    draws = [total(move.parts) for move in turn if move.action is DRAW]
    last = turn[-1]
    terms = [sum(draws)] if any(draws) else []
    if last.action is not DRAW:
        terms += [part.points for part in last.parts]
    if last.action is PASS:
        words = _("Drew {draws}, passed: {sum}") if draws else _("Passed: {sum}")
    else:
        words = _("Drew {draws}: {sum}") if draws else "{sum}"
    return words.format(draws=len(draws), sum=gain(terms))


def whose_turn(who: Who) -> str:
    return who.say(_("Your turn."), _("{name}'s turn."))


def what_to_do(*, opening: bool, can_place: bool, can_draw: bool, can_pass: bool) -> str:
    if opening:
        return _("Tap a bright tile to open with.")
    if can_place and can_draw:
        return _("Tap a bright tile, or draw.")
    if can_place and can_pass:
        return _("Tap a bright tile, or pass.")
    if can_place:
        return _("Tap a bright tile: you must place one.")
    return _("Nothing fits, so draw a tile.") if can_draw else _("Nothing fits and you cannot draw, so pass.")


def where_it_fits(tile: Tile, places: int) -> str:
    if not places:
        return _("{tile} fits nowhere just now.").format(tile=tile)
    return ngettext(
        "Tap the dotted place to lay {tile}.", "Tap one of the {count} dotted places to lay {tile}.", places
    ).format(tile=tile, count=places)


def tile_label(tile: Tile, places: int) -> str:
    if not places:
        return _("{tile} fits nowhere just now.").format(tile=tile)
    words = ngettext("{tile} fits in {count} place.", "{tile} fits in {count} places.", places)
    return words.format(tile=tile, count=places)


def place_label(tile: Tile, parts: Parts) -> str:
    return cheered(parts, _("{tile} here scores {sum}").format(tile=tile, sum=score_sum(parts)))


def call_label(is_draw: bool, points: int) -> str:
    if not points:
        return _("Draw") if is_draw else _("Pass")
    # Translators: buttons. {points} is what it costs, such as −5.
    return (_("Draw {points}") if is_draw else _("Pass {points}")).format(points=number(points))


def round_result(who: Who, blocked: bool) -> str:
    if blocked:
        return who.say(
            _("Nothing fits any more, and you have the lowest hand."),
            _("Nothing fits any more, and {name} has the lowest hand."),
        )
    return who.say(_("You placed your last tile."), _("{name} placed their last tile."))


def award(parts: Parts) -> str:
    kinds = {part.kind for part in parts}
    if not parts:
        return _("That earns no points under these rules.")
    if kinds == {"going_out"}:
        words = _("Going out earns {sum}.")
    elif "going_out" in kinds:
        words = _("The bonus for going out, plus the other hands: {sum}")
    elif "own_hand" in kinds:
        words = _("The other hands, minus this one: {sum}")
    else:
        words = _("The other hands: {sum}")
    return words.format(sum=score_sum(parts))


def match_won(who: Who, points: int) -> str:
    return who.say(
        ngettext("You win with {points} point!", "You win with {points} points!", points),
        ngettext("{name} wins with {points} point!", "{name} wins with {points} points!", points),
        points=number(points),
    )
