"""The course as one path of cards, with the visitor's progress, and the next of them for home."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

from triolearn import course
from triolearn.course.cover import cover
from triolearn.course.outline import Lesson
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, group, heading, link, picture, progress, text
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

    @property
    def is_through(self) -> bool:
        """At most its extension is left."""
        return all(set(step.to_do()) <= self.done for step in self.lesson.steps[:-1])

    @property
    def address(self) -> str:
        return address("explore", lesson=self.lesson.slug, step=self.lesson.first_unfinished_step(self.done))


def path(visitor: Visitor) -> Iterator[Part]:
    every, following = list(_progress(visitor)), _next(visitor)
    yield _where_to(every, following)
    for title, names in course.STRETCHES.items():
        stops = [
            _stop(each, visitor, is_next=each.lesson is following.lesson) for each in every if each.lesson.slug in names
        ]
        yield group("stretch", heading(_(title), 2), group("stops", *stops))


def builds_on(lesson: Lesson) -> str:
    titles = " · ".join(needed.listed_title for needed in course.needed_by(lesson))
    return _("Builds on: {lessons}").format(lessons=titles)


def next_lesson_card(visitor: Visitor) -> Part:
    return _card(_next(visitor), visitor)


def _progress(visitor: Visitor, numbers: Iterable[int] = course.NUMBERS) -> Iterator[_Progress]:
    """Each lesson is loaded only when it is reached, since the home page needs just one or two."""
    saved = visitor.lessons()
    for lesson in map(course.lesson, numbers):
        names = {name for step in lesson.steps for name in step.to_do()}
        is_begun = saved.is_begun(str(lesson.number))
        done = saved.done(str(lesson.number)) & names if is_begun else set()
        yield _Progress(lesson, done, len(names), is_begun)


def _next(visitor: Visitor) -> _Progress:
    """The furthest that has been begun, or the one after it once only its extension is left."""
    saved, numbers = visitor.lessons(), course.NUMBERS
    furthest = max((at for at, number in enumerate(numbers) if saved.is_begun(str(number))), default=0)
    wanting = (each for each in _progress(visitor, [*numbers[furthest:], *numbers]) if not each.is_through)
    unfinished = (each for each in _progress(visitor) if not each.is_finished)
    return next(chain(wanting, unfinished, _progress(visitor)))


def _where_to(every: list[_Progress], following: _Progress) -> Part:
    through = sum(each.is_through for each in every)
    so_far = _("Lessons done: {done} of {count}").format(done=through, count=len(every))
    words = _("Continue: {title}") if following.is_begun else _("Start: {title}")
    onward = link(words.format(title=following.lesson.listed_title), following.address, primary=True)
    shown = progress(through, len(every), so_far) if any(each.is_begun for each in every) else None
    return group("row where-to", None if following.is_finished else onward | {"key": "onward"}, shown)


def _stop(state: _Progress, visitor: Visitor, *, is_next: bool) -> Part:
    style = "stop" + " stop-done" * state.is_through + " stop-next" * (is_next and not state.is_finished)
    return group(style, _card(state, visitor, is_on_path=True))


def _card(state: _Progress, visitor: Visitor, *, is_on_path: bool = False) -> Part:
    lesson, done = state.lesson, len(state.done)
    so_far = progress(done, state.total, _("Done: {done} of {count}").format(done=done, count=state.total))
    action = _("Look again") if state.is_finished else _("Continue") if state.is_begun else _("Start")
    return card(
        lesson.listed_title,
        state.address,
        text(lesson.hook, "plain" if is_on_path else "quiet"),
        text(builds_on(lesson), "quiet") if is_on_path and lesson.needs else None,
        so_far if state.is_begun else None,
        group("cue", text(action)),
        image=_picture(lesson.number, visitor.preferences.pips),
        level=3 if is_on_path else 2,
    )


@cache
def _picture(number: int, pips: bool) -> Part:
    drawn = picture(cover(number), pips)
    return drawn | {
        "svg": f'<span aria-hidden="true">{drawn["svg"]}</span>'
    }  # Or its tiles would begin the link's name.
