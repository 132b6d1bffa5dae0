"""A moment of a review as a card: its picture, what happened, and the lesson or the puzzles that teach it."""

from collections.abc import Sequence

from triolearn.coach.judging import Verdict
from triolearn.coach.moments import Moment
from triolearn.coach.reasons import given_away
from triolearn.drawing.scene import Plane
from triolearn.engine.grid import touching
from triolearn.engine.placement import Placement
from triolearn.engine.scoring import BRIDGE, HEXAGONS
from triolearn.play.match import coach_words as words
from triolearn.play.match.seats import Seat
from triolearn.play.review.analysis import Analysis
from triolearn.play.screen import Json, button
from triolearn.text import N_, _

# Each lesson's step, with its title there.
STEPS = {
    "bridge": ("bridges-and-hexagons", 2, N_("Build a bridge")),
    "hexagon": ("bridges-and-hexagons", 3, N_("Build a hexagon")),
    "gaps": ("bridges-and-hexagons", 1, N_("Which gaps can be filled?")),
    "chance": ("the-deal", 3, N_("The exact chance")),
    "risk": ("is-it-worth-drawing", 1, N_("Expected value")),
    "drawing": ("is-it-worth-drawing", 2, N_("When does it pay?")),
}
PUZZLES = {
    "bridge": N_("Puzzles: bridges"),
    "hexagon": N_("Puzzles: hexagons"),
    "score": N_("Puzzles: the best score"),
    "fill": N_("Puzzles: make tiles fit"),
}


def moment_card(analysis: Analysis, moment: Moment, place: int, seats: Sequence[Seat]) -> Json:
    name = seats[analysis.moves[moment.taken_at or moment.at].seat].name
    label = words.moment_label(moment.kind, moment.at + 1, name, moment.bonus, max(1, round(moment.points)))
    return button("moment", label, key=str(place)) | {
        "to": moment.at,
        "kind": moment.kind,
        "picture": _picture(analysis, moment),
        "link": _teaching(analysis, moment),
    }


def _picture(analysis: Analysis, moment: Moment) -> Json:
    """A close view of the tile that was laid, or of the gap that it should have gone to or that it left open."""
    at, verdict = moment.at, analysis.verdicts.get(moment.at)
    board, action = analysis.states[at + 1].board, analysis.moves[moment.taken_at or at].action
    if verdict and verdict.missed and verdict.better:
        board, action = analysis.states[at].board, verdict.missed.move
    cell = action.cell if isinstance(action, Placement) else board.placements[-1].cell
    plane, near = Plane(board), set(touching([cell, *touching([cell])])) | {cell, *touching([cell])}
    return {
        "tiles": [
            {"points": plane.triangle(laid.cell), "numbers": laid.numbers} for laid in board if laid.cell in near
        ],
        "centre": plane.triangle(cell),
        "marked": isinstance(action, Placement),
    }


def _teaching(analysis: Analysis, moment: Moment) -> Json:
    shape = _shape(moment.bonus)
    if moment.kind == "slip":
        return _for_a_slip(analysis, moment.at, analysis.verdicts[moment.at])
    if moment.kind in ("missed", "rival"):
        return _step(shape or "gaps")
    if step := {"opened": "gaps", "stuck": "chance", "risked": "risk"}.get(moment.kind):
        return _step(step)
    return _puzzles("fill" if moment.kind == "ended" else shape or "score")


def _for_a_slip(analysis: Analysis, at: int, verdict: Verdict) -> Json:
    assert verdict.better
    view, played, (says, facts) = analysis.view(at), verdict.played.action, verdict.better.reason
    if not (isinstance(played, Placement) and isinstance(verdict.better.action, Placement)):
        return _step("drawing")
    if says in ("blocks", "shuts_out", "safe") or (
        given_away(view, played) and not given_away(view, verdict.better.action)
    ):
        return _step("gaps")
    kinds = {"rings": "hexagon", "frees": "fill", "leaves_room": "fill"}
    return _puzzles(kinds.get(says) or _shape(facts.get("bonus")) or "score")


def _shape(bonus: str | None) -> str | None:
    return "hexagon" if bonus in HEXAGONS else "bridge" if bonus == BRIDGE else None


def _step(name: str) -> Json:
    lesson, step, title = STEPS[name]
    return {"href": f"explore?lesson={lesson}&step={step}", "label": _("Lesson: {title}").format(title=_(title))}


def _puzzles(kind: str) -> Json:
    return {"href": f"puzzles?kind={kind}", "label": _(PUZZLES[kind])}
