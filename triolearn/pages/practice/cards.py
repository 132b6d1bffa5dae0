"""Skills with their state, for the list, for Learn and for the end of a lesson."""

from collections.abc import Mapping

from triolearn.course.mastery.goal import UNTIL_SECURE, Goal, standing_name
from triolearn.course.mastery.record import Record
from triolearn.course.practice import Skill
from triolearn.pages.page import Part, address
from triolearn.pages.parts import card, group, progress, text
from triolearn.text import _

Records = Mapping[Skill, Record]


def run_part(record: Record, goal: Goal = UNTIL_SECURE) -> Part:
    """A row of tiles that fills up, and the same in words."""
    reached = goal.reached(record)
    tiles = [group("run-tile run-won" if at < reached else "run-tile") for at in range(goal.length)]
    words = standing_name(record.standing)
    if goal.right_first:
        words = _("Right at the first try: {done} of {count}").format(done=reached, count=goal.length)
    elif record.standing == "learning":
        words = _("Learning: {done} of {count}").format(done=reached, count=goal.length)
    return group("run run-met" if goal.is_met(record) else "run", group("run-tiles", *tiles), text(words), key="run")


def skill_cards(records: Records, lesson: str) -> Part:
    cards = [
        card(skill.title, address("practice", skill=skill.id), run_part(record), level=3)
        for skill, record in records.items()
        if skill.lesson == lesson
    ]
    return group("skills", *cards)


def secure_so_far(records: Records) -> Part:
    done, count = sum(record.standing == "secure" for record in records.values()), len(records)
    return progress(done, count, _("Secure skills: {done} of {count}").format(done=done, count=count))


def practice_card(records: Records) -> Part:
    is_begun = any(record.standing != "new" for record in records.values())
    about = secure_so_far(records) if is_begun else text(_("Quick questions that never run out."), "quiet")
    tiles = group("run-tiles", *[group("run-tile run-won")] * 3)
    return group("to-practice", card(_("Practice"), "practice", about, image=tiles))


def first_to_secure(records: Records, lesson: str) -> Skill | None:
    wanting = (skill for skill, record in records.items() if skill.lesson == lesson and record.standing != "secure")
    return next(wanting, None)
