"""One student's practice of one skill. A question is stored before it is shown, and so is all that is done with it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import product
from random import Random

from triolearn.course.mastery.errors import error_of_model
from triolearn.course.mastery.goal import UNTIL_SECURE, Goal
from triolearn.course.mastery.record import Record, Try
from triolearn.course.practice import Question, Skill, generate
from triolearn.engine.errors import TriolearnError
from triolearn.play.slot import Slot

_DRAWS = 8  # In search of a question that has not just been asked.
_MODELS = dict(zip("ABCD", product((True, False), (True, False)), strict=True))  # The options of a first step.


class Drill:
    """Each action names the question that it is for, so a stale tab or a repeated message changes no other."""

    def __init__(self, skill: Skill, slot: Slot, chance: Random, goal: Goal = UNTIL_SECURE) -> None:
        self.skill, self.goal, self._slot, self._chance = skill, goal, slot, chance

    def current(self) -> tuple[Record, Question]:
        count, record, question = self._read()
        if not question:
            self._write(count, self._asked(record))
            count, record, question = self._read()  # Another tab's may have been stored first.
        return record, question or Question.from_json(record.turn.question)

    def go_on(self) -> None:
        """To a new question, if the last is over. One that is open stays, so none can be skipped."""
        count, record, question = self._read()
        if question and record.turn.is_over:
            self._write(count, self._asked(record))

    def choose(self, number: int, letter: str) -> None:
        def chosen(record: Record, question: Question) -> Record:
            step, right = question.first_step(), question.model.order_and_repeat
            if not (step and right) or record.turn.is_over or record.turn.choice in (letter, step.model_answer()):
                return record
            is_right = letter == step.model_answer()
            return record.chose(Try(letter, is_right, "" if is_right else error_of_model(_MODELS[letter], right)))

        self._change(number, chosen)

    def answer(self, number: int, typed: str) -> None:
        """What is empty, or has to be asked about, is no try."""

        def answered(record: Record, question: Question) -> Record:
            asked, turn = question.number(), record.turn
            kept = typed[: asked.longest + 1]
            if turn.is_over:
                return record
            reply = asked.mark(kept)
            if reply.is_query or reply.tone == "waiting" or kept in [each.typed for each in turn.tries]:
                return record.queried(kept)
            error = question.error_in(kept)
            return record.tried(Try(kept, reply.tone == "right", error.id if error else ""))

        self._change(number, answered)

    def show_smaller(self, number: int) -> None:
        self._change(number, lambda record, _question: record if record.turn.is_over else record.with_smaller())

    def show_steps(self, number: int, count: int) -> None:
        self._change(number, lambda record, _question: record.with_steps(count))

    def _asked(self, record: Record) -> Record:
        recent = [turn.question for turn in record.turns]
        for _draw in range(_DRAWS):
            question = generate(self.skill.id, self._chance.getrandbits(64), record.level).to_json()
            if question not in recent:
                break
        return record.asked(question)

    def _change(self, number: int, change: Callable[[Record, Question], Record]) -> None:
        count, record, question = self._read()
        if question and record.turn.number == number and (changed := change(record, question)) != record:
            self._write(count, changed)

    def _read(self) -> tuple[int, Record, Question | None]:
        """A damaged question is none, and the rest of the record stands."""
        count, state = self._slot.read()
        record = Record.read(state)
        with suppress(TriolearnError, IndexError):
            return count, record, Question.from_json(record.turn.question)
        return count, record, None

    def _write(self, count: int, record: Record) -> None:
        self._slot.write(count, record.state(), self.goal.is_met(record))
