"""Every page, lesson, skill and bot of the browser edition. The same code runs here and, as text, in Pyodide."""

from datetime import date

from tests.play.driving import next_message
from tests.site.tab import Device
from triolearn import bots, course, replay
from triolearn.course.answers import Marked
from triolearn.course.practice import all_skills
from triolearn.pages import routes
from triolearn.play.puzzle.progress import LEVELS, daily_puzzle
from triolearn.puzzles.pack import stock, write_puzzle
from triolearn.site.session import PAGES
from triolearn.text import languages


def _opened(tab, address):
    assert tab.go(address).alert is None, address
    assert type(tab.session._visit._page).__name__ != "_Refused", (address, tab.text)
    return tab


def pages():
    titles = {}
    for code in languages.codes():
        tab = Device().tab(language=code)
        more = "play?new=1", "puzzles?map=1", "make?list=1", "sandbox?challenge=hexagons", "practice?mixed=1"
        for address in *routes.PAGES, *PAGES, *more[:-1]:
            titles[f"{code} {address}"] = _opened(tab, address).screen["title"]
        _opened(tab, more[-1])
        titles[f"{code} frame"] = tab.part("frame_language")
        titles[f"{code} sheets"] = _opened(_opened(tab, "scores").use("submit"), "scores?new=1").text
    return titles


def lessons():
    """What each step says, once its questions have been answered."""
    tab, said = Device().tab(), {}
    for lesson in course.lessons():
        for number, step in enumerate(lesson.steps, 1):
            _opened(tab, f"explore?lesson={lesson.slug}&step={number}")
            for block in [block for block in step.blocks if isinstance(block, Marked)][:1]:
                if any(part.get("label") == lesson.label_of(block) for part in tab.parts):
                    tab.use(lesson.label_of(block), block.model_answer())
            said[tab.address] = [part["text"] for part in tab.parts if part["type"] in ("heading", "notice")]
    return said


def skills():
    tab, titles = Device().tab(), []
    for skill in all_skills():
        _opened(tab, f"practice?skill={skill.id}").use(tab.all("question")[0]["key"], "987654321")
        assert tab.alert is None
        titles.append(tab.screen["title"])
    return titles


def typed_words():
    tab, tones = Device().tab("?lesson=2&step=1"), []
    question = next(block for block in course.lesson(2).steps[0].blocks if isinstance(block, Marked))
    for typed in "twenty-one", "veintiuno", "hogeita bat", "vingt et un":
        tab.use(course.lesson(2).label_of(question), typed)
        tones.append([part["text"] for part in tab.all("notice")])
    return tones


def puzzles():
    """A day's puzzle is made where it is shown, and must be the same for everyone."""
    return list(stock()), [write_puzzle(daily_puzzle(date(2026, 3, 1), level)) for level in LEVELS[:2]]


def games():
    """A few turns against each bot, with a hint."""
    played = []
    for bot in bots.names():
        tab = Device().tab("?page=play&new=1").use("level", bot).use("start")
        for _turn in range(6):
            if not tab.board.get("auto") and "panel" not in tab.board:
                tab.move("hint")
            assert tab.move(**next_message(tab.board)).board["refusal"] is None
        played.append(bot)
    return played


def matches(records):
    return [{"round_scores": match.round_scores, "winner": match.winner} for match in map(replay, records)]
