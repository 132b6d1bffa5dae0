"""A score sheet as JSON for its pad, which knows no rule and no word."""

from collections.abc import Sequence
from dataclasses import replace

from triolearn.engine.scoring import total
from triolearn.engine.sheet import BONUSES, End, Turn, write_entry
from triolearn.engine.tally import Doubt, Line, Tally, draws_allowed, needs_hands, turn_parts
from triolearn.engine.tiles import tile_set
from triolearn.play.match.words import Who, match_won, tile_count
from triolearn.play.screen import Json
from triolearn.scorekeeper import words
from triolearn.scorekeeper.sheets import Splice, shown_names
from triolearn.text import _
from triolearn.text.scores import number, signed

_SPARE_DRAWS = 10  # A table can draw more than its rules allow.


def sheet_screen(tally: Tally) -> Json:
    rules, counts, winner = tally.rules, tally.counts, tally.winner
    names = shown_names(tally.sheet)
    flagged = sum(line.is_flagged for line in tally.lines)
    seems_over = counts.out is not None or counts.passes >= len(names)
    return {
        "words": words.labels(),
        "players": [_player(tally, seat, name) for seat, name in enumerate(names)],
        "facts": words.facts(tally) if winner is None else "",
        "advice": words.advice(tally),
        "won": None if winner is None else match_won(Who(names[winner], False), tally.totals[winner]),
        "winner": winner,
        "due": counts.seat,
        "ending": {"seat": counts.out} if seems_over else None,
        "isRandom": rules.opening == "random",
        "needsHands": {"out": needs_hands(rules, blocked=False), "blocked": needs_hands(rules, blocked=True)},
        "largest": rules.max_number,
        "tiles": list(map(str, tile_set(rules.max_number))),
        "bonuses": [
            {"id": bonus, "name": words.bonus_name(bonus), "points": signed(points)}
            for bonus in BONUSES
            if (points := rules.scoring.bonuses[bonus])
        ],
        **_drawing(tally),
        "rounds": _rounds(tally, names),
        "lines": [_line(line, tally, names) for line in tally.lines],
        "flagged": flagged,
        "toCheck": words.to_check(flagged) if flagged else "",
    }


def question(trial: Tally, doubts: Sequence[Doubt], splice: Splice) -> Json:
    """What looks wrong with an entry that is not stored yet. `trial` is the sheet with it."""
    at, removed, [entry] = splice
    names = shown_names(trial.sheet)

    def on_stored_sheet(other: int | None) -> int | None:
        if other is None or other == at:
            return None
        return other if other < at else other + removed - 1

    mend = None
    for doubt in doubts:
        if doubt.reason == "early_pass" and isinstance(entry, Turn):
            mended = replace(entry, draws=doubt.number)
            points = total(turn_parts(trial.rules, mended))
            mend = {"label": words.pass_after(doubt.number), "points": _cost(points), "entry": write_entry(mended)}
    return {
        "entry": words.told(trial.lines[at], names),
        "doubts": [
            {"text": words.doubted(doubt, trial.lines, names), "other": on_stored_sheet(doubt.other)}
            for doubt in doubts
        ],
        "mend": mend,
    }


def change_told(before: Tally, after: Tally, splice: Splice, *, is_undo: bool) -> str:
    if not splice.entries:
        sentence = _("Undone: {entry}") if is_undo else _("Removed: {entry}")
    elif is_undo:
        sentence = _("Put back: {entry}")
    else:
        sentence = _("Corrected: {entry}") if splice.removed else _("Added: {entry}")
    line = (after if splice.entries else before).lines[splice.at]
    return sentence.format(entry=words.told(line, shown_names(after.sheet)))


def _player(tally: Tally, seat: int, name: str) -> Json:
    size = tally.counts.hands[seat] if tally.winner is None else None
    held = "" if size is None else tile_count(size)
    return {"name": name, "total": number(tally.totals[seat]), "held": held, "says": words.for_seat(name)}


def _drawing(tally: Tally) -> Json:
    """What the Draw and Pass buttons show after each number of draws."""
    rules, pool = tally.rules, tally.counts.pool
    tiles, each = len(tile_set(rules.max_number)), rules.scoring.draw[1]
    return {
        "drawCost": _cost(each),
        "passAfter": None if pool is None else draws_allowed(rules, pool),
        "draws": [
            {"told": words.draws_made(draws, draws * each), "passCost": _cost(rules.scoring.passing(draws)[1])}
            for draws in range(min(tiles, draws_allowed(rules, tiles) + _SPARE_DRAWS) + 1)
        ],
    }


def _cost(points: int) -> str:
    return signed(points) if points else ""


def _rounds(tally: Tally, names: Sequence[str]) -> list[Json]:
    totals = {line.round: line.totals for line in tally.lines}
    return [
        {"number": played, "title": words.round_name(played), "totals": words.standings(names, after)}
        for played, after in totals.items()
    ]


def _line(line: Line, tally: Tally, names: Sequence[str]) -> Json:
    entry = line.entry
    return {
        "round": line.round,
        "turn": line.turn if isinstance(entry, Turn) else None,
        "due": line.due,
        "place": words.place_of(line),
        "text": words.told(line, names),
        "more": list(words.hands_left(entry, names)) if isinstance(entry, End) else [],
        "entry": write_entry(entry),
        "doubts": [
            {
                "text": words.doubted(doubt, tally.lines, names),
                "other": doubt.other,
                "kept": doubt.reason in entry.accepted,
            }
            for doubt in line.doubts
        ],
    }
