"""Who plays in a match."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from triolearn import bots
from triolearn.engine.errors import TriolearnError
from triolearn.play.match.words import bot_name
from triolearn.text import _, in_every_language
from triolearn.text.names import MAX_NAME, as_name, tidy


@dataclass(frozen=True)
class Seat:
    name: str
    bot: str | None = None


def named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Seats ready to play: names tidied and different, and a name given to each seat that has none."""
    people = sum(seat.bot is None for seat in seats)
    ready = []
    for number, seat in enumerate(seats, 1):
        name = tidy(seat.name)
        if seat.bot is not None:
            bots.get(seat.bot)
            alike = [place for place, other in enumerate(seats, 1) if other.bot == seat.bot]
            name = name or bot_name(seat.bot) + (f" {alike.index(number) + 1}" if len(alike) > 1 else "")
        name = name or (_("You") if people == 1 else _("Player {number}").format(number=number))
        if len(name) > MAX_NAME:
            raise TriolearnError("name_too_long", seat=number, limit=MAX_NAME)
        ready.append(replace(seat, name=as_name(name)))
    return tuple(ready)


def unnamed(seats: Sequence[Seat]) -> list[Seat]:
    """Seats to store: without the names that the app makes up, which are then read in the reader's language."""
    made_up = named([replace(seat, name="") for seat in seats])
    return [
        replace(seat, name="") if seat == usual else seat for seat, usual in zip(named(seats), made_up, strict=True)
    ]


def reseated(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Seats from a match file, which may have changed hands: a person keeps no name that the app made up."""

    def is_made_up(seat: Seat) -> bool:
        name = tidy(seat.name)
        return seat.bot is None and (name in in_every_language(lambda: _("You")) or guess_bot(name) is not None)

    return named([Seat("") if is_made_up(seat) else seat for seat in seats])


def check_distinct(seats: Iterable[Seat]) -> None:
    """People who pass a device around must be able to tell whose turn it is."""
    seen = set()
    for seat in seats:
        if seat.name.casefold() in seen:
            raise TriolearnError("name_twice", value=seat.name)
        seen.add(seat.name.casefold())


def guess_bot(name: str) -> str | None:
    """A match file keeps only names, so a bot is known again by its name, in whatever language."""
    stem = name.rstrip("0123456789 ")
    return next((bot for bot in bots.names() if stem in (bot, *in_every_language(partial(bot_name, bot)))), None)
