"""Lessons as cards, with the visitor's progress, for the list and for home."""

from functools import cache
from typing import NamedTuple

from triolearn import course
from triolearn.course.cover import cover
from triolearn.course.outline import Lesson
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, group, picture, progress, text
from triolearn.pages.visitor import Visitor
from triolearn.text import _


class _Progress(NamedTuple):
    lesson: Lesson
    done: set[str]
    total: int
    is_begun: bool

    @property
    def is_finished(self) -> bool:
        return len(self.done) == self.total


def lesson_cards(visitor: Visitor) -> list[Part]:
    every = _progress(visitor)
    following = _next(every)
    return [_card(each, visitor, is_next=each is following and not each.is_finished) for each in every]


def next_lesson_card(visitor: Visitor) -> Part:
    return _card(_next(_progress(visitor)), visitor, is_next=False)


def _progress(visitor: Visitor) -> list[_Progress]:
    saved, found = visitor.lessons(), []
    for lesson in map(course.lesson, course.WITHOUT_CODE):
        names = {name for step in lesson.steps for name in step.to_do()}
        is_begun = saved.is_begun(str(lesson.number))
        done = saved.done(str(lesson.number)) & names if is_begun else set()
        found.append(_Progress(lesson, done, len(names), is_begun))
    return found


def _next(every: list[_Progress]) -> _Progress:
    """The furthest that has been begun, or the one after it once only its extension is left."""
    begun = [at for at, each in enumerate(every) if each.is_begun]
    in_turn = [*every[max(begun, default=0) :], *every]
    wanting = (each for each in in_turn if any(set(step.to_do()) - each.done for step in each.lesson.steps[:-1]))
    return next(wanting, None) or next((each for each in every if not each.is_finished), every[0])


def _card(state: _Progress, visitor: Visitor, *, is_next: bool) -> Part:
    lesson, done = state.lesson, len(state.done)
    so_far = progress(done, state.total, _("Done: {done} of {count}").format(done=done, count=state.total))
    action = _("Look again") if state.is_finished else _("Continue") if state.is_begun else _("Start")
    return card(
        f"{lesson.number}. {lesson.listed_title}",
        address("explore", lesson=lesson.number, step=lesson.first_unfinished_step(state.done)),
        text(lesson.hook, "quiet"),
        so_far if state.is_begun else None,
        group("cue cue-next" if is_next else "cue", text(action)),
        image=_picture(lesson.number, visitor.preferences.pips),
    )


@cache
def _picture(number: int, pips: bool) -> Part:
    drawn = picture(cover(number), pips)
    return drawn | {
        "svg": f'<span aria-hidden="true">{drawn["svg"]}</span>'
    }  # Or its tiles would begin the link's name.
