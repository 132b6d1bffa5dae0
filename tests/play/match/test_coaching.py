"""Hints, counting, the levels and a bot's draws, as a table shows them."""

from dataclasses import replace

import pytest

from tests.coach.rounds import round_between
from tests.play.driving import PAIR, SOLO, game_at, next_message, send, settled
from tests.positions import first_match, mid_round
from triolearn import DRAW, Rules, bots
from triolearn.coach.judging import hints
from triolearn.coach.outlook import Standing
from triolearn.coach.plans import plan_for
from triolearn.drawing.scene import Plane
from triolearn.engine.match import Match
from triolearn.play.match import ladder
from triolearn.play.match.seats import Seat
from triolearn.play.match.words import bot_with_level, how_it_plays
from triolearn.play.thinking import Thinker


class Counted(Thinker):
    started = 0

    def start(self, work):
        self.started += 1
        return super().start(work)


def against(bot):
    return [Seat(""), Seat("", bot)]


def test_a_hint_is_worked_out_once_and_only_when_asked_for():
    thinker = Counted()
    game = game_at(mid_round(), thinker=thinker)
    assert (game.screen().keys() & {"advice", "aside", "suggested"}, thinker.started) == (set(), 0)
    before, screen = game.revision, send(game, "hint")
    assert screen["advice"].startswith(("Lay ", "Draw. "))
    assert (send(game, "hint")["advice"], game.revision, thinker.started) == (screen["advice"], before, 1)
    assert "advice" not in send(game, "draw")


def test_a_hinted_placement_is_on_the_board_and_can_be_played():
    game = game_at(
        first_match(lambda m: (m.round.seat, len(m.round.board)) == (0, 4), rules=Rules(draw_by_choice=False))
    )
    while "tile" not in (screen := send(game, "hint"))["suggested"]:
        send(game, screen["suggested"]["action"])
        settled(game)
    tile, cell = screen["suggested"]["tile"], screen["suggested"]["cell"]
    assert screen["advice"].startswith(f"Lay {tile}. Scores ")
    laid = send(game, "place", tile=tile, cell=cell)["tiles"][-1]
    assert laid == screen["ghosts"][0] | {"mark": None}


def test_a_hint_to_draw_offers_the_best_tile_instead():
    games = (game_at(mid_round(tiles_down), [Seat(""), Seat("", "strong")]) for tiles_down in range(2, 12))
    game = next(game for game in games if send(game, "hint")["suggested"] == {"action": "draw"})
    assert send(game_at(game.saved.match, SOLO), "hint")["advice"].startswith("Lay ")  # At once, for a newcomer.
    button = game.screen()["tools"][0]
    screen = send(game, "hint", to=button["to"])
    assert (button["label"], screen["tools"][0]["label"], screen["advice"][:4]) == ("Best tile", "Why draw?", "Lay ")
    assert send(game, "hint")["advice"].startswith("Draw.")


@pytest.mark.parametrize("bot", ["random", "strong"])
def test_a_hint_to_draw_marks_its_gap_with_the_chance_and_prices_the_best_tile(bot):
    game = game_at(mid_round(8), against(bot))
    view, standing = game.saved.match.round.view(0), Standing.of(game.saved.match)
    plan, tile = plan_for(view), hints(view, standing)[1]
    screen = send(game, "hint", to="best")
    percent = f"{float(plan.odds.chance):.0%}"
    assert screen["areas"][0] == {"points": Plane(view.board).triangle(plan.gap), "kind": "aim", "text": percent}
    assert [ghost["label"] for ghost in screen["ghosts"]] == [str(step.tile) for step in plan.steps]
    chance, instead = screen["details"]
    assert f"in 3 draws: 3/{plan.odds.unseen}, or {percent}." in chance
    points = view.board.judge(tile.action).points
    assert instead.startswith(f"Or lay {tile.action.tile} now for {points}: about {round(tile.cost)} points worse")
    assert tile.cost > 0


def test_the_coach_says_nothing_of_a_hand_that_is_not_on_show():
    game = game_at(mid_round(), PAIR)
    assert send(game, "hint")["refusal"]["text"] == "It is another player's turn."
    assert "aside" not in send(game, "count")
    screen = send(game, "reveal")
    assert screen["aside"]["kind"] == "counting"
    send(game, "hint")
    assert send(game, **next_message(screen)).keys() & {"aside", "advice", "ghosts", "tools"} == set()
    assert send(game, "review")["refusal"]


def test_why_a_bot_draws_is_the_same_whether_or_not_it_had_to():
    def first_draw(match):
        state = match.round
        return len(match.rounds) == len(state.moves) == state.seat == 1 and state.actions() == [DRAW]

    forced = first_match(first_draw, rules=Rules.preset("goliath"))
    deal, board = forced.round.dealt, forced.round.board
    fitting = board.legal_placements(deal.pool[1:])[0].tile
    pool = tuple(deal.hands[1][0] if tile == fitting else tile for tile in deal.pool)
    swapped = replace(deal, hands=(deal.hands[0], (fitting, *deal.hands[1][1:])), pool=pool)
    by_choice = Match.begin(forced.rules, "ab", swapped).apply(board.placements[0])
    first, second = (send(game_at(match.apply(DRAW), against("strong")), "count") for match in (forced, by_choice))
    assert first == second
    assert first["why"]["title"] == "Why does Strong bot draw?"
    assert "holds 10 of the 47 tiles" in " ".join(first["why"]["lines"])
    assert game_at(forced.apply(DRAW), against("greedy")).screen()["why"] is None


def test_the_bots_said_to_draw_on_purpose_are_those_that_do():
    def draws_by_choice(bot):
        states = [match.round for _, match in zip(range(9), round_between([bot] * 2, 0), strict=False)]
        return any(
            move.action is DRAW and len(s.actions()) > 1 for s, move in zip(states, states[-1].moves, strict=False)
        )

    assert tuple(filter(draws_by_choice, bots.names())) == ladder.DRAW_ON_PURPOSE


@pytest.mark.parametrize("preset", ["default", "pressman"])
def test_a_turn_of_draws_is_soon_over(preset):
    match = first_match(lambda m: (m.round.seat, len(m.round.board)) == (1, 1), rules=Rules.preset(preset))
    game = game_at(match, against("strong"))
    pauses = [game.screen()["auto"]]
    while DRAW in game.saved.match.round.actions():
        game.saved.play(DRAW)
        pauses.append(game.screen()["auto"])
    assert len(pauses) >= 4
    assert sum(pauses) <= 1500 + 40 * (len(pauses) - 4)


def test_every_bot_is_a_level_with_words_of_its_own():
    assert len({bot_with_level(bot) for bot in bots.names()}) == len({how_it_plays(bot) for bot in bots.names()}) == 12


def won_by(winner, least, most):
    """A match in which the loser ends with this share of the winner's total."""
    return first_match(lambda m: m.winner == winner and least < m.totals[1 - winner] / m.totals[winner] < most)


@pytest.mark.parametrize(
    ("seats", "result", "level", "said"),
    [
        (against("random"), (0, 0.4, 0.7), "greedy", "For an even game, try level 2: Greedy bot."),
        (against("strong"), (1, 0.4, 0.7), "tough", "For an even game, try level 7: Tough bot."),
        (against("strong"), (1, 0.85, 1), "strong", "Level 8 is the best match for you so far."),
        (against("expert"), (0, 0.4, 0.7), "expert", "You have beaten the top level."),
    ],
)
def test_a_result_suggests_an_even_game_which_one_tap_starts(seats, result, level, said):
    game = game_at(won_by(*result), seats, practice=True)
    panel = game.screen()["panel"]
    assert (ladder.level_for([game.saved]), panel["lines"][-1]) == (level, said)
    assert send(game, panel["buttons"][0]["id"])["refusal"] is None
    assert (game.saved.seats[1].bot, game.saved.is_practice, game.saved.match.winner) == (level, True, None)


def test_a_narrow_win_offers_the_next_level_second():
    game = game_at(won_by(0, 0.85, 1), against("greedy"))
    assert [each["label"] for each in game.screen()["panel"]["buttons"]][:2] == ["Rematch", "Play level 3"]
    send(game, "climb")
    assert game.saved.seats[1].bot == "careful"


def test_two_people_are_offered_no_level():
    game = game_at(won_by(0, 0.4, 0.7), PAIR)
    assert game.screen()["panel"]["buttons"][0]["id"] == "rematch"
    assert send(game, "climb")["refusal"]


def test_a_newcomer_starts_at_the_bottom_and_the_last_match_counts():
    tables = [game_at(mid_round(), seats).saved for seats in (PAIR, against("careful"), SOLO)]
    assert (ladder.level_for([]), ladder.level_for(tables)) == ("random", "careful")
