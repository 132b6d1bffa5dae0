"""The one reader of typed answers, for lessons and puzzles. It turns text into values, and knows no lesson.

It accepts what a teacher would accept, asks about what she would query, and drops no word that changes the meaning.
Every language is read at once: a student may write in one that is not the page's, and a stored answer must get the
same mark from whoever looks at it.
"""

from triolearn.answer_reader.calculation import Reading
from triolearn.answer_reader.doubts import doubt, not_a_chance
from triolearn.answer_reader.lists import chosen, guessed, listed
from triolearn.answer_reader.queries import LONGEST, Unreadable, too_long
from triolearn.answer_reader.statement import Qualifier, Wanted, readings
from triolearn.answer_reader.typeset import typeset
