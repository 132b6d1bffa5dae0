"""A piece of work while the teacher is building it. The desk only draws this."""

from triolearn.classroom.building.bench import Bench
from triolearn.classroom.building.draft import Draft
from triolearn.classroom.building.writing import Writing
