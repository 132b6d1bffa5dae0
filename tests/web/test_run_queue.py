"""What goes wrong only when the server is busy, made to happen every time."""

import json
import subprocess
import sys

import pytest
from streamlit.testing.v1 import AppTest

from tests.browser.harness import ROOT
from triolearn.web import run_queue


@pytest.fixture(scope="module")
def heard():
    command = [sys.executable, "-m", "tests.web.busy_loop"]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=100)
    assert "Traceback" not in ran.stderr, ran.stderr
    return json.loads(ran.stdout)


def test_waiting_polls_become_one_which_neither_hides_nor_repeats_nor_undoes_a_tap(heard):
    assert heard["polls behind a tap"] == ["step 2", "notes 0", "poll 2", "poll 2"]


def test_a_tap_outside_a_fragment_redraws_the_page_though_it_came_with_the_fragments_box(heard):
    assert heard["typing and a tap in one request"] == ["step 2", "notes 0", "poll 2", "56"]


def test_each_tap_on_a_toy_counts_and_impatience_with_next_does_not(heard):
    toy = ["notes 1", "notes 2", "notes 3"]
    assert heard["three taps on a toy and three on next"] == [*toy, "step 2", "notes 3", "poll 2"]


def test_a_waiting_answer_is_saved_after_its_page_has_gone(heard):
    assert heard["a phone that is locked"] == ["last words"]


def test_a_crowd_is_served_a_few_at_a_time_and_everyone_once(heard):
    most_at_once, *runs_each = heard["a crowd"]
    assert 1 < most_at_once <= 2 * run_queue.AT_ONCE  # A slow run gives up its place.
    assert runs_each == [1]


def page_with_a_box(stored):
    import streamlit as st
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from triolearn.web.elements import showing

    # As the server does when the next tap arrives.
    st.button("Interrupt", on_click=lambda: get_script_run_ctx().script_requests.request_stop())
    st.text_input("Name", **showing("name", stored[-1], stored.append))


def test_typed_text_is_saved_though_the_next_tap_stops_its_run():
    stored = [""]
    app = AppTest.from_function(page_with_a_box, args=(stored,), default_timeout=30).run()
    app.button[0].click()
    app.text_input[0].input("Alba").run()
    assert stored == ["", "Alba"]
