"""What the coach says: a hint's reason, the counting, why a bot draws, and a review's verdicts."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from triolearn.coach.plans import Odds, Plan
from triolearn.engine.placement import DRAW, Action, Placement
from triolearn.engine.rules import Rules
from triolearn.engine.tiles import Tile, TileSet
from triolearn.play.match.words import Who
from triolearn.text import N_, _, all_of, ngettext, written_percent
from triolearn.text.scores import number

_BONUSES = {
    # Translators: this and the next four fill {bonus}, which is always the direct object of its sentence.
    "bridge": N_("a bridge"),
    "two_sides": N_("a two-sided bonus"),
    "hexagon": N_("a hexagon"),
    "double_hexagon": N_("a double hexagon"),
    "triple_hexagon": N_("a triple hexagon"),
}

_REASONS = {
    "goes_out": N_("Scores {points}, and ends the round, since it is your last tile."),
    "ends_round": N_("Scores {points}, and ends the round, since no tile fits after it."),
    "opens": N_("Scores {points}, and opens the round."),
    "takes": N_("Scores {points}, because it closes {bonus}."),
    "sets_up": N_("Scores {points}, and sets up {bonus} that only your {tile} closes."),
    "keeps": N_("Scores {points}, and saves for later {bonus} that only your {tile} closes."),
    "only": N_("Scores {points}, and nothing else in your hand fits."),
    "prepares": N_("Scores {points}, and starts {bonus} that your {first} and then your {tile} can finish."),
    "blocks": N_(
        "Scores {points}, and blocks: {count} of the {others} hidden tiles fit after it, where another move lets "
        "in {worst}."
    ),
    "shuts_out": N_("Scores {points}, and shuts the others out: no hidden tile fits after it."),
    "frees": N_("Scores {points}, and makes room for more of your hand: {tiles}."),
    "rings": N_("Scores {points}, and brings the outlined hexagon to {count} tiles of 6, with one of yours to follow."),
    "most": N_("Scores {points}, the most that you can score now."),
    "safe": N_("Scores {points} and opens no bonus for others, while {other} for {most} could give away {bonus}."),
    "tried": N_("Scores {points}, and held up when the coach looked ahead."),
    "must_draw": N_("Nothing in your hand fits."),
    "must_pass": N_("Nothing in your hand fits, and you cannot draw."),
    "draw_first": N_("Your {tile} closes {bonus}, but it can wait: a draw does not end your turn."),
    "draw_to_build": N_("You have no bonus to take, and a larger hand can build gaps that only it can fill."),
    "plays_on": N_("That keeps the match going."),
    "pass_while_stuck": N_("No hidden tile fits, so the others stay stuck while your tiles wait."),
    "pass_safely": N_("Every tile that fits would open a bonus that another player might take."),
    "pass_to_keep": N_("That opens no new place for the others, and keeps your tiles for building bonuses."),
}


def bonus_name(kind: str) -> str:
    return _(_BONUSES[kind])


def percent(chance: Fraction, places: int = 1) -> str:
    """Never rounds a doubt to a certainty."""
    if chance in (0, 1):
        return written_percent(float(chance))
    step = 10**-places / 100
    return written_percent(min(max(float(chance), step), 1 - step), places)


def reason(says: str, facts: Mapping[str, Any]) -> str:
    if says == "draw_for":
        return _aim(facts["plan"])
    if says == "leaves_room":
        words = ngettext(
            "Scores {points}, and leaves a place for {count} of your other tiles.",
            "Scores {points}, and leaves places for {count} of your other tiles.",
            facts["count"],
        )
    else:
        words = _(_REASONS[says])
    written = dict(facts)
    if "bonus" in facts:
        written["bonus"] = bonus_name(facts["bonus"])
    if "tiles" in facts:
        written["tiles"] = all_of(facts["tiles"])
    return words.format(**written)


def _aim(plan: Plan) -> str:
    count = len(plan.odds.wanted)
    if plan.ring:
        return ngettext(
            "Collect tiles for the outlined hexagon: {count} unseen tile would carry it on in the marked gap.",
            "Collect tiles for the outlined hexagon: {count} unseen tiles would carry it on in the marked gap.",
            count,
        ).format(count=count)
    if plan.steps:
        words = _("You want {tile}: after your {own}, it closes {bonus} in the marked gap.")
    else:
        words = _("You want {tile}: it closes {bonus} in the marked gap, and no other tile does.")
    own = all_of(step.tile for step in plan.steps) if plan.steps else ""
    return words.format(own=own, tile=plan.odds.wanted[0], bonus=bonus_name(plan.bonus))


def chances(says: str, facts: Mapping[str, Any]) -> str:
    """What a draw may bring. Nothing, for a reason that is not about one."""
    if odds := facts.get("odds"):
        count = len(odds.wanted)
        fit = ngettext("{count} of the {unseen} unseen tiles fits.", "{count} of the {unseen} unseen tiles fit.", count)
        return " ".join([fit.format(count=count, unseen=odds.unseen), _chance_within(odds)])
    if not (plan := facts.get("plan")):
        return ""
    said = [_aim(plan)] if says == "draw_first" else []
    said.append(_chance_within(plan.odds))
    if more := len(plan.alike.wanted) - len(plan.odds.wanted):
        words = ngettext(
            "Counting {count} tile for another bonus too: {percent}.",
            "Counting {count} tiles for other bonuses too: {percent}.",
            more,
        )
        said.append(words.format(count=more, percent=percent(plan.alike.chance, 0)))
    return " ".join(said)


def _chance_within(odds: Odds) -> str:
    if len(odds.wanted) == 1:
        words = ngettext(
            "Chance of it in {draws} draw: {draws}/{unseen}, or {percent}.",
            "Chance of it in {draws} draws: {draws}/{unseen}, or {percent}.",
            odds.draws,
        )
    else:
        words = ngettext(
            "Chance of one in {draws} draw: {percent}.",
            "Chance of at least one in {draws} draws: {percent}.",
            odds.draws,
        )
    return words.format(draws=odds.draws, unseen=odds.unseen, percent=percent(odds.chance, 0))


def best_tile(tile: Tile | None, points: int, cost: int, *, instead_of: Action) -> str:
    if not cost:
        words = _("Or lay {tile} now for {points}, which is about as good.")
    elif instead_of is DRAW:
        words = ngettext(
            "Or lay {tile} now for {points}: about {cost} point worse, as a larger hand builds more.",
            "Or lay {tile} now for {points}: about {cost} points worse, as a larger hand builds more.",
            cost,
        )
    else:
        words = ngettext(
            "Or lay {tile} now for {points}: about {cost} point worse over the round.",
            "Or lay {tile} now for {points}: about {cost} points worse over the round.",
            cost,
        )
    return words.format(tile=tile, points=number(points), cost=cost)


def risk(bonus: str, tile: Tile) -> str:
    return _("The risk: it opens {bonus} for anyone with {tile}.").format(bonus=bonus_name(bonus), tile=tile)


def what_follows(outlook: Mapping[int | None, Fraction], players: Sequence[Who]) -> str:
    """Who would win the match when a move ends the round. Nothing, if there is sure to be another round."""
    if len(outlook) > 1:
        chances = [_chance_of(None if seat is None else players[seat], chance) for seat, chance in outlook.items()]
        return _("The hidden tiles decide what follows: {outcomes}.").format(outcomes="; ".join(chances))
    (winner,) = outlook
    if winner is None:
        return ""
    return players[winner].say(_("That ends the match, and you win it."), _("That ends the match, and {name} wins it."))


def _chance_of(winner: Who | None, chance: Fraction) -> str:
    # A rough estimate, of something that is not certain.
    written = percent(min(max(chance, Fraction(1, 100)), Fraction(99, 100)), 0)
    if chance < Fraction(1, 100):
        written = _("under {percent}").format(percent=written)
    else:
        written = _("about {percent}").format(percent=written)
    # Translators: this and the next two are listed in "The hidden tiles decide what follows: {outcomes}."
    if winner is None:
        return _("another round is played ({chance})").format(chance=written)
    return winner.say(_("you win the match ({chance})"), _("{name} wins the match ({chance})"), chance=written)


def would_lose(*, is_sure: bool) -> str:
    if is_sure:
        return _("Ending the round now would lose the match.")
    return _("Ending the round now would probably lose the match.")


def hint(action: Action, why: str) -> str:
    if isinstance(action, Placement):
        return _("Lay {tile}. {reason}").format(tile=action.tile, reason=why)
    return (_("Draw. {reason}") if action is DRAW else _("Pass. {reason}")).format(reason=why)


def unseen_title(count: int) -> str:
    return ngettext("{count} tile not yet seen", "{count} tiles not yet seen", count).format(count=count)


def what_fits(fitting: int, own: TileSet, bonus: str | None) -> list[str]:
    if not fitting:
        lines = [_("None of them fits the marked gap.")]
    else:
        fits = ngettext("{count} of them fits the marked gap.", "{count} of them fit the marked gap.", fitting)
        lines = [fits.format(count=fitting)]
    if own:
        lines.append(ngettext("Your {tiles} fits it.", "Your {tiles} fit it.", len(own)).format(tiles=all_of(own)))
    if bonus:
        lines.append(_("It earns {bonus}.").format(bonus=bonus_name(bonus)))
    return lines


def unseen_that_fit(count: int) -> str:
    return ngettext("{count} unseen tile fits here.", "{count} unseen tiles fit here.", count).format(count=count)


def chance_of_a_draw(chance: Fraction, draws: int) -> str:
    words = ngettext(
        "Chance of one in {draws} draw: {fraction}, or {percent}",
        "Chance of at least one in {draws} draws: {fraction}, or {percent}",
        draws,
    )
    return words.format(draws=draws, fraction=chance, percent=percent(chance))


def working(fitting: int, unseen: int, draws: int) -> str:
    misses = " × ".join(f"{max(0, unseen - fitting - drawn)}/{unseen - drawn}" for drawn in range(draws))
    return _("It is 1 − {misses}, since the product is the chance of missing every time.").format(misses=misses)


def counting_terms(rules: Rules, pool: int, draws: int, usual: int) -> list[str]:
    """What the chance assumes, and why it is not for the usual number of draws."""
    if not pool:
        return [_("The pool is empty, so they are all in other hands, and none can be drawn.")]
    lines = []
    if draws == pool < usual:
        lines.append(ngettext("The pool has only {count} tile.", "The pool has only {count} tiles.", pool))
    elif draws < usual:
        lines.append(
            ngettext("A turn has room for {count} more draw.", "A turn has room for {count} more draws.", draws)
        )
    if not rules.draw_by_choice:
        lines.append(_("These rules stop your drawing as soon as any tile fits."))
    lines.append(_("Each unseen tile counts as equally likely to come next."))
    return [line.format(count=draws) for line in lines]


def why_it_draws(name: str, rules: Rules, held: int, elsewhere: int) -> list[str]:
    """From what everyone can see. Whether a tile of the bot's fitted is its secret until the round is over."""
    return [
        _("{name} may draw on purpose, even when a tile fits, if one more tile is worth its cost.").format(name=name),
        _(
            "A draw costs {cost}, but a bridge earns {bridge} and a hexagon {hexagon}. Each of those gaps takes "
            "just one tile, so a large hand can build gaps that nobody else can fill. It can also choose "
            "the move that leaves you nowhere to go."
        ).format(cost=rules.draw_penalty, bridge=rules.bridge_bonus, hexagon=rules.hexagon_bonuses[0]),
        _("It now holds {held} of the {count} tiles that are not on the board or in your hand.").format(
            held=held, count=elsewhere
        ),
        _("After the round, the review shows its hand, and which draws were by choice."),
    ]


def drew_by_choice(fitting: int, had_bonus: bool) -> str:
    if had_bonus:
        return _("A draw by choice: this hand had a bonus to take, and no other tile fits that gap.")
    return ngettext(
        "A draw by choice: {count} tile fitted, but not for a bonus.",
        "A draw by choice: {count} tiles fitted, but none for a bonus.",
        fitting,
    ).format(count=fitting)


def had_to_draw(who: Who) -> str:
    return who.say(_("Nothing fitted, so you had to draw."), _("Nothing fitted, so {name} had to draw."))


def missed(who: Who, bonus: str) -> str:
    return who.say(
        _("You could have closed {bonus} here. Can you find it?"),
        _("{name} could have closed {bonus} here. Can you find it?"),
        bonus=bonus_name(bonus),
    )


def better(loss: int, advice: str) -> str:
    return ngettext("Better by about {points} point: {hint}", "Better by about {points} points: {hint}", loss).format(
        points=number(loss), hint=advice
    )


def better_for_the_match(advice: str) -> str:
    return _("Better for the match: {hint}").format(hint=advice)


def gave_away(bonus: str, tile: Tile | None) -> str:
    return _("The move played opened {bonus} for anyone with {tile}.").format(bonus=bonus_name(bonus), tile=tile)


def taken_later(name: str, bonus: str, move: int, points: int) -> str:
    words = _("The gap that this left gave {name} {bonus} at move {move}, for {points}.")
    return words.format(name=name, bonus=bonus_name(bonus), move=move, points=points)


def approved(why: str, *, is_best: bool) -> str:
    return (_("The coach agrees. {reason}") if is_best else _("A sound move. {reason}")).format(reason=why)


def moment_label(kind: str, move: int, name: str, bonus: str | None, points: int) -> str:
    words = {
        "risked": _("Move {move}: risked the match"),
        "missed": _("Move {move}: missed {bonus}"),
        "found": _("Move {move}: closed {bonus}"),
        "slip": ngettext("Move {move}: cost about {loss} point", "Move {move}: cost about {loss} points", points),
        "opened": _("Move {move}: opened {bonus} for {name}"),
        "rival": _("Move {move}: {name} closed {bonus}"),
        "stuck": _("Move {move}: nothing fitted"),
        "ended": _("Move {move}: the round ended"),
        "scored": _("Move {move}: scored {points}"),
    }
    return words[kind].format(move=move, name=name, bonus=bonus and bonus_name(bonus), loss=points, points=points)
