"""The desk's controls over a test, with no browser."""

from datetime import UTC, datetime

from streamlit.testing.v1 import AppTest

from tests.classroom.school import School
from tests.coursework.samples import a_test
from tests.pages.tab import Tab


def controls(desk):
    from triolearn.web.teach import running_test

    running_test.show(desk, desk.assignments()[0])


def test_extra_time_closing_releasing_and_reopening_one_who_has_seen_the_answers():
    def labelled(elements, label):
        return next(each for each in elements if each.label == label)

    school = School()
    given = school.assign(a_test(minutes=20))
    Tab(school.engine, f"class?code={school.info.code}").use("name", "Ana").use("Start the test")
    [ana], register = school.desk.pupils(), school.desk.register(given)
    app = AppTest.from_function(controls, args=(school.desk,), default_timeout=30).run()
    app.selectbox[0].set_value(ana.id).run()
    labelled(app.number_input, "Extra minutes").set_value(5).run()
    assert register.sittings()[ana.id].minutes(given.work) == 25

    labelled(app.button, "Close it now").click().run()
    labelled(app.button, "Release feedback").click().run()
    assert register.orders().is_released and register.stages() == {ana.id: "over"}
    assert "may have seen the right answers" in app.warning[-1].value
    labelled(app.number_input, "Minutes").set_value(3), app.checkbox[0].check()
    labelled(app.button, "Reopen").click().run()
    sitting = register.sittings()[ana.id]
    assert sitting.extra_tries == 1 and 120 < sitting.seconds_left(given.work, datetime.now(UTC)) <= 180

    labelled(app.button, "Close it now").click().run()
    assert register.stages() == {ana.id: "over"}
