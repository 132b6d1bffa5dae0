"""Every reason that the coach can give is checked against the engine, for good moves and bad alike."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.coach.rounds import can_fill, round_between
from triolearn import DRAW, PASS, Placement, Round, Rules, tile_set
from triolearn.coach.judging import hints, verdict
from triolearn.coach.outlook import Standing
from triolearn.coach.reasons import reason_for
from triolearn.engine.scoring import total
from triolearn.play.match import coach_words as words


def bonus_kind(board, move):
    return next((part.kind for part in board.judge(move).parts if part.kind not in ("number", "tile")), None)


def on_offer(board, tiles):
    return {(move.tile, move.cell, kind) for move in board.legal_placements(tiles) if (kind := bonus_kind(board, move))}


def holds(view, action, says, facts):
    board, rules = view.board, view.rules
    placing = [move for move in view.actions() if isinstance(move, Placement)]
    others = set(tile_set(rules.max_number)) - set(view.hand) - {move.tile for move in board}
    is_laid = isinstance(action, Placement)
    after, rest = (board.place(action), set(view.hand) - {action.tile}) if is_laid else (board, set(view.hand))
    named = facts.get("tile"), facts.get("cell"), facts.get("bonus")

    def only_ours():
        rivals = [move for move in after.legal_placements(others | rest - {named[0]}) if move.cell == named[1]]
        return named in on_offer(after, rest) and not rivals

    def gives_away(move):
        return {
            kind for *_, kind in on_offer(board.place(move), others) - on_offer(board, others) if len(view.hand) > 1
        }

    def fitting_after(move):
        return len({laid.tile for laid in board.place(move).legal_placements(others)})

    checks = {
        "goes_out": lambda: not rest,
        "ends_round": lambda: rest and not view.pool_size and not after.legal_placements(others | rest),
        "opens": lambda: not board,
        "takes": lambda: bonus_kind(board, action) == facts["bonus"],
        "sets_up": lambda: only_ours() and named not in on_offer(board, rest),
        "keeps": lambda: only_ours() and named[:2] in {each[:2] for each in on_offer(board, rest)},
        "only": lambda: placing == [action],
        "prepares": lambda: any(
            named in on_offer(after.place(step), rest - {step.tile})
            for step in after.legal_placements(rest & {facts["first"]})
        ),
        "blocks": lambda: (
            (facts["count"], facts["others"]) == (fitting_after(action), len(others))
            and facts["count"] < facts["worst"] == max(map(fitting_after, placing))
        ),
        "shuts_out": lambda: not after.legal_placements(others),
        "frees": lambda: all(after.legal_placements([t]) and not board.legal_placements([t]) for t in facts["tiles"]),
        "rings": lambda: (
            facts["count"] + len(facts["ring"]) == 6
            and any(move.cell in facts["ring"] for move in after.legal_placements(rest))
            and can_fill(after, facts["ring"], rest | others)
        ),
        "pass_while_stuck": lambda: not board.legal_placements(others),
        "most": lambda: all(board.judge(move).points <= facts["points"] for move in placing),
        "safe": lambda: (
            not gives_away(action)
            and any(
                facts["bonus"] in gives_away(move)
                for move in placing
                if (move.tile, board.judge(move).points) == (facts["other"], facts["most"])
            )
        ),
        "leaves_room": lambda: len({move.tile for move in after.legal_placements(rest)}) == facts["count"],
        "tried": lambda: is_laid,
        "must_draw": lambda: view.actions() == [DRAW],
        "must_pass": lambda: view.actions() == [PASS],
        "draw_first": only_ours,
        "draw_for": lambda: not on_offer(board, rest) and 0 < facts["plan"].odds.chance <= 1,
        "draw_to_build": lambda: not on_offer(board, rest),
        "pass_safely": lambda: all(map(gives_away, placing)),
        "pass_to_keep": lambda: action is PASS,
    }
    return checks[says]() and (not is_laid or facts["points"] == total(view.parts(action)))


def test_every_reason_is_true_and_is_one_sentence():
    said = Counter()
    tables = [(["hoarder", "random"], "default"), (["greedy"] * 3, "pressman"), (["hoarder", "hoarder"], "children")]
    for seed, (names, preset) in enumerate(tables * 2):
        for match in round_between(names, seed, Rules.preset(preset)):
            view = match.round.view(match.round.seat)
            actions = view.actions()
            for action in actions:
                says, facts = reason_for(view, action)
                assert holds(view, action, says, facts), (says, facts)
                sentence = words.reason(says, facts)
                assert (sentence[-1], ". " in sentence) == (".", False)
                said[says] += 1
    assert set(said) == {*words._REASONS, "leaves_room", "draw_for"} - {"plays_on"}  # That one is about the match.


@pytest.mark.parametrize("players", [2, 3])
def test_the_coach_does_not_depend_on_hidden_tiles(players):
    state = next(m.round for m in round_between(["greedy"] * players, 4) if len(m.round.board) == 2 * players)
    view, deal = state.view(state.seat), state.dealt
    # One tile of another hand changes places with the last of the pool.
    held = next(tile for tile in state.hands[state.seat - 1] if not tile.is_triple)
    swap = {held: deal.pool[-1], deal.pool[-1]: held}
    hands = tuple(tuple(swap.get(tile, tile) for tile in hand) for hand in deal.hands)
    other = Round(replace(deal, hands=hands, pool=(*deal.pool[:-1], held)), view.rules)
    for move in state.moves:
        other = other.apply(move.action)
    assert other.hands != state.hands
    standing = Standing(1, (0,) * players, frozenset())
    assert hints(other.view(state.seat), standing) == hints(view, standing)
    assert verdict(other.view(state.seat), standing, DRAW) == verdict(view, standing, DRAW)
