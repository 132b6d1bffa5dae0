"""What a lesson is made of. Prose is Markdown, with mathematics in plain Unicode so that it reads anywhere."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from string import ascii_lowercase

from triolearn import text
from triolearn.course.answers import Question
from triolearn.course.toy import Toy
from triolearn.drawing.shapes import Scene
from triolearn.play.sandbox.challenges import challenge_called
from triolearn.puzzles.puzzle import Puzzle


@dataclass(frozen=True)
class Picture:
    name: str
    draw: Callable[[], Scene]


@dataclass(frozen=True)
class Task:
    """Something to do on the interactive board."""

    name: str
    puzzle: Callable[[], Puzzle]


@dataclass(frozen=True)
class Invitation:
    """A way into one of the sandbox's challenges. A worksheet says where to find it."""

    name: str  # The challenge's.

    def in_words(self) -> str:
        words = text._("Take it further in the triolearn app: open **Puzzles**, then **Sandbox**, then **{title}**.")
        return words.format(title=challenge_called(self.name).title)


Shown = str | Picture | Toy | Task | Question | Invitation


@dataclass(frozen=True)
class Step:
    title: str
    blocks: Sequence[Shown]

    def to_do(self) -> list[str]:
        return [block.name for block in self.blocks if isinstance(block, Question | Task)]


@dataclass(frozen=True)
class Lesson:
    number: int
    title: str
    hook: str  # One line that invites, and gives nothing away.
    steps: Sequence[Step]
    slug: str  # Its name, in addresses and file names.
    teaser: str | None = None  # For menus, if the title gives away an answer of an earlier lesson.
    needs: tuple[str, ...] = ()  # The names of the earlier lessons that it builds on. Nothing is locked.

    @property
    def listed_title(self) -> str:
        return self.teaser or self.title

    @property
    def stem(self) -> str:
        return f"{self.number:02}-{self.slug}"

    def blocks(self) -> Iterator[Shown]:
        return (block for step in self.steps for block in step.blocks)

    def questions(self) -> list[Question]:
        return [block for block in self.blocks() if isinstance(block, Question)]

    def first_unfinished_step(self, done: Collection[str]) -> int:
        return next((number for number, step in enumerate(self.steps, 1) if set(step.to_do()) - set(done)), 1)

    def label_of(self, block: Question | Task) -> str:
        """Its step and a letter, such as 2b, or 2▲ for a puzzle: the same wherever the lesson is shown."""
        number, step = next((n, step) for n, step in enumerate(self.steps, 1) if block.name in step.to_do())
        names = [each.name for each in step.blocks if isinstance(each, Question)]
        return f"{number}{ascii_lowercase[names.index(block.name)] if block.name in names else '▲'}"


def with_figures(**figures: object) -> Callable[[str], str]:
    """A `_` that also fills in computed figures, so that no result is typed into a sentence."""
    return lambda message: text.filled(text._(message), **figures)
