import subprocess
import sys
from dataclasses import FrozenInstanceError
from random import Random

import pytest

from triolearn import DRAW, PASS, Placement, Rules, TriolearnError, bots
from triolearn.bots.standings import Result, tally


def greedy_again(view, rng):
    return bots.get("greedy").choose(view, rng)


class Keeper:
    """Keeps every view, with what it showed at the time."""

    def __init__(self):
        self.kept = []

    def choose(self, view, rng):
        action = greedy_again(view, rng)
        self.kept.append((view, len(view.board), view.hand))
        return action


def vandal(view, rng):
    action = greedy_again(view, rng)
    rng.seed(0)
    view.options().clear()
    if isinstance(action, Placement):
        view.board._lay(action, action.tile)
    view._position.scores[view.seat] += 1000
    view._position.hand_sizes.clear()
    return action


def test_a_name_an_object_and_a_function_play_alike():
    expected = bots.tournament(["greedy", "careful"], 12, seed=3)
    for player, name in (bots.get("greedy"), "greedy"), (greedy_again, "greedy_again"), (Keeper(), "Keeper"):
        result = bots.tournament([player, "careful"], 12, seed=3)
        assert (result.names, result.wins, result.intervals) == ((name, "careful"), expected.wins, expected.intervals)


def test_a_bot_cannot_change_the_game_or_the_other_bots_luck():
    assert bots.tournament([vandal, "random"], 20).wins == bots.tournament([greedy_again, "random"], 20).wins


def test_a_kept_view_stays_as_it_was():
    keeper = Keeper()
    bots.tournament([keeper, "greedy"], 2)
    assert len(keeper.kept) > 50
    assert all((len(view.board), view.hand) == (laid, hand) for view, laid, hand in keeper.kept)


def test_jobs_change_nothing_even_for_a_bot_that_cannot_be_pickled():
    for players in ["careful", "random", "greedy"], [lambda view, rng: rng.choice(view.actions()), "greedy"]:
        assert bots.tournament(players, 25, seed=2, jobs=2) == bots.tournament(players, 25, seed=2)


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "forgot a return"),
        ([DRAW], "An action is a Placement"),
        (PASS, "must open|may pass only"),
        (Placement.from_corners([[0, 0, 0], [0, 1, 2], [1, 0, 1]]), "mirror image"),
        (Placement("here", [1]), "three corners"),
    ],
)
def test_a_bad_answer_names_the_bot(answer, words):
    def hasty(view, rng):
        return answer

    with pytest.raises(TriolearnError, match=f'^The bot "hasty": .*({words})'):
        bots.tournament([hasty, "greedy"], 2)


@pytest.mark.parametrize(
    ("players", "options", "words"),
    [
        ("greedy", {}, "go in a list"),
        (["greedy"], {}, "2 to 4 players, not 1"),
        (["greedy", 7], {}, "A player is a bot's name"),
        (["greedy", Keeper], {}, "A player is a bot's name"),
        (["greedy", "clever"], {}, "no bot called"),
        (["greedy"] * 2, {"matches": 0}, "matches must be a whole number"),
        (["greedy"] * 2, {"jobs": 1.5}, "jobs must be a whole number"),
        (["greedy"] * 2, {"seed": None}, "A seed is a whole number"),
        (["greedy"] * 2, {"rules": "goliath"}, "not a set of Rules"),
    ],
)
def test_bad_arguments_are_refused_in_a_sentence(players, options, words):
    with pytest.raises(TriolearnError, match=words):
        bots.tournament(players, **options)


def test_standings_are_a_value_that_reads_as_a_table():
    result = bots.tournament([lambda view, rng: greedy_again(view, rng), "random"], 7, rules=Rules(rounds=1))
    assert (result.matches, sum(result.wins), result.shares[0]) == (7, 7, result.wins[0] / 7)
    assert all(low < share < high for share, (low, high) in zip(result.shares, result.intervals, strict=True))
    caption, headings, first, _ = str(result).splitlines()
    assert (caption, headings.split()[:2]) == ("7 matches", ["Bot", "Wins"])
    assert first.split()[:3] == ["<lambda>", str(result.wins[0]), f"{result.shares[0]:.1%}"]
    assert "<td>&lt;lambda&gt;</td>" in result._repr_html_()
    with pytest.raises(FrozenInstanceError):
        result.wins = 7, 0


def interval(winners):
    return tally("ab", (Result(winner, 1, 1) for winner in winners)).intervals[0]


@pytest.mark.parametrize(
    "chances",  # That the first player wins both matches of a deal, one, or neither.
    [(0.36, 0.48, 0.16), (0.6, 0, 0.4), (0.15, 0.8, 0.05), (0.95, 0.04, 0.01)],
)
def test_intervals_cover_the_true_share_however_the_two_matches_of_a_deal_are_related(chances):
    rng, share, covered = Random(0), chances[0] + chances[1] / 2, 0
    for _ in range(400):
        low, high = interval(
            winner for deal in rng.choices([(0, 0), (0, 1), (1, 1)], chances, k=100) for winner in deal
        )
        covered += low <= share <= high
    assert covered >= 0.93 * 400


def test_pairing_narrows_an_interval_when_the_deal_decides_the_match():
    split, swept = interval([0, 1] * 100), interval([0, 0, 1, 1] * 50)
    assert 0.48 < split[0] < 0.5 < split[1] < 0.52
    assert swept == pytest.approx((0.404, 0.596), abs=0.002)  # Wilson's, for 50 of 100.
    assert interval([0] * 200) == pytest.approx((0.963, 1), abs=0.001)  # And for 100 of 100.


def test_a_tournament_needs_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); from triolearn import bots;"
        "print(bots.tournament(['strong', 'random'], 2).wins, file=sys.stderr);"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "triolearn\n"


def test_a_match_that_only_sinks_is_given_up_before_the_expert_thinks():
    with pytest.raises(TriolearnError, match="After 30 rounds, a match was not on course to end within 1,000"):
        bots.tournament(["expert", "strong"], 2, rules=Rules(draw_penalty=10_000, target=10_000))


def test_a_long_match_that_climbs_is_played_out():
    assert sum(bots.tournament(["greedy", "random"], 2, rules=Rules(target=10_000)).wins) == 2


def test_a_seed_may_be_of_any_length():
    first, again = (bots.tournament(["greedy", "random"], 2, seed=10**5000) for _ in range(2))
    assert first == again
