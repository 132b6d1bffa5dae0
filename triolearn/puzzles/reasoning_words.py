"""Hints, and the steps of an explanation. "This gap" is the one marked on the board."""

from collections.abc import Mapping
from typing import Any

from triolearn.puzzles.counts.words import solution
from triolearn.text import N_, _, all_of, any_of, ngettext
from triolearn.text.scores import as_sum, cheered, score_sum

_WHERE = {
    "hexagon": N_("Look here: this is where the hexagon can be closed."),
    "bridge": N_("Look here: this is where the bridge can be made."),
    "score": N_("Look here: a plan that works starts in this gap."),
    "fill": N_("Look here: start with this gap."),
    "count": N_("Look here: this gap has the fewest choices."),
}

_IDEAS = {
    "only_one_tile": N_("Read the numbers around this gap. How many of your tiles have them all?"),
    "already_on_the_board": N_("Which tile does this gap need, and where is that tile now?"),
    "mirror_image": N_("Read this gap clockwise. A tile may have the right numbers, but the wrong way round."),
    "needed_elsewhere": N_("Is one of the tiles that fit here needed in another gap?"),
    "shared_corner": N_("This gap shares a free corner with another. Which number could suit them both?"),
    "try_a_case": N_("Try each tile that fits here, and follow what it forces until you are stuck."),
    "search": N_("No short cut helps here. Try the tiles that fit, one at a time."),
    "free_choice": N_("These gaps can be filled in more than one way."),
    "reach": N_("Can every part of the shape be reached from the tiles on the board?"),
    "take_the_most": N_("This time, you can take the move that scores most."),
    "prepare": N_("A smaller score now can prepare a larger one. Where could a bonus be built?"),
    "keep_back": N_("The tile that scores most now would be worth more later."),
    "list_the_tiles": N_("Go through your tiles in order, and list each one that fits this gap."),
    "split_into_cases": N_("Make one case for each tile that fits this gap, and count the cases separately."),
    "cases_within_cases": N_("Draw a tree: a branch for each tile that fits this gap, then for the next gap."),
}

_SENTENCES = {
    ("only_one_tile", "settles"): N_("Only {tile} has the numbers for this gap."),
    ("only_one_tile", "hopeless"): N_("This gap needs a tile with {numbers}, and the hand has none."),
    ("already_on_the_board", "hopeless"): N_("This gap needs {needed}, but that tile is already on the board."),
    ("mirror_image", "beware"): N_("Some tiles have the right numbers but the wrong way round. They do not count."),
    ("shared_corner", "settles"): N_(
        "This gap takes {tile}: with {others}, a gap that touches it could not be filled."
    ),
    ("shared_corner", "hopeless"): N_("With {others} in this gap, a gap that touches it could not be filled."),
    ("try_a_case", "suppose"): N_("Suppose that {tile} lay here, like this, and follow what it forces."),
    ("try_a_case", "settles"): N_("Every other case fails, so this gap takes {tile}."),
    ("try_a_case", "hopeless"): N_("Every tile that fits this gap leads to a dead end."),
    ("search", "settles"): N_("Trying every case shows that {tile} goes here."),
    ("search", "hopeless"): N_("Trying every case shows that this cannot be done."),
    ("free_choice", "settles"): N_("There is more than one way, and one of them has {tile} here."),
    ("reach", "hopeless"): N_("Part of the shape can never share a side with a tile, so it cannot be filled."),
    ("site", "hexagon"): N_("By their shape, these gaps would do. Can they be filled?"),
    ("site", "bridge"): N_("By their shape, tiles here would make a bridge. Can they be laid?"),
    ("site", "last_hexagon"): N_("That leaves this place."),
    ("site", "last_bridge"): N_("That leaves this place."),
    ("site", "only_hexagon"): N_("Find where few enough tiles are missing: here."),
    ("site", "only_bridge"): N_("Find where your tiles can reach across to a corner: here."),
    ("look_ahead", "greedy"): N_(
        "Always taking the most points gives at most {points}, not {target}, so look {count} moves ahead."
    ),
    ("take_the_most", "settles"): N_("Lay {tile} here, for the most points on offer: {sum}"),
    ("prepare", "settles"): N_("{other} would score {points}, but {tile} here prepares more: {sum}"),
    ("keep_back", "settles"): N_("{other} could score {points} now, but keep it for later and lay {tile} here: {sum}"),
    ("conclusion", "hexagon"): N_("Lay {tile} last, and it closes the circle."),
    ("conclusion", "bridge"): N_("Lay {tile} last: it shares one side, and its far corner touches a tile."),
    ("conclusion", "impossible"): N_("So the shape cannot be filled."),
    ("conclusion", "score"): N_("In all: {sum}"),
    ("conclusion", "count"): N_("No way is in two cases, so add them up: {sum}"),
}

# Whichever technique a count needs, its cases are told alike.
_COUNTING = {
    "cases": N_("Start where there are fewest choices. This gap can take {others}."),
    "no_cases": N_("No tile fits this gap, so there is no way."),
    "empty_case": N_("With {tile} here, the rest cannot be filled."),
    "way": N_("With {tile}: way {number} of {count}."),
}


def where(kind: str) -> str:
    return _(_WHERE[kind])


def idea(technique: str) -> str:
    return _(_IDEAS[technique])


def sentence(technique: str, says: str, facts: Mapping[str, Any]) -> str:
    if technique == "method":
        return list(solution(facts["method"]))[int(facts["number"])].text
    parts = facts.get("parts", ())
    others = [
        _("{tile} turned another way").format(tile=other) if other == facts.get("tile") else other
        for other in dict.fromkeys(facts.get("others", ()))
    ]
    worded = {
        "others": any_of(others) if says == "cases" or technique == "shared_corner" else all_of(others),
        "numbers": all_of(facts.get("numbers", ())),
        "sum": score_sum(parts) if parts else as_sum(facts.get("terms", ())),
    }
    return cheered(parts, _words(technique, says, facts, len(others)).format(**{**facts, **worded}))


def _words(technique: str, says: str, facts: Mapping[str, Any], others: int) -> str:
    """The sentence, in the form that suits the number of other tiles."""
    match technique, says:
        case _technique, "case":
            return ngettext(
                "With {tile} here, like this, there is {count} way.",
                "With {tile} here, like this, there are {count} ways.",
                facts["count"],
            )
        case "mirror_image", "settles":
            return ngettext(
                "This gap takes {tile}, since {others} would fit only as a mirror image.",
                "This gap takes {tile}, since {others} would fit only as mirror images.",
                others,
            )
        case "mirror_image", "hopeless":
            return ngettext(
                "Nothing fills this gap: {others} would fit only as a mirror image.",
                "Nothing fills this gap: {others} would fit only as mirror images.",
                others,
            )
        case "needed_elsewhere", "settles":
            return ngettext(
                "Another gap needs {others}, which leaves {tile} for this one.",
                "Other gaps need {others}, which leaves {tile} for this one.",
                others,
            )
        case "needed_elsewhere", "hopeless":
            return ngettext(
                "Nothing is left for this gap, since another gap needs {others}.",
                "Nothing is left for this gap, since other gaps need {others}.",
                others,
            )
        case "only_one_tile", "hopeless" if not facts.get("numbers"):
            return _("No tile is left in the hand for this gap.")
    return _(_COUNTING.get(says) or _SENTENCES[technique, says])


def not_yet(finding: str) -> str:
    return _("{finding} Do not lay it yet: what does it force beside it?").format(finding=finding)


def lay_it_now(finding: str) -> str:
    return _("{finding} That one can be laid now.").format(finding=finding)


def in_this_case(finding: str) -> str:
    return _("{finding} That is with your tiles as they lie, which is only one case.").format(finding=finding)


def dead_end(moves: int) -> str:
    return ngettext(
        "That is a dead end. Undo your last tile.", "That is a dead end. Undo your last {count} tiles.", moves
    ).format(count=moves)


def next_way() -> str:
    return _("That is one way. Undo a tile, and look for another that fits in its place.")
