"""The file that a student hands in. It holds answers, and never a mark."""

from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

from triolearn.course import practice
from triolearn.course.mastery.record import WINS_KEPT, Record, Turn
from triolearn.coursework.homework.given import Homework
from triolearn.coursework.homework.packing import digest_of
from triolearn.coursework.marks import Answers, Mark, Marks, draft_in
from triolearn.coursework.watched import EFFORT, Effort, texts_in
from triolearn.engine.document import check_header, member
from triolearn.engine.errors import TriolearnError
from triolearn.files import dump_json, parse_json
from triolearn.play.sandbox.challenges import Challenge
from triolearn.play.screen import Json
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text.names import checked_name, tidy

FORMAT, VERSION = "triolearn-hand-in", 1
MOST_MEGABYTES = 1

_TEXTS = "name", "title", "id", "work", "copy", "made_at"
_MOST_COUNTED = 9999


class HandInFile(NamedTuple):
    name: str  # As the student typed it.
    title: str
    id: str
    fingerprint: str
    copy: str  # Tells one student's copy of the work from another's.
    made_at: datetime
    answers: Answers


def hand_in_file(homework: Homework, name: str, copy: str, made_at: datetime, answers: Answers) -> bytes:
    moment = made_at.isoformat(timespec="milliseconds")
    texts = checked_name(name), homework.work.title, homework.id, homework.fingerprint, copy, moment
    body = dict(zip(_TEXTS, texts, strict=True)) | {"answers": answers}
    return dump_json({"format": FORMAT, "version": VERSION, **body, "check": digest_of(body)}, depth=2)


def read_hand_in(data: bytes) -> HandInFile:
    if len(data) > MOST_MEGABYTES * 2**20:
        raise TriolearnError("hand_in_too_large", limit=MOST_MEGABYTES)
    if FORMAT.encode() not in data.replace(b"\0", b""):  # Notepad can save it as UTF-16.
        raise TriolearnError("not_a_hand_in" if data.strip() else "file_empty")
    try:
        return _read(parse_json(data))
    except ValueError as error:
        if isinstance(error, TriolearnError) and error.reason == "newer_file":
            raise
        raise TriolearnError("hand_in_damaged") from None


def _read(document: Any) -> HandInFile:
    check_header(document, FORMAT, VERSION)
    texts, answers = {name: member(document, name, str) for name in _TEXTS}, member(document, "answers", dict)
    if member(document, "check", str) != digest_of(texts | {"answers": answers}):
        raise ValueError
    made_at = datetime.fromisoformat(texts["made_at"])
    if made_at.tzinfo is None or not 1970 <= made_at.year < 9999:
        raise ValueError
    name, title = checked_name(texts["name"]), tidy(texts["title"])
    return HandInFile(name, title, texts["id"], texts["work"], texts["copy"], made_at.astimezone(UTC), answers)


def essentials(marks: Marks, answers: Answers, *, is_test: bool) -> Json:
    """Only what the marks follow from, and in its proper form, whatever the `answers` held."""
    found: Json = {}
    for part, own in marks.items():
        state = answers.get(part) if isinstance(answers.get(part), dict) else {}
        if kept := _in_test(own, state) if is_test else _of_task(own, state):
            found[part] = kept
        if isinstance(own.task.subject, Puzzle) and EFFORT + part in answers:
            effort = Effort.read(answers[EFFORT + part])
            found[EFFORT + part] = Effort(_count(effort.wrong), _count(effort.hints), effort.mistakes, 0)._asdict()
    return found


def _in_test(own: Mark, state: Any) -> Json:
    if not (own.is_begun and own.question):
        return {}
    longest, dealt = own.question.longest + 1, {"question": own.dealt.to_json()} if own.dealt else {}
    return dealt | {
        "tries": [typed[:longest] for typed in texts_in(state, "tries")],
        "draft": draft_in(state)[:longest],
    }


def _of_task(own: Mark, state: Any) -> Json:
    subject = own.task.subject
    if own.question:
        said = own.said if own.task.is_marked else own.said[-1:]
        return {"tries": [typed[: own.question.longest + 1] for typed in said]} if said else {}
    if own.record:
        return _sound(own.record).state() if own.record.tried_count else {}
    if isinstance(subject, Challenge):
        return {"layout": best.code, "best": best.code} if (best := subject.best_in(state)) else {}
    if own.is_right:
        return solved_with(state["solution"])
    return {"moves": state["moves"]} if state.get("moves") else {}


def solved_with(solution: object) -> Json:
    """The state of an attempt at a puzzle."""
    return {"moves" if isinstance(solution, list) else "answer": solution, "was_solved": True, "solution": solution}


def _sound(record: Record) -> Record:
    totals = {name: _count(getattr(record, name)) for name in ("right_first", "right_later", "given_up", "best_run")}
    errors = {
        name: {tidy(error): _count(count) for error, count in getattr(record, name).items()}
        for name in ("first_errors", "later_errors")
    }
    changes: Json = totals | errors
    turns = tuple(filter(_is_readable, record.turns[-WINS_KEPT:]))
    return replace(record, **changes, turns=turns, wins=record.wins[:WINS_KEPT])


def _is_readable(turn: Turn) -> bool:
    try:
        practice.Question.from_json(turn.question)
        "".join([turn.typed, turn.choice, *(each.typed + each.error for each in turn.tries)]).encode()
    except ValueError:
        return False
    return True


def _count(number: int) -> int:
    return min(max(0, number), _MOST_COUNTED)
