"""A student at a phone, who keeps an own count of what should have been stored."""

import asyncio
import secrets
from collections import Counter
from functools import cache
from random import Random
from urllib.parse import parse_qs

from benchmarks.bare_page import BarePage, Json, Shown
from benchmarks.load.log import Log
from triolearn.classroom.assignments import Assignment
from triolearn.course.answers import Choice, Marked, Question, Sentence
from triolearn.course.outline import Task
from triolearn.course.toy import Toy
from triolearn.engine.tiles import turns
from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import IMPOSSIBLE, Puzzle
from triolearn.puzzles.solver import first_solutions

_HINTS, _SLIPS, _TOYS, _NEXT_STEP = 0.2, 0.15, 0.45, 0.12  # Shares of the actions.
_BLUR = 0.3  # Seconds, as in web/student/class_page.py.


@cache
def solution(puzzle: Puzzle) -> list[Json]:
    """The messages that solve it."""
    is_count = isinstance(puzzle.goal, CountGoal)
    lines = first_solutions(puzzle, Budget(10 * PAGE_STEPS), 10_000 if is_count else 1)
    moves: list[Json] = [
        {"action": "place", "tile": str(m.tile), "cell": str(m.cell), "turn": turns(m.tile.numbers).index(m.numbers)}
        for m in (lines[0] if lines else ())
        if m.tile
    ]
    return [*moves, {"action": "answer", "text": str(len(lines))}] if is_count else moves or [{"action": IMPOSSIBLE}]


class Student:
    def __init__(self, port: int, code: str, student_id: str, locale: str, log: Log, rng: Random) -> None:
        self.id, self._log, self._rng = student_id, log, rng
        self.page = BarePage(port, f"class?code={code}", {"triolearn_visitor": secrets.token_urlsafe(32)}, locale)
        self.writes: Counter[tuple[str, str]] = Counter()  # By assignment and part.
        self._laid: Counter[tuple[str, str]] = Counter()

    async def join(self) -> None:
        for key in f"pick_{self.id}", self.id:
            await asyncio.sleep(1)
            with self._log.timing("all join: each of two taps", is_moment=True):
                await self.page.press(self.page.get(key))

    async def follow(self, assignment: Assignment) -> None:
        """Wait for the page to open new work by itself."""
        self._work, page = assignment, self.page

        def is_open() -> bool:
            return assignment.id in page.query and page.full_runs > before and not page.find("blur")

        before = page.full_runs
        await page.until(lambda: is_open() or page.find("blur"))
        if blur := page.find("blur"):
            await asyncio.sleep(_BLUR)
            await page.trigger(blur, "done", True)
            await page.until(is_open)

    async def act(self) -> None:
        if self._work.lesson:
            await self._in_lesson()
        elif self.page.find("board"):
            puzzle = self._work.puzzles[self._in_address("puzzle") - 1]
            await self._in_puzzle("board", puzzle.id, puzzle)
        else:  # All are solved, so practise one.
            number = self._rng.randint(1, len(self._work.puzzles))
            with self._log.timing("puzzle: from the list"):
                await self.page.press(self.page.get(f"{self._work.id}_{number}"))
            await self._move("puzzle: reset", "board", self._work.puzzles[number - 1].id, {"action": "reset"})

    def _in_address(self, name: str) -> int:
        return int(parse_qs(self.page.query)[name][0])

    async def _in_puzzle(self, key: str, part: str, puzzle: Puzzle) -> None:
        left = solution(puzzle)[self._laid[self._work.id, part] :]
        buttons, chance = [button["id"] for button in self.page.get(key).data["buttons"]], self._rng.random()
        if not left and "next" in buttons:
            with self._log.timing("puzzle: next"):
                before = self.page.full_runs
                await self.page.trigger(self.page.get(key), "message", self._next(key))
                await self.page.until(lambda: self.page.full_runs > before)
        elif not left:
            await self._move("puzzle: reset", key, part, {"action": "reset"})
        elif chance < _HINTS and "hint" in buttons:
            await self._move("puzzle: hint", key, part, {"action": "hint"})
        elif chance > 1 - _SLIPS and left[0]["action"] == "place":
            with self._log.timing("puzzle: refused"):
                screen = await self.page.tell_board(key, left[0] | {"tile": self._not_held(puzzle)})
            if not screen["refusal"]:
                self._log.fault(f"A wrong tile in {part} was not refused.")
        else:
            await self._move(f"puzzle: {'place' if left[0]['action'] == 'place' else 'answer'}", key, part, left[0])
            self._laid[self._work.id, part] += 1

    def _next(self, key: str) -> Json:
        return {"action": "next", "revision": self.page.get(key).data["revision"], "nonce": secrets.token_hex(6)}

    def _not_held(self, puzzle: Puzzle) -> str:
        return str(next(iter(puzzle.board)).tile) if puzzle.board else "9-9-9"

    async def _move(self, kind: str, key: str, part: str, message: Json) -> None:
        with self._log.timing(kind):
            screen = await self.page.tell_board(key, message)
        self.writes[self._work.id, part] += 1
        if message["action"] == "reset":
            self._laid[self._work.id, part] = 0
        if screen["refusal"]:
            self._log.fault(f"{message} in {part}: {screen['refusal']['text']}")

    async def _in_lesson(self) -> None:
        assert self._work.lesson
        steps, page, chance = self._work.lesson.steps, self.page, self._rng.random()
        number = self._in_address("step")
        blocks = steps[number - 1].shown_without_code()
        questions = [block for block in blocks if isinstance(block, Question) and self._widget(block.name)]
        things: list[Toy | Task] = [block for block in blocks if isinstance(block, Toy) and self._controls(block)]
        things += [block for block in blocks if isinstance(block, Task) and self._widget(block.name)]
        if chance < _NEXT_STEP or not (questions or things):
            with self._log.timing("lesson: next step"):
                await page.press(page.get(f"step_{number % len(steps) + 1}"))
        elif things and (chance > 1 - _TOYS or not questions):
            thing = self._rng.choice(things)
            if isinstance(thing, Toy):
                await self._play_with(thing)
            else:
                await self._in_puzzle(f"{self._work.id}_{thing.name}", thing.name, _puzzle_of(thing))
        else:
            await self._answer(self._rng.choice(questions))

    def _widget(self, name: str) -> Shown | None:
        return self.page.find(f"{self._work.id}_{name}")

    def _controls(self, toy: Toy) -> list[Shown]:
        found = self.page.all("button", "button_group", "slider")
        return [each for each in found if each.fragment and f"{self._work.id}_{toy.name}_" in each.key]

    async def _play_with(self, toy: Toy) -> None:
        control = self._rng.choice(self._controls(toy))
        widget = control.element
        with self._log.timing("lesson: toy"):
            if control.kind == "button":
                await self.page.press(control)
            elif control.kind == "slider":
                others = set(range(int(widget.min), int(widget.max) + 1)) - set(widget.value)
                await self.page.enter(control, double_array_value={"data": [self._rng.choice(sorted(others))]})
            else:
                options = [option.content for option in widget.options if option.content not in widget.raw_values]
                await self.page.enter(control, string_array_value={"data": [self._rng.choice(options)]})
        self.writes[self._work.id, toy.name] += 1

    async def _answer(self, question: Question) -> None:
        box, slot = self.page.get(f"{self._work.id}_{question.name}"), (self._work.id, question.name)
        tries = self.writes[slot]  # Each answer differs from the last, or the page would not send it.
        if isinstance(question, Choice):
            typed = box.element.options[tries % len(box.element.options)]
        elif isinstance(question, Marked) and tries % 2:
            typed = question.model_answer()
        elif isinstance(question, Sentence):
            typed = f"I think that it is because each tile is counted {tries + 2} times."
        else:
            typed = f"{self._rng.randint(2, 9)} * {tries + 1001}"
        with self._log.timing("lesson: answer"):
            await self.page.enter(box, string_value=typed)
        self.writes[slot] += 1


@cache
def _puzzle_of(task: Task) -> Puzzle:
    return task.puzzle()
