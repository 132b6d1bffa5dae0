import re
from collections import Counter
from types import SimpleNamespace

import pytest

from tests.coach.rounds import bonus_moves, round_between, with_a_missed_bonus
from tests.pages.tab import Tab
from tests.play.driving import PAIR, SOLO, game_at, lay, send, settled
from tests.positions import first_match
from triolearn import DRAW, Placement, Rules
from triolearn.coach.gaps import Bonus
from triolearn.coach.judging import Hint, Verdict
from triolearn.coach.moments import in_the_round, moments, states_of
from triolearn.coach.reasons import Reason
from triolearn.drawing.scene import Plane
from triolearn.engine.scoring import total
from triolearn.engine.view import Move
from triolearn.play.match.seats import Seat, named
from triolearn.play.review import moment_cards
from triolearn.play.review.review import Review
from triolearn.play.review.uploaded_match import UploadedMatch
from triolearn.play.thinking import Thinker
from triolearn.storage.database import open_database
from triolearn.storage.settings import SavedSetting


@pytest.fixture(scope="module")
def judged():
    """Judged once, since that is the slow part."""
    review = Review(with_a_missed_bonus()[0], named(SOLO), Thinker())
    settled(review)
    return review


def ask(activity, action, **details):
    activity.handle({"action": action, "revision": activity.screen()["revision"], **details})
    return activity.screen()


def test_the_steps_follow_the_round_and_the_chart_its_scores(judged):
    played = with_a_missed_bonus()[0].round
    screen = send(judged, "go", to=0)
    assert send(judged, "back")["lead"] == screen["lead"]
    states = states_of(played)
    for number, move in enumerate(played.moves, 1):
        chart, is_missed = screen["aside"]["chart"], "Can you find it?" in screen["advice"]
        state = states[number - is_missed]
        assert screen["lead"] == f"Move {number} of {len(played.moves)}."
        assert [tile["label"] for tile in screen["tiles"]] == [str(laid.tile) for laid in state.board]
        assert [tile["id"] for tile in screen["rack"]] == list(map(str, state.hands[move.seat]))
        assert tuple(line["values"][chart["cursor"]] for line in chart["series"]) == states[number].scores
        screen = send(judged, "forward")
    assert len(screen["aside"]["moments"]) == 3


def test_a_missed_bonus_is_hidden_then_shown_or_tried_as_a_puzzle(judged):
    match, at = with_a_missed_bonus()
    view = states_of(match.round)[at].view(0)
    screen = send(judged, "moment", to=at)
    assert ("Can you find it?" in screen["advice"], "ghosts" in screen) == (True, False)
    assert (screen["prompt"], len(screen["tiles"])) == ("Your tiles before the move:", len(view.board))
    assert [tile["id"] for tile in screen["rack"]] == list(map(str, view.hand))
    screen = send(judged, "compare")
    assert re.match(r"Better by about \d+ points?: Lay \d-\d-\d\. Scores", screen["advice"])
    assert len(screen["tiles"]) == len(view.board)
    better = next(move for move in bonus_moves(view) if str(move.cell) == screen["ghosts"][0]["id"])

    screen = ask(judged, "try")
    assert "with one tile" in screen["task"]
    assert [tile["id"] for tile in screen["rack"]] == list(map(str, view.hand))
    assert ask(judged, "hint")["advice"]
    puzzle = judged._detour
    assert lay(puzzle, match.round.moves[at].action).get("lead") is None
    ask(judged, "undo")
    assert lay(puzzle, better)["lead"] == "Solved!"
    assert ask(judged, "forward")["lead"].startswith("Step 1")
    assert ask(judged, "close")["aside"]["kind"] == "review"


@pytest.mark.parametrize(
    "message", [{"action": "go", "to": 999}, {"action": "go", "to": "1"}, {"action": "round", "to": -1},
                {"action": "moment"}, {"action": "try"}, {"action": "draw"}],
)  # fmt: skip
def test_a_bad_message_is_refused_and_changes_nothing(judged, message):
    before = send(judged, "go", to=0)["revision"]
    screen = send(judged, **message)
    assert (screen["revision"], bool(screen["refusal"])) == (before, True)


def test_a_review_opens_at_the_round_just_played_and_hands_the_table_back():
    match = first_match(lambda match: len(match.rounds) == 2 and match.round.over)
    game = game_at(match)
    results = game.screen()
    screen = ask(game, "review")
    assert (screen["aside"]["title"], screen["progress"][:26]) == ("Review of round 2", "The coach has looked at 0 ")
    assert [line["values"][0] for line in screen["aside"]["chart"]["series"]] == match.round_scores[0]
    game.handle({"action": "next", "revision": results["revision"]})
    assert ask(game, "round", to=0)["aside"]["title"] == "Review of round 1"
    assert ask(game, "close") == results | {"reply": "None"}


def test_a_review_opens_again_at_its_move_until_it_is_closed():
    def refreshed():
        game = game_at(match)
        game.keep_review_in(setting)
        return game

    match = first_match(lambda match: len(match.rounds) == 2 and match.round.over, rules=Rules(hand_sizes=(2,)))
    setting = SavedSetting(open_database(), "visitor", "review")
    game = refreshed()
    assert "panel" in game.screen()
    ask(game, "review")
    assert refreshed().screen()["aside"]["title"] == "Review of round 2"
    ask(game, "round", to=0)
    for at in 2, 0:
        lead = ask(game, "go", to=at)["lead"]
        again = refreshed()
        while (screen := ask(again, "advance")).get("auto"):
            assert screen["lead"] == lead
        assert (screen["aside"]["title"], screen["lead"]) == ("Review of round 1", lead)
    held = setting.read()
    ask(game, "close")
    assert "panel" in refreshed().screen()
    ask(game, "review")
    assert setting.read() == held
    for damage in {"round": 9}, {"at": 999}:
        setting.write(held | damage)
        assert refreshed().screen()["aside"]["title"] == "Review of round 2"
    for damage in {"of": "another match"}, {"round": None}, {"at": -1}:
        setting.write(held | damage)
        assert "panel" in refreshed().screen()


def test_a_file_is_kept_for_its_review_and_a_damaged_copy_is_passed_over():
    file, bookmarks = (SavedSetting(open_database(), "visitor", name) for name in ("file", "place"))
    kept, match = UploadedMatch(file, bookmarks, Thinker()), first_match(lambda match: len(match.round.moves) == 5)
    assert kept.left_open() is None
    left = send(kept.review(match, named([Seat("Ana"), Seat("", "expert")])), "go", to=3)
    again = kept.left_open().screen()
    assert (again["lead"], again["seats"], again["tiles"]) == ("Move 4 of 5.", left["seats"], left["tiles"])
    held = file.read()
    for damage in {"record": {}}, {"bots": [None]}, {"bots": [None, "nobody"]}, {"bots": 3}:
        file.write(held | damage)
        assert kept.left_open() is None
    file.write(held)
    kept.forget()
    assert kept.left_open() is None


def test_a_review_tells_a_draw_by_choice_from_a_forced_one():
    *before, end = round_between(["greedy", "hoarder"], 3)
    review, told = Review(end, named(PAIR), Thinker()), set()
    for at, (match, move) in enumerate(zip(before, end.round.moves, strict=True)):
        if move.action is DRAW:
            by_choice = "by choice" in send(review, "go", to=at)["advice"]
            assert by_choice == (match.round.actions() != [DRAW])
            told.add(by_choice)
    assert told == {True, False}


def test_a_bonus_that_waited_at_little_cost_and_was_then_taken_was_not_missed(judged):
    match, at = with_a_missed_bonus()
    view, moves = states_of(match.round)[at].view(0), match.round.moves[: at + 1]
    dear = judged._analysis.verdicts[at]
    cheap, taken = dear._replace(loss=1), [*moves, Move(0, dear.missed.move, ())]
    assert in_the_round(cheap, view, taken) == Verdict(dear.played, loss=1)
    assert (in_the_round(cheap, view, moves), in_the_round(dear, view, taken)) == (cheap, dear)


def test_the_moments_are_few_and_a_repeated_lesson_is_one():
    def advising(action, loss, missed=None):
        hint = Hint(action, Reason("tried", {}))
        return Verdict(hint, hint if missed or loss >= 10 else None, loss, missed)

    places = [Placement(cell, (0, 0, 0)) for cell in range(4)]
    verdicts = [
        advising(DRAW, 30),
        advising(DRAW, 40),
        advising(places[0], 2, Bonus(40, "bridge", places[0])),
        advising(places[1], 20),
        advising(places[2], 10),
        advising(places[3], 1),
    ]
    states = [SimpleNamespace(moves=[Move(0, places[0], ())] * 6, ending=None)] * 7
    chosen = moments(states, [0], dict(enumerate(verdicts)))
    assert [moment[:3] for moment in chosen] == [(2, "missed", 40), (1, "slip", 40), (3, "slip", 20)]


def test_a_round_with_no_mistake_has_three_moments_and_each_is_what_happened():
    kinds = Counter()
    for seed in range(25):
        *_, end = round_between(["greedy", "hoarder" if seed % 2 else "random"], seed)
        states, moves = states_of(end.round), end.round.moves
        chosen = moments(states, [0], {})
        assert len({moment.at for moment in chosen}) == 3
        for at, kind, points, bonus, taken_at in chosen:
            kinds[kind] += 1
            scorer = moves[taken_at or at]
            if bonus:
                assert (scorer.parts[-1].kind, total(scorer.parts), scorer.seat) == (bonus, points, kind != "found")
            if kind == "opened":
                before, after = (state.board.judge(scorer.action) for state in states[at : at + 2])
                assert moves[at].seat == 0
                assert (after.bridge or after.hexagons) and not (before.bridge or before.hexagons)
            assert kind != "stuck" or not states[at].board.legal_placements(states[at].hands[0])
            assert kind != "ended" or states[at + 1].over
    assert kinds.keys() >= {"found", "opened", "rival", "stuck", "ended"}


def test_a_moment_has_a_picture_that_does_not_give_away_a_missed_tile(judged):
    match, at = with_a_missed_bonus()
    cards = {card["to"]: card for card in judged.screen()["aside"]["moments"]}
    assert all(card["picture"]["tiles"] and card["link"]["href"] for card in cards.values())
    picture, missed = cards[at]["picture"], judged._analysis.verdicts[at].missed
    assert picture["centre"] == Plane(match.round.board).triangle(missed.move.cell)
    assert picture["centre"] not in [tile["points"] for tile in picture["tiles"]]
    assert cards[at]["link"]["label"] == f"Lesson: Build a {missed.kind}"


def test_every_link_of_a_moment_opens_what_it_names():
    tab = Tab(open_database())
    for name, (_lesson, _number, title) in moment_cards.STEPS.items():
        assert title in tab.go(moment_cards._step(name)["href"]).screen["title"]
    for kind in moment_cards.PUZZLES:
        assert f"puzzle={kind}-" in tab.go(moment_cards._puzzles(kind)["href"]).address
