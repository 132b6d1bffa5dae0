"""Homework in the browser edition, and in a SCORM package, with no browser."""

import json
from dataclasses import replace
from datetime import date
from io import BytesIO
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest

from tests.coursework.samples import CHOICE, MIXED, NUMBER, SKILL, a_test
from tests.site.tab import SITE, Device, Tab
from tests.storage.inside import refused
from triolearn.course.practice import Question
from triolearn.coursework import Coursework, coursework_file, mark
from triolearn.coursework.homework.given import Homework
from triolearn.coursework.homework.hand_in import read_hand_in
from triolearn.coursework.homework.packing import packed
from triolearn.site.build.scorm import scorm_package
from triolearn.site.homework.platform import PlatformSession

HOMEWORK = Homework(MIXED, "abc", date(2030, 1, 7))
FOR_MOODLE = Homework(Coursework("Hands <& more>", "explore", (NUMBER, CHOICE, SKILL)), "abc")


def link_of(homework):
    return f"?page=homework#{homework.fragment()}"


def answer(tab, number, typed):
    tab.go(f"{tab.address.partition('&')[0]}&item={number}")
    return tab.use(tab.all("question")[-1]["key"], typed)


def hand_in(tab, name):
    return read_hand_in(tab.use("Hand in").use("name", name).file.data)


def test_a_link_is_kept_found_again_and_handed_in():
    device = Device()
    tab = answer(device.tab(link_of(HOMEWORK)), 5, "336")
    assert "#" not in tab.screen["location"]
    assert "Does the order" in tab.reloaded().text
    answer(tab, 5, "8C3")
    again = device.tab().use("Homework")
    assert "Due 7 Jan 2030\nDone: 1 of 10\nNot handed in yet" in again.text
    assert "Type your name" in again.use("Hand in").use("name", " ").text and not again.file
    file = hand_in(device.tab(link_of(HOMEWORK)), " Zoë  <Roy>/")
    marks = mark(MIXED, file.answers)
    assert (file.name, file.id, marks.first, marks.final) == ("Zoë <Roy>/", "abc", 0, 2)
    again = again.reloaded().use("name", file.name)
    assert (again.file.name, again.file.mime) == ("Zoë-Roy-Mixed.txt", "text/plain")
    assert again.reply["file"]["isShared"] and not again.use("download").reply["file"]["isShared"]
    assert "You made the file" in again.use("Homework").text
    answer(tab, 6, "B")
    assert "Changed since your file" in again.poll().text
    assert len(again.all("card")) == 1


def test_work_that_is_set_again_starts_afresh_and_a_file_opens_as_its_link_does():
    device = Device()
    answer(device.tab(link_of(HOMEWORK)), 5, "56")
    assert "Done: 0 of" in device.tab(link_of(replace(HOMEWORK, id="def"))).text
    tab = device.tab("?page=homework")
    assert "holds no homework" in tab.use("open", b"\x89PNG").alert
    assert "Done: 1 of" in tab.use("open", HOMEWORK.file()).text
    assert "Done: 0 of" in tab.use("Homework").use("open", coursework_file(MIXED)).text
    exported = tab.go("saved").use("export").file.data
    assert "Done: 1 of" in Device().tab("?page=saved").use("import", exported).go("homework").text


def test_a_link_survives_a_sentence_and_one_that_is_cut_or_unknown_says_so():
    link, device = link_of(HOMEWORK), Device()
    for broken in link[:-1], link[:100], link[:100] + link[104:], link[:60] + "A" + link[61:].swapcase():
        assert "cut short or damaged" in device.tab(broken).text
    assert "cut short or damaged" in device.tab(f"?page=homework#1{packed('0' * 6 * 2**20)}.w").text
    newer = HOMEWORK.document() | {"items": [{"type": "challenge", "name": "spirals"}]}
    assert "may need updating" in device.tab(f"?page=homework#1{packed(newer)}.w").text
    assert "not on this device" in device.tab("?page=homework&work=123").text
    assert not device.rows
    assert device.tab(f"{link}).").screen["title"] == "Mixed"


def test_a_full_device_still_hands_in_and_a_shared_one_is_erased_in_every_tab():
    device = Device()
    tab = answer(device.tab(link_of(HOMEWORK)), 5, "56")
    device.refusal = "storage_browser_full"
    first = hand_in(other := device.tab(link_of(HOMEWORK)), "Ana")
    device.refusal = None
    other.use("erase")
    assert "Done: 0 of" in tab.poll().text
    assert "nothing to hand in" in other.use("Hand in").text
    assert answer(tab, 5, "1").use("All tasks").use("Hand in").part("name")["value"] == ""
    assert hand_in(tab.use("All tasks"), "Ben").copy != first.copy
    assert not other.use("remove").all("card")
    assert "not on this device" in tab.poll().text


def test_a_test_is_handed_in_only_once_it_is_finished():
    test = a_test()
    tab = Device().tab(link_of(Homework(test)))
    assert "offers no lessons" not in tab.text
    answer(tab.use("start"), 3, "56")
    assert "Finish the test before" in tab.go(tab.address.replace("item=3", "hand_in=1")).text
    assert "does not have it until" in tab.use("Continue").use("Finish the test").text
    assert "handed in" not in tab.text and "right answer" not in tab.text
    assert mark(test, hand_in(tab, "Ana").answers).final == 2


class Launch(Tab):
    """`held` is the platform's record of one pupil."""

    def __init__(self, homework, held, pupil="7"):
        preferences, self.held = {"language": "en", "pips": False, "theme": "device"}, held
        platform = {"homework": homework.fragment(), "pupil": pupil, "saved": held.get("cmi.suspend_data", "")}
        hello = {"preferences": preferences, "site": SITE, "offset": 0, "isKept": True, "platform": platform}
        self.session, self.device, self._seen = PlatformSession(json.dumps(hello)), Device(), 0
        self.open("")

    def send(self, message):
        super().send(message)
        self.held |= self.reply.get("report", {})
        return self

    def standing(self):
        return self.held["cmi.core.lesson_status"], self.held.get("cmi.core.score.raw")

    def win(self):
        [*_others, turn] = self.session.visitor.lessons().states("homework")[SKILL.part]["turns"]
        return self.use(self.all("question")[-1]["key"], str(Question.from_json(turn["question"]).answer))


def test_a_package_reports_its_score_and_resumes_in_the_middle_of_a_skill():
    tab = Launch(FOR_MOODLE, held := {})
    assert tab.standing() == ("incomplete", None)
    answer(answer(tab, 1, "336"), 1, "C(8,3)").go(f"{tab.address.partition('&')[0]}&item=3").win()
    assert tab.standing() == ("incomplete", "50")
    tab = Launch(FOR_MOODLE, held)
    assert Launch(FOR_MOODLE, {}, pupil="8").address != tab.address
    assert "Mark: 2 out of 4\nAt the first try: 0 out of 4" in tab.text
    assert tab.use("Question 1 ✓").all("question")[0]["value"] == "C(8,3)"
    answer(tab, 2, "B").go(f"{tab.address.partition('&')[0]}&item=3").win()
    assert tab.standing() == ("completed", "100")
    assert "Mark: 4 out of 4\nAt the first try: 2 out of 4" in Launch(FOR_MOODLE, held).go("play").text
    assert "Done: 0 of" in Launch(Homework(replace(FOR_MOODLE.work, items=(CHOICE,))), held).text


def test_a_test_in_a_package_keeps_its_numbers_and_has_no_score_until_it_is_over():
    test = Homework(replace(work := a_test(minutes=10), items=work.items[:-1]))
    tab = Launch(test, held := {}).use("start")
    asked = tab.all("question")[0]["html"]
    assert answer(tab, 3, "56").standing() == ("incomplete", None)
    tab = Launch(test, held, pupil="renamed")
    assert tab.all("clock") and tab.use("Question 1").all("question")[0]["html"] == asked
    assert tab.use("All questions").use("hand_in").standing() == ("completed", "33.33")


def test_a_package_lists_its_files_and_takes_no_written_answer():
    made = dict.fromkeys(["app.bin", "worker.js", "regular.ttf", "bold.ttf", "icon-192.png", "icon-512.png"], b"")
    refused("written_in_package", scorm_package, HOMEWORK, made)
    package = ZipFile(BytesIO(scorm_package(FOR_MOODLE, made)))
    manifest = fromstring(package.read("imsmanifest.xml"))
    assert {file.get("href") for file in manifest.iterfind(".//{*}file")} == set(package.namelist()[1:])
    assert manifest.findtext(".//{*}item/{*}title") == "Hands <& more>"
    assert manifest.find(".//{*}resource").get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"


@pytest.fixture(autouse=True)
def _no_page_fails(caplog):
    yield
    assert not caplog.get_records("call")
