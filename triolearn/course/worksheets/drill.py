"""Generated questions for a worksheet. They come in one order, so a label means the same on either paper."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from triolearn.course.answers import Number
from triolearn.course.outline import Lesson
from triolearn.course.practice import generate, skills_of
from triolearn.course.worksheets import Tier

_LEVELS = {Tier.SUPPORT: (1, 1), Tier.CORE: (1, 2), Tier.STRETCH: (2, 3)}
_MOST_TRIED, _TRIES_FOR_A_NEW_SETTING = 60, 12
_LARGEST_EVERYDAY_NUMBER = 15  # Smaller ones turn up everywhere, and so tell nothing.


class Drilled(NamedTuple):
    """In Markdown."""

    text: str
    answer: str
    hint: str


def questions(lesson: Lesson, tier: Tier, about: Sequence[str]) -> Iterator[Drilled]:
    """From the skills of the lessons named, in turn. None shows an answer of the lesson, and no two have one answer."""
    skills = [skill for name in about for skill in skills_of(name)]
    answers = [question.answer for question in lesson.questions() if isinstance(question, Number)]
    secrets = {str(answer) for answer in answers if answer > _LARGEST_EVERYDAY_NUMBER}
    seen: set[object] = set()
    for turn in range(_MOST_TRIED if skills else 0):
        rounds, place = divmod(turn, len(skills))
        question = generate(skills[place].id, f"{lesson.slug} {tier} {turn}", _LEVELS[tier][(rounds + place + 1) % 2])
        hint = question.model.nudge if tier is Tier.SUPPORT and question.model.nudge not in seen else ""
        setting = question.skill, question.setting, turn // _TRIES_FOR_A_NEW_SETTING
        if not seen & {question.answer, setting} and not secrets & set(re.findall(r"\d+", f"{question.text} {hint}")):
            seen |= {question.answer, setting, hint}
            yield Drilled(literal(question.text), f"*{question.answer}.* {literal(' '.join(question.working))}", hint)


def literal(text: str) -> str:
    return re.sub(r"[\\`*_\[<&]", r"\\\g<0>", text)
