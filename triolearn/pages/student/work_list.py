"""A student's assignments, each a card with its picture and their progress."""

from triolearn import course
from triolearn.classroom.assignments import Assignment, undamaged
from triolearn.classroom.words import due_on
from triolearn.course.cover import cover
from triolearn.drawing.shapes import Scene
from triolearn.pages.controls import button
from triolearn.pages.page import Part, Parts, address
from triolearn.pages.parts import card, fold, group, heading, link, notice, picture, progress, text
from triolearn.pages.puzzles.pictures import puzzle_picture
from triolearn.pages.sandbox.cards import challenge_card
from triolearn.pages.student.in_class import InClass
from triolearn.pages.student.joining import class_links, welcome_picture
from triolearn.play.puzzle.progress import next_unsolved
from triolearn.text import _


class WorkList(InClass):
    layout = "wide"

    def title(self) -> str:
        return self.student.news.info.name

    def own_parts(self) -> Parts:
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

    def _card(self, assignment: Assignment) -> Part:
        if challenge := assignment.challenge:
            best = challenge.best_in(self.student.member.slots(assignment)(challenge.part).read()[1])
            to, due = self.student.way_into(assignment, None), due_on(assignment.due) if assignment.due else None
            whole = challenge_card(self.visitor, challenge, to, best, title=assignment.title, note=due)
            return group("assignment", whole, key=assignment.id)
        touched, count = self.student.solved(assignment), len(assignment.tasks)
        solved = touched or set()
        onward = _("Look again") if len(solved) == count else _("Start") if touched is None else _("Continue")
        whole = card(
            assignment.title,
            self.student.way_into(assignment, solved),
            text(due_on(assignment.due), "quiet") if assignment.due else None,
            progress(len(solved), count, _("Done: {done} of {count}").format(done=len(solved), count=count)),
            group("cue" if len(solved) == count else "cue cue-next", text(onward)),
            image=picture(_scene(assignment, solved), self.visitor.preferences.pips),
        )
        each = [
            link(f"{number}{' ✓' * (puzzle.id in solved)}", self.student.address(work=assignment.id, puzzle=number))
            for number, puzzle in enumerate(assignment.puzzles, 1)
        ]
        for given in assignment.skills if count > 1 else ():
            to = self.student.address(work=assignment.id, skill=given.skill.id)
            each.append(link(f"{given.skill.title}{' ✓' * (given.part in solved)}", to))
        return group(
            "assignment", whole, group("row", *each, label=assignment.title) if each else None, key=assignment.id
        )


def _scene(assignment: Assignment, solved: set[str]) -> Scene:
    if assignment.lesson:
        return cover(assignment.lesson.number)
    if assignment.skills:
        return cover(course.lesson(assignment.skills[0].skill.lesson).number)
    puzzles = {puzzle.id: puzzle for puzzle in assignment.puzzles}
    return puzzle_picture(puzzles[next_unsolved(list(puzzles), solved)])
