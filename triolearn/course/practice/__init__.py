"""Practice that never runs out. A question is a small model of what is counted."""

from triolearn.course.practice.catalogue import all_skills, skill_called, skills_of
from triolearn.course.practice.mistakes import Error
from triolearn.course.practice.question import Question, generate
from triolearn.course.practice.skill import LEVELS, Skill
from triolearn.course.practice.smaller import Smaller
