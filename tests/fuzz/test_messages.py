"""The board's messages, mixed with damaged ones. A refused message changes nothing that is stored."""

import json

import pytest

from tests.course.gestures import moves
from tests.course.lessons import every
from tests.fuzz.mutation import ODD_VALUES, seeds
from tests.play.driving import PAIR, SOLO, game_at, settled
from tests.positions import first_match, mid_round
from tests.tables import seating
from triolearn import Rules
from triolearn.course.toy import Toy
from triolearn.course.work import Work
from triolearn.play.match.saved_match import MemoryJournal
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.puzzle.editor import Editor
from triolearn.play.review.bookmark import Bookmark
from triolearn.play.review.review import Review
from triolearn.play.slot import MemorySlot
from triolearn.play.thinking import Thinker
from triolearn.puzzles.goals import KINDS
from triolearn.puzzles.pack import stock
from triolearn.storage.database import open_database
from triolearn.storage.settings import SavedSetting
from triolearn.storage.tables import SavedTable

ACTIONS = """place draw pass advance reveal hint count uncount undo next review rematch climb back forward go moment
round compare try close reset impossible answer board hand shape lift hold outline take_back hand_over""".split()  # noqa: SIM905


def message_for(screen, rng):
    """Mostly what the screen offers, so that play goes on, and often with a field spoilt."""
    rack = screen.get("rack") or [{"id": "0-1-2"}]
    tile = rng.choice([tile for tile in rack if tile.get("places") and rng.random() < 0.8] or rack)
    cells = [place["cell"] for place in tile.get("places", ())] or [cell["id"] for cell in screen["cells"]] or [""]
    buttons = [each["id"] for each in (screen.get("panel") or screen).get("buttons") or ()]
    buttons += [each["id"] for each in screen.get("tools", ())]
    offered = ["advance"] if screen.get("auto") else ["place", "place", "place", "hold", "outline", *buttons]
    message = {
        "action": rng.choice(ACTIONS if rng.random() < 0.3 else offered),
        "revision": screen["revision"],
        "nonce": str(rng.random()),  # A message that repeats the last one's is not read.
        "tile": tile["id"],
        "cell": rng.choice(cells),
        "turn": rng.choice([None, None, 0, 1, 2]),
        "to": rng.choice(["tile", 0, 1, rng.randrange(40)]),
        "text": str(rng.randrange(12)),
    }
    if rng.random() < 0.3:
        message[rng.choice([*message, "missed"])] = rng.choice(ODD_VALUES)
    if rng.random() < 0.1:
        del message[rng.choice(list(message))]
    return message if rng.random() < 0.97 else rng.choice(ODD_VALUES)


def batter(activity, stored, rng, count):
    screen = activity.screen()
    for _ in range(count):
        message, before, revision = message_for(screen, rng), json.dumps(stored()), screen["revision"]
        activity.handle(message)
        screen = activity.screen()
        assert json.dumps(screen, allow_nan=False)
        is_stale = not isinstance(message, dict) or message.get("revision") != revision
        if screen["refusal"] or is_stale:
            assert json.dumps(stored()) == before, message
        if screen["refusal"]:
            assert 5 < len(screen["refusal"]["text"].encode()) < 400


@pytest.fixture(scope="module")
def finished():
    return first_match(lambda match: match.round.over, rules=Rules(rounds=1, hand_sizes=(3,)))


def test_a_game(finished):
    starts = mid_round(), finished
    for rng in seeds(6):
        journal = MemoryJournal()
        game = game_at(rng.choice(starts), rng.choice([SOLO, PAIR]), journal, practice=rng.random() < 0.5)
        batter(game, lambda game=game: [game.saved.id, game.saved.journal.steps(game.saved.id, 0)], rng, 40)


def test_a_review(finished):
    setting, places = SavedSetting(open_database(), "visitor", "review"), set()

    def stored():
        places.add(json.dumps(place := setting.read()))
        return place

    for number, rng in enumerate(seeds(4)):
        review = Review(finished, PAIR, Thinker(), bookmark=Bookmark(setting, str(number)))
        settled(review)
        batter(review, stored, rng, 60)
    assert len(places) > 15


def test_an_attempt():
    for rng in seeds(15):
        slot = MemorySlot()
        batter(Attempt(rng.choice(list(stock().values())), slot, has_next=True), slot.read, rng, 25)


def test_the_editor():
    for rng in seeds(5):
        editor = Editor(slot := MemorySlot())
        editor.start_from(rng.choice([None, *list(stock().values())[:9]]))
        editor.set_goal(type=rng.choice(KINDS))
        batter(editor, slot.read, rng, 25)


def test_a_shared_table():
    engine, clock = open_database(), seating.Clock()
    for number, rng in enumerate(seeds(2)):
        games = seating.table(engine, clock, [f"Ana {number}", f"Bo {number}"], seed=number)
        watcher = seating.page_of(engine, clock, "watcher", games[0])
        saved = SavedTable(engine, watcher.table.id)

        def stored(saved=saved):
            return [saved.steps(1, 0), saved.steps(2, 0)]

        for _ in range(25):
            batter(rng.choice(games), stored, rng, 2)
            before = stored(), saved.chairs()
            batter(watcher, stored, rng, 1)
            assert (stored(), saved.chairs()) == before


@pytest.mark.parametrize("toy", {toy.name: toy for toy in every(Toy)}.values(), ids=lambda toy: toy.name)
def test_a_toy(toy):
    for rng in seeds(1):
        slot = MemorySlot()
        work = Work(lambda _name, slot=slot: slot)
        for _ in range(12):
            offered = list(moves(toy, work.state(toy)))
            (name, value), before = rng.choice(offered), slot.read()
            if rng.random() < 0.4:
                name, value = rng.choice([name, rng.choice(ODD_VALUES)]), rng.choice(ODD_VALUES)
            work.move(toy, name, value)
            if name not in [each for each, _value in offered]:
                assert slot.read() == before
            state = work.state(toy)
            assert json.loads(json.dumps(state)) == state == toy.start | slot.read()[1]
