"""A piece of work as JSON: in a class's rows, in a file for a colleague, and in a link."""

from collections.abc import Sequence
from typing import Any, TypeVar

from triolearn import course
from triolearn.course import practice
from triolearn.course.mastery.goal import LONGEST_GOAL, Goal
from triolearn.coursework.items import Generated, Item, SkillGoal, Step
from triolearn.coursework.own import FORMS, MOST_MARKS, OwnQuestion, WrongAnswer
from triolearn.coursework.piece import FEEDBACKS, KINDS, MOST_ITEMS, MOST_MINUTES, MOST_TRIES, Coursework
from triolearn.engine.document import check_header, member, number_in
from triolearn.engine.errors import TriolearnError, located
from triolearn.files import dump_json
from triolearn.play.sandbox.challenges import Challenge, challenge_called
from triolearn.play.screen import Json
from triolearn.puzzles.pack import read_pack, stock, write_pack, write_puzzle
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.names import checked_name

FORMAT, VERSION = "triolearn-coursework", 1

_TYPES = "step", "puzzle", "skill", "generated", *FORMS, "challenge"
_Word = TypeVar("_Word", bound=str)


def read_coursework(document: Any) -> Coursework:
    check_header(document, FORMAT, VERSION)
    entries, items = member(document, "items", list), []
    if len(entries) > MOST_ITEMS:
        raise TriolearnError("assignment_size", count=len(entries), limit=MOST_ITEMS)
    for number, entry in enumerate(entries, 1):
        with located(item=number):
            items.append(read_item(entry))
    with located(field="title"):
        title = checked_name(member(document, "title", str))
    work = Coursework(
        title,
        _one_of(document, "kind", KINDS),
        tuple(items),
        _optional(document, "tries", MOST_TRIES) or 1,
        _optional(document, "minutes", MOST_MINUTES),
        _one_of(document, "feedback", FEEDBACKS) if "feedback" in document else "release",
    )
    work.check()
    return work


def write_coursework(work: Coursework) -> Json:
    terms = {"tries": work.tries, "minutes": work.minutes, "feedback": work.feedback} if work.is_test else {}
    header = {"format": FORMAT, "version": VERSION, "title": work.title, "kind": work.kind}
    return header | terms | {"items": list(map(write_item, work.items))}


def coursework_file(work: Coursework) -> bytes:
    return dump_json(write_coursework(work), depth=3)


def read_item(entry: Any) -> Item:
    kind = _one_of(entry, "type", _TYPES)
    if kind == "step":
        lesson = course.lesson(member(entry, "lesson", str))
        return Step(lesson.number, number_in(entry, "step", 1, len(lesson.steps)), entry.get("extension") is True)
    if kind == "puzzle":
        return _read_puzzle(entry)
    if kind == "skill":
        goal = Goal(_optional(entry, "right_first", LONGEST_GOAL))
        return SkillGoal(practice.skill_called(member(entry, "skill", str)), goal)
    if kind == "challenge":
        return challenge_called(member(entry, "name", str))
    out_of = _optional(entry, "out_of", MOST_MARKS) or 1
    if kind == "generated":
        return Generated(practice.Question.from_json(entry), out_of)
    texts = {name: _text(entry, name) for name in ("answer", "solution", "picture", "skill") if name in entry}
    options, wrong = (member(entry, name, list) if name in entry else [] for name in ("options", "wrong"))
    return OwnQuestion(
        _one_of(entry, "type", FORMS),
        _text(entry, "prompt"),
        options=tuple(_text({"options": option}, "options") for option in options),
        wrong=tuple(WrongAnswer(_text(each, "answer"), _text(each, "reply")) for each in wrong),
        out_of=out_of,
        **texts,
    )


def _read_puzzle(entry: Json) -> Puzzle:
    if "goal" in entry:
        return read_pack(write_pack([]) | {"puzzles": [entry]})[0]
    if (name := member(entry, "id", str)) not in stock():
        raise TriolearnError("unknown_puzzle", value=name)
    return stock()[name]


def write_item(item: Item) -> Json:
    match item:
        case Step():
            extension = {"extension": True} if item.is_extension else {}
            return {"type": "step", "lesson": course.lesson(item.lesson).slug, "step": item.number, **extension}
        case Puzzle():
            return {"type": "puzzle", **({"id": item.id} if stock().get(item.id) == item else write_puzzle(item))}
        case SkillGoal():
            return {"type": "skill", "skill": item.skill.id, "right_first": item.goal.right_first}
        case Generated():
            return {"type": "generated", **item.sample.to_json(), "out_of": item.out_of}
        case Challenge():
            return {"type": "challenge", "name": item.name}
    optional = {
        "answer": item.answer,
        "options": list(item.options),
        "wrong": [{"answer": answer, "reply": reply} for answer, reply in item.wrong],
        "solution": item.solution,
        "picture": item.picture,
        "skill": item.skill,
    }
    given = {name: value for name, value in optional.items() if value}
    return {"type": item.form, "prompt": item.prompt, **given, "out_of": item.out_of}


def _one_of(holder: Any, name: str, choices: Sequence[_Word]) -> _Word:
    value = member(holder, name, str)
    if value not in choices:
        raise TriolearnError("field_choice", field=name, value=value, choices=choices)
    return choices[choices.index(value)]


def _optional(holder: Json, name: str, high: int) -> int | None:
    return None if holder.get(name) is None else number_in(holder, name, 1, high)


def _text(holder: Any, name: str) -> str:
    """Half of a character, which JSON allows, could not be sent to a page."""
    return member(holder, name, str).encode("utf-8", "replace").decode()
