"""There must be two, on a worksheet."""

from reportlab.platypus import Flowable

from triolearn.counting import sets
from triolearn.course.lessons.there_must_be_two.holding_out import SMALL_SET, Drawer, Partners, sock, sock_names
from triolearn.course.paper_toys import OnPaper, figure, instruction
from triolearn.course.toy import Toy
from triolearn.drawing.diagrams import note, tile_at
from triolearn.paper.forms import beside, table
from triolearn.paper.sizes import MM
from triolearn.text import N_, _


def _boxes(_toy: Toy) -> list[Flowable]:
    told = _("Write the sum under each tile. Ring as many tiles as you can, with no sum ringed twice.")
    drawn = [shape for at, tile in enumerate(sets.tiles(SMALL_SET)) for shape in tile_at(tile, 1.1 * at)]
    return [instruction(told), figure([*drawn, *(note(1.1 * at + 0.5, 1.25, "___") for at in range(10))], 15 * MM)]


def _drawer(toy: Toy) -> list[Flowable]:
    assert isinstance(toy, Drawer)
    told = _("For each size of match, write how many socks of each kind the unluckiest person takes before it.")
    socks = beside([figure(sock(kind), 13 * MM) for kind in toy.box_of.values()], gap=0, below=2 * MM)
    heads = [_("Socks of one kind that make a match"), *sock_names(), _("Total")]
    return [socks, instruction(told), table(heads, ["2", "3", "4"], 6 * MM, 60 * MM)]


def _goes(_toy: Toy) -> list[Flowable]:
    told = _("Shuffle a paper set face down, and turn tiles over until two have the same sum. Do that eight times.")
    return [
        instruction(told),
        table([_("Go number"), *map(str, range(1, 9))], [_("draws until a match")], first=60 * MM),
    ]


def _partners(_toy: Toy) -> list[Flowable]:
    told = _(
        "Ring as many as you can, with no two that add up to 9. Then join each number to the one that it rules out."
    )
    return [instruction(told), figure(note(0.8 * int(number), 0, number, 0.3) for number in Partners.box_of)]


ON_PAPER = OnPaper(
    {"boxes": _boxes, "drawer": _drawer, "uneven": _drawer, "random": _goes, "partners": _partners},
    not_in_support=["formula", "months", 3],
    worked={
        "same-sum": N_(
            "A dice has 6 scores. With the worst luck, 6 rolls all differ. The next must repeat one, so 7 rolls make a "
            "match certain."
        ),
        "three-socks": N_(
            "A coin has 2 sides. With the worst luck, you toss 2 heads and 2 tails. The next toss makes three alike: "
            "2 × 2 + 1 = 5."
        ),
    },
    proof=(
        N_("Two or more people meet, and some pairs shake hands, once. Prove that two people shake equally many."),
        N_(
            "With n people, each shakes from 0 to n − 1 hands. But 0 and n − 1 cannot both occur, since whoever shakes "
            "every hand leaves nobody with none. So n people share at most n − 1 counts, and two have the same."
        ),
    ),
)
