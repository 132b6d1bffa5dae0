"""C(n, k): order does not matter, and nothing repeats."""

from math import comb

from triolearn.course.practice import mistakes
from triolearn.course.practice.four_ways import choosing, sharing
from triolearn.course.practice.mistakes import Mistake
from triolearn.course.practice.model import Count, need
from triolearn.course.practice.pictures import split
from triolearn.course.practice.skill import WORDINGS, Skill, span
from triolearn.course.practice.ways import Outcome, all_different, every_row, letters, picks, some_tiles, unordered
from triolearn.text import N_, _

SKILL = Skill("combinations", N_("Choosing without order"), "choosing-a-hand", 1, WORDINGS)

GROUPS_NAMED = Mistake(
    "groups-named",
    N_("Told apart groups that have no names"),
    N_("Choose one team. Now start again, and choose the others instead. Is that another way to split them?"),
)
_PAIRS = {"n": span(4, 12), "k": [2]}
_SOME = {"n": span(6, 12), "k": span(3, 4)}
_MANY = {"n": span(12, 24), "k": span(4, 7)}
_SMALL = {"n": span(3, 6), "k": span(2, 3)}


@SKILL.setting("team", {1: {"n": span(4, 10), "k": span(2, 3)}, 2: _SOME, 3: _MANY}, _SMALL)
def team(n: int, k: int) -> Count:
    need(k < n)
    text = _(
        "A teacher picks {k} of her {n} students for a quiz team. Everyone in the team has the same role. "
        "How many different teams could she pick?"
    )
    why = _("A team is the same in whatever order it is picked, and nobody is picked twice.")
    key = _("Each letter is a person.")
    return choosing(text.format(n=n, k=k), letters(n), k, order=False, repeat=False, why=why, key=key)


@SKILL.setting("handshakes", {1: {"n": span(5, 16)}}, {"n": span(4, 6)})
def handshakes(n: int) -> Count:
    text = _(
        "There are {n} people at a meeting. Each shakes hands once with each of the others. How many handshakes are "
        "there?"
    )
    why = _("A handshake is a choice of two different people, in no order.")
    return choosing(
        text.format(n=n), letters(n), 2, order=False, repeat=False, why=why, key=_("Each letter is a person.")
    )


@SKILL.setting("hand", {2: _SOME, 3: {"n": span(14, 28), "k": span(5, 7)}}, {"n": span(3, 5), "k": [2]})
def hand(n: int, k: int) -> Count:
    text = _(
        "A bag holds {n} different tiles. You take a hand of {k} tiles. How many different hands could you get? The "
        "order in a hand does not matter."
    )
    why = _("A hand is the same in whatever order you hold it, and no tile comes twice.")
    return choosing(text.format(n=n, k=k), some_tiles(n), k, order=False, repeat=False, why=why)


@SKILL.setting("tickets", {1: _PAIRS, 2: _SOME, 3: _MANY}, _SMALL, "distribution")
def tickets(n: int, k: int) -> Count:
    need(k < n)
    text = _(
        "You have {k} identical cinema tickets to give away among {n} friends. You give them all away, "
        "and nobody gets more than one. In how many ways can you do it?"
    )
    why = _("The tickets are alike, so just choose who gets one. Nobody is chosen twice.")
    key = _("Each letter is a person. The picture shows who gets a ticket.")
    return sharing(text.format(n=n, k=k), letters(n), k, repeat=False, why=why, key=key)


@SKILL.setting("two-jobs", {2: {"n": span(6, 12), "k": span(2, 5)}}, {"n": span(4, 5), "k": span(2, 3)}, "partition")
def two_jobs(n: int, k: int) -> Count:
    need(k < n - 1)
    text = _(
        "At a camp, {n} friends split into two groups: {k} will cook, and the other {rest} will wash up. In how many "
        "ways can the cooks be chosen?"
    )
    why = _("Choose the cooks, in no order. Everyone else washes up, so there is nothing more to choose.")
    key = _("Each letter is a person. The cooks are on the left.")
    people = letters(n)
    worded = text.format(n=n, k=k, rest=n - k)
    return choosing(worded, people, k, order=False, repeat=False, why=why, key=key, look=split(people))


@SKILL.setting("equal-teams", {3: {"k": span(4, 11)}}, {"k": span(2, 3)}, "partition")
def equal_teams(k: int) -> Count:
    n, people = 2 * k, letters(2 * k)
    text = _(
        "For a game, {n} players split into two teams of {k}. The teams have no names or colours: "
        "all that matters is who is together. In how many ways can they split?"
    )

    def with_a(team: Outcome) -> Outcome:
        return unordered(team) if "A" in team else tuple(person for person in people if person not in team)

    return Count(
        text=text.format(n=n, k=k),
        answer=comb(n, k) // 2,
        outcomes=lambda: dict.fromkeys(with_a(team) for team in every_row(people, k) if all_different(team)),
        working=[
            _("There are {working} ways to choose one team.").format(working=f"C({n}, {k}) = {comb(n, k)}"),
            _("Choosing the other team gives the same split, so that counts each split twice."),
            f"{comb(n, k)} ÷ 2 = {comb(n, k) // 2}.",
        ],
        nudge=_("Think of one player. In how many ways can the rest of that player's team be chosen?"),
        errors=[
            GROUPS_NAMED(picks(people, k, order=False, repeat=False)),
            mistakes.ORDER_COUNTED(picks(people, k, order=True, repeat=False)),
        ],
        same=with_a,
        look=split(people),
        things=[people],
        example=tuple(people[::2]),
        key=_("Each letter is a person."),
    )
