"""A lesson's one-page guide for the teacher. Its worked answers are the ones that the checks use."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from triolearn.course import file_of
from triolearn.course.answers import Choice, Marked, Question, Sentence
from triolearn.course.outline import Lesson, Task
from triolearn.puzzles.budget import Budget
from triolearn.puzzles.proof import prove
from triolearn.puzzles.puzzle import Puzzle
from triolearn.puzzles.reasoning import reason
from triolearn.puzzles.reasoning_words import sentence
from triolearn.text import _, all_of


@dataclass(frozen=True, kw_only=True)
class Guide:
    aim: str
    ages: tuple[int, int]
    needs: str
    curriculum: str
    launch: tuple[int, str]  # Minutes, and what happens in them.
    explore: tuple[int, str]
    discuss: tuple[int, str]
    ask: Sequence[str]
    mistakes: Sequence[str]
    support: str
    extension: str
    exit_question: str
    exit_answer: str
    paper: str


def guide_to(lesson: Lesson) -> Guide:
    guide: Guide = file_of(lesson.number, "guide").guide()
    return guide


def guide_markdown(lesson: Lesson) -> str:
    guide = guide_to(lesson)
    stages = (
        (_("**Launch, {minutes} min.** {plan}"), guide.launch),
        (_("**Explore, {minutes} min.** {plan}"), guide.explore),
        (_("**Discuss, {minutes} min.** {plan}"), guide.discuss),
    )
    sections = {
        _("Aim"): guide.aim,
        _("Before you start"): _list(
            _("**Ages** {low} to {high}.").format(low=guide.ages[0], high=guide.ages[1]),
            _("**Students must know:** {needs}").format(needs=guide.needs),
            _("**Curriculum:** {links}").format(links=guide.curriculum),
        ),
        _("Plan"): _list(*(stage.format(minutes=minutes, plan=plan) for stage, (minutes, plan) in stages)),
        _("Questions to ask"): _list(*guide.ask),
        _("Likely mistakes"): _list(*guide.mistakes),
        _("Support and extension"): _list(guide.support, guide.extension),
        _("Exit question"): f"{guide.exit_question} *{guide.exit_answer}*",
        _("With paper tiles alone"): guide.paper,
        _("Worked answers"): "\n".join(_answers(lesson)),
    }
    body = "".join(f"\n## {heading}\n\n{text}\n" for heading, text in sections.items())
    return f"# {_title(lesson)}\n{body}"


def _title(lesson: Lesson) -> str:
    return _("Guide: {title}").format(title=lesson.title)


def _list(*items: str) -> str:
    return "\n".join(f"- {item}" for item in items)


def _answers(lesson: Lesson) -> Iterator[str]:
    for block in lesson.blocks():
        if isinstance(block, Task | Question) and (worked := worked_answer(block)):
            yield f"- **{lesson.label_of(block)}** {worked}"


def _solved(puzzle: Puzzle) -> str:
    if line := prove(puzzle, Budget()).line:
        return _("Lay {tiles}, in that order.").format(tiles=all_of(move.tile for move in line))
    steps = reason(puzzle, Budget()).steps
    return " ".join(sentence(step.technique, step.says, step.facts) for step in steps)


def worked_answer(question: Question | Task) -> str | None:
    """A guess has none."""
    if isinstance(question, Task):
        return _solved(question.puzzle())
    if isinstance(question, Sentence):
        return _("For instance: “{model}”").format(model=question.model)
    if isinstance(question, Choice):
        return f"*{question.lettered()[question.model_answer()]}* {question.because}"
    return f"*{question.model_answer()}.* {question.because}" if isinstance(question, Marked) else None
