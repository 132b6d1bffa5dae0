"""The kinds of question, and how each marks an answer. A wrong answer gets a question back, never the right answer."""

from triolearn.course.answers.number import (
    Choice,
    Exercise,
    Formula,
    Guess,
    Marked,
    Number,
    Question,
    Reply,
    Sentence,
    Slip,
    Tiles,
    Tone,
)

__all__ = [
    "Choice",
    "Exercise",
    "Formula",
    "Guess",
    "Marked",
    "Number",
    "Question",
    "Reply",
    "Sentence",
    "Slip",
    "Tiles",
    "Tone",
]
