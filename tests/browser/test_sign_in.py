import re
import sys
import time

from playwright.sync_api import expect

from tests.browser.harness import PHONE, ROOT, Server
from tests.browser.test_class import make_class, overheard, press

# The launcher, with a browser that only says where it was sent.
LAUNCHER = """
import webbrowser, triolearn.cli
webbrowser.open = lambda to: print("Opens", to, flush=True)
triolearn.cli.main()
"""


def test_the_launcher_signs_in_her_browser_and_no_other(visit, tmp_path):
    with Server(tmp_path, (sys.executable, "-c", LAUNCHER, "--lan", "--port"), cwd=ROOT) as server:
        for _wait in range(100):
            if "Opens" not in server.output():
                time.sleep(0.1)
        code, link = re.search(r"code is ([\w-]+)\..*Opens (\S+)", server.output(), re.DOTALL).groups()
        teacher, student = visit(at=server), visit(PHONE, at=server)
        frames = overheard(teacher)
        for player in teacher, student:
            player.page.goto(link)
            assert player.page.url == f"{server.url}/"
            player.open("teach")
        make_class(teacher.page)
        assert code not in link
        assert not any(code.encode() in frame for frame in frames)
        expect(student.page.get_by_role("button", name="Sign in")).to_be_visible()
        expect(student.page.get_by_role("button", name="Make a class")).to_have_count(0)
        press(teacher.page, "Settings")
        press(teacher.page, "Forget it here")
        press(teacher.page, "Forget it on this device")
        expect(teacher.page.get_by_role("button", name="Sign in")).to_be_visible()
    assert "Traceback" not in server.output()
