"""A table whose pages do nothing unless a write or a timer wakes them."""

from datetime import timedelta
from time import monotonic

from tests.tables.seating import Clock, mover, table
from triolearn.storage.watching import Watch


class Pages:
    def __init__(self, clock, games):
        self.clock, self.looks = clock, 0
        self.open = {game: self._look(game) for game in games}

    def _look(self, game):
        self.looks += 1
        with (watch := Watch()).looking():
            game.poll()
        return watch, self.clock.now + timedelta(seconds=max(0, watch.due - monotonic()) + 0.1)

    def run(self, seconds):
        end = self.clock.now + timedelta(seconds=seconds)
        while True:
            due = {game: self.clock.now if watch.due < 0 else at for game, (watch, at) in self.open.items()}
            game = min(due, key=due.get)
            self.clock.now = min(max(due[game], self.clock.now), end)
            if self.clock.now == end:
                return
            self.open[game] = self._look(game)


def test_an_idle_table_only_marks_its_seats_and_sees_who_has_gone(engine):
    games = table(engine, clock := Clock(), ["Al", "Bo", "Cy"])
    pages = Pages(clock, games)
    pages.run(60)
    assert pages.looks <= 3 * (1 + 60 / 5)
    assert not any(chair.is_absent for game in games for chair in game.table.chairs)
    del pages.open[games[2]]
    pages.run(15.5)
    assert [chair.is_absent for chair in games[0].table.chairs] == [False, False, True]
    assert games[0].table == games[0]._look()
    games[2].poll()
    pages.run(0.01)
    assert not any(chair.is_absent for chair in games[0].table.chairs)


def test_a_bot_stands_in_when_the_time_is_up_and_moves(engine):
    games = table(engine, clock := Clock(), ["Al", "Bo"], turn_limit=20)
    slow, before, pages = mover(games), games[0].table.position, Pages(clock, games)
    pages.run(19.8)
    assert not slow.table.own_chair.has_stand_in
    pages.run(0.5)
    assert slow.table.own_chair.has_stand_in
    pages.run(2)
    assert all(game.table.position > before for game in games)
