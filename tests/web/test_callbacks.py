"""On a busy server a callback can run twice, or after its widget has gone. Neither may break a page."""

import secrets
from threading import Event, Thread

import pytest
from streamlit.testing.v1 import AppTest

from tests.classroom.school import School
from triolearn.classroom.building.bench import Bench
from triolearn.puzzles.pack import stock
from triolearn.text import languages
from triolearn.web import visitor
from triolearn.web.callbacks import Deed

TABS = "invite", "assign", "homework", "live", "students", "tables", "settings"


def script():
    from importlib import import_module

    import streamlit as st

    from triolearn.web import preferences

    preferences.adopt()
    for late in st.session_state.pop("late", []):
        late()
    if name := st.session_state["page"]:
        import_module(f"triolearn.web.{name}").page()


@pytest.fixture
def school(monkeypatch):
    school = School()
    school.desk.add_roster(["Al", "Bo"])
    school.assign(list(stock().values())[:2])
    monkeypatch.setattr(visitor, "database", lambda: school.engine)
    monkeypatch.setattr("streamlit.runtime.context._get_client_context", lambda: None)  # AppTest's cookies are mocks.
    monkeypatch.setattr("triolearn.text._ask_reader", languages.of_this_computer)  # The pages would leave their own.
    return school


def opened(school, page, **query):
    app = AppTest.from_function(script, default_timeout=60)
    app.session_state["page"], app.session_state["token"] = f"teach.{page}_page", secrets.token_urlsafe(32)
    app.session_state["teacher_keys"] = {"key": school.key, "others": []}
    app.query_params.update(query)
    return ran(app)


def ran(app):
    assert not app.run().exception
    return app


def callbacks_of(app, kind=""):
    def bound(widget):
        return lambda: widget.callback(*widget.callback_args or (), **widget.callback_kwargs or {})

    widgets = app._session_state._state._new_widget_state.widget_metadata.values()
    return [bound(widget) for widget in widgets if widget.callback and widget.value_type.startswith(kind)]


def replay(app, callbacks, is_gone):
    page = app.session_state["page"]
    if is_gone:
        app.session_state["page"] = None
        ran(app)
    app.session_state["page"], app.session_state["late"] = page, [each for each in callbacks for _ in range(2)]
    ran(app)


@pytest.mark.parametrize(
    ("page", "query"), [*(("teach", {"tab": tab}) for tab in TABS), ("teach", {"new": "1"}), ("projector", {})], ids=str
)
def test_no_callback_breaks_its_page(school, page, query):
    app = opened(school, page, **query)
    callbacks = callbacks_of(app)
    assert callbacks
    replay(app, callbacks, is_gone=True)


def test_a_late_rename_does_not_put_back_a_name(school):
    app, al = opened(school, "teach", tab="students"), school.desk.pupils()[0]
    late = callbacks_of(app, "string")
    app.text_input(f"name_{al.id}_0").set_value("Alba")
    ran(app)
    assert school.desk.pupils()[0].name == "Alba"
    school.desk.rename(al.id, "Albert")
    replay(app, late, is_gone=False)
    assert [pupil.name for pupil in school.desk.pupils()] == ["Albert", "Bo"]


def test_a_box_that_has_gone_changes_nothing(school):
    app = opened(school, "teach", tab="assign")
    app.checkbox[0].check()
    ran(app)
    chosen = Bench(school.desk, []).draft().items
    replay(app, callbacks_of(app, "bool"), is_gone=True)
    assert (len(chosen), Bench(school.desk, []).draft().items) == (1, chosen)


def test_a_button_that_is_heard_twice_assigns_once(school):
    app = opened(school, "teach", tab="assign")
    replay(app, callbacks_of(app, "trigger")[:-1], is_gone=False)  # The last one withdraws.
    assert len(school.desk.assignments()) == 2


def test_a_deed_is_done_once_by_runs_that_overlap():
    deed, begun, may_end, done = Deed(), Event(), Event(), []

    def slow():
        begun.set()
        may_end.wait(30)
        done.append("made")

    runs = [Thread(target=deed.do, args=[slow]) for _ in range(2)]
    for run in runs:
        run.start()
        begun.wait(30)
    may_end.set()
    for run in runs:
        run.join()
    assert done == ["made"]
