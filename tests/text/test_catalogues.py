import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from random import Random

import pytest

from tools.translations import faults, read
from triolearn import Rules, Tile, TriolearnError, course, set_language, text
from triolearn.course.answers import Marked
from triolearn.course.guide import guide_markdown
from triolearn.play.match.saved_match import MemoryJournal, SavedMatch
from triolearn.play.match.seats import Seat, guess_bot
from triolearn.text import _, all_of, date_pattern, filled, speaking, written_date
from triolearn.text.languages import best_of, codes, language

TRANSLATED = codes()[1:]
GLOSSARY = {
    "eu": ["fitxa", "pilo", "txanda", "zubi", "hirukoitz", "erpin", "errepikapena duten konbinazio"],
    "es": ["ficha", "pozo", "ronda", "robar", "puente", "vértice", "combinaciones con repetición"],
    "fr": ["tuile", "pioche", "manche", "pont", "sommet", "combinaisons avec répétition"],
}


def test_the_four_languages_are_there():
    assert {"en", "es", "eu", "fr"} <= set(codes())


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_its_placeholders(code):
    """If not, run `python -m tools.translations` and fill in what it lists."""
    assert list(faults(read(code))) == []


@pytest.mark.parametrize(
    ("translation", "fault"),
    [("", "not translated"), ("{nombre}", "placeholders"), ("Ganador", "placeholders"), ("{name", "brace")],
)
def test_a_missing_translation_or_a_wrong_placeholder_is_found(translation, fault):
    catalogue = read("es")
    catalogue["Winner: {name}"].string = translation
    assert [fault in found for found in faults(catalogue) if "Winner: {name}" in found] == [True]


@pytest.mark.parametrize("code", GLOSSARY)
def test_the_glossary_is_used(code):
    words = " ".join(str(message.string) for message in read(code)).lower()
    assert [term for term in GLOSSARY[code] if term not in words] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_lesson_and_guide_is_whole_and_accepts_its_own_answers(code):
    with speaking(language(code)):
        for lesson in map(course.lesson, course.NUMBERS):
            prose = re.sub(r"(?s)```.*?```|\*\*[^*\n]*:\*\*.*", "", guide_markdown(lesson))  # Not code or curricula.
            assert re.findall(r"\{\w+\}|\d%|\d\.\d\d?\b", prose) == []
            for question in lesson.questions():
                if isinstance(question, Marked):
                    assert question.mark(question.model_answer()).tone == "right"


@pytest.mark.parametrize(
    ("code", "written"),
    [
        ("en", ["12,345.7 16.2%", "7 Jan 2030", "DD/MM/YYYY", "1, 2 and 3"]),
        ("es", ["12.345,7 16,2 %", "7 ene 2030", "DD/MM/YYYY", "1, 2 y 3"]),
        ("eu", ["12.345,7 % 16,2", "2030(e)ko urt. 7(a)", "YYYY/MM/DD", "1, 2 eta 3"]),
        ("fr", ["12 345,7 16,2 %", "7 janv. 2030", "DD/MM/YYYY", "1, 2 et 3"]),
    ],
)
def test_numbers_dates_and_lists_follow_the_language(code, written):
    with speaking(language(code)):
        numbers = filled("{a:.1f} {b:.1%}", a=12345.67, b=0.1616)
        found = [numbers, written_date(date(2030, 1, 7)), date_pattern(), all_of([1, 2, 3])]
    assert [" ".join(each.split()) for each in found] == written


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["de-DE", " fr;q=0.8", "en"], "fr"), (["eu_ES.UTF-8"], "eu"), (["ES-419"], "es"), (["C", "../eu", ""], "en")],
)
def test_the_first_language_that_we_have_is_chosen(wishes, code):
    assert best_of(wishes) == code


def test_readers_at_the_same_time_keep_their_own_languages():
    def words(code):
        with speaking(language(code)):
            return {_("Name") for _time in range(20_000)}

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(words, ["en", "es", "eu", "fr"])) == [
            {"Name"},
            {"Nombre"},
            {"Izena"},
            {"Nom"},
        ]


def test_a_program_can_choose_its_language(monkeypatch):
    monkeypatch.setattr(text, "_ask_reader", text._ask_reader)  # Put back afterwards.
    with pytest.raises(TriolearnError, match='no language "de", so choose "en", "es", "eu" or "fr"'):
        set_language("de")
    set_language("fr")
    with pytest.raises(TriolearnError, match="tuile"):
        Tile(0, 2, 1)


def test_names_that_the_app_makes_up_are_in_the_reader_s_language():
    journal, seats = MemoryJournal(), [Seat(""), Seat("", "greedy"), Seat("Rex", "random")]
    with speaking(language("eu")):
        table = SavedMatch.deal(journal, Rules(), seats, Random(1))
    assert table.match.players[0] == "Zu"
    assert SavedMatch(journal, table.id).match.players == ("You", "Greedy bot", "Rex")
    assert [guess_bot(name) for name in table.match.players] == [None, "greedy", None]
