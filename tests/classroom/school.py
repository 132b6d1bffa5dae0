"""A class with a real database behind it."""

from triolearn.classroom.member import Member
from triolearn.classroom.teacher import Teacher, new_key
from triolearn.coursework.watched import WatchedAttempt
from triolearn.engine.tiles import turns
from triolearn.storage.database import open_database


class School:
    def __init__(self, engine=None):
        self.engine, self.key = engine or open_database(), new_key()
        self.teacher = Teacher(self.engine, self.key)
        self.info = self.teacher.make_class("9B")
        self.desk = self.teacher.desk(self.info.id)

    def device(self, token):
        return Member(self.engine, self.info.id, token)

    def student(self, name, token=None):
        member = self.device(token or name)
        member.join_as_new(name)
        return member

    def assign(self, what, title="Work", due=None):
        self.desk.assign(title, what, due)
        return self.desk.assignments()[-1]


def attempt_of(member, assignment, number=0):
    puzzle = assignment.puzzles[number]
    return WatchedAttempt(puzzle, puzzle.id, member.slots(assignment))


def send(attempt, action, **more):
    attempt.handle({"action": action, "revision": attempt.screen()["revision"], **more})
    return attempt.screen()


def lay(attempt, move, extra_turns=0):
    turn = (turns(move.tile.numbers).index(move.numbers) + extra_turns) % 3
    return send(attempt, "place", tile=str(move.tile), cell=str(move.cell), turn=turn)
