"""The panel at the end of a round, when every hand is shown, and at the end of a match."""

from triolearn.engine.match import Match
from triolearn.engine.placement import DRAW
from triolearn.engine.scoring import total
from triolearn.engine.tiles import pips
from triolearn.play.match import words
from triolearn.play.match.ladder import other_level, suggested_level
from triolearn.play.match.saved_match import SavedMatch
from triolearn.play.screen import Json, button, rack_tile, seat_mark
from triolearn.text import _
from triolearn.text.scores import as_sum, number


def who(saved: SavedMatch, seat: int) -> words.Who:
    return words.Who(saved.seats[seat].name, saved.people == [seat])


def results_panel(saved: SavedMatch) -> Json:
    match, ending = saved.match, saved.match.round.ending
    assert ending is not None
    awards = {seat: total(parts) for seat, parts in ending.awards}
    lines = []
    for seat, parts in ending.awards:
        lines += [words.round_result(who(saved, seat), ending.blocked), words.award(parts)]
    panel = {
        "kind": "results",
        "lines": lines,
        "hands": [_hand(match, seat, awards.get(seat, 0)) for seat in range(len(saved.seats))],
    }
    looking_back = [button("review", _("Review"), key="v")]
    if saved.can_undo:
        looking_back.append(button("undo", _("Undo"), key="u"))
    if (winner := match.winner) is not None:
        even, other = suggested_level(saved), other_level(saved)
        moves_on = other is not None and other == even
        onward = [button("rematch", _("Rematch"), primary=not moves_on)]
        if other:
            label = _("Play level {level}").format(level=words.level_of(other))
            onward.insert(0 if moves_on else 1, button("climb", label, primary=moves_on))
        if even:
            lines.append(words.even_game(even) if moves_on else words.same_level(even, won=saved.people == [winner]))
        return panel | {
            "title": words.match_won(who(saved, winner), match.totals[winner]),
            "chart": _chart(match),
            "buttons": [*onward, *looking_back],
        }
    if match.is_last_round:
        lines.append(_("The top scores are tied, so another round decides the match."))
    return panel | {
        "title": _("Round {number} is over").format(number=len(match.rounds)),
        "buttons": [button("next", _("Next round"), primary=True), *looking_back],
    }


def _hand(match: Match, seat: int, award: int) -> Json:
    hand, scored = match.round.hands[seat], match.round.scores[seat]
    terms = [match.totals[seat] - scored] if len(match.rounds) > 1 else []
    terms += [scored - award, award] if award else [scored]
    if len(match.rounds) > 1:
        total_words = _("Before + play + round win: {sum}") if award else _("Before + play: {sum}")
    else:
        total_words = _("Play + round win: {sum}") if award else _("Play: {sum}")
    return {
        "name": match.players[seat],
        **seat_mark(seat),
        "score": number(match.totals[seat]),
        "tiles": [rack_tile(tile) for tile in hand],
        "left": _("Left in hand: {sum}").format(sum=as_sum(pips([tile]) for tile in hand))
        if hand
        else _("No tiles left"),
        "total": total_words.format(sum=as_sum(terms)),
    }


def _chart(match: Match) -> Json:
    """Each seat's total after every turn."""
    running = [0] * len(match.players)
    rows, ends = [running.copy()], []
    for played, totals in zip(match.rounds, match.round_scores, strict=True):
        for move in played.moves:
            running[move.seat] += total(move.parts)
            if move.action is not DRAW:
                rows.append(running.copy())
        running = totals
        rows.append(running.copy())
        ends.append(len(rows) - 1)
    return {
        "label": _("The scores, turn by turn"),
        "series": [
            {"name": name, **seat_mark(seat), "values": [row[seat] for row in rows]}
            for seat, name in enumerate(match.players)
        ],
        "rounds": [{"end": end, "label": _("R{number}").format(number=n)} for n, end in enumerate(ends, 1)],
    }
