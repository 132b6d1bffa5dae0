"""A whole lesson, from the code to the export, with a teacher, students and a projector on separate devices."""

import re
import sys

import openpyxl
from playwright.sync_api import expect

from tests.browser.desk import assign_lesson, assign_puzzles, pick, press
from tests.browser.harness import PHONE, Server, choose
from tests.puzzles.solving import solutions
from triolearn.classroom.teacher import KEY
from triolearn.network import local_addresses
from triolearn.puzzles.pack import stock

ODD = "=**Zoë** <b>:smile:"


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def answer(page, label, text):
    question = page.locator(f'.pg-question[data-label="{label}"]')
    question.get_by_role("textbox").fill(text)
    question.get_by_role("button", name="Check").click()
    return question.locator(".pg-reply")


def make_class(page):
    page.get_by_label("The name of the class").fill("9B <i>")
    press(page, "Make a class")
    return page.locator(".invitation .code").inner_text()


def sign_in(page, code):
    page.get_by_role("textbox", name="The teacher's code").fill(code)
    press(page, "Sign in")


def as_bytes(frame):
    return frame if isinstance(frame, bytes) else frame.encode()


def overheard(player):
    """Everything that the server sends this device."""
    frames = []
    player.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(as_bytes(frame))))
    return frames


def test_a_whole_lesson(visit, tmp_path):
    teacher = visit().open("teach").page
    code = make_class(teacher)
    expect(teacher.get_by_text("To let phones in")).to_be_visible()
    with teacher.expect_download() as saved:
        press(teacher, "Save my key")
    key = KEY.search(saved.value.path().read_text())[0]
    press(teacher, "Students")
    teacher.get_by_label("Paste names").fill("Etxeberria, Iñaki\nDupont, Léa\n\nAbsent, Al")
    press(teacher, "Preview")
    expect(teacher.get_by_role("checkbox", name="Léa Dupont")).to_be_checked()
    press(teacher, "Add these 3 students")
    expect(teacher.get_by_role("heading", name="3 students")).to_be_visible()

    wall, inaki, zoe = visit(), visit(PHONE), visit(PHONE)
    heard = {device: overheard(device) for device in (wall, inaki)}
    press(wall.open(f"projector?code={code}").page, "Ask to be the projector")
    expect(teacher.get_by_text(f"{wall.page.locator('.code').inner_text()} asks to be the projector")).to_be_visible()
    press(teacher, "Approve")
    press(inaki.open(f"class?code={code}").page, "Iñaki Etxeberria")
    press(inaki.page, "I am Iñaki Etxeberria")
    expect(inaki.page.get_by_text("You are in.")).to_be_visible()
    zoe.open("class").page.get_by_label("The class code").fill(code.lower())
    press(zoe.page, "Continue")
    zoe.page.get_by_label("Type your name").fill(ODD)
    press(zoe.page, "Join")
    expect(wall.page.locator(".names bdi")).to_have_text(["Iñaki Etxeberria", ODD])
    heard[inaki].clear()

    press(teacher, "Assign")
    assign_puzzles(teacher)
    move = solutions(stock()["hexagon-1-001"])[0][0]
    inaki.lay_freely(move)
    expect(inaki.find(".tl-lead")).to_have_text("Solved!")
    zoe.action("hint").click()
    expect(zoe.find(".tl-advice")).to_contain_text("Look here")
    zoe.lay_freely(move._replace(numbers=move.numbers[1:] + move.numbers[:1]))
    expect(teacher.get_by_role("button", name="Iñaki Etxeberria, 1: Solved. Tries: 1. Hints: 0.")).to_be_visible()
    expect(teacher.get_by_text("Laid a tile whose corners did not match")).to_be_visible()
    teacher.get_by_role("button", name=f"{ODD}, 1: Working. Tries: 1. Hints: 1.").click()
    expect(teacher.locator(".tl-advice")).to_contain_text("Look here")
    expect(wall.page.locator(".bars b").first).to_have_text("1")
    inaki.action("next").click()
    expect(inaki.page).to_have_url(re.compile("puzzle=2"))

    press(teacher, "Pause everyone")
    expect(zoe.page.get_by_role("heading", name="Paused")).to_be_visible()
    press(teacher, "Resume")
    expect(zoe.find(".tl-advice")).to_contain_text("Look here")

    press(teacher, "Assign")
    assign_lesson(teacher)
    expect(answer(inaki.page, "1b", "000 001 011 111")).to_contain_text("Right.")
    expect(answer(zoe.page, "1b", "000 111")).to_contain_text("there is more")
    press(teacher, "1b")
    expect(teacher.get_by_role("cell", name="000 111")).to_be_visible()
    assert any(b"000 001 011 111" in frame for frame in heard[inaki])
    assert not any(b"smile" in frame or b"000 111" in frame for frame in heard[inaki])

    # Zoë's phone dies. On another, picking her name is not enough.
    borrowed = visit(PHONE).open(f"class?code={code}").page
    borrowed.get_by_label("Type your name").fill(ODD)
    press(borrowed, "Join")
    borrowed.get_by_role("button", name="on another device").click()
    expect(borrowed.get_by_role("heading", name="Ask your teacher")).to_be_visible()
    press(teacher, "Approve")
    follow(borrowed, "Find every tile")
    expect(borrowed.get_by_role("textbox").last).to_have_value("000 111")
    expect(zoe.page.get_by_text("Tap your name", exact=True)).to_be_visible()

    # The teacher goes on from another computer.
    teacher = visit().open("teach").page
    teacher.get_by_text("I have a key").click()
    teacher.get_by_label("Your teacher's key", exact=True).fill(key)
    press(teacher, "Open my classes")
    press(teacher, "Invite")
    teacher.get_by_text("Hide names on the projector").click()
    expect(wall.page.locator(".names")).to_have_count(0)
    teacher.reload()
    press(teacher, "Students")
    teacher.get_by_label("Name of Léa Dupont").fill("Lea Dupont")
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_label("Name of Lea Dupont")).to_be_visible()
    press(teacher, "Results")
    with teacher.expect_download() as saved:
        press(teacher, "Excel workbook")
    saved.value.save_as(tmp_path / "results.xlsx")
    assert [row[:3] for row in openpyxl.load_workbook(tmp_path / "results.xlsx")["Marks"].values] == [
        ("Name", "First puzzles (out of 6)", "Find every tile (out of 6)"),
        ("Iñaki Etxeberria", 1, 1),
        ("Lea Dupont", None, None),
        ("Al Absent", None, None),
        (ODD, 0, 0),
    ]
    assert key not in teacher.url + wall.page.url
    assert not any(key.encode() in frame for frames in heard.values() for frame in frames)

    press(teacher, "Settings")
    teacher.get_by_role("button", name="Delete this class").click()
    press(teacher, "Delete it for good")
    expect(teacher.get_by_role("button", name="Make a class")).to_be_visible()
    expect(inaki.page.get_by_text(re.compile("has been deleted|No class has the code"))).to_be_visible()


def test_typing_outlives_a_pause_and_new_work_and_double_clicks_act_once(visit):
    teacher = visit().open("teach").page
    student = visit(PHONE).open(f"class?code={make_class(teacher)}").page
    student.get_by_label("Your name").fill("Bo")
    press(student, "Join")
    press(teacher, "Assign")
    press(teacher, "Add the whole lesson")
    teacher.get_by_role("button", name="Assign for now").dblclick()
    follow(student, "Next: Build them")
    sentence = student.get_by_role("textbox", name="How can you be sure")
    sentence.fill("Half a thou")
    press(teacher, "Pause everyone")
    expect(student.get_by_role("heading", name="Paused")).to_be_visible()
    press(teacher, "Resume")
    expect(student.get_by_role("heading", name="Paused")).to_have_count(0)
    student.keyboard.type("ght")
    press(teacher, "Assign")
    assign_puzzles(teacher)
    expect(student.locator(".tl-task")).to_be_visible()
    follow(student, "My work")
    follow(student, "Continue")
    expect(student.get_by_role("heading", name="Make a guess")).to_be_visible()
    follow(student, "Step 2")
    expect(sentence).to_have_value("Half a thought")

    press(teacher, "Assign")
    teacher.get_by_text("Work that you have set").click()
    withdraw = teacher.get_by_role("button", name="Withdraw", exact=True)
    expect(withdraw).to_have_count(2)
    withdraw.first.click()
    press(teacher, "Withdraw it for good")
    expect(withdraw).to_have_count(1)
    expect(teacher.get_by_role("button", name="Withdraw it for good")).to_be_hidden()


def test_chosen_puzzles_as_homework_and_the_teachers_own_projector(visit, tmp_path):
    with Server(tmp_path, (sys.executable, "-m", "triolearn", "--no-browser", "--lan", "--port")) as server:
        player = visit(at=server).open("teach")
        teacher = player.page
        sign_in(teacher, (tmp_path / "teacher-code.txt").read_text())
        code = make_class(teacher)
        for address in local_addresses()[:1]:  # Read from the page, and never visited.
            expect(teacher.get_by_text(f"http://{address}:{server.port}/class?code={code}")).to_be_visible()
            expect(teacher.get_by_role("img", name="QR code")).to_be_visible()
            assert address in server.output()
        press(teacher, "Assign")
        pick(teacher, "Puzzles")
        teacher.get_by_text("Pick puzzles").click()
        teacher.get_by_text("Number 2", exact=True).click()
        expect(teacher.get_by_text("1 item ·")).to_be_visible()
        choose(teacher, "Kind", "Counting")
        expect(teacher.get_by_text("In how many").first).to_be_visible()
        teacher.get_by_text("Number 1", exact=True).click()
        expect(teacher.get_by_text("2 items ·")).to_be_visible()
        press(teacher, "Set as homework")
        expect(teacher.get_by_text("The most common mistakes")).to_be_visible()

        student = visit(PHONE, at=server).open(f"class?code={code}")
        student.page.get_by_label("Your name").fill("Bo")
        press(student.page, "Join")
        expect(student.page.get_by_text("Homework, due")).to_be_visible()
        student.open("class").page.get_by_role("link", name="2", exact=True).click()
        expect(student.find(".tl-task")).to_contain_text("In how many")

        with teacher.context.expect_page() as opened:
            teacher.get_by_role("link", name="Projector").click()
        expect(opened.value.locator(".names bdi")).to_have_text(["Bo"])
        press(teacher, "Tables")
        press(teacher, "Split the class into tables")
        expect(student.find(".tl-seat")).to_have_count(2)
        expect(opened.value.get_by_text("Table 1")).to_be_visible()
        press(teacher, "Assign")
        expect(teacher.get_by_text("ends the class's tables")).to_be_visible()
        assign_puzzles(teacher)
        expect(student.find(".tl-task")).to_contain_text("hexagon")
        press(teacher, "Students")
        teacher.get_by_role("button", name="Remove", exact=True).click()
        press(teacher, "Remove for good")
        expect(student.page.get_by_label("Your name")).to_be_visible()
    assert "Traceback" not in server.output()
