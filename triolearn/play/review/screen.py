"""The screen of a review: one move of a round, the chart of its scores, and what the coach makes of it."""

from collections.abc import Sequence
from operator import add
from typing import NamedTuple

from triolearn.coach.gaps import bonuses
from triolearn.coach.judging import Verdict
from triolearn.coach.moments import puzzle_from
from triolearn.coach.reasons import given_away, reason_for
from triolearn.drawing.in_words import Places
from triolearn.drawing.scene import Plane
from triolearn.engine.placement import DRAW, Placement
from triolearn.engine.scoring import total
from triolearn.engine.tiles import mask_of
from triolearn.play.match import coach_words as words
from triolearn.play.match.coach_screen import ASK_AGAIN, explanation, suggestion
from triolearn.play.match.seats import Seat
from triolearn.play.match.words import Who, move_made, round_result, tile_count
from triolearn.play.review.analysis import Analysis
from triolearn.play.review.moment_cards import moment_card
from triolearn.play.screen import Json, area, board_screen, button, rack_tile, seat_mark
from triolearn.text import _, pgettext
from triolearn.text.scores import number


class Page(NamedTuple):
    round: int
    rounds: int
    at: int  # The move on show.
    better: bool  # The coach's move is shown in its place.


def review_screen(seats: Sequence[Seat], analysis: Analysis, page: Page) -> Json:
    move, view = analysis.moves[page.at], analysis.view(page.at)
    verdict = analysis.verdicts.get(page.at) if analysis.done else None
    better = verdict.better if verdict and page.better else None
    # A missed bonus can only be found with the board and the hand that the player had.
    is_before = bool(better or (verdict and verdict.missed))
    state, carried = analysis.states[page.at if is_before else page.at + 1], analysis.standing.carried
    totals = [list(map(add, carried, each.scores)) for each in analysis.states]
    laid = move.action if isinstance(move.action, Placement) else None
    hand = state.hands[move.seat]
    screen: Json = board_screen(state.board, {laid.cell: seat_mark(move.seat)} if laid else {}) | {
        "seats": [
            {
                "name": seat.name,
                **seat_mark(place),
                "score": number(carried[place] + state.scores[place]),
                "detail": tile_count(len(state.hands[place])),
                "sum": "",
                "turn": place == move.seat,
            }
            for place, seat in enumerate(seats)
        ],
        "facts": _("Round {round} · Pool {pool}").format(round=page.round + 1, pool=len(state.pool)),
        "event": {"text": move_made(_who(seats, move.seat), move)},
        "marked": [Places(state.board).shown(laid)] if laid else [],
        "lead": _("Move {number} of {count}.").format(number=page.at + 1, count=len(analysis.moves)),
        "prompt": _prompt(seats, analysis, page.at, is_before),
        "advice": _comment(seats, analysis, page, verdict),
        "details": _details(seats, analysis, page, verdict),
        "rack": [rack_tile(tile) | {"fresh": tile not in view.hand} for tile in hand],
        "tools": _tools(analysis, page, verdict),
        "buttons": [
            button("back", pgettext("step", "Back"), key="b") | {"disabled": page.at == 0},
            button("forward", _("Next"), key="n") | {"disabled": page.at + 1 == len(analysis.moves)},
        ],
        "aside": _aside(seats, analysis, page, totals),
    }
    if better:
        screen |= suggestion(state.board, better)
    elif verdict and not verdict.better:
        played = suggestion(view.board, verdict.played)
        screen["areas"] = played["areas"]  # The reason for a sound move may speak of them.
        screen["ghosts"] = [ghost for ghost in played["ghosts"] if ghost.get("planned")]
    if is_before and laid:
        screen["areas"] = [*screen.get("areas", ()), area(Plane(state.board), laid.cell, "played")]
    if not analysis.done:
        progress = _("The coach has looked at {done} of {count} choices…")
        screen |= {
            "auto": ASK_AGAIN,
            "progress": progress.format(done=len(analysis.verdicts), count=len(analysis.choices)),
        }
    return screen


def _who(seats: Sequence[Seat], seat: int) -> Who:
    return Who(seats[seat].name, [place for place, each in enumerate(seats) if each.bot is None] == [seat])


def _prompt(seats: Sequence[Seat], analysis: Analysis, at: int, is_before: bool) -> str:
    who = _who(seats, analysis.moves[at].seat)
    if is_before:
        return who.say(_("Your tiles before the move:"), _("{name}'s tiles before the move:"))
    if ending := analysis.states[at + 1].ending:
        return " ".join(round_result(_who(seats, seat), ending.blocked) for seat, _parts in ending.awards)
    return who.say(_("Your tiles after the move:"), _("{name}'s tiles after the move:"))


def _comment(seats: Sequence[Seat], analysis: Analysis, page: Page, verdict: Verdict | None) -> str:
    view, played = analysis.view(page.at), analysis.moves[page.at].action
    players = [_who(seats, seat) for seat in range(len(seats))]
    who = players[view.seat]
    if verdict is None:
        if played is not DRAW:
            return ""
        if fitting := {index for _points, index, _cell, _ways in view.options()}:
            return words.drew_by_choice(len(fitting), bool(bonuses(view.board, mask_of(view.hand))))
        return words.had_to_draw(who)
    if verdict.better is None:
        return words.approved(explanation(verdict.played, view.seat, players), is_best=verdict.was_hinted)
    if verdict.missed and not page.better:
        return words.missed(who, verdict.missed.kind)
    advice = words.hint(verdict.better.action, explanation(verdict.better, view.seat, players))
    if verdict.risked_match:
        return words.better_for_the_match(advice)
    said = [words.better(_points(verdict), advice)]
    if (gift := given_away(view, played)) and not given_away(view, verdict.better.action):
        said.append(words.gave_away(gift.kind, gift.move.tile))
    return " ".join(said)


def _details(seats: Sequence[Seat], analysis: Analysis, page: Page, verdict: Verdict | None) -> list[str]:
    view, played = analysis.view(page.at), analysis.moves[page.at].action
    if page.better and verdict and verdict.better:
        return list(filter(None, [words.chances(*verdict.better.reason)]))
    for moment in analysis.moments():
        if moment.at == page.at and moment.kind == "stuck" and played is DRAW:
            return [words.chances(*reason_for(view, DRAW))]
        if moment.at == page.at and moment.taken_at and moment.bonus:
            taken = analysis.moves[moment.taken_at]
            return [words.taken_later(seats[taken.seat].name, moment.bonus, moment.taken_at + 1, total(taken.parts))]
    return []


def _tools(analysis: Analysis, page: Page, verdict: Verdict | None) -> list[Json]:
    view = analysis.view(page.at)
    if verdict is None or verdict.better is None:
        return []
    back = _("Hide it") if verdict.missed else _("As played")
    tools = [button("compare", back if page.better else _("Show me"), key="s")]
    if verdict.missed and puzzle_from(view, verdict.missed):
        tools.insert(0, button("try", _("Try it"), primary=True, key="t"))
    return tools


def _aside(seats: Sequence[Seat], analysis: Analysis, page: Page, totals: list[list[int]]) -> Json:
    moments = analysis.moments()
    listed = [
        moment_card(analysis, moment, place, seats) | {"current": moment.at == page.at}
        for place, moment in enumerate(moments, 1)
    ]
    lines = [_("Judged by what the player could know, not by the tiles that came.")]
    if analysis.done and not any(verdict.better for verdict in analysis.verdicts.values()):
        lines.insert(0, _("The coach found no clear mistake in this round."))
    turns = (page.round - 1, _("Previous round"), "‹"), (page.round + 1, _("Next round"), "›")  # noqa: RUF001
    return {
        "kind": "review",
        "title": _("Review of round {number}").format(number=page.round + 1),
        "controls": [
            *(
                button("round", sign) | {"to": to, "title": title, "disabled": not 0 <= to < page.rounds}
                for to, title, sign in turns
                if page.rounds > 1
            ),
            button("close", _("Close"), key="x"),
        ],
        "lines": lines if analysis.done else [],
        "moments": listed,
        "chart": {
            "label": _("The scores, move by move"),
            "series": [
                {"name": seat.name, **seat_mark(place), "values": [row[place] for row in totals]}
                for place, seat in enumerate(seats)
            ],
            "rounds": [{"end": len(analysis.moves), "label": ""}],
            "cursor": page.at + 1,
            "flags": [{"at": moment.at + 1, "text": str(place)} for place, moment in enumerate(moments, 1)],
        },
    }


def _points(verdict: Verdict) -> int:
    return max(1, round(verdict.loss))
