from concurrent.futures import ThreadPoolExecutor

import pytest
import streamlit
from streamlit.testing.v1 import AppTest

from tests.paper.reading import pages_of, words_on
from triolearn.text import speaking
from triolearn.text.languages import language
from triolearn.web.teach import printing


def page():
    from triolearn.puzzles.pack import stock
    from triolearn.web.teach import printing

    printing.plan("plan")
    printing.section()
    printing.puzzle_downloads('**7B** "a/b" 😀', [stock()["fill-1-001"]], "fills")
    printing.puzzle_downloads("Bridges", [stock()["bridge-1-001"]], "bridges")
    printing.lesson_downloads(7, "lesson")


@pytest.fixture
def buttons(monkeypatch):
    found = {}

    def keep(_label, make, name, _kind, key, **_options):
        found[key] = name, make

    monkeypatch.setattr(streamlit, "download_button", keep)
    return found


def test_the_buttons_follow_the_choices(buttons):
    app = AppTest.from_function(page, default_timeout=30)
    app.session_state["token"] = "t" * 43
    app.run()
    app.radio("paper_fills_size_0").set_value("letter").run()
    app.radio("paper_lesson_tier_0").set_value("stretch").run()
    app.radio("paper_plan_periods_0").set_value(10).run()
    app.selectbox("paper_kind").set_value("score").run()
    app.multiselect("paper_skills").set_value(["combinations"]).run()
    app.selectbox("paper_versions").set_value(3).run()
    assert not app.exception
    assert {radio.value for radio in app.radio} == {"letter", "stretch", 10}
    assert "Counted twice" in app.markdown[0].value
    assert buttons["paper_corner_4_key"][0] == "sums-answer-key-stretch.pdf"
    assert "paper_bridges_true" not in buttons
    assert buttons["paper_fills_true"][0] == "7b-a-b-true-size.pdf"
    for key, words in {
        "corner_sheet": "Puzzles: Score, level 2",
        "fills_true": '**7B** "a/b"',
        "bridges_answers": "Bridge!",
        "plan_pdf": "a unit of 10 periods",
        "corner_4_key": "Key: Sums · Stretch",
        "corner_test": "Version 3",
        "lesson_answers": "Impossible.",
    }.items():
        assert words in words_on(*pages_of(buttons[f"paper_{key}"][1](), "letter"))


def test_a_pdf_made_on_another_thread_is_in_the_visitors_language(buttons):
    with speaking(language("eu")):
        printing.lesson_downloads(4, "lesson")
    with ThreadPoolExecutor(1) as pool:
        assert "Izena" in words_on(*pages_of(pool.submit(buttons["paper_lesson_worksheet"][1]).result(), "a4"))
