"""Students at work, without their pages."""

from random import Random

from tests.coursework.samples import NUMBER, WRITTEN
from triolearn.course.mastery.drill import Drill
from triolearn.course.work import Work
from triolearn.coursework import Coursework, OwnQuestion
from triolearn.coursework.sitting import Candidate

DIE = OwnQuestion("number", "How many faces has a die?", "6")
OWN = Coursework("Own", "explore", (DIE, NUMBER, WRITTEN))


def answer(member, assignment, number, *tries):
    for typed in tries:
        Work(member.slots(assignment)).answer(assignment.tasks[number - 1].subject, typed)


def practise(member, assignment, outcomes):
    """Each + is right at once. Each - is the first named error, and then right."""
    given = assignment.skills[0]
    drill = Drill(given.skill, member.slots(assignment)(given.part), Random(1), given.goal)
    for outcome in outcomes:
        record, question = drill.current()
        for typed in [question.model.errors[0].value] * (outcome == "-") + [question.answer]:
            drill.answer(record.turn.number, str(typed))
        drill.go_on()


def sit(member, test, answers):
    """By the question's number. True stands for the right answer."""
    student = Candidate(test.work, member.slots(test), member.place())
    student.start()
    for number, typed in answers.items():
        task = test.tasks[number - 1]
        student.answer(task, student.paper(task).question.model_answer() if typed is True else typed)
    return student


def remark(member, assignment, number, points, comment="", read=""):
    """As the page sends it."""
    where = {"assignment": assignment.id, "part": assignment.tasks[number - 1].part, "student": member.student_id()}
    return where | {"points": points, "comment": comment, "read": read}
