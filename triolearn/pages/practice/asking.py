"""One question after another, for a visitor's own practice and for a class alike."""

from collections.abc import Callable
from functools import lru_cache, partial
from html import escape
from typing import NamedTuple

from triolearn.course import answers
from triolearn.course.markup import unbroken
from triolearn.course.mastery.drill import Drill
from triolearn.course.mastery.record import SECURE, SETBACK, Record, Turn
from triolearn.course.practice import Question
from triolearn.pages.controls import button
from triolearn.pages.lessons.question import Asking
from triolearn.pages.page import Part, go
from triolearn.pages.parts import group, heading, notice, picture, text
from triolearn.pages.practice.cards import run_part
from triolearn.pages.visitor import Visitor
from triolearn.text import _, spoken
from triolearn.text.languages import Language


class WayOn(NamedTuple):
    """Where to go once the goal is met."""

    label: str
    to: str


class _Answers:
    """One question's answers, as `Asking` wants them."""

    def __init__(self, drill: Drill, turn: Turn) -> None:
        self._drill, self.turn = drill, turn

    def typed(self, question: answers.Question) -> str:
        return self.turn.choice if isinstance(question, answers.Choice) else self.turn.typed

    def answer(self, question: answers.Question, typed: str) -> None:
        (self._drill.choose if isinstance(question, answers.Choice) else self._drill.answer)(self.turn.number, typed)


class Practising:
    """One skill in one tab. `go_on` leads to the next question, and `way_on` is asked once the goal is met."""

    def __init__(
        self,
        visitor: Visitor,
        drill: Drill,
        go_on: Callable[[], object] | None = None,
        way_on: Callable[[], WayOn] | None = None,
    ) -> None:
        self._visitor, self.drill, self._go_on, self._way_on = visitor, drill, go_on or drill.go_on, way_on
        self._asking: dict[str, tuple[Asking, _Answers]] = {}
        self.is_shown = False

    def part(self, above: str) -> Part:
        """`above` is a line over the skill's title."""
        record, question = self.drill.current()
        if record.turn.is_right and not self.is_shown:  # Whoever comes back wants a new question.
            self.drill.go_on()
            record, question = self.drill.current()
        self.is_shown, turn, pips = True, record.turn, self._visitor.preferences.pips
        asked, actions = self._asked(turn, question), self._actions(record, question)
        steps = question.working[: turn.steps_shown]
        smaller = _smaller(question, _last_wrong(turn), pips, spoken()) if turn.saw_smaller else None
        level = _("Level {level}").format(level=question.level)
        titles = group("lesson-titles", text(f"{above} · {level}", "quiet"), heading(self.drill.skill.title))
        work = asked, worked_solution(steps), self._triumph(record), group("row drill-actions", *actions), _stakes(turn)
        board = group(
            "drill-sides",
            smaller or setting_picture(question, pips, spoken()),
            group("drill-work", *work, key="work"),
            key=self._key("sides", turn),
        )
        if steps:
            said = steps[-1] if not turn.is_right else " ".join(steps)
        elif smaller and not turn.is_over:
            said = " ".join(part["text"] for part in smaller["parts"] if part and "text" in part)
        else:
            said = ""
        return {
            "type": "drill",
            "parts": [group("lesson-top drill-top", titles, run_part(record, self.drill.goal)), board],
            "stage": f"{asked['key']} {turn.is_right} {turn.saw_smaller} {len(steps)}",
            "focus": actions[-1]["key"] if turn.is_over else asked["key"],
            "top": not turn.is_over and (turn.saw_smaller or not turn.choice),
            "said": said,
        }

    def _key(self, name: str, turn: Turn) -> str:
        return f"{name}_{self.drill.skill.id}_{turn.number}"

    def _asked(self, turn: Turn, question: Question) -> Part:
        """The question's words over its box, or over what is asked first."""
        words = f"<p>{escape(unbroken(question.text))}</p>"
        first = question.first_step(self._key("model", turn))
        if first and not turn.is_over and turn.choice != first.model_answer():
            return self._ask(first, turn) | {"html": f"{words}<p><strong>{escape(first.prompt)}</strong></p>"}
        part = self._ask(question.number(self._key("count", turn)), turn)
        if first and turn.choice == first.model_answer():
            words += f"<p><strong>✓ {escape(first.because)}</strong></p>"
        if turn.is_over and not turn.is_right:
            part |= {"parts": [], "reading": None}
        elif part["parts"][0] and not turn.typed.strip():
            part["parts"] = [notice(_("Type a number or a calculation first."), "waiting")]
        return part | {"html": words, "counted": True, "closed": turn.is_over}

    def _ask(self, question: answers.Question, turn: Turn) -> Part:
        if question.name not in self._asking:
            given = _Answers(self.drill, turn)
            self._asking = {question.name: (Asking(question, "", given), given)}
        asking, given = self._asking[question.name]
        given.turn = turn
        return asking.part(is_next=True)

    def _actions(self, record: Record, question: Question) -> list[Part]:
        """Once a question is over, the last is the one that Enter presses."""
        turn, steps = record.turn, len(question.working)

        def show(count: int) -> Callable[[], None]:
            return partial(self.drill.show_steps, turn.number, count)

        def offer(name: str, label: str, act: Callable[[], object], primary: bool = False) -> Part:
            return button(self._key(name, turn), label, act, primary=primary)

        if not turn.is_over:
            smaller = offer("smaller", _("Try a smaller one"), partial(self.drill.show_smaller, turn.number))
            solution = offer("solution", _("Show the solution"), show(1))
            return [smaller] * (not turn.saw_smaller) + [solution] * (not turn.is_clean)
        if not turn.is_right and turn.steps_shown < steps:
            return [offer(f"step{turn.steps_shown}", _("Next step"), show(turn.steps_shown + 1), True)]
        working = [] if turn.steps_shown else [offer("working", _("See the working"), show(steps))]
        if self._way_on and turn.is_right and self.drill.goal.is_met(record):
            label, to = self._way_on()
            return [*working, offer("more", _("One more"), self._go_on), offer("onward", label, partial(go, to), True)]
        return [*working, offer("next", _("Next question"), self._go_on, True)]

    def _triumph(self, record: Record) -> Part | None:
        turn, goal = record.turn, self.drill.goal
        met = _("You have reached the goal!") if goal.right_first else _("This skill is secure!")
        is_won = turn.is_right and turn.is_clean and goal.is_met(record)
        return group("triumph", text(met, "strong"), key="triumph") if is_won else None


def _stakes(turn: Turn) -> Part | None:
    """Said before help is taken, and after a right answer that won nothing."""
    is_due = not turn.is_clean if turn.is_right else turn.is_clean
    return text(_("Only a first try with no help wins a tile."), "quiet") if is_due else None


def rule_of_the_run() -> str:
    words = _("A right first try wins a tile, and a missed question loses {lost}. With {count}, a skill is secure.")
    return words.format(lost=SETBACK, count=SECURE)


def _last_wrong(turn: Turn) -> str:
    return next((each.typed for each in reversed(turn.tries) if not each.is_right), "")


def worked_solution(steps: tuple[str, ...]) -> Part | None:
    told = [text(unbroken(step)) for step in steps]
    return group("box solution", heading(_("Worked solution"), 2), *told, key="solution") if steps else None


@lru_cache(maxsize=256)
def setting_picture(question: Question, pips: bool, _language: Language) -> Part | None:
    scene = question.picture()
    key = "" if question.skill.asks_for_model else question.model.key  # It could tell whether order matters.
    return group("drill-picture", picture(scene, pips), text(key, "quiet") if key else None) if scene.shapes else None


@lru_cache(maxsize=256)
def _smaller(question: Question, typed: str, pips: bool, _language: Language) -> Part:
    smaller = question.smaller(typed)
    if smaller.answer == question.answer:  # The error shows only at full size, which would give the answer away.
        smaller = question.smaller()
    return group(
        "box smaller",
        heading(_("A smaller one"), 2),
        text(unbroken(smaller.text)),
        picture(smaller.scene, pips),
        text(smaller.key, "quiet") if smaller.key else None,
        text(unbroken(" ".join(smaller.remarks))),
        key="smaller",
    )
