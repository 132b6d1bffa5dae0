"""Nobody loses a finished match, its review or its file because somebody else wants a rematch."""

from tests.classroom.test_tables import seated
from tests.tables.seating import mover, page_of, play_round, table
from triolearn import replay


def send(game, action):
    """On whatever the page is showing."""
    game.handle({"action": action, "revision": game.screen()["revision"]})
    return game.screen()


def finish(clock, games):
    play_round(clock, games)
    assert games[0].saved.match.winner is not None
    return games[0].saved.match.totals


def scores(screen):
    return tuple(int(seat["score"].replace("\u2212", "-")) for seat in screen["seats"])


def is_review(screen):
    return screen.get("aside", {}).get("kind") == "review"


def test_each_player_leaves_the_finished_match_by_their_own_tap(engine, clock):
    ana, bo, cy, asleep = games = table(engine, clock, ["Ana", "Bo", "Cy", "Di"])
    watcher = page_of(engine, clock, "watcher", ana)
    totals = finish(clock, games)
    result = bo.screen()["panel"]
    send(cy, "review")
    send(ana, "rematch")
    clock.run(33, ana, bo, cy, watcher, step=3)
    assert ana.table.position == (2, 1)
    assert "panel" not in ana.screen()
    assert "panel" not in watcher.screen()

    assert is_review(cy.screen())
    send(cy, "close")
    for game in bo, cy, asleep:
        screen = game.screen()
        assert (scores(screen), screen["panel"]["chart"]) == (totals, result["chart"])
        assert [button["id"] for button in screen["panel"]["buttons"]] == ["close", "review"]
    assert is_review(send(bo, "review"))
    assert len(send(cy, "close")["rack"]) == 7


def test_after_a_refresh_every_earlier_match_has_its_result_review_and_file(engine, clock):
    games, results = table(engine, clock, ["Ana", "Bo"]), []
    assert "previous_match" not in [tool["id"] for tool in games[0].screen()["tools"]]
    assert send(games[0], "previous_match")["refusal"]
    for _ in range(2):
        results.append(finish(clock, games))
        for game in games:
            send(game, "rematch")
    assert not any("panel" in game.screen() for game in games)

    bo = page_of(engine, clock, "Bo", games[0])
    assert "previous_match" in [tool["id"] for tool in bo.screen()["tools"]]
    assert [scores(send(bo, "previous_match")) for _ in results] == results[::-1]
    assert send(bo, "previous_match")["refusal"]
    assert is_review(send(bo, "review"))
    assert [replay(bo.saved.earlier(number).finished_record()).totals for number in (1, 2)] == results
    assert "watching" in send(page_of(engine, clock, "watcher", bo), "previous_match")["refusal"]["text"]


def test_a_student_who_looks_back_is_told_of_their_turn_and_comes_back_to_their_seat(school, clock):
    games = seated(school, clock, "Ana", "Bo")
    while games[0].saved.match.winner is None:  # A tie plays on.
        play_round(clock, games)
        for game in games * (games[0].saved.match.winner is None):
            send(game, "next")
    for game in games:
        send(game, "rematch")
    reader = mover(games)
    screen = send(reader, "previous_match")
    assert (screen["panel"]["notice"], screen["clock"]["left"]) == ("It is your turn at your table.", 30)
    clock.run(33, *games, step=3)
    assert reader.screen()["panel"]["notice"] == "A bot is standing in for you."
    assert [seat["status"] for seat in send(reader, "close")["seats"]] == ["", ""]
