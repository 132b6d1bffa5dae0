"""What goes wrong only when the server is busy, made to happen every time."""

import subprocess
import sys
from collections import defaultdict

from streamlit.testing.v1 import AppTest

from tests.browser.harness import ROOT
from triolearn.play.slot import MemorySlot

POLLING_PAGE = """
import streamlit as st

st.text(st.query_params["say"])
st.fragment(lambda: st.text("fragment"), run_every=2)()
"""


def test_a_poll_does_not_cost_a_page_the_output_of_its_last_run(tmp_path):
    (script := tmp_path / "page.py").write_text(POLLING_PAGE, encoding="utf-8")
    command = [sys.executable, "-m", "tests.web.busy_loop", script]
    ran = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=100)
    assert ran.stdout.split() == ["first", "fragment", "second", "fragment", "fragment"], ran.stderr


def lesson_page(slots):
    import streamlit as st
    from streamlit.runtime.scriptrunner import get_script_run_ctx

    from triolearn import course
    from triolearn.course.work import Work
    from triolearn.web import lesson_parts

    # As the server does when the next tap arrives.
    st.button("Interrupt", on_click=lambda: get_script_run_ctx().script_requests.request_stop())
    lesson = course.lesson(2)
    lesson_parts.show(lesson, lesson.steps[0], Work(slots.__getitem__), "own", is_wide=False)


def test_an_answer_is_saved_though_the_next_tap_stops_its_run():
    slots = defaultdict(MemorySlot)
    app = AppTest.from_function(lesson_page, args=(slots,), default_timeout=30).run()
    app.button[0].click()
    app.text_input("own_triples").input("6").run()
    assert slots["triples"].read() == (1, {"tries": ["6"]})
