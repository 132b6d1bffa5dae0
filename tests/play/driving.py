"""Sending an activity the messages that the board would."""

from random import Random

from triolearn.engine.tiles import turns
from triolearn.play.match.game import Game
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.seats import Seat

SOLO = [Seat(""), Seat("", "greedy")]
PAIR = [Seat("Ana"), Seat("Bo")]


def game_at(match, seats=SOLO, journal=None, practice=False, thinker=None):
    return Game(SavedMatch.resume(journal or MemoryJournal(), match, seats, practice), Random(1), Random(2), thinker)


def send(activity, action, **details):
    activity.handle({"action": action, "revision": activity.revision, **details})
    return activity.screen()


def settled(activity):
    """The screen once the bots and the coach have done."""
    screen = activity.screen()
    while screen.get("auto"):
        screen = send(activity, "advance")
        assert screen["refusal"] is None
    return screen


def next_message(screen):
    """What a person who takes the first thing on offer would send, or the page for a bot."""
    if screen.get("auto"):
        return {"action": "advance"}
    for tile in screen.get("rack", []):
        for place in tile["places"]:
            return {"action": "place", "tile": tile["id"], "cell": place["cell"], "turn": place["turns"][0]}
    return {"action": screen.get("panel", screen)["buttons"][0]["id"]}


def screens(game):
    """Every screen to the end of the match."""
    screen = game.screen()
    yield screen
    while game.saved.match.winner is None:
        screen = send(game, **next_message(screen))
        assert screen["refusal"] is None
        yield screen


def lay(activity, move):
    turn = turns(move.tile.numbers).index(move.numbers)
    return send(activity, "place", tile=str(move.tile), cell=str(move.cell), turn=turn)
