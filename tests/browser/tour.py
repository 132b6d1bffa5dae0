"""Every page of the app, with a class at work behind it, for checks that apply to them all."""

import secrets
from datetime import date

from playwright.sync_api import expect

from tests.browser.tables import database
from tests.classroom.school import attempt_of, lay
from tests.coursework.samples import practice_of
from tests.puzzles.solving import solutions
from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.course.mastery.goal import UNTIL_SECURE
from triolearn.course.work import Work
from triolearn.puzzles.pack import stock

NAMES = ["Iñaki Etxeberria Goikoetxea", "Léa Dupont", "Zoë", "Omar Haddad", "Ane", "Jon"]
TEACHERS_TABS = (
    "invite",
    "plan",
    "assign",
    "live",
    "homework",
    "marking",
    "skills",
    "students",
    "tables",
    "results",
    "print",
    "settings",
)

# Text that is cut off or pushed past the edge. A table or a list of names may scroll or end in dots.
_CLIPPED = """() => {
  const found = [], width = document.documentElement.clientWidth;
  const mayScroll = '.plain-table, .frame, .st-key-previews, pre, svg, bdi, .pg-unseen, .pg-skip, math';
  const isCut = part => part.scrollWidth > part.clientWidth + 1 && getComputedStyle(part).overflowX !== "visible";
  const visit = root => root.querySelectorAll("*").forEach(node => {
    if (node.shadowRoot) visit(node.shadowRoot);
    const text = [...node.childNodes].filter(child => child.nodeType === 3).map(child => child.data).join("").trim();
    const box = node.getBoundingClientRect(), parent = node.parentElement ?? node;
    if (!text || box.width < 2 || parent.clientWidth === 1 || node.closest(mayScroll)) return;
    if (!node.checkVisibility({visibilityProperty: true, opacityProperty: true})) return;
    if (box.right > width + 1 || box.left < -1 || isCut(node) || isCut(parent)) found.push(text);
  });
  visit(document.body);
  return found;
}"""


class Tour:
    def __init__(self, server):
        self.server, self.key, self.token = server, new_key(), secrets.token_urlsafe(32)
        engine = database(server)
        teacher = Teacher(engine, self.key)
        info = teacher.make_class("3. DBH B")
        desk, self.code = teacher.desk(info.id), info.code
        members = [Member(engine, info.id, token) for token in [self.token, "a", "b", "c"]]
        for member, name in zip(members, NAMES, strict=False):
            member.join_as_new(name)
        desk.add_roster(NAMES[len(members) :])
        desk.assign("Trebatu", practice_of(["product-rule", "combinations"], UNTIL_SECURE), date(2030, 1, 7))
        desk.assign("Zenbatu", 1, date(2030, 1, 7))
        desk.assign("Hexagonoak", [stock()[f"hexagon-1-00{number}"] for number in (1, 2, 3)], None)
        _skills, lesson, puzzles = desk.assignments()
        self.work = {"lesson": lesson.id, "puzzles": puzzles.id}
        for turns, member in enumerate(members[:3]):
            lay(attempt_of(member, puzzles), solutions(puzzles.puzzles[0])[0][0], turns)
            Work(member.slots(lesson)).answer(lesson.lesson.questions()[1], "000 111")

    def stops(self):
        """Each has a name and an address."""
        yield "play", ""
        yield "new match", "play?new=1"
        for page in "tables", "puzzles", "explore", "make", "scores", "rules", "about", "sandbox":
            yield page, page
        yield "map", "puzzles?map=1"
        yield "pack", "puzzles?kind=hexagon&map=1"
        yield "lesson", "explore?lesson=5&step=2"
        yield "projected lesson", "explore?lesson=7&step=2&projector=1"
        yield "skills", "practice"
        yield "skill", "practice?skill=combinations"
        yield "challenge", "sandbox?challenge=score"
        yield "code", "class?another=1"
        yield "class", f"class?code={self.code}"
        yield "class lesson", f"class?code={self.code}&work={self.work['lesson']}&step=1"
        yield "class puzzle", f"class?code={self.code}&work={self.work['puzzles']}&puzzle=2"
        yield "new class", "teach?new=1"
        for tab in TEACHERS_TABS:
            yield f"class {tab}" if tab in ("tables", "skills") else tab, f"teach?class={self.code}&tab={tab}"
        yield "wall", f"projector?code={self.code}"

    def admit(self, player):
        cookies = {"triolearn_visitor": self.token, "triolearn_teacher": self.key}
        player.page.context.add_cookies([{"name": n, "value": v, "url": self.server.url} for n, v in cookies.items()])
        return player


def settle(page):
    expect(page.locator(".pg-menu > summary").last).to_be_attached()
    expect(page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
    expect(page.get_by_test_id("stSkeleton")).to_have_count(0)


def travel(player, address):
    """As a link does, where one can: that is many times quicker than loading the app again."""
    page, is_desk = player.page, address.startswith(("teach", "projector"))
    if is_desk or not page.locator(".pg-site").count():
        player.open(address)
    else:
        page.evaluate("to => triolearnSite.channel.send({go: to})", address)
    settle(page)
    return page


def clipped(page):
    return page.evaluate(_CLIPPED)
