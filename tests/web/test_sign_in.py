import pytest

from tests.web.test_callbacks import opened, ran, school  # noqa: F401
from triolearn import TriolearnError
from triolearn.classroom.teacher import Teacher
from triolearn.web.sign_in import teacher_code
from triolearn.web.sign_in.teacher_code import MOST_MISSES, VARIABLE, SignIn, Tries, is_needed

CODE = "CDFH-JKMN-PRTW"


@pytest.fixture
def code(monkeypatch):
    monkeypatch.setenv(VARIABLE, CODE)


@pytest.mark.parametrize(
    ("listens_at", "headers", "needed"),
    [
        ("127.0.0.1", {"Host": "127.0.0.1:8501"}, False),
        ("::1", {"Host": "[::1]:8501"}, False),
        ("localhost", {"Host": "localhost"}, False),
        ("0.0.0.0", {"Host": "127.0.0.1:8501", "X-Forwarded-For": "127.0.0.1"}, True),
        ("0.0.0.0", {"Host": "localhost"}, True),
        (None, {}, True),
        ("127.0.0.1", {"Host": "school.example"}, True),
        ("127.0.0.1", {"Host": "127.0.0.1:8501", "X-Forwarded-For": "127.0.0.1"}, True),
    ],
)
def test_only_a_private_server_with_no_code_is_open(listens_at, headers, needed, monkeypatch):
    assert is_needed(listens_at, headers) == needed
    monkeypatch.setenv(VARIABLE, CODE)
    assert is_needed(listens_at, headers)


def test_the_computers_code_is_kept_until_its_file_goes(tmp_path):
    (tmp_path / "home").mkdir(exist_ok=True)
    first = teacher_code.of_this_computer()
    assert teacher_code.of_this_computer() == first
    (tmp_path / "home" / "teacher-code.txt").write_text("")
    assert teacher_code.of_this_computer() != first


def reason(tries, token, typed):
    try:
        return tries.check(token, typed)
    except TriolearnError as error:
        return error.reason


def test_a_guesser_is_stopped_for_a_while_and_the_teacher_is_not(code):
    now, waits = [0], []
    tries = Tries(lambda: now[0], waits.append)
    assert {reason(tries, "his", "guess") for _ in range(MOST_MISSES)} == {"teacher_code_wrong"}
    assert reason(tries, "his", CODE) == "teacher_code_tries"
    assert {reason(tries, f"his {new}", "") for new in range(500)} == {"teacher_code_wrong"}
    assert sum(waits) == pytest.approx(51)
    assert reason(tries, "hers", " cdfh jkmn prtw\n") is None
    now[0] += 601
    assert reason(tries, "his", CODE) is None


def test_with_no_code_an_empty_guess_is_wrong():
    assert reason(Tries(), "his", "") == "teacher_code_wrong"


def test_a_sign_in_is_one_browsers_and_ends_with_the_code(code, school, monkeypatch):  # noqa: F811
    hers, his = SignIn(school.engine, "hers"), SignIn(school.engine, "his")
    hers.begin()
    assert (hers.holds(), his.holds()) == (True, False)
    for other in "another long code", "":
        monkeypatch.setenv(VARIABLE, other)
        assert not hers.holds()


def downloads(app):
    return {button.proto.label for button in app.get("download_button")}


def press(app, label):
    next(button for button in app.button if button.label == label).click()
    return ran(app)


def test_a_class_key_opens_its_desk_but_answers_need_the_code(code, school):  # noqa: F811
    assert "Excel workbook" in downloads(opened(school, "teach", tab="results"))
    app = opened(school, "teach", tab="print")
    assert downloads(app) == {"Tiles to cut out", "Blank tiles", "Rules on one page"}
    app.text_input("teacher_code_corner").set_value("wrong")
    assert "not the teacher" in press(app, "Sign in").error[0].value
    app.text_input("teacher_code_corner").set_value(CODE)
    assert {"Answer key", "Guide", "Test and key"} <= downloads(press(app, "Sign in"))


def test_a_form_drawn_before_signing_out_makes_no_class(code, school):  # noqa: F811
    app = opened(school, "teach", new="1")
    app.text_input("teacher_code_welcome").set_value(CODE)
    press(app, "Sign in")
    SignIn(school.engine, app.session_state["token"]).end()
    press(app, "Make a class")
    assert len(Teacher(school.engine, school.key).classes()) == 1
    assert "need the teacher" in app.toast[0].value


@pytest.mark.parametrize(("given", "words"), [("", "has no teacher"), ("maths", "at least 12")])
def test_a_server_without_a_good_code_says_what_to_do(given, words, school, monkeypatch):  # noqa: F811
    monkeypatch.setenv(VARIABLE, given)
    monkeypatch.setattr(teacher_code, "is_only_here", lambda _address: False)
    app = opened(school, "teach", new="1")
    assert words in app.warning[0].value
    assert "Make a class" not in [button.label for button in app.button]
    assert "Excel workbook" in downloads(opened(school, "teach", tab="results"))
