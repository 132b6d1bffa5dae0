import json
from http.client import HTTPConnection
from http.cookies import SimpleCookie

import pytest

from tests.browser.harness import Server
from triolearn.classroom.teacher import new_key

HERS, HIS, TOKEN = new_key(), new_key(), "t" * 43
PAGE = {"Accept": "text/html,*/*"}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    def ask(path, headers, body=None, **held):
        cookie = "; ".join(f"triolearn_{name}={value}" for name, value in held.items())
        connection = HTTPConnection("127.0.0.1", server.port, timeout=20)
        connection.request("POST" if body else "GET", f"/school/{path}", body, headers | {"Cookie": cookie})
        reply, cookies = connection.getresponse(), SimpleCookie()
        for line in reply.headers.get_all("Set-Cookie", []):
            cookies.load(line)
        reply.cookies = {name.removeprefix("triolearn_"): each for name, each in cookies.items() if "triolearn" in name}
        reply.values, reply.body = {name: each.value for name, each in reply.cookies.items()}, reply.read()
        connection.close()
        return reply

    with Server(tmp_path_factory.mktemp("app"), STREAMLIT_SERVER_BASE_URL_PATH="school") as server:
        yield ask
    assert "Traceback" not in server.output()
    assert server.process.returncode in (0, 1)  # Windows has no gentler way to end it than 1.


def test_a_page_renews_the_cookies_that_the_first_release_wrote_by_script(ask):
    held = {"visitor": TOKEN, "teacher": HERS, "language": "eu", "pips": "1"}
    reply = ask("teach", PAGE, **held)
    assert reply.values == held
    for cookie in reply.cookies.values():
        assert (cookie["httponly"], cookie["max-age"], cookie["path"], cookie["secure"]) == (True, "34560000", "/", "")
    assert "private" in reply.headers["Cache-Control"]


def test_a_new_visitor_gets_a_token_of_their_own_from_a_page_alone(ask):
    tokens = {ask("", PAGE, visitor=held).values["visitor"] for held in ("", "short")}
    assert [len(token) for token in tokens] == [43, 43]
    assert ask("_stcore/health", {"Accept": "*/*"}).values == {}
    assert ask("", PAGE | {"X-Forwarded-Proto": "https"}).cookies["visitor"]["secure"]


def test_a_new_key_keeps_the_one_before_until_that_is_dropped(ask):
    reply = ask("cookies", JSON, json.dumps({"key": HIS, "dropped": []}), visitor=TOKEN, teacher=HERS)
    assert reply.values == {"teacher": HIS, "other_keys": HERS}
    reply = ask("cookies", JSON, json.dumps({"key": "", "dropped": [HIS]}), visitor=TOKEN, **reply.values)
    assert json.loads(reply.body) == {"key": "", "others": [HERS]}
    assert reply.cookies["teacher"]["max-age"] == "0"


def test_asking_changes_nothing_and_a_page_cannot_choose_its_token(ask):
    reply = ask("cookies", JSON, json.dumps({"triolearn_visitor": "x" * 43}), visitor=TOKEN, teacher=HERS)
    assert (reply.values, json.loads(reply.body)) == ({}, {"key": HERS, "others": []})


@pytest.mark.parametrize(
    ("headers", "body", "status"),
    [
        (JSON | {"Origin": "http://elsewhere.invalid"}, '{"key": "", "dropped": []}', 403),
        ({"Content-Type": "text/plain"}, '{"key": "", "dropped": []}', 400),
        (JSON, '{"key": "a; Path=/x", "dropped": []}', 400),
        (JSON, '{"key": null, "dropped": []}', 400),
        (JSON, '{"key": "", "dropped": 3}', 400),
        (JSON, "[" * 3000, 400),
        (JSON, "[]", 400),
        (JSON, " " * 5000 + "{}", 400),
    ],
    ids=range(8),
)
def test_another_site_or_a_bad_request_sets_nothing(ask, headers, body, status):
    reply = ask("cookies", headers, body, visitor=TOKEN, teacher=HERS)
    assert (reply.status, reply.values) == (status, {})
