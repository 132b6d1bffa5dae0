import json
import re
from dataclasses import fields, replace
from datetime import date
from random import Random

import pytest
from sqlalchemy import text

from tests.any_rules import accepted_rules
from tests.paper.reading import pages_of, words_on
from tests.play.driving import next_message, send, settled
from tests.test_cli import triolearn
from triolearn import Rules, bots, paper, replay
from triolearn.bots.contest import play_matches
from triolearn.engine.errors import TriolearnError
from triolearn.engine.rules import PRESETS
from triolearn.paper.sizes import Paper
from triolearn.play.match.game import Game
from triolearn.play.match.ladder import manner_of
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.seats import Seat
from triolearn.play.rules import examples
from triolearn.play.rules import form_words as words
from triolearn.play.rules import words as said
from triolearn.play.rules.conflicts import refusal
from triolearn.play.rules.house_rules import GROUPS, Choice, Question
from triolearn.storage.database import open_database
from triolearn.storage.puzzles import SavedPuzzles
from triolearn.storage.settings import SavedSetting

QUESTIONS = [question for group in GROUPS.values() for question in group]
NO_BONUSES = {"bridge_bonus": 0, "hexagon_bonuses": (0, 0, 0)}


def test_the_form_asks_about_every_field_in_plain_words():
    assert {question.field for question in QUESTIONS} == {spec.name for spec in fields(Rules)} - {"based_on"}
    for question in QUESTIONS:
        shown = [words.question(question.name), *(words.answer(question.name, each) for each in question.options)]
        assert len(set(shown)) == len(shown)
        assert not any("_" in each or each in ("True", "False") for each in shown)


@pytest.mark.parametrize("seed", range(20))
def test_answers_lead_from_any_preset_to_any_rules_and_back(seed):
    rng = Random(seed)
    wanted, choice = Choice.of(accepted_rules(rng, 4)[0]).values, Choice(rng.choice(list(PRESETS)))
    for question in QUESTIONS:
        if question.answer(wanted) is not None:
            assert question.answer(choice.values) is not None, "The form must be showing this question by now."
            choice = choice.with_answer(question, question.answer(wanted))
    assert [each.answer(choice.values) for each in QUESTIONS] == [each.answer(wanted) for each in QUESTIONS]
    assert Choice.read(json.loads(json.dumps(choice.written()))) == choice
    assert choice.without_changes().rules() == Rules.preset(choice.preset)


def test_differences_give_the_presets_value_and_each_preset_keeps_its_own():
    choice = Choice("pressman").with_answer(Question("hexagon_bonuses", 1), 75)
    choice = choice.with_answer(Question("rounds", "switch"), True)
    assert choice.described() == [
        "Bonus for a double hexagon: 75. The preset has: 100.",
        "The match ends: After a number of rounds. The preset has: At a target score.",
        "Number of rounds: 3.",
    ]
    assert choice.name == "Pressman, with 1 house rule · 3 rounds"
    assert Choice.of(Rules(rounds=1)).name == "Default · 1 round"
    assert Choice.of(Rules(rounds=1, target=200)).but_for_length().described() == []
    assert choice.with_preset("goliath").rules() == Rules.preset("goliath")
    assert choice.with_preset("goliath").with_preset("pressman") == choice


@pytest.mark.parametrize(
    ("values", "players", "why", "fixes"),
    [
        ({"max_number": 2, "rounds": 1}, 2, "2 hands of 7 need 14 tiles, but the set has only 10.", {"hand_sizes"}),
        ({"max_number": 3, "rounds": 1}, 3, "3 hands of 7 need 21 tiles, but the set has only 20.", {"hand_sizes"}),
        ({"draw_penalty": 20}, 2, "so nobody may ever reach 400", {"rounds"}),
        ({"target": 10_000}, 4, "could take over 30 rounds", {"rounds", "target"}),
        ({"draw_limit": 2, "empty_pool_penalty": 60}, 4, "passing can cost more", {"rounds"}),
    ],
)
def test_a_refusal_says_why_and_each_way_out_works(values, players, why, fixes):
    choice = Choice().with_values(values)
    refused = refusal(choice, [players])
    assert why in str(refused.error)
    assert set(refused.fixes) >= fixes
    for field, value in refused.fixes.items():
        assert refusal(choice.with_values({field: value}), [players]) is None


def test_only_the_players_chosen_count_and_no_preset_is_refused():
    assert refusal(Choice().with_values({"max_number": 3}), [2]) is None
    for preset in PRESETS:
        assert refusal(Choice(preset), range(2, Rules.preset(preset).max_players + 1)) is None


def test_simulate_takes_house_rules():
    options = "simulate", "--matches", 2, "--jobs", 1, "--json", "--rule", "opening=random", "--rule"
    assert json.loads(triolearn(*options, "rounds=7").stdout)["rounds"] == 14
    refused = triolearn(*options, "rounds")
    assert (refused.returncode, "--rule target=200" in refused.stderr) == (2, True)


def test_the_printed_rules_follow_a_small_set():
    rules = Rules(max_number=2, hand_sizes=(3,), bridge_bonus=0, hexagon_bonuses=(33, 0, 0))
    [page] = pages_of(paper.rules_pdf(rules, Paper.A4), Paper.A4)
    assert all(words in words_on(page) for words in ("house rules", "10 tiles in all", "33 = 36"))
    assert "ridge" not in words_on(page)


def test_a_tournament_that_cannot_end_says_so():
    with pytest.raises(TriolearnError, match="was not on course to end within 1,000"):
        bots.tournament(["random", "random"], 2, rules=Rules(max_number=3, draw_penalty=100, target=10_000))


def test_the_choice_is_stored_apart_from_puzzles_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("TRIOLEARN_HOME", str(tmp_path))
    engine, choice = open_database(), Choice("goliath").with_values({"max_number": 2})
    setting = SavedSetting(engine, "token", "rules")
    setting.write(choice.written())
    assert Choice.read(SavedSetting(engine, "token", "rules").read()) == choice
    assert Choice.read(SavedSetting(engine, "another", "rules").read()) == Choice()
    assert SavedPuzzles(engine, "token", date.today).progress() == {}
    partly = '{"preset": [], "house_rules": {"default": {"target": 90, "gone": 1, "rounds": "x"}, "goliath": 3}}'
    for damage, rules in ("{cut", Rules()), ("[1]", Rules()), (partly, Rules(target=90)):
        with engine.begin() as connection:
            connection.execute(text("UPDATE slots SET state = :damage"), {"damage": damage})
        assert Choice.read(setting.read()).rules() == rules
        setting.write(choice.written())
        assert Choice.read(setting.read()) == choice
    engine.dispose()


@pytest.mark.parametrize("largest", range(2, 10))
def test_the_examples_use_the_set_in_force(largest):
    rules = Rules(max_number=largest, hand_sizes=(2,), two_sides_bonus=7)
    kinds = [kind for kind in examples.bonus_kinds(rules) if examples.has_example(kind, rules)]
    assert len(kinds) == (2 if largest == 2 else 5)
    for kind in kinds:
        shown = examples.example(kind, rules)
        assert shown.board.judge(shown.move).parts[-1] == (kind, rules.scoring.bonuses[kind])
    for reason in "corner_mismatch", "no_shared_side":
        shown = examples.example(reason, rules)
        assert shown.board.judge(shown.move).reason == reason


def test_no_sentence_of_the_rules_assumes_the_default():
    rules = Rules(max_number=3, hand_sizes=(6, 6, 6), triple_bonus=11, zero_bonus=12, draw_limit=8, draw_penalty=9)
    rules = replace(rules, draw_limit_penalty=13, going_out_bonus=0, target=99, draw_by_choice=False, **NO_BONUSES)
    parts = said.starting, said.drawing, said.round_end, said.match_end
    told = " ".join([said.aim(rules), said.the_set(rules), *(line for part in parts for line in part(rules))])
    assert set(re.findall(r"\d+", told)) == {"0", "2", "3", "6", "8", "9", "11", "12", "13", "20", "99"}
    assert not re.search("bridge|hexagon|rather not", told)
    assert "draws on purpose" in manner_of("strong", Rules())
    assert "draws on purpose" not in manner_of("strong", rules)
    assert "bonus" not in manner_of("careful", rules)


@pytest.mark.parametrize("seed", range(24))
def test_accepted_rules_come_to_an_end(seed):
    rng = Random(seed)
    rules, players = accepted_rules(rng)
    [result] = play_matches(rng.choices(bots.names()[:4], k=players), rules, seed, 1)
    assert result.rounds <= 45


@pytest.mark.parametrize("seed", range(1, 7))
def test_a_round_with_the_expert_hints_and_a_review_under_any_rules(seed):
    rng = Random(seed)
    rules, players = accepted_rules(rng, 3)
    seats = [Seat("Ana"), *(Seat("", bot) for bot in bots.names()[::-1])][:players]
    game = Game(SavedMatch.deal(MemoryJournal(), rules, seats, rng), rng, rng)
    while not game.saved.match.round.over:
        if not game.screen().get("auto"):
            send(game, "hint")
            assert settled(game)["advice"]
        assert send(game, **next_message(game.screen()))["refusal"] is None
    again = replay(json.loads(json.dumps(game.saved.finished_record())))
    assert (again.rules, again.rules.based_on, again.totals) == (rules, rules.based_on, game.saved.match.totals)
    screen = send(game, "review")
    while screen.get("auto"):
        game.handle({"action": "advance", "revision": screen["revision"]})
        screen = game.screen()
    assert screen["aside"]["kind"] == "review"
