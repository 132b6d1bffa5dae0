"""A match on several devices: what each is shown, and what moves the table on."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import text

from tests.play.driving import next_message, send, settled
from tests.storage.inside import statements
from tests.tables.seating import move, mover, page_of, play_round, steps, table
from tests.text.test_gettext import Shouting, words_in
from triolearn import Rules, Tile, replay
from triolearn.storage.database import open_database
from triolearn.text import speaking
from triolearn.text.languages import Language

TWO, THREE = ["Ana", "Bo"], ["Ana", "Bo", "Cy"]


def statuses(game):
    return [seat["status"] for seat in game.screen()["seats"]]


def turn_of(games):
    """The page whose turn it is, and the others."""
    first = mover(games)
    return first, *(game for game in games if game is not first)


def test_no_screen_names_a_tile_that_its_reader_may_not_know(engine, clock):
    games = table(engine, clock, THREE, 4)
    watcher = page_of(engine, clock, "watcher", games[0])

    def check():
        for game in [*games, watcher]:
            screen, state = game.screen(), game.saved.match.round
            if state.over:
                return
            known = {move.tile for move in state.board} | {state.view(0).shown}
            hand = set() if game is watcher else set(state.hands[game.viewer])
            named = {Tile.parse(name) for name in re.findall(r"\b\d-\d-\d\b", json.dumps(screen))}
            assert named - known == hand - known
            assert {Tile(*tile["numbers"]) for tile in screen.get("rack", [])} == hand
            assert game.saved.finished_record() is None

    check()
    play_round(clock, games, check)
    assert replay(games[1].saved.finished_record()).totals == games[0].saved.match.totals


def test_counting_lumps_the_other_hands_with_the_pool_and_nothing_else_helps(engine, clock):
    first, second = turn_of(table(engine, clock, TWO))
    move(first)
    state = first.saved.match.round
    unseen = {tile["id"] for tile in send(first, "count")["aside"]["tiles"]}
    assert unseen | {str(state.view(0).shown)} >= {
        str(tile) for tile in [*state.hands[second.viewer], *state.dealt.pool]
    }
    assert [tool["id"] for tool in second.screen()["tools"]] == ["count"]
    assert "Hints are off" in send(second, "hint")["refusal"]["text"]
    for action in "undo", "review", "reveal", "next", "rematch", "climb":
        assert send(second, action)["refusal"]
    assert steps(first) == 2


def test_one_person_with_bots_keeps_the_hints(engine, clock):
    [ana] = table(engine, clock, ["Ana"], 2)
    clock.run(3, ana)
    send(ana, "hint")
    assert settled(ana)["suggested"]


def test_only_the_mover_can_move_and_a_watcher_can_do_nothing(engine, clock):
    first, second = turn_of(table(engine, clock, TWO))
    watcher, message = page_of(engine, clock, "watcher", first), next_message(first.screen())
    assert "turn" in send(second, **message)["refusal"]["text"]
    for action in "place", "draw", "count", "hint", "hand_over", "take_back", "next", "advance", "review", "reveal":
        assert "watching" in send(watcher, **message | {"action": action})["refusal"]["text"]
    assert steps(first) == 1
    assert not {"tools", "buttons", "aside", "panel"} & {key for key, value in watcher.screen().items() if value}


def test_a_poll_says_when_to_draw_again_and_seldom_writes(engine, clock):
    first, second = turn_of(table(engine, clock, TWO))
    second.screen()
    with statements(engine) as seen:
        clock.run(12, first, second)
    verbs = [sql.split()[0] for sql, _values in seen]
    assert verbs.count("UPDATE") == 4
    assert verbs.count("SELECT") == 40 + 4 + (8 if engine.dialect.name == "postgresql" else 0)  # Locks, notices.
    assert not second.poll()
    move(first)
    assert second.poll()


def test_many_pages_in_two_processes_make_one_bot_move_at_a_time(engine, clock):
    [ana] = table(engine, clock, ["Ana"], 4, spare_bot="random")
    pages = [page_of(other, clock, "Ana", ana) for other in (engine, open_database()) for _ in range(3)]
    made = 0
    with ThreadPoolExecutor(len(pages)) as pool:
        while made < 8:
            if mover([ana]):
                move(ana)
                continue
            before = steps(ana)
            list(pool.map(lambda page: page.poll(), pages))
            assert steps(ana) == before
            clock.now += timedelta(seconds=2)
            list(pool.map(lambda page: page.poll(), pages))
            assert steps(ana) == before + 1
            made += 1
    assert [page.screen()["refusal"] for page in pages] == [None] * 6


def test_when_time_runs_out_a_bot_stands_in_until_the_player_says_so(engine, clock):
    slow, other = turn_of(table(engine, clock, TWO, turn_limit=20))
    clock.run(18, slow, other)
    assert slow.screen()["clock"]["left"] == other.screen()["clock"]["left"] == pytest.approx(2)
    assert steps(slow) == 1
    clock.run(3.6, slow, other)
    assert steps(slow) == 2
    assert statuses(other)[slow.viewer] == "bot stands in"
    assert slow.screen()["lead"] == "A bot is standing in for you."
    stale = slow.revision
    move(other)
    slow.handle({"action": "take_back", "revision": stale})
    assert statuses(other) == ["", ""]


@pytest.mark.parametrize("reloads", [False, True])
def test_without_a_limit_the_others_hand_over_a_dead_phone_and_it_returns_to_its_seat(engine, clock, reloads):
    dead, *others = turn_of(table(engine, clock, THREE))
    clock.run(10, *others)
    send(others[0], "hand_over")
    assert statuses(others[0]) == [""] * 3
    clock.run(60, *others)
    assert steps(others[0]) == 1
    assert others[0].screen()["lead"].endswith("seems to be away.")
    send(others[0], "hand_over")
    clock.run(1.2, *others)
    assert steps(others[0]) == 2

    dead.poll()  # As a hidden tab does, now and then.
    assert statuses(others[0])[dead.viewer] == "bot stands in"
    back = page_of(engine, clock, THREE[dead.viewer], dead) if reloads else dead
    clock.run(0.6, back)
    assert statuses(others[0]) == [""] * 3
    assert len(back.screen()["rack"]) == 6


def test_an_open_page_that_never_moves_can_be_handed_over_too(engine, clock):
    idle, other = turn_of(table(engine, clock, TWO))
    clock.run(84, idle, other, step=3)
    assert not other.screen().get("buttons")
    clock.run(9, idle, other, step=3)
    assert [button["id"] for button in other.screen()["buttons"]] == ["hand_over"]


def test_a_table_that_no_player_is_at_waits_and_loses_no_time(engine, clock):
    first, second = turn_of(table(engine, clock, TWO, turn_limit=20))
    watcher = page_of(engine, clock, "watcher", first)
    clock.run(300, watcher, step=5)
    assert watcher.screen()["lead"] == "The table waits until a player is back."
    second = page_of(open_database(), clock, TWO[second.viewer], second)  # As after a restart.
    assert second.screen()["clock"]["left"] == 20
    assert steps(second) == 1


def test_stand_ins_do_not_play_a_table_out(engine, clock):
    games = table(engine, clock, THREE, 4, turn_limit=20)
    clock.run(600, *games, step=3)
    assert statuses(games[0]).count("bot stands in") == 2
    assert not games[0].saved.match.round.over
    for game in games:
        game.leave()
    before = steps(games[0])
    clock.run(60, *games, step=3)
    assert steps(games[0]) == before


def test_the_results_stay_until_all_are_ready_or_half_a_minute_has_passed(engine, clock):
    ana, bo, cy = games = table(engine, clock, THREE, rules=Rules(rounds=3))
    play_round(clock, games)
    clock.run(120, *games, step=3)
    assert send(ana, "next")["panel"]["notice"] == "Waiting for Bo and Cy."
    assert send(bo, "review")["aside"]["kind"] == "review"
    clock.run(27, *games, step=3)
    send(ana, "next")
    assert cy.screen()["clock"]["left"] == 3
    clock.run(3, *games, step=3)
    assert bo.screen()["facts"].startswith("Round 2")
    assert len(bo.saved.finished_record()["rounds"]) == 1

    play_round(clock, games)
    assert "panel" in send(ana, "next")
    assert "panel" in send(bo, "next")
    assert send(cy, "next")["facts"].startswith("Round 3")


def test_a_rematch_takes_everyone_along_though_the_host_has_gone(engine, clock):
    ana, bo, cy = games = table(engine, clock, THREE)
    play_round(clock, games)
    winner = ana.saved.match.winner
    clock.run(18, bo, cy)
    send(bo, "rematch")
    send(cy, "rematch")
    ana.handle({"action": "close", "revision": ana.screen()["revision"]})  # The result has waited for her.
    assert len({game.screen()["revision"] for game in games}) == 1
    assert ana.table.position == (2, 1)
    assert ana.table.scores.wins == [int(seat == winner) for seat in range(3)]


def test_a_failing_database_is_said_once_and_the_table_carries_on(engine, clock):
    first, _second = turn_of(table(engine, clock, TWO))
    with engine.begin() as connection:
        connection.execute(text("ALTER TABLE table_steps RENAME TO hidden"))
    assert "table_steps" in send(first, **next_message(first.screen()))["refusal"]["text"]
    with engine.begin() as connection:
        connection.execute(text("ALTER TABLE hidden RENAME TO table_steps"))
    move(first)
    assert steps(first) == 2


def test_every_word_is_translated(engine, clock):
    with speaking(Language("en", Shouting())):
        games = table(engine, clock, ["ANA", "BO", "CY"], turn_limit=30)
        dead, *others = turn_of(games)
        shown = [page_of(engine, clock, "watcher", dead).screen()]
        for _ in range(2):
            clock.run(18, *others)
            shown += [game.screen() for game in games]
        play_round(clock, others)
        shown += [send(others[0], "rematch"), others[1].screen()]
    for screen in shown:
        screen.get("clock", {})["words"] = screen.get("clock", {}).get("words", "").format(seconds=1)
    assert words_in(shown) == []
