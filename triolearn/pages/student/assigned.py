"""What a student has been set: a puzzle, a step of a lesson, a skill, a challenge, or a seat at a table."""

from triolearn.classroom import tables
from triolearn.classroom.assignments import Assignment
from triolearn.course.outline import Invitation, Lesson
from triolearn.course.work import Work
from triolearn.coursework.watched import WatchedAttempt
from triolearn.pages.controls import board, button
from triolearn.pages.lessons.step import LessonStep
from triolearn.pages.page import Page, Parts, go
from triolearn.pages.parts import link
from triolearn.pages.sandbox.sharing import share_menu
from triolearn.pages.student.in_class import Assigned, InClass, Student, kept_of
from triolearn.pages.student.practice import AssignedSkill
from triolearn.pages.tables.table_parts import house_rules_menu, sit_at
from triolearn.play.sandbox.challenges import Challenge, challenge_called
from triolearn.play.sandbox.table import Sandbox
from triolearn.text import _


def page_of(student: Student, assignment: Assignment) -> Page:
    invited = (
        (block.name for block in assignment.lesson.blocks() if isinstance(block, Invitation))
        if assignment.lesson
        else ()
    )
    if (asked := student.query.get("challenge")) in invited:
        return AssignedChallenge(student, assignment, challenge_called(asked))
    if assignment.challenge:
        return AssignedChallenge(student, assignment, assignment.challenge)
    if assignment.lesson:
        return AssignedLesson(student, assignment, assignment.lesson)
    if skills := assignment.skills:
        named = (given for given in skills if given.skill.id == student.query.get("skill"))
        return AssignedSkill(student, assignment, next(named, skills[0]))
    return AssignedPuzzle(student, assignment)


class AssignedPuzzle(Assigned):
    layout = "board"

    def open(self) -> None:
        puzzles, number = self.assignment.puzzles, self.number("puzzle")
        puzzle = puzzles[number - 1 if isinstance(number, int) and 1 <= number <= len(puzzles) else 0]
        self._attempt = WatchedAttempt(puzzle, puzzle.id, self.student.member.slots(self.assignment), has_next=True)

    def own_parts(self) -> Parts:
        return [board("board", self._attempt, self.visitor, after=self._go_on_if_asked)]

    def tools(self) -> Parts:
        return *super().tools(), button("skip", _("Skip"), self._go_on)

    def _go_on_if_asked(self) -> None:
        if self._attempt.wants_next:
            self._attempt.wants_next = False
            self._go_on()

    def _go_on(self) -> None:
        go(self.student.way_into(self.assignment, self.student.solved(self.assignment), self._attempt.puzzle.id))


class AssignedLesson(Assigned):
    def __init__(self, student: Student, assignment: Assignment, lesson: Lesson) -> None:
        super().__init__(student, assignment)

        def begin() -> Work:
            slots = student.member.slots(assignment)
            return Work(slots, lambda puzzle, part: WatchedAttempt(puzzle, part, slots))

        def address_of(step: int) -> str:
            return student.address(work=assignment.id, step=step)

        work = self.visitor.remembered("class_work", (student.news.student_id, assignment.id), begin)
        self._step = LessonStep(self.visitor, lesson, work, self.number("step"), address_of, student.address())

    def title(self) -> str:
        return self._step.title()

    def own_parts(self) -> Parts:
        return [self._step.part(self.student.solved(self.assignment) or ())]


class AssignedChallenge(Assigned):
    """Set by itself, or reached from a lesson. Its table is kept with the assignment, so it follows the student."""

    layout = "board"

    def __init__(self, student: Student, assignment: Assignment, challenge: Challenge) -> None:
        super().__init__(student, assignment)
        self._table = Sandbox(student.member.slots(assignment)(challenge.part), challenge=challenge)

    def own_parts(self) -> Parts:
        return [board("board", self._table, self.visitor)]

    def tools(self) -> Parts:
        if self.assignment.lesson:
            yield link(_("Back to the lesson"), self.student.address(**kept_of(self.query)))
        else:
            yield from super().tools()
        yield share_menu(self.visitor, self._table, may_leave=False)


class ClassTable(InClass):
    layout = "board"

    def open(self) -> None:
        self._game = sit_at(self.visitor, tables.game_of(self.student.member, self.visitor.host.thinker))

    def title(self) -> str:
        return _("Table {number}").format(number=self._game.table.number)

    def own_parts(self) -> Parts:
        return [board("board", self._game, self.visitor)]

    def tools(self) -> Parts:
        return [house_rules_menu(self._game.table.terms)]
