"""What the coach adds to a match's screen: a hint, the counting, and why a bot draws. All from one view."""

from collections.abc import Sequence

from triolearn.bots.appetite import draws_on_purpose
from triolearn.bots.ladder import DRAW_ON_PURPOSE
from triolearn.coach.gaps import DRAWS_COUNTED, Count, Gap, count, elsewhere
from triolearn.coach.judging import Hint
from triolearn.coach.outlook import is_lost
from triolearn.coach.reasons import given_away
from triolearn.drawing.in_words import Places
from triolearn.drawing.scene import Plane
from triolearn.engine.board import Board
from triolearn.engine.placement import DRAW, Placement
from triolearn.engine.scoring import total
from triolearn.engine.view import Move, View
from triolearn.play.match import coach_words as words
from triolearn.play.match.seats import Seat
from triolearn.play.match.words import Who
from triolearn.play.screen import Json, area, button, cell_id, laid_tile, rack_tile
from triolearn.text import _

ASK_AGAIN = 100  # Milliseconds before the page asks for work that was not ready.


def suggestion(board: Board, hint: Hint) -> Json:
    """A move drawn on the board, with its tile or its button picked out, and what its reason says that it builds."""
    plane, places, action, facts = Plane(board), Places(board), hint.action, hint.reason.facts
    if plan := facts.get("plan"):
        steps, outlined = plan.steps, plan.ring
        areas = [area(plane, plan.gap, "aim") | {"text": words.percent(plan.odds.chance, 0)}]
        marked = [places.marked(plan.gap)]
    else:
        steps, outlined = facts.get("steps", ()), [facts["cell"]] if "cell" in facts else facts.get("ring", ())
        areas, marked = [], []
    shown: Json = {
        "areas": [*areas, *(area(plane, cell, "site") for cell in outlined)],
        "ghosts": [laid_tile(plane, step) | {"planned": True} for step in steps],
        "marked": [*marked, *map(places.shown, steps), *map(places.outlined, outlined)],
    }
    if not isinstance(action, Placement):
        return shown | {"suggested": {"action": action.value}}
    ghost = laid_tile(plane, action)
    return shown | {
        "ghosts": [ghost, *shown["ghosts"]],
        "suggested": {"tile": ghost["label"], "cell": ghost["id"], "prompt": _("Tap the circled place to lay it.")},
        "marked": [places.shown(action), *shown["marked"]],
    }


def explanation(hint: Hint, seat: int, players: Sequence[Who]) -> str:
    """The reason for this seat's move, and what it means for the match."""
    said = [words.reason(*hint.reason)]
    if hint.follows:
        said.append(words.what_follows(hint.follows, players))
    if hint.avoids:
        said.append(words.would_lose(is_sure=is_lost(hint.avoids, seat)))
    return " ".join(filter(None, said))


def with_hint(
    screen: Json, view: View, players: Sequence[Who], hints: Sequence[Hint] | None, wants_a_tile: bool
) -> Json:
    """Where drawing or passing beats every tile, the button changes between that hint and the best tile."""
    if hints is None:
        return screen | {"advice": _("The coach is thinking…"), "auto": ASK_AGAIN}
    best, tile = hints[0], hints[-1]
    hint = tile if wants_a_tile else best
    details, other = [words.chances(*hint.reason)], {}
    if hint is not tile:
        assert isinstance(tile.action, Placement)
        points, cost = total(view.parts(tile.action)), round(tile.cost or 0)
        details.append(words.best_tile(tile.action.tile, points, cost, instead_of=best.action))
        other = {"label": _("Best tile"), "to": "tile"}
    elif hint is not best:
        other = {"label": _("Why draw?") if best.action is DRAW else _("Why pass?"), "to": "best"}
    if gift := given_away(view, hint.action):
        details.append(words.risk(gift.kind, gift.tile))
    return (
        screen
        | suggestion(view.board, hint)
        | {
            "advice": words.hint(hint.action, explanation(hint, view.seat, players)),
            "details": list(filter(None, details)),
            "tools": [tool | other if tool["id"] == "hint" else tool for tool in screen["tools"]],
        }
    )


def counting_aside(view: View) -> Json:
    counted = count(view)
    places = Places(view.board)
    # The gap that is open at first: the likeliest of those worth a bonus, if there are any.
    gaps = sorted(counted.gaps, key=lambda gap: (not (gap.bonus and gap.fitting), -len(gap.fitting)))
    terms = words.counting_terms(view.rules, view.pool_size, counted.draws, DRAWS_COUNTED)
    if view.shown and view.shown.bit & elsewhere(view):
        terms.append(_("{tile} is left out: the opener showed it, and still holds it.").format(tile=view.shown))
    return {
        "kind": "counting",
        "title": words.unseen_title(len(counted.unseen)),
        "controls": [button("uncount", _("Close"), key="x")],
        "tiles": [rack_tile(tile) for tile in counted.unseen],
        "gaps": [_gap(gap, counted, places) for gap in gaps],
        "lines": terms if gaps else [],
        "links": [
            _lesson("the-deal", _("A lesson on the chances")),
            _lesson("bridges-and-hexagons", _("A lesson on the gaps")),
        ],
    }


def _gap(gap: Gap, counted: Count, places: Places) -> Json:
    fitting = len(gap.fitting)
    shown = {
        "cell": cell_id(gap.cell),
        "fits": [str(tile) for tile in gap.fitting],
        "text": words.percent(gap.chance, 0) if counted.draws else str(fitting),
        "bonus": gap.bonus is not None,
        "says": " ".join([*words.what_fits(fitting, gap.own, gap.bonus), _("Tap another gap to compare.")]),
    }
    shown["label"] = " ".join([places.gap(gap.cell), words.unseen_that_fit(fitting)])
    if fitting and counted.draws:
        shown["chance"] = words.chance_of_a_draw(gap.chance, counted.draws)
        shown["working"] = words.working(fitting, len(counted.unseen), counted.draws)
    return shown


def _lesson(name: str, label: str) -> Json:
    return {"href": f"explore?lesson={name}", "label": label}


def why_it_draws(view: View, seats: Sequence[Seat], moves: Sequence[Move]) -> Json | None:
    """Offered whether or not the draw was by choice, since that would tell what the bot holds."""
    bonuses = view.rules.bridge_bonus, *view.rules.hexagon_bonuses
    if not (draws_on_purpose(view.rules, len(seats)) and all(bonuses)):
        return None
    recent = moves[-(DRAWS_COUNTED + 1) * len(seats) :]
    drew = [move.seat for move in recent if move.action is DRAW and seats[move.seat].bot in DRAW_ON_PURPOSE]
    if not drew:
        return None
    name, held = seats[drew[-1]].name, view.hand_sizes[drew[-1]]
    return {
        "kind": "why",
        "title": _("Why does {name} draw?").format(name=name),
        "lines": words.why_it_draws(name, view.rules, held, elsewhere(view).bit_count()),
        "close": _("Close"),
    }
