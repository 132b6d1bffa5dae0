"""The kinds of question, and how each marks an answer. A wrong answer gets a question back, never the right answer."""

from triolearn.course.answers.number import Formula, Number
from triolearn.course.answers.question import Guess, Marked, Question, Reply, Sentence, Slip, Tone
from triolearn.course.answers.selection import Choice, Tiles
