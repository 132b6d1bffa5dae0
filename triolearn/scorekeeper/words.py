"""What the scorekeeper says. Nobody is "you", since the phone belongs to the whole table."""

from collections.abc import Iterable, Iterator, Sequence

from triolearn.engine.scoring import Parts, total
from triolearn.engine.sheet import Adjustment, End, Turn
from triolearn.engine.tally import Doubt, Line, Tally, hand_sum
from triolearn.play.match.words import Who, award, round_result
from triolearn.text import N_, _, all_of, ngettext, pgettext
from triolearn.text.scores import cheered, gain, number, signed

_BONUSES = {
    "bridge": N_("Bridge"),
    "two_sides": N_("Two sides"),
    "hexagon": N_("Hexagon"),
    "double_hexagon": N_("Double hexagon"),
    "triple_hexagon": N_("Triple hexagon"),
}

_DOUBTS = {
    "match_won": N_("By these scores, {name} had already won the match."),
    "gone_out": N_("By the entries, {name} had no tiles left, which ends the round."),
    "out_of_turn": N_("It was {name}'s turn, so a turn may be missing or under the wrong name."),
    "not_opened": N_("The round must open with a tile, before anyone draws or passes."),
    "bonus_on_opening": N_("The first tile of a round touches no other, so it cannot earn this bonus."),
    "hand_missing": N_("{name}'s hand has not been entered, so it counts as 0."),
    "hands_total": N_("By the entries, the tiles that are left in the hands cannot add up to {points}."),
}


def bonus_name(bonus: str) -> str:
    return _(_BONUSES[bonus])


def round_name(round_number: int) -> str:
    return _("Round {value}").format(value=round_number)


def place_of(line: Line) -> str:
    if isinstance(line.entry, Turn):
        return _("Round {round}, turn {turn}").format(round=line.round, turn=line.turn)
    if isinstance(line.entry, End):
        return _("The end of round {round}").format(round=line.round)
    return _("An adjustment in round {round}").format(round=line.round)


def told(line: Line, names: Sequence[str]) -> str:
    """An entry, with its score as a sum."""
    entry = line.entry
    if isinstance(entry, End):
        if entry.seat is None and not any(parts for _seat, parts in line.gains):
            return _("Nothing fits any more, and a blocked round earns no points under these rules.")
        results = [(Who(names[seat], False), parts) for seat, parts in line.gains]
        return " ".join(f"{round_result(who, entry.seat is None)} {award(parts)}" for who, parts in results)
    if isinstance(entry, Adjustment):
        return _("{name}'s score was adjusted: {sum}").format(name=names[entry.seat], sum=signed(entry.points))
    return _turn_told(entry, line.gains[0][1], names[entry.seat])


def _turn_told(turn: Turn, parts: Parts, name: str) -> str:
    drawn = total(part for part in parts if part.kind == "draw")
    terms = [drawn] * bool(drawn) + [part.points for part in parts if part.kind != "draw"]
    if turn.tile and turn.draws:
        words = ngettext(
            "{name} drew {count} tile and placed {tile}: {sum}",
            "{name} drew {count} tiles and placed {tile}: {sum}",
            turn.draws,
        )
    elif turn.tile:
        words = _("{name} placed {tile}: {sum}")
    elif turn.draws:
        words = ngettext(
            "{name} drew {count} tile and passed: {sum}", "{name} drew {count} tiles and passed: {sum}", turn.draws
        )
    else:
        words = _("{name} passed: {sum}") if terms else _("{name} passed.")
    unbroken = gain(terms).replace(" ", "\N{NO-BREAK SPACE}")
    return cheered(parts, words.format(name=name, count=turn.draws, tile=turn.tile, sum=unbroken))


def hands_left(end: End, names: Sequence[str]) -> Iterator[str]:
    for name, hand in zip(names, end.hands, strict=True):
        if isinstance(hand, tuple):
            words = _("{name} held {tiles}, worth {points}.")
            yield words.format(name=name, tiles=all_of(hand), points=hand_sum(hand))
        elif hand is not None:
            yield _("{name} held tiles worth {points}.").format(name=name, points=hand)


def standings(names: Sequence[str], totals: Iterable[int]) -> str:
    return " · ".join(f"{name} {number(points)}" for name, points in zip(names, totals, strict=True))


def doubted(doubt: Doubt, lines: Sequence[Line], names: Sequence[str]) -> str:
    count, other = doubt.number, None if doubt.other is None else lines[doubt.other]
    match doubt.reason:
        case "tile_twice" if other and isinstance(other.entry, Turn):
            words = _("{name} placed {tile} in turn {turn} of this round, and the set has only one of each tile.")
        case "tile_twice":
            words = _("{tile} is also in {name}'s hand at the end, and the set has only one of each tile.")
        case "pool_short" if not count:
            words = _("By the entries, the pool was empty.")
        case "pool_short":
            words = ngettext(
                "By the entries, the pool had only {count} tile.",
                "By the entries, the pool had only {count} tiles.",
                count,
            )
        case "too_many_draws":
            words = ngettext(
                "These rules allow {count} draw in a turn.", "These rules allow {count} draws in a turn.", count
            )
        case "early_pass":
            words = ngettext(
                "The pool was not empty, so a pass comes only after {count} draw.",
                "The pool was not empty, so a pass comes only after {count} draws.",
                count,
            )
        case "pool_left":
            words = ngettext(
                "A round is blocked only when the pool is empty, but by the entries it had {count} tile.",
                "A round is blocked only when the pool is empty, but by the entries it had {count} tiles.",
                count,
            )
        case "not_out":
            words = ngettext(
                "By the entries, {name} still had {count} tile. The last tile needs a turn of its own.",
                "By the entries, {name} still had {count} tiles. A turn may be missing.",
                count,
            )
        case "hand_size":
            words = ngettext(
                "By the entries, {name} had {count} tile left.", "By the entries, {name} had {count} tiles left.", count
            )
        case "hand_total":
            words = ngettext(
                "By the entries, {name} had {count} tile left, and no unplayed tile is worth {points}.",
                "By the entries, {name} had {count} tiles left, and no {count} unplayed tiles add up to {points}.",
                count,
            )
        case _:
            words = _(_DOUBTS[doubt.reason])
    name = "" if doubt.seat is None else names[doubt.seat]
    return words.format(name=name, count=count, points=doubt.points, tile=doubt.tile, turn=other and other.turn)


def draws_made(draws: int, points: int) -> str:
    if not points:
        return ngettext("Drew {count} tile.", "Drew {count} tiles.", draws).format(count=draws)
    words = ngettext("Drew {count} tile: {sum}", "Drew {count} tiles: {sum}", draws)
    return words.format(count=draws, sum=number(points))


def pass_after(draws: int) -> str:
    return ngettext("Enter {count} draw and a pass", "Enter {count} draws and a pass", draws).format(count=draws)


def to_check(count: int) -> str:
    return ngettext("{count} entry needs checking.", "{count} entries need checking.", count).format(count=count)


def facts(tally: Tally) -> str:
    rules, pool = tally.rules, tally.counts.pool
    if rules.rounds is None:
        words = _("Round {round} · Pool {pool} · to {target}")
    elif tally.round <= rules.rounds:
        words = _("Round {round} of {rounds} · Pool {pool}")
    else:
        words = _("Deciding round · Pool {pool}")
    return words.format(round=tally.round, rounds=rules.rounds, pool="?" if pool is None else pool, target=rules.target)


def advice(tally: Tally) -> str:
    """What the table should know before the next turn, if anything."""
    rules = tally.rules
    if tally.ending and tally.is_last_round and tally.winner is None:
        return _("A tie at the top means another round.")
    if not tally.counts.turns:
        if rules.opening == "random":
            return _("A player picked at random opens, with any tile.")
        return _("The highest triple opens, or else the highest sum.")
    if tally.counts.pool == 0:
        return _("The pool is empty. End the round when no tile fits.")
    return _("The match ends with this round.") if tally.is_last_round and rules.rounds is None else ""


def for_seat(name: str) -> dict[str, str]:
    sentences = {
        "turn": _("{name}'s turn."),
        "opens": _("{name} opens."),
        "out": _("{name} went out"),
        "hand": _("What is left in {name}'s hand?"),
        "adjust": _("Add to {name}'s score, or take from it."),
    }
    return {key: sentence.format(name=name) for key, sentence in sentences.items()}


def labels() -> dict[str, str]:
    return {
        "title": _("Score sheet"),
        "players": _("Players"),
        "numbers": _("Numbers"),
        "bonus": _("Bonus"),
        "whoOpens": _("Who opens? Tap their name."),
        "who": _("Tap a player's name first."),
        "random": _("Pick at random"),
        "tapTile": _("Tap the tile's three numbers, in any order."),
        "tapBonus": _("Tap a bonus if the tile earned one."),
        "tapTiles": _("Tap three numbers for each tile."),
        "tapTotal": _("Tap the sum of all its numbers."),
        "tapPoints": _("Tap the number of points."),
        "passWithTile": _("A pass places no tile, so erase the tile first."),
        "erase": _("Erase"),
        "eraseTile": _("Erase {tile}"),
        "erased": _("Erased."),
        # Translators: Under the name of the player who has laid their last tile.
        "isOut": _("Went out"),
        "undraw": _("One draw fewer"),
        "draw": _("Draw"),
        "pass": _("Pass"),
        # Translators: The button that writes a turn on the score sheet.
        "enter": pgettext("score sheet", "Enter"),
        "undo": _("Undo"),
        # Translators: The list of all that is written on the score sheet.
        "entries": _("Entries"),
        "endRound": _("End round"),
        "howEnded": _("How did the round end?"),
        "blocked": _("Blocked: no tile fits"),
        "playOn": _("The round is not over"),
        # Translators: A hand is entered tile by tile, or as the total of its numbers.
        "asTiles": _("Tile by tile"),
        "asTotal": _("As a total"),
        "nextHand": _("Next hand"),
        "back": _("Back"),
        # Translators: The entry that a forgotten one goes before is shown after this.
        "before": _("It goes before this:"),
        "cancel": _("Cancel"),
        "save": _("Save"),
        "remove": _("Remove"),
        "insert": _("Add an entry before"),
        "inserting": _("A forgotten entry"),
        "adjust": _("Adjust a score"),
        "plus": _("Add points"),
        "minus": _("Take points"),
        "listHelp": _("Tap an entry to correct it, remove it, or add a forgotten one before it."),
        "noEntries": _("Nothing has been entered yet."),
        "check": _("Check this entry"),
        "kept": _("Kept as entered"),
        "anyway": _("Keep it as it is"),
        "change": _("Change it"),
        "goTo": _("Go to that entry"),
        "again": _("New match"),
        "oneMore": _("Play another round"),
        "waiting": _("Not saved yet. Waiting for the connection…"),
    }
