"""Shared tables on a real database, with a clock that the test moves."""

from datetime import UTC, datetime, timedelta
from random import Random

from tests.play.driving import next_message, send
from triolearn import Rules
from triolearn.tables.guests import Visitor
from triolearn.tables.table import Terms

SHORT = Rules(rounds=1)


class Clock:
    def __init__(self):
        self.now = datetime.now(UTC)

    def __call__(self):
        return self.now

    def run(self, seconds, *pages, step=0.6):
        """Time passes with these pages open."""
        for _ in range(round(seconds / step)):
            self.now += timedelta(seconds=step)
            for page in pages:
                page.poll()


def lobby(engine, clock, names, size=None, rules=SHORT, **terms):
    """Each name is its visitor's token too."""
    host = Visitor(engine, names[0], clock).open_table(names[0], Terms(rules, **terms), size or len(names))
    guests = [Visitor(engine, name, clock).with_code(host.look().code) for name in names[1:]]
    for guest, name in zip(guests, names[1:], strict=True):
        guest.sit(name)
    return [host, *guests]


def table(engine, clock, names, size=None, seed=1, **terms):
    guests = lobby(engine, clock, names, size, **terms)
    guests[0].start()
    return [guest.game(dealing=Random(seed)) for guest in guests]


def page_of(engine, clock, token, game):
    """A newly opened page at the same table."""
    return Visitor(engine, token, clock).with_code(game.table.code).game()


def mover(games):
    """The page whose turn it is, if it is one of these."""
    steps(games[0])
    table = games[0].table
    is_person = table.mover and table.mover.is_playing
    return next((game for game in games if is_person and game.viewer == table.scores.mover), None)


def move(game):
    screen = send(game, **next_message(game.screen()))
    assert screen["refusal"] is None


def steps(game):
    game.screen()
    return game.table.position[1]


def play_round(clock, games, after_each=lambda: None):
    while (game := mover(games)) or games[0].table.mover:
        if game:
            move(game)
        else:
            clock.run(2, *games, step=2)
        after_each()
    for game in games:
        game.screen()
