"""The errors that many skills meet. A skill's file may name more of its own."""

from dataclasses import dataclass
from fractions import Fraction

from triolearn.course.practice.ways import Value, Ways
from triolearn.text import N_, _


@dataclass(frozen=True)
class Error:
    """A mistake as it would be made in one question, in the reader's language."""

    id: str
    name: str
    question: str
    method: Ways | Value  # A bare number only where the method lists nothing.
    out_of: int = 1  # What a chance or a mean is divided by.

    @property
    def value(self) -> Fraction:
        return Fraction(self.method.value if isinstance(self.method, Ways) else self.method, self.out_of)


@dataclass(frozen=True)
class Mistake:
    id: str  # Stored and counted for the teacher, so it never changes.
    name: str  # A few words for the teacher. It and the question are marked with N_.
    question: str

    def __call__(self, method: Ways | Value, question: str = "", *, out_of: int = 1) -> Error:
        """A setting may ask its own question, in place of the general one."""
        return Error(self.id, _(self.name), question or _(self.question), method, out_of)


ORDER_COUNTED = Mistake(
    "order-counted",
    N_("Counted order where it does not matter"),
    N_("Choose A and then B. Now choose B and then A. Have you ended up with anything different?"),
)
ORDER_IGNORED = Mistake(
    "order-ignored",
    N_("Ignored order where it matters"),
    N_("Take one possibility, and swap two different things in it. Is it still the same possibility?"),
)
REPEATS_ALLOWED = Mistake(
    "repeats-allowed",
    N_("Allowed repeats where there are none"),
    N_("Once the first choice is made, can the same one be chosen again? How many are left for the second?"),
)
REPEATS_MISSED = Mistake(
    "repeats-missed",
    N_("Left out repeats"),
    N_("Can the same one be chosen twice? Where does your count include that?"),
)
SWAPPED = Mistake(
    "numbers-swapped",
    N_("Swapped the two numbers in the formula"),
    N_("Which number says how many choices are made, and which says how many options each choice has?"),
)
ADDED = Mistake(
    "added",
    N_("Added instead of multiplying"),
    N_("Did you add? Fix the first choice: in how many ways can you finish? Is that so for every first choice?"),
)
MULTIPLIED = Mistake(
    "multiplied",
    N_("Multiplied instead of adding"),
    N_("Did you multiply? Is it one from this group and one from that, or one from this group or that?"),
)
CASE_MISSED = Mistake(
    "case-missed",
    N_("Left out a case"),
    N_("That counts some of them. Which kinds are there, and have you counted every kind?"),
)
CONDITION_IGNORED = Mistake(
    "condition-ignored",
    N_("Ignored a condition"),
    N_("Read the question again. Does everything that you counted meet every condition?"),
)
UNEVEN_GROUPS = Mistake(
    "uneven-groups",
    N_("Divided by groups of unequal size"),
    N_("Did you divide as if every possibility had as many orders? How many has one in which all are the same?"),
)
EQUAL_AS_DIFFERENT = Mistake(
    "equal-as-different",
    N_("Took equal things as different"),
    N_("Swap two things that are exactly alike. Can anyone see that something has changed?"),
)
OVERLAP_TWICE = Mistake(
    "overlap-twice",
    N_("Counted an overlap twice"),
    N_("Is there a possibility that belongs to two of your cases? How many times have you counted it?"),
)
EXACTLY_ONE = Mistake(
    "exactly-one",
    N_("Read “at least one” as “exactly one”"),
    N_("Does “at least one” allow two? Where does your count include that?"),
)
OPPOSITE = Mistake(
    "opposite",
    N_("Counted the opposite"),
    N_("Have you counted those that are wanted, or those that are not? What is left to do?"),
)
ZERO_MISSED = Mistake(
    "zero-missed",
    N_("Forgot that 0 is one of the numbers"),
    N_("Write out the numbers that can be used, starting from 0. How many are there?"),
)
