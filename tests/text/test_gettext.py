import ast
import re
from gettext import NullTranslations
from pathlib import Path

import pytest
from babel.messages.extract import extract_from_dir

import triolearn
from tests.coach.rounds import round_between, with_a_missed_bonus
from tests.play.driving import PAIR, SOLO, game_at, screens, send, settled
from tests.positions import greedy_states
from triolearn import Rules, Tile, TriolearnError
from triolearn.play.match.seats import Seat, named
from triolearn.play.puzzle.attempt import Attempt
from triolearn.play.review.review import Review
from triolearn.play.thinking import Thinker
from triolearn.puzzles.pack import stock
from triolearn.text import speaking
from triolearn.text.errors import SENTENCES
from triolearn.text.languages import Language
from triolearn.text.scores import as_sum

PACKAGE = Path(triolearn.__file__).parent
NOT_READ = {"id", "key", "kind", "colour", "colours", "revision", "scene", "name", "reply", "action", "href", "to"}


class Shouting(NullTranslations):
    """Stands in for a language: any lower-case word left over did not pass through gettext."""

    def gettext(self, message):
        return re.sub(r"\{[^}]*\}|[a-z]+", lambda found: found[0] if "{" in found[0] else found[0].upper(), message)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def words_in(value):
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in NOT_READ]
    if isinstance(value, list):
        return [word for item in value for word in words_in(item)]
    return re.findall("[a-z]+", value) if isinstance(value, str) else []


def calls():
    for path in PACKAGE.rglob("*.py"):
        yield from (node for node in ast.walk(ast.parse(path.read_text("utf-8"))) if isinstance(node, ast.Call))


@pytest.mark.parametrize("seats", [SOLO, [seat.__class__(seat.name.upper()) for seat in PAIR]])
def test_every_word_of_a_match_is_translated(seats):
    with speaking(Language("en", Shouting())):
        for screen in screens(game_at(next(greedy_states(1, rules=Rules(target=200))), seats)):
            assert words_in(screen) == []


def test_every_word_of_the_coach_is_translated():
    with speaking(Language("en", Shouting())):
        match = next(m for m in round_between(["greedy", "hoarder"], 3) if m.round.seat == 0 and len(m.round.board) > 8)
        game = game_at(match, [Seat(""), Seat("", "strong")], practice=True)
        send(game, "count")
        shown = [send(game, "hint")]
        match, missed_at = with_a_missed_bonus()
        review = Review(match, named(SOLO), Thinker())
        shown += [review.screen(), settled(review)]
        shown += [send(review, "go", to=at) for at in [*range(len(match.round.moves)), missed_at]]
        shown += [send(review, "compare"), send(review, "try")]
    assert shown[0]["why"]
    assert words_in(shown) == []


def test_every_word_of_a_puzzle_and_an_error_is_translated():
    with speaking(Language("en", Shouting())):
        assert [words_in(Attempt(puzzle).screen()) for puzzle in stock().values()] == [[]] * len(stock())
        with pytest.raises(TriolearnError, match="IS THE MIRROR IMAGE"):
            Tile(0, 2, 1)


def test_no_page_or_command_shows_a_bare_string():
    shows = re.compile(
        r"print|.*\.(title|(sub)?header|write|caption|text|error|markdown|.*button|.*box|popover|expander)"
    )
    shown = [call.args[0] for call in calls() if call.args and shows.fullmatch(ast.unparse(call.func))]
    assert len(shown) > 30
    pieces = [piece for first in shown for piece in (first.values if isinstance(first, ast.JoinedStr) else [first])]
    texts = [re.sub(r"<[^>]*>|:small\[", "", str(each.value)) for each in pieces if isinstance(each, ast.Constant)]
    assert list(filter(words_in, texts)) == []


def test_every_reason_has_a_sentence_that_babel_extracts():
    raised = {
        node.value
        for call in calls()
        if ast.unparse(call.func) in ("TriolearnError", "IllegalMove")
        for node in ([call.args[0].body, call.args[0].orelse] if isinstance(call.args[0], ast.IfExp) else call.args)
        if isinstance(node, ast.Constant)
    }
    assert raised - set(SENTENCES) == {"mirror_image"}
    assert set(SENTENCES.values()) <= {message for _, _, message, *_ in extract_from_dir(PACKAGE)}


@pytest.mark.parametrize(("values", "text"), [([1, 2, 4], "1 + 2 + 4 = 7"), ([-5, -10], "−5 − 10 = −15"), ([], "0")])
def test_a_score_is_written_as_its_sum(values, text):
    assert as_sum(values) == text
