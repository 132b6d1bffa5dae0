"""A student at a phone, who keeps an own count of what should have been stored."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from urllib.parse import parse_qs

from benchmarks.bare_page import Json
from benchmarks.bare_tab import BareTab
from benchmarks.load.log import Log
from benchmarks.load.questions import Practising, Sitting
from tests.pages.tab import flat
from triolearn.classroom.assignments import Assignment
from triolearn.course.answers import Choice, Marked, Question, Sentence
from triolearn.course.outline import Task
from triolearn.course.toy import Toy
from triolearn.engine.tiles import turns
from triolearn.puzzles.budget import PAGE_STEPS, Budget
from triolearn.puzzles.goals import CountGoal
from triolearn.puzzles.puzzle import IMPOSSIBLE, Puzzle
from triolearn.puzzles.solver import first_solutions
from triolearn.storage.classes import SavedClass

_HINTS, _SLIPS, _TOYS, _NEXT_STEP = 0.2, 0.15, 0.45, 0.12  # Shares of the actions.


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
        self.page = BareTab(port, f"class?code={code}", {}, locale)
        self.writes: Counter[tuple[str, str]] = Counter()  # By assignment and part.
        self._laid: Counter[tuple[str, str]] = Counter()

    async def join(self) -> None:
        for key in f"pick_{self.id}", f"am_{self.id}":
            await asyncio.sleep(1)
            with self._log.timing("all join: each of two taps", is_moment=True):
                await self.page.use(key)

    async def follow(self, assignment: Assignment) -> None:
        """Wait for the page to open new work by itself."""
        self._work = assignment
        await self.page.until(lambda: assignment.id in self.page.address)

    async def begin(self, saved: SavedClass) -> None:
        kind = Sitting if self._work.work.is_test else Practising if self._work.skills else None
        self._answering = kind(self.page, saved, self._work, self.id, self._log, self._rng) if kind else None
        if self._answering:
            await self._answering.begin()

    async def end(self) -> None:
        if self._answering:
            await self._answering.end()
            self.writes.update({(self._work.id, part): count for part, count in self._answering.writes.items()})

    async def act(self) -> None:
        if self._answering:
            await self._answering.act()
        elif self._work.lesson:
            await self._in_lesson()
        elif self.page.find("board"):
            puzzle = self._work.puzzles[self._in_address("puzzle") - 1]
            await self._in_puzzle("board", puzzle.id, puzzle)
        else:  # All are solved, so practise one.
            number = self._rng.randint(1, len(self._work.puzzles))
            with self._log.timing("puzzle: from the list"):
                await self._follow_link(f"work={self._work.id}&puzzle={number}")
            await self._move("puzzle: reset", "board", self._work.puzzles[number - 1].id, {"action": "reset"})

    def _in_address(self, name: str) -> int:
        return int(parse_qs(self.page.address)[name][0])

    async def _follow_link(self, ending: str) -> None:
        await self.page.go([link["to"] for link in self.page.all("link") if link["to"].endswith(ending)].pop())

    async def _in_puzzle(self, key: str, part: str, puzzle: Puzzle) -> None:
        left = solution(puzzle)[self._laid[self._work.id, part] :]
        buttons, chance = [button["id"] for button in self.page.get(key)["screen"]["buttons"]], self._rng.random()
        if not left and "next" in buttons:
            with self._log.timing("puzzle: next"):
                await self.page.tell_board(key, {"action": "next"})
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
        blocks = steps[number - 1].blocks
        questions = [block for block in blocks if isinstance(block, Question) and page.find(f"question_{block.name}")]
        things: list[Toy | Task] = [block for block in blocks if isinstance(block, Toy) and self._moves(block)]
        things += [block for block in blocks if isinstance(block, Task) and page.find(f"task_{block.name}")]
        if chance < _NEXT_STEP or not (questions or things):
            with self._log.timing("lesson: next step"):
                await self._follow_link(f"step={number % len(steps) + 1}")
        elif things and (chance > 1 - _TOYS or not questions):
            thing = self._rng.choice(things)
            if isinstance(thing, Toy):
                await self._play_with(thing)
            else:
                await self._in_puzzle(f"task_{thing.name}", thing.name, puzzle_of(thing))
        else:
            await self._answer(self._rng.choice(questions))

    def _moves(self, toy: Toy) -> list[tuple[str, object]]:
        """Each key and value that the toy offers."""
        shown = self.page.find(f"toy {toy.name}")
        return [(part["key"], value) for part in flat([shown] if shown else []) for value in _values_of(part)]

    async def _play_with(self, toy: Toy) -> None:
        with self._log.timing("lesson: toy"):
            await self.page.use(*self._rng.choice(self._moves(toy)))
        self.writes[self._work.id, toy.name] += 1

    async def _answer(self, question: Question) -> None:
        key, slot = f"question_{question.name}", (self._work.id, question.name)
        tries = self.writes[slot]  # Each answer differs from the last, or it would not be stored.
        if isinstance(question, Choice):
            typed = list(question.lettered())[tries % len(question.options)]
        elif isinstance(question, Marked) and tries % 2:
            typed = question.model_answer()
        elif isinstance(question, Sentence):
            typed = f"I think that it is because each tile is counted {tries + 2} times."
        else:
            typed = f"{self._rng.randint(2, 9)} * {tries + 1001}"
        if question.takes_calculations:
            with self._log.timing("typed mathematics is read", is_moment=True):
                await self.page.use(key, {"read": typed})
        with self._log.timing("lesson: answer"):
            await self.page.use(key, typed)
        self.writes[slot] += 1


def _values_of(part: Json) -> Iterator[object]:
    match part["type"]:
        case "button" if not part["disabled"]:
            yield None
        case "slider":
            yield from (value for value in range(part["low"], part["high"] + 1) if value != part["value"])
        case "choice":
            yield from (option["value"] for option in part["options"] if option["value"] != part["value"])
        case "stage":
            for piece in part["pieces"]:
                ways = [None] * ("taps" in piece) + [1] * ("step" in piece) + piece.get("slots", [])
                yield from ({"piece": piece["id"], "how": how} for how in ways)


@cache
def puzzle_of(task: Task) -> Puzzle:
    return task.puzzle()
