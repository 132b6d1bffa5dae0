"""Real worker processes, and their deaths."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import psutil
import pytest

from tests.play.driving import game_at, send, settled
from tests.positions import first_match
from triolearn.play.match.seats import Seat
from triolearn.play.thinking import Job
from triolearn.web import workers as pool
from triolearn.web.workers import Workers


@pytest.fixture
def workers():
    workers = Workers()
    yield workers
    workers.close()


def result(job):
    while (found := job.result(0.2)) is None:
        pass
    return found


def fatal_unless_in(pid):
    if os.getpid() != pid:
        os._exit(1)
    return "done here"


def once_there_is(path):
    while not Path(path).exists():
        pass
    return "seen"


def test_a_worker_that_is_killed_in_mid_thought_is_replaced(workers, tmp_path):
    first = result(workers.start(os.getpid))
    job = workers.start(partial(once_there_is, tmp_path / "go"))
    try:
        assert job.result(0.05) is None
        os.kill(first, signal.SIGTERM)
    finally:
        (tmp_path / "go").touch()
    assert result(job) == "seen"
    assert result(workers.start(os.getpid)) not in (first, os.getpid())


def test_work_that_kills_every_worker_is_done_in_this_process(workers):
    assert result(workers.start(partial(fatal_unless_in, os.getpid()))) == "done here"


def test_the_expert_plays_the_same_in_a_worker_and_in_this_process(workers):
    match = first_match(lambda match: (match.round.seat, len(match.round.board)) == (1, 5))
    games = [game_at(match, [Seat(""), Seat("", "expert")], thinker=each) for each in (workers, None)]
    games[0].screen()
    assert type(games[0]._bot_job) is not Job
    assert settled(games[0]) == settled(games[1])
    for game in games:
        send(game, "hint")
    assert settled(games[0])["advice"] == settled(games[1])["advice"]


def test_a_worker_loads_no_main_script_and_ends_when_its_server_is_killed(tmp_path):
    script = tmp_path / "server.py"
    script.write_text(
        "import os\n"
        "from triolearn.web.workers import Workers\n"
        "print('loaded', flush=True)\n"
        "workers = Workers()\n"
        "print(workers.start(os.getpid).result(60), flush=True)\n"
        "input()\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, script], text=True, **pipes) as server:
        assert server.stdout.readline() == "loaded\n"
        assert int(server.stdout.readline()) != server.pid
        server.kill()
        # Every process that it started holds this pipe, so the pipe ends only when they all have.
        assert server.communicate(timeout=60)[0] == ""


def test_a_worker_that_hangs_is_said_to_be_slow_and_is_then_replaced(workers, monkeypatch):
    match = first_match(lambda match: (match.round.seat, len(match.round.board)) == (1, 5))
    game = game_at(match, [Seat(""), Seat("", "expert")], thinker=workers)
    result(workers.start(os.getpid))
    hung = [psutil.Process(pid) for pid in workers._pool._processes]
    for process in hung:
        process.suspend()
    try:
        assert "longer than usual" not in send(game, "advance").get("prompt", "")
        monkeypatch.setattr(pool, "_OVERDUE_AFTER", 0)
        assert "longer than usual" in send(game, "advance")["prompt"]
        with monkeypatch.context() as later:
            later.setattr(pool, "_LOST_AFTER", 0)
            send(game, "advance")
        assert settled(game)["active"]
        assert psutil.wait_procs(hung, timeout=30)[1] == []
    finally:
        for process in hung:
            with suppress(psutil.NoSuchProcess):
                process.kill()
