"""Is it worth drawing? Expected value for one turn, and an experiment for the whole game."""

from fractions import Fraction

from triolearn.counting import BOX, sets
from triolearn.counting.chances import worth_of_drawing
from triolearn.course.answers import Choice, Guess, Number, Sentence, Slip
from triolearn.course.lessons.is_it_worth_drawing import bot_toys, toys
from triolearn.course.outline import Lesson, Step, with_figures

_UNSEEN, _PRIZE, _NOW = toys.UNSEEN, toys.PRIZE, toys.NOW
_STAKE, _WIN, _DOUBLE = 3, 15, Fraction(6, 36)
_STALL, _FAIR, _FOOLED = _DOUBLE * _WIN - _STAKE, int(_STAKE / _DOUBLE), 60 // 20
_ONE, _THREE = (worth_of_drawing(1, _UNSEEN, _PRIZE, _NOW, draws) for draws in (1, 3))
_BREAK_EVEN = max(unseen for unseen in range(4, _UNSEEN) if worth_of_drawing(1, unseen, _PRIZE, _NOW, 3) > _NOW)

_ = with_figures(
    one=float(_ONE), three=float(_THREE), break_even=_BREAK_EVEN, stall=float(_STALL), fair=_FAIR, fooled=_FOOLED
)


def lesson() -> Lesson:
    steps = [_expected(), _when(), _write(), _tournament(), _further()]
    return Lesson(
        8,
        _("Is it worth drawing?"),
        _("Take a gamble, then put a bot to the test."),
        steps,
        "is-it-worth-drawing",
        needs=("the-deal",),
    )


def _expected() -> Step:
    return Step(
        _("Expected value"),
        [
            _(
                "You can place a tile for 7 points. But there is a gap where 0-1-3 would close a hexagon for 54, and "
                "it is one of the 40 tiles that you have not seen. You may draw up to three tiles, and each draw costs "
                "5 points. If you miss, you still place your 7: suppose that no other tile would score more."
            ),
            Guess("guess", _("How many draws would you risk: 0, 1, 2 or 3?")),
            toys.Turn(),
            Number(
                "chance",
                _("What is the chance that the first tile you draw is 0-1-3?"),
                answer=Fraction(1, _UNSEEN),
                is_chance=True,
                slips=[
                    Slip(
                        Fraction(1, sets.tile_count(BOX)),
                        _("Could you draw a tile that is on the board, or in your hand?"),
                    )
                ],
                nudge=_("How many tiles could it be, for all that you know?"),
                because=_("If you know nothing of the other hand, each unseen tile is as likely to be drawn."),
            ),
            _(
                "The **expected value** of a plan is its average score over very many tries. Multiply each possible "
                "score by its chance, and add. Placing at once has expected value 7."
            ),
            Number(
                "one-draw",
                _("You draw once, then place the best tile that you have. What is the expected value of that turn?"),
                answer=_ONE,
                slips=[
                    Slip(_ONE + 5, _("What does the draw cost?")),
                    Slip(Fraction(_PRIZE, _UNSEEN) - 5, _("What do you score if you miss?")),
                    Slip(Fraction(_PRIZE + _NOW, 2) - 5, _("Are a hit and a miss equally likely?")),
                    Slip(Fraction(_PRIZE, _UNSEEN) + _NOW - 5, _("If you close the hexagon, do you place the 7 too?")),
                ],
                nudge=_("What do you score in all with a hit, and with a miss? How likely is each?"),
                because=_("1/40 × (54 − 5) + 39/40 × (7 − 5) = {one:.3f}, which is less than 7."),
            ),
            Number(
                "three-draws",
                _("Now you draw until you get it, up to three times. What is the expected value?"),
                answer=_THREE,
                slips=[
                    Slip(Fraction(3 * _PRIZE + 37 * _NOW, _UNSEEN) - 15, _("Do you go on drawing once you have it?")),
                    Slip(-_THREE, _("Most of the time you pay 15 and score 7. Is that a gain?")),
                ],
                nudge=_("The tile is first, second, third or further down. What is the chance and the score of each?"),
                because=_(
                    "It is first, second or third with chance 1/40 each: (49 + 44 + 39 − 37 × 8)/40 = {three:.1f}."
                ),
            ),
        ],
    )


def _when() -> Step:
    return Step(
        _("When does it pay?"),
        [
            _("Change the position. What has to be true before drawing beats placing?"),
            toys.Gamble(),
            Number(
                "break-even",
                _("One tile earns 54, and placing earns 7. With at most how many unseen tiles do three draws pay?"),
                answer=_BREAK_EVEN,
                out_of=[_UNSEEN],
                qualifier="at most",
                slips=[Slip(_BREAK_EVEN + 1, _("Is the expected value there more than 7, or just less?"))],
                nudge=_("Can you make the unseen tiles fewer, until the tallest bar changes?"),
                because=_("With u unseen it is 156/u − 8, which is more than 7 up to u = {break_even}."),
            ),
            Number(
                "stall",
                _("At a stall, you pay 3 tokens to roll two dice. A double pays you 15. What is your expected gain?"),
                answer=_STALL,
                slips=[
                    Slip(_STALL + _STAKE, _("That is what you are paid on average. What did the go cost?")),
                    Slip(_DOUBLE * (_WIN - _STAKE), _("Do you pay when you lose, too?")),
                    Slip(Fraction(_WIN, 36) - _STAKE, _("How many of the 36 rolls are doubles?")),
                    Slip(-_STALL, _("Who gains that much, you or the stall?")),
                ],
                nudge=_("What do you gain in all with a double, and without? How likely is each?"),
                because=_("1/6 × 15 − 3 = {stall:.1f}: on average you lose, although no single go loses that amount."),
            ),
            Number(
                "fair",
                _("A game is **fair** if the expected gain is 0. What should a double pay, to make this game fair?"),
                answer=_FAIR,
                slips=[
                    Slip(_FAIR - _STAKE, _("That covers the goes that you lose. Do you pay for the winning go too?")),
                    Slip(36 * _STAKE, _("How many of the 36 rolls are doubles?")),
                ],
                nudge=_("What do six goes cost, and how many doubles do you expect in them?"),
                because=_("Six goes cost 6 × 3 = {fair}, and bring one double on average."),
            ),
        ],
    )


def _write() -> Step:
    return Step(
        _("Build a bot"),
        [
            _(
                "But a drawn tile stays in your hand, and may earn a bonus later. That is too tangled for a formula, "
                "so we will experiment. A **bot** is a rule for choosing a move, which a computer can follow."
            ),
            _(
                "The **greedy** bot places the tile that scores most, and draws only if it must. Yours is the same, "
                "but draws on purpose while it has no bonus to take, until its hand reaches the size that you choose."
            ),
            bot_toys.Duel(),
            Guess(
                "prediction", _("The greedy bot always takes the most points. Of 100 matches, how many will yours win?")
            ),
            Choice(
                "both-seats",
                _("Two bots play a deal, and then swap hands. Each time, the same hand wins. What does that suggest?"),
                options=[
                    (_("The first winner is the better bot."), _("Who won when the hands were swapped?")),
                    (_("The deal mattered more than the bots."), None),
                    (_("The two bots are equally good."), _("Could a better bot lose with a bad enough hand?")),
                ],
                because=_("One deal says little about skill. Swapping hands cancels some luck, and many deals more."),
            ),
        ],
    )


def _tournament() -> Step:
    return Step(
        _("A fair tournament"),
        [
            _(
                "A good deal can win a match for a bad bot. So a tournament plays each deal twice, with the seats "
                "swapped. Some luck is still left, and the **95% interval** shows how much: intervals made in this "
                "way hold the bot's true share of wins about 19 times in 20."
            ),
            _(
                "Here the greedy bot plays one that places at random, in matches of one round. Run several "
                "tournaments of each size. What changes as they grow?"
            ),
            bot_toys.Intervals(),
            Choice(
                "read-interval",
                _("A bot wins 56 of 100 matches, with an interval of 46% to 65%. What can you say?"),
                options=[
                    (_("It is the better bot."), _("Is 50% inside the interval?")),
                    (_("The two bots are equally good."), _("Is 60% inside the interval too?")),
                    (_("It may be better, but this could be luck."), None),
                ],
                because=_("The interval holds 50%, and also shares well above it. More matches would narrow it."),
            ),
            Number(
                "halve",
                _("About how many matches would make that interval half as wide?"),
                answer=100 * 2**2,
                qualifier="at least",
                within=50,
                slips=[
                    Slip(100 * 2, _("In the picture, how many times as many matches does it take to halve a line?")),
                    Slip(100 // 2, _("Do fewer matches make you more sure, or less?")),
                ],
                nudge=_("Each tournament in the picture is four times the last. What happens to the width?"),
                because=_("The width is about inversely proportional to the square root of the number of matches."),
            ),
            _("Now test your prediction. Give your bot 100 matches, and then try another size of hand."),
            bot_toys.League(),
            Sentence(
                "verdict",
                _("Compare two bots that differ in one thing. Is one of them better? How do you know?"),
                test=_("Did you give both intervals? If you tried many changes, did you test the best on new deals?"),
                model=_("Compare the intervals, not the shares. The best of many tries is partly lucky, so retest it."),
            ),
            Number(
                "false-alarms",
                _(
                    "A lab tests 60 useless medicines, each with a 95% interval. About how many will seem to make a "
                    "difference, for better or worse?"
                ),
                answer=_FOOLED,
                out_of=[60],
                slips=[
                    Slip(0, _("Does a 95% interval always hold the true value?")),
                    Slip(60 - _FOOLED, _("Are those the intervals that hold the true value, or those that miss it?")),
                    Slip(5, _("That is the percentage. How many medicines is it?")),
                ],
                nudge=_("How often does such an interval miss the true value?"),
                because=_("One in 20 misses, and 60/20 = {fooled}. That is why a surprising result is tested again."),
            ),
        ],
    )


def _further() -> Step:
    return Step(
        _("Go further"),
        [
            _(
                "Drawing alone gains very little. These four bots also **plan**: they build gaps that their own hand "
                "can fill. The app's strong bot plans and draws too. Predict which will do best, and then test them."
            ),
            bot_toys.Planners(),
            Sentence(
                "paradox",
                _("In step 1, drawing lost points. Why does the strong bot win?"),
                test=_("What did our expected value leave out?"),
                model=_("It counted one turn. A large hand can build gaps that only it can fill, turn after turn."),
            ),
        ],
    )
