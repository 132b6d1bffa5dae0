"""A student's assignments, each a card with its picture and their progress."""

from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.words import due_on
from triolearn.coursework import Marks, SkillGoal
from triolearn.coursework.sitting import Candidate, Stage
from triolearn.pages.controls import button
from triolearn.pages.page import Part, Parts, address
from triolearn.pages.parts import fold, group, heading, link, notice, text
from triolearn.pages.sandbox.cards import challenge_card
from triolearn.pages.student.binder import Binder
from triolearn.pages.student.cards import work_card
from triolearn.pages.student.in_class import InClass
from triolearn.pages.student.joining import class_links, welcome_picture
from triolearn.pages.student.overview import onward_words, progress_part
from triolearn.pages.student.results import mark_line
from triolearn.pages.student.sitting import standing
from triolearn.puzzles.puzzle import Puzzle
from triolearn.text import _


class WorkList(InClass):
    layout = "wide"

    def open(self) -> None:
        self._tests: list[Candidate] = []

    def title(self) -> str:
        return self.student.news.info.name

    def own_parts(self) -> Parts:
        self._tests = []
        member, assignments = self.student.member, undamaged(self.student.assignments)
        yield group("column", heading(self.title()), text(_("You are {name}.").format(name=member.me().label)))
        if assignments:
            yield group("cards assignments", *map(self._card, reversed(assignments)), key="work")
        else:
            waiting = notice(_("You are in. Your work will open here when your teacher sets it."), "waiting")
            yield group("welcome", welcome_picture(self.visitor), waiting, key="no_work")
        another = link(_("Join another class"), address("class", another=1))
        warning = text(_("Work is kept under its name. Coming back to it will need the teacher's approval."))
        not_me = fold(
            _("That is not me"), warning, group("row", button("leave", _("Leave on this device"), member.leave))
        )
        yield group(
            "row elsewhere", *class_links(self.visitor, self.student.news.info), another, not_me, key="elsewhere"
        )

    def news(self) -> object:
        return super().news(), [standing(candidate) for candidate in self._tests]

    def _card(self, assignment: Assignment) -> Part:
        binder, due = self.student.binder(assignment), due_on(assignment.due) if assignment.due else None
        work, marks, pips = binder.work, binder.marks(), self.visitor.preferences.pips
        if challenge := assignment.challenge:
            best = challenge.best_in(binder.slot(challenge.part).read()[1])
            whole = challenge_card(self.visitor, challenge, binder.address_of(1), best, title=work.title, note=due)
            return group("assignment", whole, _more(binder, marks), key=assignment.id)
        if work.is_test:
            self._tests.append(candidate := binder.candidate())
            lines, more = _of_a_test(*standing(candidate), marks), None
        else:
            cue = group("cue cue-next" if binder.unfinished(marks) else "cue", text(onward_words(marks)))
            lines, more = [progress_part(marks), cue], _more(binder, marks)
        noted = text(due, "quiet") if due else None
        return work_card(binder, marks, assignment.id, noted, *lines, pips=pips, more=more)


def _of_a_test(stage: Stage, shows_feedback: bool, marks: Marks) -> list[Part]:
    if shows_feedback:
        return [text(mark_line(marks), "strong"), group("cue cue-next", text(_("See the solutions")))]
    if stage in ("waiting", "open"):
        return [text(_("A test")), group("cue cue-next", text(_("Start") if stage == "waiting" else _("Continue")))]
    return [text(_("Your test is handed in.") if stage == "over" else _("This test has ended."))]


def _more(binder: Binder, marks: Marks) -> Part | None:
    """The way to each puzzle or skill, which have no dots, and to the marks."""
    work, left, each = binder.work, binder.unfinished(marks), []
    if all(isinstance(item, Puzzle) for item in work.items) or (
        len(work.items) > 1 and all(isinstance(item, SkillGoal) for item in work.items)
    ):
        for number, item in enumerate(work.items, 1):
            label = item.skill.title if isinstance(item, SkillGoal) else number
            each.append(link(f"{label}{' ✓' * (number not in left)}", binder.address_of(number)))
    if any(own.remark for own in marks.values()):
        each.append(link(_("Marks and comments"), binder.address()))
    elif marks.is_begun and marks.out_of:
        each.append(link(_("Marks"), binder.address()))
    return group("row", *each, label=work.title) if each else None
