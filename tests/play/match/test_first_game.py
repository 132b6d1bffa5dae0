"""When each tip is offered. The browser's test has how it is shown only once."""

from collections import Counter

from tests.coach.rounds import bonus_moves, round_between
from tests.play.driving import PAIR, game_at
from tests.positions import mid_round
from triolearn import DRAW, Rules
from triolearn.drawing.scene import Plane
from triolearn.play.match.first_game import tips


def offered(view):
    return {tip["id"]: tip for tip in tips(view)["offered"]}


def test_each_tip_is_offered_when_it_matters_and_marks_what_it_names():
    seen = Counter()
    for seed in range(6):
        for match in round_between(["greedy", "hoarder"], seed):
            view = match.round.view(0)
            if not view.actions() or len(view.hand) > 16:
                continue
            found, board = offered(view), view.board
            assert board or not found  # Nothing comes before the opening move.
            assert ("draw" in found) == (view.actions() == [DRAW])
            for move in bonus_moves(view):
                kind = board.judge(move).parts[-1].kind
                assert kind not in ("bridge", "hexagon") or " Your " in found[kind]["says"]
            for name, tip in found.items():
                seen[name] += 1
                assert len(tip.get("corners", ())) == {"match": 2, "draw": 0, "bridge": 3, "hexagon": 1}[name]
                if "Your " in tip["says"]:
                    moves = board.legal_placements(tile for tile in view.hand if str(tile) in tip["says"])
                    assert tip["points"] in [Plane(board).triangle(move.cell) for move in moves]
                seen["by a rival"] += "has just made one" in tip["says"]
    assert min(seen[name] for name in ("match", "draw", "bridge", "hexagon", "by a rival")) > 0


def test_no_tip_teaches_a_bonus_that_the_rules_leave_out_or_names_a_hidden_tile():
    for match in round_between(["greedy", "hoarder"], 1, Rules(bridge_bonus=0, draw_penalty=0)):
        if (view := match.round.view(0)).actions():
            assert "bridge" not in offered(view)
            assert "costs" not in offered(view).get("draw", {"says": ""})["says"]
    assert "tips" not in game_at(mid_round(), PAIR).screen()
