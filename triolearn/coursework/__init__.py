"""Work that a teacher sets, a student's answers to it, and the marks that follow. It needs no database."""

from triolearn.coursework.document import coursework_file, read_coursework, write_coursework
from triolearn.coursework.items import Generated, Item, SkillGoal, Step, steps_of
from triolearn.coursework.marks import Answers, Mark, Marks, NamedError, Remark, mark
from triolearn.coursework.own import FORMS, OwnQuestion, WrongAnswer
from triolearn.coursework.piece import FEEDBACKS, KINDS, Coursework, Task
