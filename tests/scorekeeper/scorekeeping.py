"""A played match as the entries that its table would make, and a way to send them."""

from itertools import count

from triolearn import DRAW, PASS
from triolearn.engine.scoring import contact_with
from triolearn.engine.sheet import BONUSES
from triolearn.engine.tiles import pips

_nonces = count()


def turn(seat, tile=None, draws=0, bonus=None):
    return {"kind": "turn", "seat": seat, "draws": draws, "tile": tile, "bonus": bonus}


def end(seat, *hands):
    return {"kind": "end", "seat": seat, "hands": list(hands)}


def adjustment(seat, points):
    return {"kind": "adjustment", "seat": seat, "points": points}


def entries_of(played, rng):
    """Only what can be seen on a table: no score is read. Numbers come in any order, and some hands as totals."""

    def tapped(tile):
        return "-".join(map(str, rng.sample(tile.numbers, 3)))

    filled, draws = set(), 0
    for seat, action, _ in played.moves:
        if action is DRAW:
            draws += 1
            continue
        if action is PASS:
            yield turn(seat, draws=draws)
        else:
            contact = contact_with(filled, action.cell)
            yield turn(seat, tapped(action.tile), draws, contact if contact in BONUSES else None)
            filled.add(action.cell)
        draws = 0
    if played.over:
        out = next((seat for seat, hand in enumerate(played.hands) if not hand), None)
        yield end(out, *(rng.choice([pips(hand), [*map(tapped, hand)]]) if hand else None for hand in played.hands))


def message(keeper, action, **more):
    return {"action": action, "revision": keeper.revision, "nonce": f"n{next(_nonces)}"} | more


def send(keeper, action, **more):
    keeper.handle(message(keeper, action, **more))
    return keeper.screen()
