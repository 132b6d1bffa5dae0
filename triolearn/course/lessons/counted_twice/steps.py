"""Counted twice."""

from fractions import Fraction
from math import comb, factorial, lcm, perm

from triolearn.counting import BOX, sets
from triolearn.course.answers import Choice, Guess, Number, Sentence, Slip
from triolearn.course.lessons.counted_twice import toys
from triolearn.course.outline import Lesson, Step, with_figures

_TILES = sets.tile_count(BOX)
# The tiles that avoid k numbers are a smaller set.
_WITHOUT_ONE, _WITHOUT_TWO, _WITHOUT_THREE = (sets.tile_count(BOX - k) for k in (1, 2, 3))
_RING, _BOTH = _TILES - _WITHOUT_ONE, BOX
_EITHER, _ANY_OF_THREE = 2 * _RING - _BOTH, 3 * _RING - 3 * _BOTH + 1
_CORNERS = 3 * _TILES // BOX
_SOME_SIX = 6**3 - 5**3
_CLASS, _FOOTBALL, _SWIMMING, _NO_SPORT = 30, 18, 14, 5
_TWO_SPORTS = _FOOTBALL + _SWIMMING - (_CLASS - _NO_SPORT)
_FOURS, _SIXES, _TWELVES = (100 // step for step in (4, 6, lcm(4, 6)))
_MULTIPLES = _FOURS + _SIXES - _TWELVES
_HEART_OR_KING = Fraction(13 + 4 - 1, 52)
_PASSWORDS = 36**4 - 26**4 - 10**4
_SINGLES, _PAIRS, _ALL_THREE = (sum(1000 // step for step in steps) for steps in ((2, 3, 5), (6, 10, 15), (30,)))
_UNDIVIDED = 1000 - _SINGLES + _PAIRS - _ALL_THREE
_MIXED_UP = sum((-1) ** own * comb(4, own) * factorial(4 - own) for own in range(5))

_ = with_figures(
    box=_TILES,
    without_one=_WITHOUT_ONE,
    without_two=_WITHOUT_TWO,
    without_three=_WITHOUT_THREE,
    ring=_RING,
    both=_BOTH,
    either=_EITHER,
    just_one=_EITHER - _BOTH,
    any_of_three=_ANY_OF_THREE,
    some_six=_SOME_SIX,
    sporty=_CLASS - _NO_SPORT,
    two_sports=_TWO_SPORTS,
    fours=_FOURS,
    sixes=_SIXES,
    twelves=_TWELVES,
    multiples=_MULTIPLES,
    heart_or_king=_HEART_OR_KING,
    passwords=_PASSWORDS,
    singles=_SINGLES,
    pairs=_PAIRS,
    all_three=_ALL_THREE,
    undivided=_UNDIVIDED,
    mixed_up=_MIXED_UP,
)


def lesson() -> Lesson:
    steps = [_the_others(), _two_rings(), _three_rings(), _elsewhere(), _further()]
    return Lesson(
        13, _("Counted twice"), _("How many tiles show a 0 or a 5?"), steps, "counted-twice", needs=("why-that-many",)
    )


def _the_others() -> Step:
    return Step(
        _("Count the others"),
        [
            _("You need a 5, and any tile that shows one will do. It may show one 5, or two, or three."),
            Guess("guess", _("Of the {box} tiles, how many do you think show a 5?")),
            _("Try a smaller set, with 0 to 3. Sift out the tiles that show a 3. Have you seen the others before?"),
            toys.Sieve(),
            Number(
                "no-five",
                _("In the real box, how many tiles show no 5 at all?"),
                answer=_WITHOUT_ONE,
                out_of=[_TILES],
                slips=[
                    Slip(5**3, _("You counted the corners one by one. Is 0-0-1 a different tile from 0-1-0?")),
                    Slip(comb(5, 3), _("Where is 1-1-2 in your count?")),
                    Slip(_WITHOUT_TWO, _("How many numbers are left without the 5? Did you count 0?")),
                    Slip(_RING, _("Are those the tiles with a 5, or without one?")),
                    Slip(_TILES - _CORNERS, _("Did you halve the box, or subtract corners? Which set is left?")),
                ],
                nudge=_("Which numbers can these tiles use? How many tiles does a set with those numbers have?"),
                because=_("They are a whole set with 0 to 4: C(7, 3) = {without_one}."),
            ),
            Number(
                "some-five",
                _("So how many tiles show a 5?"),
                answer=_RING,
                out_of=[_TILES],
                slips=[
                    Slip(_CORNERS, _("Must it be half? If you counted corners, how often did you count 2-5-5?")),
                    Slip(comb(BOX, 2), _("That counts the tiles with exactly one 5. Would 2-5-5 do as well?")),
                    Slip(_WITHOUT_ONE, _("Are those the tiles with a 5, or without one?")),
                    Slip(BOX**2, _("Are 5-1-2 and 5-2-1 two tiles of the box?")),
                ],
                nudge=_("Every tile either shows a 5 or does not. How many tiles are there in all?"),
                because=_("{box} − {without_one} = {ring}."),
            ),
            _(
                "Everything that you do not want is called the **complement**. When a question says *at least one*, "
                "its complement is *none*, which is often easier to count. Take that from the total."
            ),
            Number(
                "some-six",
                _("You roll a red, a blue and a green dice. How many of the 216 outcomes have at least one six?"),
                answer=_SOME_SIX,
                out_of=[6**3],
                slips=[
                    Slip(3 * 6**2, _("Did you count a six on each dice in turn? How often does that count 6, 6, 1?")),
                    Slip(3 * 5**2, _("That counts exactly one six. What about two sixes, or three?")),
                    Slip(5**3, _("That is the complement. What is left?")),
                    Slip(6**2, _("Must the six be on the red dice?")),
                    Slip(_RING, _("The dice can be told apart. Is a red six the same outcome as a blue six?")),
                ],
                nudge=_("How many outcomes have no six at all?"),
                because=_("With no six, each dice has five choices: 6³ − 5³ = {some_six}."),
            ),
        ],
    )


def _two_rings() -> Step:
    return Step(
        _("Two rings"),
        [
            _(
                "Now either of two numbers will do. Can you just add their counts? Sort the set with 0 to 2 into "
                "these rings, which make a **Venn diagram**."
            ),
            toys.Rings(),
            Number(
                "both",
                _("In the real box, how many tiles show both a 0 and a 5?"),
                answer=_BOTH,
                out_of=[_TILES],
                slips=[
                    Slip(BOX - 2, _("Can the third corner be another 0, or another 5?")),
                    Slip(BOX - 1, _("Have you got both 0-0-5 and 0-5-5?")),
                    Slip(2 * BOX, _("Are 0-1-5 and 0-5-1 two tiles of the box?")),
                    *(
                        Slip(count, _("Does each tile in your count show both numbers?"))
                        for count in (_EITHER, 2 * _RING)
                    ),
                ],
                nudge=_("Two corners are settled. What can the third be?"),
                because=_("The third corner can be any of the six numbers, from 0-0-5 to 0-5-5."),
            ),
            Number(
                "either",
                _("As many tiles show a 0 as show a 5. How many tiles show a 0 or a 5, or both?"),
                answer=_EITHER,
                out_of=[_TILES],
                slips=[
                    Slip(2 * _RING, _("You added the two rings. How often have you counted 0-3-5?")),
                    Slip(_EITHER - _BOTH, _("How often have you counted 0-3-5 now? Should it be left out?")),
                    Slip(2 * _RING + _BOTH, _("Are the tiles with both numbers in the two rings already?")),
                    Slip(_WITHOUT_TWO, _("That is the complement. What is left?")),
                    Slip(_RING**2, _("Are you choosing two tiles, or counting single ones?")),
                ],
                nudge=_("If you add the two rings, which tiles do you count twice?"),
                because=_("{ring} + {ring} − {both} = {either}. The complement agrees: {box} − {without_two}."),
            ),
            _(
                "Add the rings, and take the overlap away once. This is **inclusion and exclusion**. Write n(A) for "
                "the count of A, A ∪ B for *A or B or both*, and A ∩ B for *both*:\n\n"
                "**n(A ∪ B) = n(A) + n(B) − n(A ∩ B)**"
            ),
            Number(
                "just-one",
                _("How many tiles show a 0 or a 5, but not both?"),
                answer=_EITHER - _BOTH,
                out_of=[_TILES],
                slips=[
                    Slip(_EITHER, _("Is 0-3-5 still in your count? Should it be?")),
                    Slip(_RING - _BOTH, _("That is one side of the diagram. What about the other?")),
                    Slip(_TILES - _BOTH, _("Is 1-2-3 in your count? Should it be?")),
                ],
                nudge=_("Write a count in each part of the diagram. Which parts do you want?"),
                because=_("The overlap comes out of each ring: 2 × ({ring} − {both}) = {just_one}."),
            ),
            Sentence(
                "just-add",
                _("When is it safe just to add two counts? Give an example with tiles."),
                test=_("In your example, could one tile be in both rings?"),
                model=_("When nothing is in both. No tile is a triple and also has three different numbers."),
            ),
        ],
    )


def _three_rings() -> Step:
    return Step(
        _("Three rings"),
        [
            _(
                "Now a 0, a 1 or a 2 will do, so there are three rings. Your partner adds the three rings, and then "
                "takes away the three overlaps: 0 with 1, 0 with 2, and 1 with 2."
            ),
            Choice(
                "middle",
                _("In the end, how often has your partner counted the tile 0-1-2?"),
                options=[
                    (_("Not at all."), None),
                    (_("Once."), _("How many of the rings hold 0-1-2? How many of the overlaps hold it?")),
                    (_("Twice."), _("Is 0-1-2 in just one of the overlaps?")),
                    (_("Three times."), _("That is after adding the rings. What does taking the overlaps away do?")),
                ],
                because=_("It is added three times and taken away three times, so it has been lost."),
            ),
            _("Each part of this diagram shows how often its tiles have been counted. Try your partner's method."),
            toys.Tally(),
            Number(
                "any-of-three",
                _("How many tiles in the box show at least one of 0, 1 and 2?"),
                answer=_ANY_OF_THREE,
                out_of=[_TILES],
                slips=[
                    Slip(3 * _RING, _("Is that more than the box holds? How often have you counted 0-1-4?")),
                    Slip(_ANY_OF_THREE - 1, _("How often have you counted 0-1-2?")),
                    Slip(_ANY_OF_THREE - 2, _("Should the middle be taken away again, or put back?")),
                    Slip(3 * _RING - _BOTH, _("How many overlaps do three rings have?")),
                    Slip(_WITHOUT_THREE, _("That is the complement. What is left?")),
                ],
                nudge=_("Each ring and each overlap is as large as in step 2. How many tiles are in the middle?"),
                because=_(
                    "3 × {ring} − 3 × {both} + 1 = {any_of_three}. The complement, a set with 3, 4 and 5, agrees: "
                    "{box} − {without_three}."
                ),
            ),
        ],
    )


def _elsewhere() -> Step:
    return Step(
        _("Surveys, numbers and cards"),
        [
            _("Of ten students, six have a dog and five have a cat. Is that enough to say how many have both?"),
            toys.Survey(),
            Number(
                "sports",
                _("In a class of 30, 18 play football, 14 swim, and 5 do neither. How many do both?"),
                answer=_TWO_SPORTS,
                out_of=[_CLASS],
                slips=[
                    Slip(_FOOTBALL + _SWIMMING - _CLASS, _("Are all 30 students inside the rings?")),
                    Slip(_CLASS - _NO_SPORT, _("Those do one sport or both. By how much does 18 + 14 go past that?")),
                    Slip(_FOOTBALL + _SWIMMING - _NO_SPORT, _("Were the 5 among the 18, or among the 14?")),
                ],
                nudge=_("How many students are inside the rings? What do the two rings add up to?"),
                because=_("There are {sporty} in the rings, and 18 + 14 − {sporty} = {two_sports} were counted twice."),
            ),
            Number(
                "multiples",
                _("How many of the whole numbers from 1 to 100 are multiples of 4 or of 6, or of both?"),
                answer=_MULTIPLES,
                out_of=[100],
                slips=[
                    Slip(_FOURS + _SIXES, _("How often have you counted 24?")),
                    Slip(_FOURS + _SIXES - 100 // 24, _("Is 24 the smallest number that is in both rings?")),
                    Slip(_MULTIPLES - _TWELVES, _("Is 24 still in your count? And what about 6?")),
                    Slip(_MULTIPLES + 1, _("What is the last multiple of 6 before 100?")),
                ],
                nudge=_("How many are in each ring? Which numbers are in both?"),
                because=_("The overlap is the multiples of 12: {fours} + {sixes} − {twelves} = {multiples}."),
            ),
            Number(
                "card",
                _(
                    "A pack of 52 cards has four suits of 13, with one king in each. One suit is hearts. What is the "
                    "chance that a random card is a heart or a king?"
                ),
                answer=_HEART_OR_KING,
                is_chance=True,
                slips=[
                    Slip(Fraction(13 + 4, 52), _("How often have you counted the king of hearts?")),
                    Slip(Fraction(13 + 4 - 2, 52), _("In mathematics, “or” allows both. Is the king of hearts in?")),
                    Slip(Fraction(1, 52), _("That is a heart and a king at once. Would the two of hearts do?")),
                ],
                nudge=_("How many different cards would do?"),
                because=_(
                    "(13 + 4 − 1)/52 = {heart_or_king}. Chances follow the same rule as counts: "
                    "P(A ∪ B) = P(A) + P(B) − P(A ∩ B)."
                ),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            _("The two ideas work well together: put what you do *not* want in the rings, and count what is outside."),
            Number(
                "passwords",
                _(
                    "A password is 4 characters in a row, chosen from 26 letters and 10 digits, with repeats allowed. "
                    "How many passwords have at least one letter and at least one digit?"
                ),
                answer=_PASSWORDS,
                out_of=[36**4],
                slips=[
                    Slip(36**4 - 26**4, _("Is 2024 in your count? Should it be?")),
                    Slip(36**4 - 10**4, _("Is ABCD in your count? Should it be?")),
                    Slip(26 * 10 * 36**2, _("Must the letter and the digit be in those two places?")),
                    Slip(perm(4, 2) * 26 * 10 * 36**2, _("In how many ways does your method make AB12?")),
                    Slip(perm(36, 4) - perm(26, 4) - perm(10, 4), _("Is AA11 in your count? Should it be?")),
                    Slip(26**4 + 10**4, _("That is the complement. What is left?")),
                ],
                nudge=_("In which two ways can a password fail? Can it fail in both at once?"),
                because=_("No password lacks both letters and digits, so 36⁴ − 26⁴ − 10⁴ = {passwords:.0f}."),
            ),
            Number(
                "undivided",
                _("How many of the whole numbers from 1 to 1000 are not multiples of any of 2, 3 and 5?"),
                answer=_UNDIVIDED,
                out_of=[1000],
                slips=[
                    Slip(1000 - _UNDIVIDED, _("That is the complement. What is left?")),
                    Slip(_UNDIVIDED + _ALL_THREE, _("How often have you taken away 30, and how often put it back?")),
                    Slip(
                        _UNDIVIDED + 2 * _ALL_THREE, _("How often have you taken away 30, and how often put it back?")
                    ),
                    Slip(1000 - _SINGLES, _("How often have you taken away 6?")),
                ],
                nudge=_("Draw three rings. Which multiples are in each overlap, and which in the middle?"),
                because=_(
                    "The rings add up to {singles} and the overlaps to {pairs}, and the middle holds {all_three}: "
                    "1000 − ({singles} − {pairs} + {all_three}) = {undivided}."
                ),
            ),
            Number(
                "presents",
                _(
                    "Four friends each bring a present, and each takes one home. In how many ways can that happen "
                    "so that nobody takes their own?"
                ),
                answer=_MIXED_UP,
                out_of=[factorial(4)],
                slips=[
                    Slip(3**4, _("Can two friends take the same present?")),
                    Slip(factorial(4) - 1, _("That rules out all four taking their own. What if just one does?")),
                    Slip(factorial(3), _("Could the friends swap in two pairs?")),
                    Slip(factorial(4) - _MIXED_UP, _("That is the complement. What is left?")),
                    Slip(0, _("How often have you taken away a way in which two friends take their own?")),
                ],
                nudge=_(
                    "Give each friend a ring, for taking their own. How large is a ring? An overlap of two? Of three?"
                ),
                because=_(
                    "With four rings the signs go on alternating: 4! − 4 × 3! + 6 × 2! − 4 × 1! + 1 = {mixed_up}. "
                    "Such orders are called derangements."
                ),
            ),
        ],
    )
