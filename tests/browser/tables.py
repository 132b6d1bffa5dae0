"""Several devices at one table, for the browser test and the benchmark."""

import secrets

from playwright.sync_api import expect
from sqlalchemy import URL, create_engine

from triolearn.tables.guests import Visitor


def database(server):
    return create_engine(URL.create("sqlite", database=str(server.home / "triolearn.sqlite3")))


def give_token(player):
    """So that the test can look at the table as this visitor."""
    player.token = secrets.token_urlsafe(32)
    player.page.context.add_cookies([{"name": "triolearn_visitor", "value": player.token, "url": player.server.url}])
    return player


def guest(player, code):
    return Visitor(database(player.server), player.token).with_code(code)


def whose_turn(players, code):
    """The player who is to move, once their page shows the position; or None when the round is over."""
    table = guest(players[0], code).look()
    if table.mover is None:
        return None
    player = players[table.scores.mover]
    expect(player.root).to_have_attribute("data-revision", "{}-{}:{}".format(table.id, *table.position))
    return player
