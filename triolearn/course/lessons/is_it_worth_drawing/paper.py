"""Lesson 8 on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.course.paper_toys import OnPaper, instruction
from triolearn.course.toy import Toy
from triolearn.paper.forms import table
from triolearn.paper.sizes import MM
from triolearn.text import _


def _gamble(_toy: Toy) -> list[Flowable]:
    told = _("Keep the same scores, but make the unseen tiles fewer. Work out the expected value of each plan.")
    heads = [_("Tiles you have not seen"), "30", "20", "12", "8", "", ""]
    return [instruction(told), table(heads, [_("Place now"), _("Draw once"), _("Draw up to three")], first=45 * MM)]


def _bot_results() -> list[Flowable]:
    heads = [_("The bot's rule, in words"), _("Matches"), _("Wins"), _("95% interval")]
    told = _("Run your bots in the notebook, or play their rules by hand with a partner. Record each try.")
    return [instruction(told), table(heads, [""] * 3, 13 * MM, 105 * MM)]


ON_PAPER = OnPaper({"gamble": _gamble}, room_after={"prediction": _bot_results}, ends_a_page=["break-even"])
