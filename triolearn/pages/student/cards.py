"""A piece of work in a list."""

from triolearn import course
from triolearn.course.cover import cover
from triolearn.coursework import Generated, Item, Marks, OwnQuestion, SkillGoal, Step
from triolearn.drawing.shapes import Scene
from triolearn.pages.page import Part
from triolearn.pages.parts import card, group, picture
from triolearn.pages.puzzles.pictures import puzzle_picture
from triolearn.pages.sandbox.cards import motif
from triolearn.pages.student.binder import Binder
from triolearn.puzzles.puzzle import Puzzle


def work_card(
    binder: Binder, marks: Marks, key: str, *lines: Part | None, pips: bool, more: Part | None = None
) -> Part:
    """It leads to what is still to do, and has that item's picture."""
    work = binder.work
    item = work.items[0 if work.is_test else [*binder.unfinished(marks), 1][0] - 1]
    whole = card(work.title, binder.way_in(marks), *lines, image=picture(_scene(item), pips))
    return group("assignment" if isinstance(item, Puzzle) else "assignment covered", whole, more, key=key)


def _scene(item: Item) -> Scene:
    if isinstance(item, Step):
        return cover(item.lesson)
    if isinstance(item, SkillGoal | Generated):
        return cover(course.lesson(item.skill.lesson).number)
    if isinstance(item, OwnQuestion):
        return item.scene() or cover(course.NUMBERS[0])
    return puzzle_picture(item) if isinstance(item, Puzzle) else motif(item)
